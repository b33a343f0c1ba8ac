# Nightmares: the past, relived. The player supplies what happened.
scenes:
  good-plates:
    kind: trauma
    title: The Good Plates
    gist: their worst moment is the pattern on the dinner plates
    themes: [being-watched, body-horror, guilt]
    opening: >-
      You are dining with people you would like to think well of you, and they have got out the good
      plates. There is a picture under the gravy. You move a potato, and uncover your own left foot.
    woven: >-
      It is the moment when you {regret}, done in blue, with a border of ivy. The painter has caught
      your expression. You had always believed that there was nobody on that side to see it.
    plain: >-
      You know that floor, and what you were doing on it. It is done in blue, with a border of ivy.
      You spread your cabbage out as far as it will go.
    road:
      - text: >-
          {companion} has nearly finished, and is going round with a piece of bread. You watch the
          bread slow down.
      - text: >-
          The hostess picked up the set when she was passing through {behind}. They are turning them
          out by the cartload there, she says. They began just after you left.
      - when: feast
        text: >-
          It is the very supper that you cooked the other night. You remember standing over
          everybody, and telling them not to leave any.
    deep: >-
      The side plates have what led up to it. The big dish, under the joint, has what came of it
      afterwards, which you never stayed to find out.
    strange: >-
      A fine crackle has spread over the tablecloth, the window and your hands. You are all rather
      blue. Overhead, something enormous moves a potato.
    close: >-
      All round the table the spoons are scraping. “Do eat up,” says the hostess. “We can never
      agree what the little figure thinks it’s doing.”
    question: What did you think you were doing?

  laugh-crock:
    kind: trauma
    title: Kept Going
    gist: the laugh once had at their expense, kept alive like leaven
    themes: [abuse, being-watched, guilt]
    opening: >-
      They have kept the laugh. It is in a crock by the oven, under a damp cloth, the very same one
      that went up that day when everybody turned and looked at you. They feed it every morning.
    woven: >-
      It does best on what you once let slip, that you meant to {hope}. The baker leans over the
      crock and says so, in your voice, with your little lift of the chin. The cloth heaves.
    plain: >-
      It does not need much. The baker leans over the crock and does your walk, just the shoulders,
      and the cloth heaves. You can still pick out the one who started it, and the one you had
      thought was your friend.
    road:
      - text: >-
          {companion} is offered a heel of the loaf, and chews politely, and glances at you. One
          corner of {companion.their} mouth begins to go.
      - text: >-
          A spoonful has been sent on to {ahead}, wrapped in a leaf. It should be nicely risen by
          the time you get there.
      - when: snare
        text: >-
          The baker has heard how you looked in the snare, and is trying a pinch of that in the
          buns.
    deep: >-
      Right at the bottom is the oldest part, grey and very strong. It is your own. You joined in,
      you remember, so as to seem not to mind.
    strange: >-
      You put your head in the crock to ask it to stop. Inside is a bakehouse, where they have kept
      a crock, and somebody is bent over with their head in it, looking ridiculous.
    close: >-
      Every loaf in the district is raised with it. Children have grown up on it who never saw you.
      One of them comes in now for a bun, and stops, and you watch her recognise you from the taste.
    question: What were you doing when they turned round?

  bad-news-path:
    kind: trauma
    title: Up the Path
    gist: carrying the worst news to a house that is still happy
    themes: [death-of-loved-ones, dying, ghosts, guilt]
    opening: >-
      You have the news, and it is fourteen steps from the gate to the door. In there it has not
      happened yet. Somebody is whistling, and has laid one place too many.
    woven: >-
      Through the window you can see {loved}, trying to get the lid off a jar. You have never seen
      {loved.them} look so well. This is the last of that face, and you are the only one who knows
      to look.
    plain: >-
      You take the first five steps in a day or so. You stop to tie up a sweet pea. Every moment you
      dawdle is a present to them, and you have never been so generous.
    road:
      - text: >-
          {companion} is waiting at the gate with the packs, and has offered twice to do it for you.
          You said that it ought to come from you.
      - when: death
        text: >-
          The news is about {companion}. You have brought the boots, because you felt that you
          should bring something, and now you cannot think where to put them.
      - text: >-
          You have been practising all the way from {behind}, and have got it down to four words.
          They have started to sound like a tune.
    deep: >-
      Others are standing in the flower beds, with moss on their shoulders, holding their hats. They
      have older news. This house has been happy for a very long time.
    strange: >-
      You go over the news once more, to be sure of it, and it is about you. That would explain why
      the gravel is not making any noise.
    close: >-
      You have not knocked. You would swear to that. But the door flies open, and the light falls
      all over you. “Oh, it’s you,” {loved.they} {loved?says:say}. “Oh, how lovely!”
    question: Whose life have you had to cut in two?

  horse-fair:
    kind: trauma
    title: Quiet to Handle
    gist: shown at a fair by whoever taught them all their habits
    themes: [abuse, being-watched, captivity, cruelty, harm-to-children, losing-yourself,
      possession, violence]
    opening: >-
      You are being walked round a ring at a horse fair, with no halter on. The person who had the
      early handling of you leans on the rail, explaining to the buyers how it was done.
    woven: >-
      “Now watch this,” they say, and make a passing mention of {fear}. You go sideways across the
      ring. “I put that in myself. One winter, that took. You’ll never have to build a fence.”
    plain: >-
      They clear their throat, and you apologise. They set down a cup a little too hard, and you are
      suddenly very helpful. There is a murmur from people who know good work when they see it.
    road:
      - text: >-
          {companion} is at the rail, saying hotly that you are just like that, it is your nature,
          it is what everyone likes about you. “Thank you,” says the trainer.
      - text: >-
          “Crossed {land} without a word of complaint,” the trainer says. “Sore all over, too.
          You’ll not hear about it. I had the complaining out first thing.”
    deep: >-
      They show the stick, for interest. It is much smaller than you remember. It has been holding
      up a tomato plant for years.
    strange: >-
      There is nobody at the rail, only a coat hung on a post. The voice goes on. You can feel it in
      your own throat, and it is getting a good price.
    close: >-
      You decide to bolt. You go over the rail and away across the fields, free, with your heart
      bursting. “And that,” says the voice behind you, fondly, “took me longest of all.”
    question: Which of your habits are you sure is your own?

  what-you-can-carry:
    kind: trauma
    title: What You Can Carry
    gist: a count of a hundred to leave home, packing all wrong
    themes: [abandonment, dying, guilt, violence]
    opening: >-
      You have until the count of a hundred to take what you can and go. You have been through this
      so often since that you know exactly what to get, and where it is. Outside, someone says,
      “Sixty.”
    woven: >-
      You have {home} to yourself for the last time, every shelf and corner, and the smell is just
      the same. You run straight for the one thing that matters. On the way you pick up a colander.
    plain: >-
      You run straight for the one thing that matters. On the way you pick up a colander. You put
      that down, and pick up a doorstop, one stocking and the lid of something. You stop to
      straighten the bed.
    road:
      - text: >-
          {companion} is holding the sack open and shouting, “What else? What else?” You hear
          yourself ask whether {companion.they} {companion?thinks:think} you will need the fish
          kettle.
      - text: >-
          You will want something to keep off {weather}, you think, quite clearly, and are proud of
          being so practical. You take the cover off the cheese.
    deep: >-
      You pass what you came for three times. It is on the sill, where it always is. The third time
      you actually move it, to get at some string.
    strange: >-
      The count has got into the things. The jug is eighty-one and the stool is eighty-two, and each
      goes out as it is spoken. You have a feeling that you are ninety-nine.
    close: >-
      Then you are on the road with all the others, and it is too far to go back. Everybody is
      looking at what they have brought. The man next to you has a drawer. He asks if you would like
      to see it.
    question: What did you go in for?

  good-place:
    kind: trauma
    title: A Very Good Place
    gist: still in the old hiding place, and told it is safe
    themes: [abandonment, being-hunted, body-horror, confinement, darkness, death-of-loved-ones,
      harm-to-children, paralysis, violence]
    opening: >-
      You are still in the place where you hid. It is a very good place. You have had to grow up in
      it, round the shelf, with your knees by your ears, but you have not made a sound.
    woven: >-
      {loved} put you here, and said not to come out for anyone, and pulled the door to.
      {loved.they} did not say whether “anyone” meant {loved.them} as well. You have had a long time
      to wish that you had asked.
    plain: >-
      There is a line of light down the edge of the door. You know it as other people know a
      coastline. Twice a day something goes across it, and you stop your heart until it has passed.
    road:
      - text: >-
          {companion} has been sliding you bits of supper through the crack for the whole journey,
          and talking to the door, and believes that this is what knowing you is like.
      - text: >-
          The others have carried the cupboard all the way from {behind}. You felt the bumps. You
          understand that there were some fine views.
    deep: >-
      There is somebody else in here, behind the coats. There always was. You have never spoken, in
      case they are hiding from you.
    strange: >-
      You put your eye to the crack. Outside is a slightly larger cupboard, with hills in it, and
      everybody there is keeping very quiet too.
    close: >-
      The noises stopped years ago. Now somebody crouches down outside, and their knees crack. “It’s
      all over,” they say gently. “You can come out.” It is just what the voice said the first time.
    question: What would it take to convince you?

  crusts:
    kind: trauma
    title: For Later
    gist: at a plentiful table, they cannot stop hiding food
    themes: [being-watched, death-of-loved-ones, dying, guilt, starvation, vomit]
    opening: >-
      The bad winter is long over, and you are at a wedding with more food than anyone could eat.
      You are making a short speech. While you make it, you put a roll up your sleeve.
    woven: >-
      It is for {loved}. You were always going to share the last lot, and you only meant to even up
      the edge. {loved} is sitting right there, with a full plate, and you still cannot look at
      {loved.their} wrists.
    plain: >-
      There is a chop in your boot already. You have a cheekful of peas, and have counted the
      guests, and without wishing anybody harm you have noticed which of them would not last.
    road:
      - text: >-
          {companion} sees, and says nothing, and quietly slides a pie to your side of the table.
          You hate {companion.them} for it, and take the pie.
      - when: hunger
        text: >-
          These last lean days on the road were almost a relief. The others kept saying how well you
          bore it. You had only been waiting for things to get back to normal.
      - text: >-
          You have left a crust under a stone at every halt across {land}. You could say where each
          one is, in order, and you do, under your breath.
    deep: >-
      The winter is at the far end of the table, in a borrowed collar, much aged. It raises a hand.
      Nobody else here has known you so long.
    strange: >-
      The cake is snow. The ham is snow, and the bride, and the years since. You have been sitting
      by the empty bin all this time, making it up very well.
    close: >-
      You lift your arm to the happy pair, and a seam goes. It all comes out, years of it, green and
      grey and hard as slate, and goes on coming. In the hush you get down and begin picking it up.
    question: What do you still keep by, in case?

  worn-soap:
    kind: trauma
    title: Wearing Thin
    gist: their best memory is soap, and they have used it daily
    themes: [body-horror, death-of-loved-ones, losing-yourself]
    opening: >-
      You have one good memory from before, and it is a cake of soap. You have had it out every
      night since, just for a moment, at whatever stream you came to. Nobody told you that it was
      the kind that wears.
    woven: >-
      It had {loved} on it, in high relief, turning round to say something. The ears went first.
      Lately you have been putting the mouth back with your thumbnail, and it has started to look
      like yours.
    plain: >-
      There used to be a whole kitchen on it, and a face, turning round to say something. Now there
      is a smooth place with a sort of nose. You can see your fingers through it.
    road:
      - text: >-
          {companion} asks to borrow it, and you are so pleased to be asked that you hand it over.
          It comes back smaller, and smelling slightly of {companion}.
      - text: >-
          You left it out in {weather} this evening, only while you saw to the tent. That was the
          voice gone.
      - when: quicksand
        text: >-
          It took a great deal to get the quicksand off. You knew that you should stop, and you did
          behind your ears.
    deep: >-
      The other memory, of the day itself, is a pumice stone. You have had that out every night too.
      It is as good as new.
    strange: >-
      The soap is the same size as ever. It is your hands that have been going, and the bank, and
      the stream, all rounded at the corners and sliding away in a little grey foam.
    close: >-
      There is one wash left in it. You could wrap it up and never look again, and then you would
      always have it. You are so dirty, and it has been such a long day.
    question: What can you no longer quite remember?

  halves:
    kind: trauma
    title: Halves
    gist: a household is divided, and neither side claims them
    themes: [abandonment, abuse, body-horror, harm-to-children]
    opening: >-
      The two of them are dividing everything, and fighting over every spoon. They have sawn the
      table. They have counted out the dried beans. You sit on the stairs with your coat on, waiting
      to be fought over.
    woven: >-
      They do {home} with a long string and a lump of chalk. The line goes through the place where
      you used to sit, and they both want their half of that, and shout about it until they are
      hoarse.
    plain: >-
      It takes all day. There is a terrible scene about the bellows. You have brushed your hair, and
      prepared a few words for whichever of them loses, so that they will not feel too bad.
    road:
      - text: >-
          {companion} has come to help carry, and keeps asking which cart you are going on. You say
          that they are just coming to that.
      - text: >-
          One cart is going to {behind} and the other to {ahead}. It occurs to you that you have
          been walking between the two ever since.
    deep: >-
      You have tried to make it easier. You have learned to be two quite different children, one for
      each, and have sawn very neatly, and hardly anything was left over.
    strange: >-
      They divide the daylight, and the word for stairs. One takes the fronts of things and the
      other takes the backs. You go on sitting on what is left.
    close: >-
      At last the room is bare, and they notice you. A great gentleness comes over them both. “You
      have it,” says one. “No, no,” says the other. “I couldn’t. You had the bellows.”
    question: Who did you hope would ask for you?

  another-jersey:
    kind: trauma
    title: Another Jersey
    gist: a grateful family knits for them, believing they did their best
    themes: [body-horror, confinement, death-of-loved-ones, dying, guilt, paralysis, suffocation]
    opening: >-
      The family have never blamed you. They know that you did all you could, because you told them
      so. Every year, on the day, they knit you a jersey, and you put it on over the others.
    woven: >-
      You left out only one thing, which is that you {regret}. It would have taken a breath to say.
      You had the breath, at the time. Now your arms stand out from your sides, and you take air in
      sips.
    plain: >-
      The jerseys are beautifully made, to the measurements of someone a little smaller who did not
      come back. Your arms stand out from your sides. You have not been able to reach your own face
      for some years.
    road:
      - text: >-
          {companion} has been asked in too, and is being told the story, your version, with the
          brave part. {companion} looks at you with shining eyes.
      - text: >-
          The family worry about you, out in {weather}. They lie awake. This year they have done a
          double thickness over the heart.
    deep: >-
      You ask where they get the wool. They have been unpicking things, they say, it’s no trouble.
      You notice that the curtains have gone, and the blankets, and their sleeves.
    strange: >-
      You work a finger down through the necks, one inside another, to scratch. It goes on being
      necks. You come out at the back without having met anybody.
    close: >-
      The father holds up the new one, with the neck stretched ready. It is a very small neck. “Tell
      us again,” he says, as it comes down over your eyes, “how you never left his side.”
    question: Who else has only ever heard your version?

  badly-set:
    kind: trauma
    title: Badly Set
    gist: an old hurt healed crooked, and must be broken again
    themes: [abuse, cruelty, injury, paralysis, violence]
    opening: >-
      The bonesetter runs his thumbs down your life and stops at the place. “Who set this?” he says.
      You say that you did it yourself, and it has given no trouble. He asks you to walk to the
      window.
    woven: >-
      “There. You see how you go round?” He has laid a thought of {fear} on the floor, and you have
      passed it by way of the far wall and a chair. It felt like a straight line.
    plain: >-
      “And now trust somebody,” he says. “And now sit with your back to the door.” He watches you
      try. Everything since has grown on at an angle, he says, to make up for it.
    road:
      - text: >-
          {companion} is called in to confirm it. “I thought you knew,” {companion} says. “We all
          just walk a bit to the left.”
      - when: lost
        text: >-
          He asks whether you have been going in circles at all. You think of the other day, and the
          same tree three times. “That’s this,” he says, and presses.
    deep: >-
      He shows you a drawing of how you would have come out. It is nobody you know. They look
      pleasant, and rather stupid, and you could weep.
    strange: >-
      He takes hold and gives a small twist, to show you, and the horizon clicks. Everything is
      level for the first time. All the people slide slowly off to one side.
    close: >-
      It can be put right, but it will have to be broken again, in the same place and the same way.
      He buckles the strap. “I’ve sent for the people who did it,” he says. “They were very good
      about coming.”
    question: Would you rather stay crooked?

  own-design:
    kind: trauma
    title: To Your Own Design
    gist: the new house they build turns out to contain that room
    themes: [abuse, being-hunted, confinement]
    opening: >-
      You have built a house with your own hands, a long way from anywhere you have ever been, and
      to no plan but what felt right. Tonight you hang the last door. You open it, to try the
      hinges, and it is that room.
    woven: >-
      You took such care to have nothing from {home}, not so much as a nail. But here is the window,
      in just the wrong place. You remember cutting it, and standing back, and thinking how homely
      it looked.
    plain: >-
      It is right <<to the inch|to a hair>>. There is the low beam, and the corner that cannot be
      seen from the passage. You remember spending a whole happy afternoon getting that board to
      creak.
    road:
      - text: >-
          {companion} has come to admire, and walks in, and goes and stands on the very spot. “This
          is a nice room,” {companion} says. “What’s it for?”
      - text: >-
          You hauled every stick of it out of {land}, and picked each piece because it reminded you
          of nothing at all.
    deep: >-
      From the window you can see the other houses you have built, going back over the hills, each
      given up on the last day. You are getting quicker.
    strange: >-
      You go outside to get away from it, and there is the low beam, very far up, with clouds under
      it. The sun is where the stain was.
    close: >-
      Well, it is only a room. Nothing can happen in it unless somebody comes. Then you see that you
      have made a second chair, to someone else’s measure, and have set it between yourself and the
      door.
    question: Who is the other chair for?

  that-day-again:
    kind: trauma
    title: Three Times This Week
    gist: the bad anniversary is spreading through the calendar like a weed
    themes: [unreality]
    opening: >-
      It used to come once a year, and you could see it a long way off and get in supplies. But that
      day has seeded. There were two last spring. This week there have been three, with the same low
      sun and the same smell of wet rope.
    woven: >-
      You had been keeping one day clear, well on in the summer, when you would set out to {hope}.
      You go to look at that one. From the gate it seems all right, and then you notice the light.
    plain: >-
      You go along the month on your knees with a fork. It comes up easily, but there is always a
      white thread left in, running off under the next morning. It has got into your birthday.
    road:
      - text: >-
          {companion} says that it looks like an ordinary day to {companion.them}, and then,
          stretching, makes the very remark that somebody made just before.
      - text: >-
          You count forward to the day when you should reach {ahead}. You count again, allowing for
          delays. It makes no difference which one you land on.
    deep: >-
      It has gone backwards too. You turn over a summer from when you were small, long before it
      happened, and the underside is a mat of white threads.
    strange: >-
      It has begun coming up between the hours. There was a short one just now, complete, with dawn
      and dusk, between your picking up the fork and your looking at it.
    close: >-
      You lie down at last, having got through it again. At least tomorrow is a plain one; you
      checked. Towards morning the wind shifts, and brings you a smell of wet rope.
    question: How do you usually get through that day?

  rest-of-his-day:
    kind: trauma
    title: The Rest of His Day
    gist: finishing the errands of a man who died in their place
    themes: [abandonment, corpses, death-of-loved-ones, dying, guilt, harm-to-children,
      losing-yourself, violence]
    opening: >-
      There was a stranger that day, who was standing where you would have been. The rule, it turns
      out, is that you finish his errands. You step over him, and pick up his basket, and find that
      you know where to go.
    woven: >-
      He was a little early, and you were a little late, and all because you {regret}. You collect
      his boots from the mender. You take back a ladder. He had been looking forward to a pie, so
      you eat it.
    plain: >-
      You collect his boots from the mender. You take back a ladder, and make up a quarrel with his
      brother, who cries. He had been looking forward to a pie, so you eat that, and it is very
      good.
    road:
      - text: >-
          {companion} passes you in the street and nods, as one does to a local. Beside
          {companion.them} is a gap of about your size.
      - text: >-
          He had been meaning to see {ahead} one day. It is there at the bottom of the basket, under
          the leeks. You had wondered why you were going.
    deep: >-
      He had a tune going round his head, and had got halfway. You do not know the rest. You will be
      stopping at that note for as long as you live.
    strange: >-
      You pass the place again, and somebody is stepping over you and picking up your pack. They
      look round, getting their bearings, and set off to join your friends.
    close: >-
      By dusk there is one thing left in the basket, a little wooden horse with the glue just dry.
      You turn in at a gate. Upstairs, someone has been allowed to stay awake.
    question: Who paid for your being here?

  standing-barley:
    kind: trauma
    title: Before the Barley Is Cut
    gist: they promised to be back by harvest, so nobody has harvested
    themes: [abandonment, death-of-loved-ones, guilt, starvation]
    opening: >-
      You said that you would be back before the barley was cut. It was just a thing to say. But
      they would not make a liar of you, and so they have not cut it.
    woven: >-
      You cannot see {home} at all until you are nearly there. The barley has closed over
      everything, black and thick as masts, year grown up through year. You find the way in by the
      sound of someone sharpening a scythe.
    plain: >-
      It stands higher than the chimneys, black, year grown up through year. They live in runs at
      the bottom of it. Every morning they sharpen the scythes, and look down the road, and hang
      them up again.
    road:
      - text: >-
          {companion} is made very welcome, and asked what it was that kept you. They are sure it
          was important. {companion} tries to think.
      - when: hunger
        text: >-
          You have gone short for a few days yourself, and had been meaning to tell them about it.
          You see their belts, and leave it.
      - text: >-
          They have heard that you got as far as {behind}. They worked out that it was on the way
          back, if one went round.
    deep: >-
      Nobody has married, since that is done after harvest. Nobody has had a birthday. They have all
      stayed as near as they could to how you left them, and it has been a strain.
    strange: >-
      The stalks have grown through the days as well, and pinned them. It is still the afternoon you
      left. Far down the road you can see your own back, waving without turning round.
    close: >-
      They come out to meet you, thin as rakes, with never a word of reproach. Someone has run for
      the scythes. You had only meant to look in, and you have already said, “I can’t stop long.”
    question: What did you say, so as to be able to leave?

  owns-up:
    kind: trauma
    title: Until Somebody Owns Up
    gist: everyone is still kept standing for a thing they did
    themes: [abuse, captivity, cruelty, guilt, harm-to-children]
    opening: >-
      Nobody is leaving this yard until whoever did it owns up. That was some years ago. The rows
      have kept very straight, considering, and the little ones at the front have beards.
    woven: >-
      {loved} saw you do it, and is standing next to you, and has never once turned {loved.their}
      head. These would have been {loved.their} best years. On hot days {loved.they}
      {loved?shifts:shift} a little, to give you the shade.
    plain: >-
      You were going to, in the first minute. Then it would have looked odd that you had waited. The
      one next to you, who had hoped to be a sailor, whispers that it must be awful for whoever it
      is.
    road:
      - text: >-
          {companion} only came in to ask the way, and has been put in the third row. “What kind of
          person,” {companion} mutters to you, “would let it go on?”
      - text: >-
          {weather} sets in. Nobody is allowed to go for a coat. Somebody behind you, seeing you
          shiver, puts their own scarf round your neck.
      - when: heat
        text: >-
          It is as hot as it was on the road. Somebody in front of you goes down, and gets up, and
          begs everyone’s pardon for being a nuisance.
    deep: >-
      You have been very good to them all. You started the singing. You are generally thought to be
      the one who has kept everybody going.
    strange: >-
      You step forward at last, and so does everyone, and the walls and the pump step forward too.
      You are all exactly where you were. You wonder how often you have confessed.
    close: >-
      The sun goes down behind the wash-house again. “I can wait,” says the voice from the step. And
      then, more kindly, “Not you, of course. You may go in. I know it wasn’t you.”
    question: Do you go in?

  shake-hands:
    kind: trauma
    title: Now Shake Hands
    gist: everyone has gathered to watch them forgive, and supper is waiting
    themes: [abuse, being-watched, body-horror, guilt]
    opening: >-
      There is bunting. Everyone you know has come to see you forgive the person who did it, and
      there will be a supper afterwards. The person has had a haircut, and is holding out a hand.
    woven: >-
      {loved} made the pudding, and has been up since four. “You needn’t mean it,” {loved.they}
      {loved?whispers:whisper}, straightening your collar. “It’s only that it would be so nice to
      have everybody in one room again.”
    plain: >-
      They have not said sorry, but it is understood that they have been through a great deal.
      People keep going up to press their arm. Your own hand is hanging at your side like a full
      bucket.
    road:
      - text: >-
          {companion} has been talking to the guest of honour by the pickles, not knowing, and comes
          back to tell you that there is one really delightful person here.
      - text: >-
          Room has even been found for {creature}, at the end of a bench, in a paper garland. Nobody
          else, it is pointed out, has found it hard to make an effort.
    deep: >-
      What was done to you has been brought along and put on a side table. It has been washed and
      trimmed. People look at it, and then at you, and say, “Is that all of it?”
    strange: >-
      The hand has been held out so long that it has come across the room by stages, with the arm
      propped on chairs. Its owner went home some time ago.
    close: >-
      The gravy is getting a skin. A child asks loudly why that person is spoiling it, and is
      hushed, and you look round to see who is meant.
    question: What would have to be said first?

  course-record:
    kind: trauma
    title: The Course Record
    gist: the way they once ran away is now an annual race
    themes: [abandonment, being-watched, guilt]
    opening: >-
      They hold a race here every year, over the ground you covered when you ran away. It is all
      marked out with little flags: the yard, the gap in the hedge, the ditch. Nobody has come near
      your time. You have been asked to give the prizes.
    woven: >-
      The start is the spot where you {regret}. Young runners crouch there, trying to get into the
      frame of mind. One asks you shyly whether it is something that can be learned.
    plain: >-
      The runners crowd round. They have tried it with the shouting and without. They want to know
      how you took the stile without looking back, since all of them find that they do, just
      slightly.
    road:
      - text: >-
          {companion} is holding your coat, and reading the flags. “I never knew you could run,”
          {companion} says. “What would it take, do you think, to see it?”
      - text: >-
          You nearly beat it yourself the other day, they hear, when you met {creature}. You did not
          actually move, but good judges saw your feet get ready.
    deep: >-
      The course does not end at the wood. The flags go on, over the hills, through every place you
      have lived, and the last is beside your blanket.
    strange: >-
      Someone goes by, far ahead of the field, with a face like a dropped plate. It is you, still
      going. The steward says that they have never had the heart to put up a finish.
    close: >-
      For fairness, the start is always called by the same person who called out to you that day.
      Here they come now, being helped on to the box. They fill their lungs, and it is your name.
    question: Who was calling you back?

  bean-rows:
    kind: trauma
    title: It Was Always Beans
    gist: they go back, and everyone agrees that it never happened
    themes: [abuse, body-horror, injury, losing-yourself, unreality]
    opening: >-
      You have brought everyone to see where it happened, so that they will understand at last. It
      is a bean patch. It has always been a bean patch, says the man hoeing it, and his father had
      beans here before him.
    woven: >-
      You pace it out from the edge of {home}, twice. Everything else is just where you said, every
      stump and gatepost, and people are quick to say so. They think it is wonderful how much you
      have got right.
    plain: >-
      You find the people who were there. They remember the day well; they had a picnic. You were in
      very good spirits, they say, and one of them has kept the daisy chain you made.
    road:
      - text: >-
          {companion} believes you, and says so, in a warm, clear, careful voice that you have never
          heard {companion.them} use before.
      - when: lost
        text: >-
          Someone mentions, not unkindly, that you were just as sure of the way the other day, and
          look where everybody ended up.
    deep: >-
      You dig, while they hold your coat. It is lovely soil, all the way down. At
      <<six feet|two metres>> you find a bean.
    strange: >-
      You ask about yesterday, to get your footing, and that was beans too. You describe your
      companions. The man points along the row with his hoe, and there they are, coming on nicely.
    close: >-
      But you have the scar. You pull back your sleeve and hold it out to them all. Someone who is
      fond of you wets a corner of a handkerchief, and rubs, and it begins to come off.
    question: What do you know happened, whatever anyone says?

# Nightmares: meeting what the sleeper fears most.
scenes:
  one-more-stair:
    kind: dread
    title: One More Stair
    gist: they miss a stair, and the foot never comes down
    themes: [dying, falling]
    opening: >-
      You are coming downstairs with a jug, and there is one more stair than you thought. Your
      stomach goes. You wait for your foot to land, and after a while somebody calls that supper is
      on the table.
    woven: >-
      You go in, still falling, and eat. It is not a new feeling, now that you have time to study
      it. It began on the day you {regret}, and until tonight you had kept it to one leg.
    plain: >-
      You go in, still falling, and eat. You get through that winter and the next. People say that
      you have a surprised look, and that it suits you. You have not spilled a drop.
    road:
      - text: >-
          {companion} takes your elbow, and feels it at once, and lets go. “How long has that been
          going on?” {companion} asks, holding on to the table.
      - text: >-
          It was a rest, in its way, to meet {creature}. For a few minutes everybody had the same
          expression as you.
      - when: collapse
        text: >-
          When your legs gave way on the road, you thought for one happy moment that this was it.
          But that was only the ground.
    deep: >-
      You work out on a slate how fast you must be going by now. You do it again, and then you put
      down the jug.
    strange: >-
      The others have started to go by upwards, a little at a time. You talk to their chins, and
      then their belts. Lately you know people chiefly by their soles.
    close: >-
      In time you almost stop thinking about it. Then one evening, in the middle of a sentence, you
      feel a small, cool draught under your heel, such as comes off a stone floor.
    question: What are you still braced for?

  opening-day:
    kind: dread
    title: Opening Day
    gist: everyone is about to cross a bridge that they built by guesswork
    themes: [being-watched, death-of-loved-ones, dying, falling, guilt]
    opening: >-
      Years ago somebody mistook you for a builder of bridges, and it seemed rude to say. You have
      got by on nodding. Now there it stands, right across the gorge, with flags on, and you are the
      only one who knows that the middle is mostly paint.
    woven: >-
      {loved} has been given the honour of going first, and has had new shoes for it. “I don’t like
      heights,” {loved.they} {loved?tells:tell} the crowd. “I wouldn’t set foot on it if it were
      anyone else’s.”
    plain: >-
      There was a stone left over, a big wedge-shaped one. You have it under your coat. Old masons
      come up with wet eyes and say that they would not have believed it could be done.
    road:
      - text: >-
          {companion} has found a small crack, and brings it to you quietly. You hear yourself say
          that it is meant to do that. {companion} looks so relieved.
      - text: >-
          It will take nine days off the road to {ahead}. They have already pulled up the old road,
          and sold it.
    deep: >-
      You confess, in the end, to the oldest mason. He grips your arm. He has never known how they
      stay up either, he says. He had been so glad that somebody did.
    strange: >-
      The bridge is perfectly sound. It is the two sides that you made up, and the gorge, and you
      cannot remember what you stood them on.
    close: >-
      The band forms up, with the big drum, and behind it the loaded wagons. It has been decided
      that everyone will march in step. They ask if you would like to say a few words first.
    question: What do they all think that you know how to do?

  pleasant-noises:
    kind: dread
    title: Pleasant Noises
    gist: words stop meaning anything, one by one, during an urgent message
    themes: [illness, losing-yourself]
    opening: >-
      Over breakfast somebody uses a word that you do not know. You let it go. A little later there
      are two in one sentence, and you ask, and they laugh and hold up the spoon.
    woven: >-
      By noon you are down to about forty, and {loved} has come a long way to tell you something.
      {loved.they} {loved?takes:take} both your hands. It has your name in it, and “always”, and
      then a sound like someone stacking bowls.
    plain: >-
      By noon you are getting by on faces. It is a pretty language, rather like guttering. You laugh
      when the others do, and once, from the silence afterwards, you gather that it was not that
      kind of story.
    road:
      - text: >-
          {companion} works out what is wrong, and tries pointing at things. You look hard at the
          finger. You feel sure that you used to know what this meant.
      - text: >-
          There is a word for {weather}, and you had it this morning. Without it, you cannot tell
          whether this is something that is happening to everybody.
      - text: >-
          Somebody runs in and makes the noise that used to mean {creature}. It is one of your
          favourites. You ask to hear it again.
    deep: >-
      The ones that you think in are going too. You reach for what you were about to be afraid of,
      and there is only the reaching.
    strange: >-
      As the words come off things, the things get up and stretch. What used to be the kettle has
      been waiting a long time to show you what it is really like.
    close: >-
      At dusk everyone turns to you and asks a short question. It is plainly very important, and
      there is not much time. You have one word left, and have been saving it.
    question: Which word did you keep?

  within-your-depth:
    kind: dread
    title: Within Your Depth
    gist: wading far out to sea, on a sandbank that is alive
    themes: [being-hunted, being-watched, deep-water, drowning, dying, eye-harm]
    opening: >-
      The sea is only up to your waist, even this far out. You have been wading for hours over
      smooth, firm, rippled sand, and the land has sunk to a line. It is odd that the sand is warm.
    woven: >-
      Somewhere on that line is the road to {home}, where you were always told that you would be
      safe as long as you could touch the bottom. You have been touching it all day. Lately it has
      begun to touch back.
    plain: >-
      A few <<yards|metres>> to either side the water turns black. You keep to the crown of the
      bank. Every hundred steps or so there is a ridge to climb over, and they are very evenly
      spaced.
    road:
      - text: >-
          {companion} is a little way ahead, sounding the way with a pointed stick, and giving it a
          good hard jab each time.
      - text: >-
          You had understood that you could walk like this all the way to {ahead}. You try to
          remember who told you so, and whether they were wet.
    deep: >-
      You look back for the land, and it is on the other side now. You have not turned. You have
      been keeping perfectly straight, along something that has.
    strange: >-
      Far off, on another bank, someone is wading the other way, with a town round their ankles. It
      comes to you that you have never stood on anything else.
    close: >-
      You come to a round pool in the sand, as wide as a threshing floor, with a fringe of weed. You
      stop at the edge. It narrows, and finds you. Then, quite gently, the water is up to your
      chest.
    question: What have you been taking for solid ground?

  and-then-lunch:
    kind: dread
    title: And Then Lunch
    gist: they get what they always wanted, and feel nothing at all
    themes: [losing-yourself, self-harm]
    opening: >-
      It has happened, the thing that it was all for. It happened at about ten in the morning, with
      no difficulty. You stand in the road afterwards and wait for the feeling.
    woven: >-
      All those years you wanted to {hope}, and now that is seen to. You say it over to yourself.
      You give it a little shake. You notice that one of your socks has worked down into the boot.
    plain: >-
      It is exactly as you pictured it. There is nothing that you could point to and send back. You
      notice that one of your socks has worked down into the boot, and that this is the larger of
      the two sensations.
    road:
      - text: >-
          {companion}, who went through so much to get you here, is watching your face and crying
          with happiness. You do something with your face.
      - text: >-
          You find yourself thinking of {land}, and the bad nights, and your feet. You had something
          to want, then. You did not know that you were having the time of your life.
    deep: >-
      You go to the place inside where the wanting used to be, to see what it was keeping warm. It
      is quite a small cupboard. The wanting was the only thing in it.
    strange: >-
      The feeling arrives at last, and goes to a man across the street who is carrying a plank. He
      drops to his knees, sobbing, and thanks you.
    close: >-
      People shake your hand and drift away. Somebody is already taking down the trestles. You are
      in excellent health, and should be good for a great many years, and it is not yet time for
      lunch.
    question: What will you do with the afternoon?

  gently:
    kind: dread
    title: Gently
    gist: everything they touch breaks, and someone is running to be hugged
    themes: [body-horror, death-of-loved-ones, guilt, injury, violence]
    opening: >-
      The latch comes off in your hand. You put it down on the table, and the table goes through the
      floor. You are no stronger. Everything else has simply turned out to be made like a meringue.
    woven: >-
      You stand in the middle of the yard with your fingers spread, and that is when {loved} sees
      you from the end of the lane. It has been so long. {loved.they} {loved?drops:drop} everything.
    plain: >-
      You try an egg, then a brick, then the anvil. You stand in the yard with your fingers spread.
      That is when somebody who has missed you very much sees you from the end of the lane.
    road:
      - text: >-
          {companion} claps you on the shoulder in passing, and walks on a few steps, and stops,
          looking at {companion.their} hand.
      - text: >-
          You think back to {behind}, and all the people you shook hands with. They were smiling
          when you left. They were standing very still.
    deep: >-
      It has always been so, you realise. Everyone who was ever fond of you has been going about
      ever since with the pieces held together under their clothes.
    strange: >-
      You look at the hill too hard, and it cracks. You try not to remember anything, but it is too
      late, and you hear a whole summer go, a long way off.
    close: >-
      You shout to keep back, and the windows fall out of the barn. It is taken for joy. {loved|The
      figure in the lane} is running now, with both arms wide open, and will not be able to stop.
    question: Who are you most afraid of hurting?

  pay-day:
    kind: dread
    title: Pay Day
    gist: their friends line up to be paid for liking them
    themes: [abandonment, abuse, unreality]
    opening: >-
      You go behind the barn for a moment, and everyone who has ever been fond of you is there,
      standing about in their own clothes. A man is paying them out of a bag. It is by the hour,
      with extra for listening.
    woven: >-
      {loved} has been with you the longest, and has a stool. {loved.they} {loved?has:have} quite a
      different voice, off duty, brisk and rather clever. You hear {loved.them} advising a new one
      never to ask how you slept.
    plain: >-
      They look tired, and nice, and you would have liked to know them. Two are comparing ways of
      laughing at your jokes without hurting the throat. One is claiming extra for a talk that you
      have always treasured.
    road:
      - text: >-
          {companion} is querying the rate. It was never said that there would be camping,
          {companion} points out, or that you would be like this in the mornings.
      - text: >-
          There is even a little something for {creature}. So not even that meeting was sincere. It
          was done in one rehearsal, you hear.
    deep: >-
      You ask the man whose money it is. He says that it was left by somebody who saw you in the
      cradle, and was sorry for you, and could not face it personally.
    strange: >-
      The man calls your name, and you find that you have stepped up with your hand out. You get
      less than anyone. He says that you have not been very convincing.
    close: >-
      Someone sees you, and there is a scramble to look delighted. They are really very good. Over
      their shoulders you can see the man turn the bag inside out, and shake it, and fold it up.
    question: Who do you think would stay on?

  late-dawn:
    kind: dread
    title: Any Minute Now
    gist: the sun does not come up, and nobody will say so
    themes: [animal-harm, darkness, dying, freezing, guilt, self-harm, storms]
    opening: >-
      You have all slept well and had breakfast, and are standing about with your packs on, waiting
      for it to get light. Somebody says that it is always darkest just before. That was several
      meals ago.
    woven: >-
      You know whose fault it is. On the day you {regret}, you said that you did not care if you
      never saw the sun again. It did not cross your mind that anyone was taking you seriously.
    plain: >-
      The daisies opened out of habit, and have shut again. The stars have got to the end and are
      followed by some that you have never seen, sparse and badly finished, that were not meant to
      be reached.
    road:
      - text: >-
          {companion} keeps pointing out a paleness over there, and everybody agrees. It has been in
          four directions so far.
      - text: >-
          All over {land} you can hear small things waking up, and waiting, and going back to sleep,
          and each time they do not wait quite so long.
      - when: cold
        text: >-
          You thought that you had been cold the other day. But that was cold with a morning at the
          end of it.
    deep: >-
      An old man says that there was never any arrangement. It came by once, on its way somewhere,
      and then a good many more times, and people made assumptions.
    strange: >-
      You feel it on your face, quite warm, and hear the others exclaiming at the view. You agree
      that it is lovely. Their voices are a little too bright as well.
    close: >-
      The water in your flask has begun to tick. Then at last there is a line along the east, and
      everyone cheers, and something starts to come up. It is the right size and shape. It is darker
      than the sky.
    question: What did you put off until the morning?

  away-that-day:
    kind: dread
    title: You Were Away That Day
    gist: everyone else was taught what to do when this happens
    themes: [abandonment, being-hunted, dying, storms]
    opening: >-
      The light goes a little green, and everyone stops work. “Ah,” they say. “Here it is.” They
      each take out a short piece of chalk, a walnut and a strap. You ask what is happening, and
      they laugh, and then they see that you mean it.
    woven: >-
      It was all gone through, one afternoon, when everybody was small. You were behind the
      woodshed, being afraid of {fear}. “Of that?” says someone, doing up her strap. “Whatever for?
      When there was this?”
    plain: >-
      It was all gone through, one afternoon, when everybody was small. You must have been away.
      They would gladly explain, but it takes an afternoon, and somebody would have had to start
      soaking your walnut years ago.
    road:
      - text: >-
          {companion} has had the things all along, in that pocket you never asked about, and gives
          you one stricken look before facing the proper way.
      - when: strange-weather
        text: >-
          You ask if it is anything like that weather the other day. “That was the warning,” they
          say. “What did you do with the three days?”
      - text: >-
          Even out across {land} you can see them, specks on every track, kneeling down and getting
          out their chalk.
    deep: >-
      You watch the nearest man, and copy him with a pebble and your belt. He glances over. “Oh,
      don’t do that,” he says. “That’s for if you want it to pick you.”
    strange: >-
      It comes back to you that you were there that afternoon. You were at the front, on a table,
      and they were being shown what to do about you.
    close: >-
      One by one they finish, and grow calm, and shut their eyes. It is very quiet. As far as you
      can see in any direction, you are the only thing that is standing up.
    question: What does everyone else seem to have been told?

  backs:
    kind: dread
    title: Backs
    gist: everyone is facing away, from whichever side they are approached
    themes: [abandonment, body-horror, death-of-loved-ones, guilt, unreality]
    opening: >-
      You see {loved|someone you know} in the market, from behind, and hurry round to say hello. You
      must have gone too far, because there is the back again. You go round the other way, more
      slowly.
    woven: >-
      It is {loved} all right. You know the nape, and how the hair grows. It grows like that all the
      way round. {loved.they} {loved?is:are} talking warmly to someone on the far side, and you
      cannot get to the far side.
    plain: >-
      It is a collar and two ears from every direction. So is the fishwife, and so is the baby. They
      are all chatting away, and you can tell from the ears that they are smiling.
    road:
      - text: >-
          You think of {companion}, who always walks in front. You try to call up the face, and find
          that you have only ever assumed it.
      - text: >-
          You ask a carter’s neck about going on to {ahead}. He has been, he says, and it was all
          back. He drove round it for a week.
    deep: >-
      The houses are the same, all drains and woodpiles. Overhead is the back of the moon, with its
      props and a bit of old sacking.
    strange: >-
      You put up your hands to cover your face, and feel hair, and a collar. Somewhere on the other
      side of your head, you are having a wonderful time.
    close: >-
      You take hold of the shoulders and beg. There is a pause. “I did turn round, you know,” the
      voice says, muffled. “For years. You were always looking at something else.”
    question: What were you looking at instead?

  quieter-please:
    kind: dread
    title: A Little Quieter, Please
    gist: everyone has always been able to hear their thoughts
    themes: [being-watched, guilt, unreality]
    opening: >-
      You are lying awake, thinking of nothing much, when {companion|one of your companions} sighs
      and says, “I’m sorry, could you do that a bit more quietly? We don’t mind in the daytime.”
    woven: >-
      You had not said anything. They had all assumed that you knew how your thinking carries. It is
      mostly about how you will {hope}, they say, over and over, with the speech. They have been
      careful never to laugh at the speech.
    plain: >-
      You had not said anything. It takes some time to sort out. They had all assumed that you knew;
      it carries about <<forty feet|twelve metres>>, and always has. People used to put a blanket
      over your cot.
    road:
      - text: >-
          {companion} would like to say, since it has come up, that there are no hard feelings about
          what you thought on the first day. Or about yesterday.
      - text: >-
          It is how you came to meet {creature}, in fact. The others had all been keeping perfectly
          still, and there you were, going like a bell.
    deep: >-
      You ask why you cannot hear theirs. They look embarrassed. Most people learn to keep it in,
      they say, at about the same age as the other thing.
    strange: >-
      “And could you ask the other one to stop as well?” they say. “The low one, that tells you what
      to think next.”
    close: >-
      All round the camp, people are lying with their eyes open, being tactful. Very well: you will
      simply not think of the worst thing. There is a short silence. “Oh,” says somebody.
    question: What did they just hear?

  hold-this:
    kind: dread
    title: Hold This a Moment
    gist: asked to hold up a beam for a moment, and left there
    themes: [abandonment, body-horror, captivity, paralysis]
    opening: >-
      A workman asks if you would mind holding this for a moment. It is the end of a beam. You get
      your shoulder under it, and he says, “Lovely,” and wipes his hands, and you hear him go a very
      long way off, whistling.
    woven: >-
      You had been meaning to {hope}, and you mention it to people who pass. They say that you must,
      you really must, as soon as you are free. One of them hangs a basket on your elbow.
    plain: >-
      It is not heavy, at first. Then you hear them putting in a floor up there, and stairs. A
      family moves in. They take in lodgers, and somebody on the fifth storey has bought an anvil.
    road:
      - text: >-
          {companion} stops by to say that the others are going on, but that you are not to worry.
          Everybody has always said how reliable you are.
      - text: >-
          {weather} comes and goes. Someone leans out above and calls down to ask if you could try
          not to shiver, as it is getting into the crockery.
      - when: collapse
        text: >-
          Your legs went the other day, on the road, and a note has been sent down about it. It was
          in the middle of somebody’s wedding.
    deep: >-
      Across the street, under the corner of another house, you make out a pair of eyes. You had
      taken it for a post. It has been trying for years to warn you.
    strange: >-
      You ease your shoulder down <<an inch|a little>>, and the beam stays where it is. It is you
      that starts to come apart. High above, somebody has been told to hold you.
    close: >-
      One evening a young stranger comes along the street, with an open, obliging face, and
      shoulders just the height of yours. You wet your lips. It is surprising how well you remember
      the words.
    question: What are you holding up that was never yours?

  cured:
    kind: dread
    title: Cured
    gist: they wake afraid of nothing, and find what else went with it
    themes: [abandonment, death-of-loved-ones, falling, fire, injury, losing-yourself, self-harm]
    opening: >-
      You wake up and you are not afraid. It is like when a mill stops. You had no idea how much of
      the noise was that, and you lie there enjoying it, with your foot in the fire.
    woven: >-
      You try thinking of {fear}, on purpose, from all sides. Nothing. You try the things that you
      used to be afraid of losing, one after another, and they come up clean as well, like plates.
    plain: >-
      After a while you move the foot, because of the smell. You go for a walk along the top of
      things. Someone runs after you in tears, and you notice how the water goes round the nose.
    road:
      - text: >-
          {companion} is shouting for help from somewhere below the path. It is a carrying voice,
          with a nice grain to it. You sit down where you can hear it best.
      - text: >-
          You come upon {creature} again, and stroll up close, and smile. It is not you who backs
          away.
      - when: poison
        text: >-
          You find some more of what poisoned you, and are interested to see whether it will do the
          same thing twice.
    deep: >-
      You find your fear by the roadside, where it was put out. It is small and bald with overwork.
      It has been up every night of your life, and it asks if you are warm enough.
    strange: >-
      The ground, you notice, was only staying under you because you were worried that it might not.
      You watch it wander off.
    close: >-
      That night the others sit close together on the far side of the camp. One of them asks, in a
      careful voice, whether you still care about them. It is an interesting question, and you say
      so.
    question: What do you only do because you are afraid?

  first-one-up:
    kind: dread
    title: First One Up
    gist: each morning’s cobweb across the path is a little stronger
    themes: [animal-harm, being-hunted, being-watched, cannibalism, confinement, insects, paralysis]
    opening: >-
      Whoever is first up gets the cobweb, the single thread across the path at the height of the
      face. It is always you. You used to wipe it off without thinking. Lately it has been parting
      with a twang.
    woven: >-
      It is always strung between you and your best chance to {hope}. In other directions there is
      nothing at all. You have caught yourself thinking that other directions have a lot to offer.
    plain: >-
      Yesterday you had to lean. Afterwards you looked back, and several spiders had come out along
      the hedge and were examining the broken ends. They did not seem at all discouraged.
    road:
      - text: >-
          {companion} offers to go first for once, and meets nothing. It has been lifted out of the
          way, and is let down again behind {companion.them}.
      - text: >-
          Last week’s thickness was tried on {creature}, you gather, and held for a count of nine.
          But that was only for practice.
      - when: snare
        text: >-
          The spiders all came out to see you in the snare, and sat along a twig. Since then they
          have been using the same knot.
    deep: >-
      Every thread that you ever broke has been kept, in order, under a dock leaf. You can see from
      the ends which years you hardly pushed.
    strange: >-
      You find an old one still stuck to your cheek, and pull, and a hill comes a little nearer. You
      begin to see how many there are, and what is hanging from them.
    close: >-
      This morning you walk into it as usual, and it stretches, and you take another step. Then your
      heels slide back along the path. All through the hedges, for <<miles|leagues>>, small legs
      stop what they are doing.
    question: What have you always got through by just pushing?

  coming-through:
    kind: dread
    title: Coming Through
    gist: the person they swore never to resemble is showing through them
    themes: [abuse, body-horror, guilt, losing-yourself, possession]
    opening: >-
      There is one person you swore that you would never be like. This morning, in the washbasin,
      you see them coming through, the way an old inn sign comes through whitewash. So far it is
      only round the mouth.
    woven: >-
      You give yourself another coat, and go down to breakfast. {loved} spills something, and you
      say nothing at all. You only put down your knife. You see {loved.them} go still, and you know
      from the inside just how that feels.
    plain: >-
      You give yourself another coat. By noon you have their cough. You hear yourself use an
      expression of theirs, and the dreadful thing is that it was exactly what you meant.
    road:
      - text: >-
          {companion} asks you a harmless question, and you let it hang a little before you answer.
          You had never known that it was enjoyable.
      - text: >-
          People were already remarking on it before you left {behind}. A perfect stranger took one
          look at you and moved a jug out of reach.
    deep: >-
      Under that face there is another, which it swore never to be like. You can make out five or
      six, going down, all with the same set jaw.
    strange: >-
      You scrub, and it is you that comes off. You were the whitewash. The water in the basin has
      your expression, and somebody throws it out in the yard.
    close: >-
      By evening there is hardly any of you showing. You sit in their way, in the best chair, and go
      over all the things that they did. One by one, you begin to see that they had a point.
    question: What have you caught yourself doing?

  under-the-wave:
    kind: dread
    title: Rooms with a Sea View
    gist: living in a town beneath a wave that has not yet broken
    themes: [deep-water, drowning, dying, storms]
    opening: >-
      The wave has stood over the town for as long as anyone can remember, half a <<mile|kilometre>>
      high and curling at the top. Rents are very reasonable. You have taken a room, and for days
      together you hardly look up.
    woven: >-
      From your window, in the green light, you can see {home}, right in under the curl. That is
      where you were all those years, then. This is why nobody there ever talked about the future,
      or planted pears.
    plain: >-
      The light is green and restful. Ships go by overhead, and now and then a fish drops in the
      street. It is thought bad manners to slam a door, or to own anything that floats.
    road:
      - text: >-
          {companion} thinks that it has moved since yesterday, and has been making chalk marks. The
          neighbours have asked you to have a word.
      - text: >-
          You set out to get clear of it, and walk as far as {behind}, and look up. It is a matter
          of perspective. That was only the foot.
      - when: storm
        text: >-
          That weather the other day was only a little spray coming off the top. The people here did
          not even take in their washing.
    deep: >-
      At the end of the high street you can walk right up and touch it. It is cold, and trembling,
      like the arm of someone carrying too much.
    strange: >-
      You understand that it fell long ago. This is the moment before, which everybody has gone on
      living in, since there was nowhere else.
    close: >-
      This morning the harbour is empty, right down to the mud, and the light has begun to slide.
      Your landlady looks at the sky for the first time in her life. Then she asks what you would
      like for your supper.
    question: What have you got used to that you should not have?

  no-charge:
    kind: dread
    title: No Charge
    gist: a physician listens to their chest, and hands back the fee
    themes: [dying, illness]
    opening: >-
      You have only come about a splinter. The physician takes it out, and as an afterthought lays
      her ear against your back. She stays there for some time. Then she calls in her pupil, and
      lets him listen, and says, “You may never hear another.”
    woven: >-
      She asks whether you have any plans, and you say that you mean to {hope}. She asks how long
      that would take. Then she asks whether any part of it could be done by itself.
    plain: >-
      You say that you feel perfectly well. “Yes,” she says, “that’s it.” She asks whether you have
      bought your winter boots yet, and when you say no, she says, “Good.”
    road:
      - text: >-
          {companion} is called in from the step, and they talk by the window. When it is over,
          {companion} comes and offers to carry your pack.
      - text: >-
          You mention that you are bound for {ahead}. She works something out on her fingers, and
          says that there are some very pretty places on the way.
      - when: poison
        text: >-
          You ask if it could be what poisoned you on the road. Oh no, she says. If anything, that
          will have slowed it down.
    deep: >-
      She lets you listen, through a long bent horn. It is a small, busy, contented sound, like
      someone packing.
    strange: >-
      She listens to the chair after you have got up, and to the wall, and to the air where you were
      standing. It has spread to everything that you have looked at.
    close: >-
      You put your coin on the table. She is known for <<miles|leagues>> as a hard woman, who once
      took a man’s only goat. She slides it back to you with one finger, and adds a barley sugar.
    question: Who do you decide not to tell?

  safe-keeping:
    kind: dread
    title: Somewhere Safe
    gist: trusted with a tiny loved one, they put them down somewhere
    themes: [abandonment, corpses, death-of-loved-ones, guilt, harm-to-children]
    opening: >-
      You have been given {loved|someone you love} to look after, about the size of a thimble. It is
      only for the afternoon. You are tremendously careful for an hour or so, and then you need both
      hands for something.
    woven: >-
      {loved} had been sitting on your cuff, swinging {loved.their} legs and telling you some long
      story. You remember thinking that you would put {loved.them} somewhere safe. You remember
      being pleased with the place.
    plain: >-
      It is evening when you think of it again. You have had a very full day. You have swept the
      floor, shaken the cloth out of the window, and sat down heavily in several chairs.
    road:
      - text: >-
          {companion} comes hurrying to help you look, in boots, and asks what it is that you have
          lost, walking up and down.
      - text: >-
          The door has been open all this while. Beyond it lies the whole of {land}, with the light
          going, and every <<inch|patch>> has something that a thimble could be under.
    deep: >-
      You find others, while you are looking: in the tea caddy, in a summer coat. You had forgotten
      being given them. They are quite dry and light.
    strange: >-
      You hear something vast moving the furniture and calling your name, and it sounds so worried.
      You are behind the salt. You remember now that you were told to stay there.
    close: >-
      You stand quite still in the middle of the room, and hold your breath, and there is the voice,
      tiny and trusting. “It’s all right,” it calls. “I’m just under your foot. No, the other one.”
    question: What else were you given to look after?

  not-that-one:
    kind: dread
    title: No, Not That
    gist: asked to confess, they keep admitting to the wrong thing
    themes: [abuse, being-watched, dying, guilt]
    opening: >-
      They have sat you down in the kitchen and shut the door. Nobody is angry. They only want to
      hear you say it yourself. “You know what you did,” they say, and of course you do, so you tell
      them.
    woven: >-
      You tell them how you {regret}. You have never said it aloud, and it takes everything that you
      have. There is a silence. “We didn’t know about that,” one says slowly. “No, we meant the
      other thing.”
    plain: >-
      They look at each other. They had not known about that. You try another, and someone has to go
      and stand at the window. You go further back, and smaller, and nastier, and each time they
      say, “No. Go on.”
    road:
      - text: >-
          The next three things that you try all concern {companion}, who only came in for some hot
          water, and is still standing there holding the jug.
      - text: >-
          You ask if it is to do with {creature}. “Why?” they say, leaning forward. “What did you do
          then?”
    deep: >-
      About midnight you begin making things up, to be helpful. They check, and those turn out to be
      true as well.
    strange: >-
      You confess to the kitchen. You admit the table, and the night outside, and having made them
      all up in order to be caught. “Yes, yes,” they say. “Besides that.”
    close: >-
      At last there is nothing left. You have been turned out like a drawer. The eldest looks at you
      with a kind of awe. “You really don’t know,” he says. “All those people, and you didn’t even
      notice.”
    question: What might it have been?

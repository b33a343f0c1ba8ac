# Nightmares: messages from things that mean harm.
scenes:
  small-parcels:
    kind: visitor
    title: By Hand
    gist: something leaves small parcels, to show where it has been
    themes: [being-hunted, being-watched, death-of-loved-ones, sexual-content]
    opening: >-
      There is a parcel on your blanket, done up in a dock leaf. There has been one every morning
      this week. There is never any note, and whoever ties the grass has either very small fingers
      or a great many.
    woven: >-
      They are all from {home}. First it was a pebble off the path, then a flake of paint from the
      gate. Then the latch. Yesterday it was a warm tuft out of a pillow, and you know whose.
    plain: >-
      First it was a pebble from a place where you had stopped to rest. Then a peg from your own
      tent, then a button from the shirt you were sleeping in. Each is from a little nearer.
    road:
      - text: >-
          {companion} thinks it is rather sweet, and that you must have an admirer, and does not
          seem to have noticed yet about the missing lock of hair.
      - text: >-
          One held a thing that you dropped before you left {behind}. It had been mended, by
          somebody who did not know what it was for.
    deep: >-
      You sit up all night with your back to a rock and your eyes wide open. Nothing comes. At dawn
      you unclench your fist, and there is the parcel.
    strange: >-
      One of them has last night in it, folded small, with you sitting up in the middle. You had
      wondered why the week seemed short.
    close: >-
      You undo today’s. The leaf is empty, and rather larger than usual, and a length of grass has
      been laid ready beside it. It has occurred to somebody that it is your turn.
    question: What do you put in the leaf?

  sent-for:
    kind: visitor
    title: Sent For
    gist: a horse has been sent for them, and gets under everything
    themes: [being-hunted, being-watched, captivity, dying, unreality]
    opening: >-
      A grey horse has been sent for you. There is no message. The stirrups are already at your
      length, and when you say that you are not going, it gives you a look and walks behind a bush.
    woven: >-
      You run all the way to {home}, and sink into your old seat. It has never been so comfortable.
      It has never had a mane, either, and you are off just as it gets its hind legs under it.
    plain: >-
      You go to sit on a log, and the log has a girth. You start over a stile, and stop with one leg
      in the air, because the stile is holding its breath.
    road:
      - text: >-
          {companion} offers to carry you over a stream, and stands there, bent, waiting. You look
          for a long time at {companion.their} ears.
      - text: >-
          One afternoon the horse does a large part of {land}, very creditably, and is only given
          away by a twitch.
      - when: collapse
        text: >-
          When you dropped in the road, something knelt down beside you at once. It has not forgiven
          the others for getting there first.
    deep: >-
      You get a look at the saddle. It has been wiped, but the last rider held on very hard, and
      there are ten small dents in the front.
    strange: >-
      You try to keep your mind off horses, and settle on another subject, and the subject shifts
      its weight and begins to walk.
    close: >-
      So you stay on your feet. It has been four days now, and you are managing well. Somebody has
      made you up a bed, with the corner turned down, and it is almost certainly a bed.
    question: Who do you think has sent for you?

  old-playmate:
    kind: visitor
    title: My Turn to Choose
    gist: their made-up childhood friend has grown up too, and waited
    themes: [abandonment, abuse, being-hunted, being-watched, body-horror, death-of-loved-ones,
      guilt, unreality]
    opening: >-
      The friend you made up when you were small has found you. It has gone on growing, without
      anyone to think what it should look like. It still has the one long arm, from when you could
      not do arms.
    woven: >-
      It has heard that you have {loved} now. It has been to look, several times, through a gap, and
      it cannot see what {loved.they} {loved?has:have} got, apart from being there.
    plain: >-
      You told it to shut its eyes and count, and then you were called in to supper, and then you
      were eleven. It would like you to know what number it got to. This takes some time.
    road:
      - text: >-
          It asks {companion} to move up, as that is its place. {companion} cannot hear it, but
          shivers, and moves up.
      - when: lost
        text: >-
          It was the one who turned the path round, the other day. You used to love that. It watched
          your face the whole time, and you did not laugh once.
    deep: >-
      You used to say that it was the one who broke things. It took the blame for all of it, and has
      come to feel that it is owed the breakages.
    strange: >-
      It looks you over sadly. It was very young when it made you up, it says, and it is sorry about
      the face. It had meant to give you more to do.
    close: >-
      It is not cross. It has had a long while to think of games, and it has thought of one that
      does not stop for supper. “You always chose,” it says, and puts its hand over its eyes. “One.”
    question: What was its name?

  too-many-blankets:
    kind: visitor
    title: Far Too Many Blankets
    gist: the cold comes as a nurse, to make them comfortable
    themes: [corpses, death-of-loved-ones, dying, freezing, illness, paralysis, self-harm,
      sexual-content]
    opening: >-
      The cold comes round the camp last thing, in a starched apron, to see that everyone is
      comfortable. He stops at you and clicks his tongue. “No wonder you can’t sleep,” he says, and
      takes off a blanket.
    woven: >-
      He feels about underneath you and finds what has been keeping you warm. “What’s this? You want
      to {hope}?” He holds it away from his apron. “That’s what is making you toss about. We’ll put
      that outside for now.”
    plain: >-
      He does your feet, and they stop hurting at once. He does your fingers, one at a time. He
      tells you that shivering is only a habit, and that he is sure you could stop if you tried, and
      you do.
    road:
      - text: >-
          He has already settled {companion}, who was a little fractious at first, and is now lying
          beautifully, with a white eyelash or two.
      - when: cold
        text: >-
          You were very naughty the other day, he says, jumping about and slapping yourself, just
          when he had nearly got you to sleep.
      - text: >-
          He has asked {weather} to wait up, in case you should call for anybody in the night.
          Nobody will be disturbed.
    deep: >-
      He shows you the long ward, where he has shepherds, and a whole army, and some great hairy
      beasts from before there were people. Not a murmur from any of them.
    strange: >-
      He takes off another blanket, and it is the tent. He takes off the hills and the year. You had
      no idea how much of it was bedding.
    close: >-
      And you do feel warmer. You feel quite hot. He folds your coat over his arm, and stands
      looking down at you with real affection. “There,” he says. “Shall I tell them not to wake
      you?”
    question: What is worth getting up for?

  under-the-bed:
    kind: visitor
    title: A Word Before I Go
    gist: the thing under the bed is retiring, and was keeping worse away
    themes: [abandonment, being-hunted, being-watched, darkness, harm-to-children, injury]
    opening: >-
      The thing that lived under your bed has come out, after all these years, and is sitting on the
      end of it getting its breath. It is quite grey. It has come to say that it is giving up the
      position.
    woven: >-
      It was the one who made you afraid of {fear}, and it is sorry about that. It had to give you
      something to look at. Otherwise you might have looked at the ceiling.
    plain: >-
      It never cared for ankles, it says. That was only to make you keep your arms and legs in, and
      your head under the covers, and lie very still. It could not think how else to tell you.
    road:
      - text: >-
          {companion}’s went last spring. You may have noticed that {companion} sleeps very soundly
          now, flat on {companion.their} back, and wakes up tired.
      - text: >-
          It has done its best since you took to sleeping out. But it has had to come the whole way
          from {behind} under a bedroll, and it is not as flat as it was.
    deep: >-
      It shows you its back, which you never saw, since that side was always towards the room. There
      is hardly any fur left on it.
    strange: >-
      It lifts the edge of the blanket to go, and underneath are the stars, and the camp, and the
      whole country. You have been what was under the bed for some time.
    close: >-
      It shakes your foot, shyly, and limps away. For the first time in your life there is nothing
      beneath you but the ground. Directly overhead, something that has been very patient lets down
      a foot.
    question: What did you do, when you were small, to keep safe at night?

  a-little-support:
    kind: visitor
    title: Until I Find My Feet
    gist: an ivy asks to lean on them, just for a while
    themes: [abuse, body-horror, captivity, confinement, dying, losing-yourself, paralysis,
      suffocation]
    opening: >-
      An ivy has come across the clearing on its elbows, and asks if it might lean on you for a
      moment. It has recently lost its oak. You can see the oak from here: a fine, spreading shape,
      all leaves, with the sky showing through where the tree was.
    woven: >-
      It hears that you want to {hope}, and it does admire that. It loves anything with somewhere to
      get to. The oak was always reaching for something, too, and it has kept the gesture exactly.
    plain: >-
      It weighs nothing. It takes hold with hundreds of tiny, grateful feet, and says that you must
      tell it the instant it is a nuisance. You mean to, but it has been through so much.
    road:
      - text: >-
          {companion} offers to cut it off you, and it trembles all over, and you hear yourself
          saying that it is really no trouble.
      - text: >-
          It asks to be allowed to keep {weather} off you. It is the least that it can do. It thinks
          that it could keep the sun off, too.
      - when: snare
        text: >-
          It saw what that snare did to you, and was shocked. It would never grab. It believes in
          asking.
    deep: >-
      It had a tower before the oak, and before the tower a shepherd. It did everything for them. It
      cannot understand why they all go to powder.
    strange: >-
      You try to remember when you last felt the air, and part the leaves on your arm, and there are
      only more leaves. It is such a good likeness that you were taken in yourself.
    close: >-
      By dawn it has reached your chin, and you are standing straighter than you have for years. You
      could stop holding yourself up altogether, it murmurs. Nobody would ever know.
    question: Who have you never been able to say no to?

  once-for-yes:
    kind: visitor
    title: Once for Yes
    gist: a game of questions with something knocking under the ground
    themes: [being-hunted, confinement, guilt, possession]
    opening: >-
      Something is knocking, a long way down in the ground. You cannot sleep, so you knock back, and
      before long the two of you have a system: once for yes, twice for no. Is it alone? Twice. Is
      it stuck? Once.
    woven: >-
      Does it know you? Once. Since when? You go back through your life, and at the day you {regret}
      it knocks so hard that the cups jump. Was it angry? Twice. Was it pleased?
    plain: >-
      Was it put there? Once. By mistake? A long pause, and twice. You are getting rather good at
      this. You ask if it can tell where you are, and the answer comes from noticeably nearer.
    road:
      - text: >-
          You ask whether you should wake {companion}. Twice. You ask whether {companion} has ever
          played this game. Once, once, once, once, once.
      - text: >-
          You ask if it is under the whole of {land}. Once. You ask if it stops there, and the two
          knocks come from opposite horizons.
      - when: omen
        text: >-
          Was that sign on the road its doing? Twice. Was it put there to warn you about this? Once,
          rather sulkily.
    deep: >-
      It occurs to you to ask whether it has been using once for yes. It knocks once. You lie and
      think about that.
    strange: >-
      You notice that your heart has been saying no, no, no, all your life, in pairs. You wonder who
      has been asking, and what.
    close: >-
      You have run out of questions. In the quiet it scrapes out a long, rising, complicated sound,
      and you understand that this is one of its own. You have no idea what it has asked. Your
      knuckles come down, once.
    question: What do you think you agreed to?

  bet-you-cant:
    kind: visitor
    title: Bet You Can’t
    gist: a jeering boy dares them, a little further each time
    themes: [abuse, being-hunted, corpses, dying, falling, injury, self-harm]
    opening: >-
      There is a boy on a wall, with very old knees. He bets that you can’t hit that post with a
      stone. You have a long way to go and no time for this, and you hit it second try. “Anyone can
      do that,” he says.
    woven: >-
      He has heard that you mean to {hope}. He bets you can’t give that up, here and now, for
      nothing. He knew you couldn’t. You are astonished at how hot your ears are.
    plain: >-
      He bets you can’t hold a nettle, or stand on the rim of the well. He never watches. He picks
      at a scab, and says that he knows someone who did it backwards.
    road:
      - text: >-
          {companion} tells you to come away. The boy says it back in a little high voice, and asks
          if you always do what {companion} tells you.
      - text: >-
          He saw you meet {creature}. He does the face that you made. He says that his sister would
          have gone right up and pulled something.
      - when: poison
        text: >-
          He bets you wouldn’t have another go of what made you so ill. He has some here in his
          pocket, with fluff on it.
    deep: >-
      Behind the wall are all the people who could. They are lying just as they landed, and each has
      the look of somebody about to say, “There.”
    strange: >-
      He bets you can’t be in two fields at once. You are annoyed, in both of them, at how easy it
      is.
    close: >-
      Now you are somewhere very high, with your eyes shut and your hands in your pockets. His voice
      comes from just beside you, where there is nothing to sit on. “Doesn’t matter,” he says.
      “Didn’t think you would.”
    question: Who are you still trying to impress?

  ground-bait:
    kind: visitor
    title: Ground Bait
    gist: something above the clouds is fishing, and learning what they like
    themes: [being-hunted, captivity, death-of-loved-ones, deep-water, falling, injury, needles]
    opening: >-
      There is a bun hanging over the path, at about the height of your mouth. A line goes up from
      it into the clouds. You walk round it, and after a while it is drawn up, and you hear a box
      being rummaged in.
    woven: >-
      What comes down next is a chance to {hope}. It is only a twist of tinsel and green wool. But
      it moves just like the real thing, and the point hardly shows.
    plain: >-
      Next it tries a purse, then a dry pair of socks. Then a letter, in a hand you know, given a
      little twitch now and then. Whoever is up there has all day, and is enjoying the fresh air.
    road:
      - text: >-
          {companion} says that anybody can see it is a trick, and that the thing to do is to nibble
          round the edge. You watch {companion.their} boots go up through the branches.
      - when: hunger
        text: >-
          Somebody has been keeping you short for days, you realise, and clearing the country ahead
          of you. Any angler would.
      - text: >-
          All those bits of luck since {behind}, the berries, the dry wood, were only thrown in by
          the handful to bring you to this stretch.
    deep: >-
      You meet a man who was thrown back. He has a hole in his cheek, and will not say what he saw,
      only that he was measured and was not enough.
    strange: >-
      The air is thick, and tugs all one way, and you have been leaning into it all your life. Far
      up is a bright, wrinkled surface. You had been calling it noon.
    close: >-
      You walk on with your mouth shut. Nothing more comes down. It is some <<miles|kilometres>>
      before you feel, in the corner of your lip, something that you swallowed years ago, and the
      slack being very gently taken in.
    question: What did it catch you with?

  the-heirs:
    kind: visitor
    title: Expectations
    gist: their heirs, all strangers, go through their things and grow impatient
    themes: [abuse, being-hunted, captivity, dying, falling, violence]
    opening: >-
      Your heirs have come. You have never seen them before: five long, damp people with the same
      upper lip. They turn out your pack, and talk across you as if you were a ditch.
    woven: >-
      There is a scene about who is to get {loved}. Nobody has the room. The eldest says that she
      will take {loved.them} if it comes to it, for the back kitchen, but she is not having any talk
      about you.
    plain: >-
      They bite your buttons. One has put a spot of red wax on your better ear, and another is
      picking it off. You tell them to get out, and the eldest says that the noise will stop, of
      course, afterwards.
    road:
      - text: >-
          {companion} is rolled over with a foot and searched for a maker’s mark. They had been led
          to believe that you had better friends than this.
      - text: >-
          They had such hopes of {creature}. They had ordered the ham. One of them gives you a kick,
          in passing, for the ham.
      - when: collapse
        text: >-
          They set out as soon as they heard that you had dropped in the road. They ran the last
          <<mile|kilometre>>. And here you are, sitting up.
    deep: >-
      They have been heirs to a great many people, and never used a thing. Behind their house is a
      field where it all stands out in the rain.
    strange: >-
      One has already helped herself to next spring, and is wearing it. You are in the pattern, but
      it has been cut so that you go into the seam.
    close: >-
      They have borrowed against you, it comes out, and cannot wait much longer. There is a
      thoughtful silence. The youngest has been sitting apart with your climbing rope in his lap,
      doing something to the middle of it.
    question: Who would you really want to have your things?

  change-nothing:
    kind: visitor
    title: Just Carry On
    gist: their dreadful older self visits, to make sure they change nothing
    themes: [eye-harm, guilt, losing-yourself, unreality, violence]
    opening: >-
      You have come back from thirty years on to have a word with yourself. You are beautifully
      dressed, and something has happened to your eyes, like a pond being filled in. You sit down on
      your own feet without apologising.
    woven: >-
      “Still trying to {hope}, are you?” your visitor says. “How sweet. No, keep on, it’s most
      important. That’s what we tell ourselves it’s for.” A hand pats yours. It has been washed a
      great deal.
    plain: >-
      You ask what the warning is, and what you must do to prevent it. “Prevent it?” your visitor
      says. “I’ve never been so comfortable. I came because you had a kind thought yesterday, and I
      felt quite faint.”
    road:
      - text: >-
          Your visitor looks across at {companion} for some time. “Dear me,” you hear. “I’d
          forgotten that we were friends first.”
      - text: >-
          “You’ll be getting to {ahead} about now. There’s a moment there when you will think, I
          couldn’t possibly. I just want to say that you can.”
    deep: >-
      You ask whether you are happy. Your visitor has someone who sees to that, and believes that it
      is all kept up.
    strange: >-
      Behind your visitor, someone older still is waiting to have a word. Behind you, somebody small
      has been tugging at your sleeve, and looking at you with horror.
    close: >-
      You swear that you will do everything differently, starting tomorrow. Your visitor stands, and
      draws on a glove, looking greatly relieved. “Yes,” you hear yourself say. “That’s the night I
      remember. That’s how it starts.”
    question: What is the first step towards being that person?

  odo-marl:
    kind: visitor
    title: You Will Do
    gist: a roaring avenger has the wrong person, and does not care
    themes: [abuse, animal-harm, being-hunted, cruelty, dying, guilt, violence]
    opening: >-
      Something rips the tent off you and roars, “Odo Marl!” It has forty years of road on it, and a
      mouth like a burst sack. You say that that is not your name. It tells you to shut up.
    woven: >-
      It bawls out what Odo Marl did. You shout back that you have nothing on your conscience but
      the day you {regret}. It stops. It makes you go over that again, and begins to nod.
    plain: >-
      It bawls out what Odo Marl did, and the spit flies. It was a filthy thing to do. You offer to
      fetch people who have known you for years, and it says that he was always clever at that.
    road:
      - text: >-
          {companion} speaks up for you, and is asked how long {companion.they} {companion?has:have}
          known you, exactly, and where you were before that. {companion} turns to hear the answer.
      - text: >-
          It got your description from {creature}. It had to shake quite hard, and it kept on until
          the description fitted.
      - when: omen
        text: >-
          It left a sign on the road, and you stopped and looked. Why would you look, it howls, if
          you were not Odo Marl?
    deep: >-
      There was one before you, a cooper, and one before that. It was sure about them too. It felt
      better for nearly a week.
    strange: >-
      It bellows the name again, and the trees flinch, and so does the kettle. Everything here has
      been lying low under some other word.
    close: >-
      At last the thing gets you up close to its good eye, and you see it see. There is a long,
      whistling breath. “I’m too old to start again,” it says, and takes a better grip.
    question: What have you paid for that somebody else did?

  raddle:
    kind: visitor
    title: Raddle
    gist: a silent shepherd sorts the sleepers, and marks them differently
    themes: [animal-harm, being-hunted, being-watched, captivity, dogs, dying, guilt, teeth]
    opening: >-
      A shepherd is going through the camp, up to his knees in tents. He turns each sleeper over
      with his crook, looks in the mouth, feels along the back, and makes a dab from one of two
      pots. He does not speak. One doesn’t, to stock.
    woven: >-
      He spends longer over you. His fingers have found the day you {regret}, like a soft spot in a
      hoof. He presses, and watches your eye, and reaches for the other pot.
    plain: >-
      You explain that there has been a mistake, and that you are a person, on a journey. He
      listens. He has always liked the noise, on a still evening.
    road:
      - text: >-
          {companion} gets the blue, and a slap on the flank, and trots off a few <<yards|metres>>
          and goes back to sleep.
      - text: >-
          You have your own reasons for going to {ahead}. Then you see the dog, lying flat on the
          hill behind you, where it has been all week.
      - when: lost
        text: >-
          You got out the other day, and wandered for hours. He has found the gap, and put a
          mountain in it.
    deep: >-
      You remember his hands. He carried you three <<miles|kilometres>> once, when you were new,
      inside his own coat. He has never once been unkind.
    strange: >-
      You try again, slowly and clearly, and hear what it is that you have been saying all your
      life. From the other tents, the others answer.
    close: >-
      His thumb comes down between your shoulders, cold and wet, where you cannot see. He steps over
      the hills. In the morning the others all have a blue mark, and they are all being very nice to
      you.
    question: Who do you ask to look at your back?

  the-waits:
    kind: visitor
    title: The Waits
    gist: singers at the door know everything, and want paying to stop
    themes: [animal-harm, being-hunted, being-watched, dolls, dying, guilt, violence]
    opening: >-
      Singers have come to the door, six or seven of them, in tall straw masks with no holes. It is
      the old begging song, that wishes luck to everything in the house, item by item.
    woven: >-
      Luck to the kettle, they sing, and the crack in the kettle. Luck to the one who is standing
      behind the door. Luck to the day you {regret}, and here they go into parts, and there is a
      descant.
    plain: >-
      Luck to the kettle, they sing, and the crack in the kettle. Luck to the loose board and what
      is under it. Luck to the window at the back that does not fasten. There seem to be fewer of
      them at the front.
    road:
      - text: >-
          There is a verse for {companion}, which gives the side {companion.they}
          {companion?sleeps:sleep} on, and how long {companion.they} {companion?takes:take} to wake.
      - text: >-
          They have come on from {behind}, where people were not generous. The smallest is wearing a
          door knocker that you remember.
      - text: >-
          Luck to {creature}, they sing, and the rest of that verse is all in the past tense.
    deep: >-
      You put out a coin, then the loaf, then the spoons. Each is taken without a break in the tune.
      Nobody has ever found out what it is that they are collecting.
    strange: >-
      They have got a little ahead. They sing that you put your hand to your mouth, and you do. You
      wait to hear what you think of that.
    close: >-
      Everyone knows the last verse, the one for houses that give nothing. As a child you thought it
      was nonsense words. They take a breath for it, and the note is given, softly, from the stairs
      behind you.
    question: What do you have that they might accept?

  asking-the-way:
    kind: visitor
    title: A Stranger in These Parts
    gist: they give kind directions to a traveller, who is a fever
    themes: [death-of-loved-ones, dying, guilt, harm-to-children, illness]
    opening: >-
      A thin young man in yellow is sitting on a milestone with his shoes off. He has been walking
      for months, he says, and nobody he stays with ever asks him back. You share your water.
    woven: >-
      He is looking for somewhere quiet, where people are in and out of each other’s kitchens. You
      find yourself telling him about {home}. You draw it in the dust, with the short cut, and say
      to mention your name.
    plain: >-
      He asks where you were happiest, and whether it is far, and if they all use the one well. It
      is so long since anyone took an interest. You draw him a map in the dust, with the short cut.
    road:
      - text: >-
          {companion} shakes hands with him, and afterwards remarks that it has turned very close,
          and sits down for a moment in the road.
      - text: >-
          He has just come from {behind}. He missed you there by a day. It is very peaceful now, he
          says; you would hardly know the place.
    deep: >-
      He is wonderful with the old and the very young, he says. They take to him at once. It is the
      strong ones who need two or three visits.
    strange: >-
      The milestone is running with sweat. The road swells and shrinks, and the hills have come out
      in spots. He says that the world has had him for some time, and you are one of the things it
      is seeing.
    close: >-
      He puts on his shoes, and sets off much faster than you would have thought. Where he sat, the
      moss has gone black. At the bend he turns and waves. “I’ll tell them who sent me,” he calls.
    question: Who will open the door to him?

  wait-for-it:
    kind: visitor
    title: Wait for It
    gist: something has seen how they end, and cannot speak for laughing
    themes: [abuse, being-watched, dying]
    opening: >-
      Something with a great many ribs has run all the way from the end of your life to tell you
      about it. It gets as far as “You,” and has to hold on to a tree. It has never seen anything so
      funny.
    woven: >-
      “And all that time!” it says, and goes off again, beating the ground. It does you, worrying
      about {fear}. It does you looking carefully in the wrong direction. It is a very good
      likeness.
    plain: >-
      It mops its face and tries to act the thing out. There is a walk, and a sort of pleased look.
      Then it catches sight of your left boot, and screams, and has to lie down.
    road:
      - text: >-
          It has nearly recovered when {companion} sits up and asks whether anything is the matter.
          Those, it seems, are the very words.
      - text: >-
          You say coldly that you have to be up early, to get on to {ahead}. It howls. It kicks its
          legs and begs you to stop.
      - when: quicksand
        text: >-
          You ask whether it is anything like the quicksand. It flaps a hand at you. The quicksand
          had dignity.
    deep: >-
      It has told everyone. Out among the trees they are arriving in parties, with rugs, and asking
      each other whether they have missed it.
    strange: >-
      The laugh gets into the tent pegs, and the grass. The stars are shaking. They have been
      keeping a straight face for so long.
    close: >-
      The thing gets its breath at last, and looks at you, with its chin wet. “And you could so
      easily not,” it says. “That’s what makes it.” You hear it a long way off, starting up again.
    question: What would you hate to be remembered for?

  on-your-side:
    kind: visitor
    title: On Your Side
    gist: a small warm thing in their ear agrees with every grievance
    themes: [abandonment, abuse, body-horror, insects, possession]
    opening: >-
      Something small and warm has got into your ear, and it thinks that you have been treated
      disgracefully. It only wondered if you had noticed who carried the pot today, and who was
      thanked.
    woven: >-
      It will not hear a word against {loved}. It is sure that {loved.they} never meant that remark,
      the one that you had forgotten, which it happens to have by heart. It thinks that you were
      marvellous not to mind.
    plain: >-
      Nobody has ever understood you so well. It remembers slights that you were too generous to see
      at the time. It has kept them all for you, and turned them, so that they should not go flat on
      one side.
    road:
      - text: >-
          It likes {companion}, it really does. That is why it was so sorry to see that look, at
          supper, when you were talking. You didn’t see the look?
      - text: >-
          It notices that you have been put on the side where {weather} gets in. It expects that was
          just chance, like last night.
      - when: lost
        text: >-
          You knew the right way all along, the other day, didn’t you? It could tell. And did
          anybody ask?
    deep: >-
      It had someone before you, who was also too good for everybody. They ended up with an island
      all to themselves, and it was with them to the last.
    strange: >-
      It has its doubts about your other ear. It is not sure that your hands have been quite
      straight with you. It thinks that the two of you should get away somewhere.
    close: >-
      It has grown a little while it talked, and you cannot hear much on that side now. Across the
      camp somebody turns over and asks kindly if you are all right. “Listen to that,” it whispers.
      “As if they cared.”
    question: Which of the things it said is true?

  the-tuner:
    kind: visitor
    title: The Tuner
    gist: someone tunes them to answer a note that has not yet sounded
    themes: [body-horror, captivity, harm-to-children, losing-yourself, needles, paralysis,
      possession]
    opening: >-
      A woman in mittens has lifted the front off your chest and leaned it against the tent pole. It
      does not hurt. She plucks something, and you remember a staircase. “Flat,” she says, and gives
      the peg a quarter turn.
    woven: >-
      She finds the long one at the back, that sounds when you think of {fear}, and runs her nail
      down it. “Lovely tone.” She takes it up, and up, until it is the same note as wanting to go
      home.
    plain: >-
      She works along the row. Your temper comes up a half step. Something that you have always felt
      about rain is let down and taken out altogether, and she winds it round her fingers and
      pockets it.
    road:
      - text: >-
          She did {companion} last week. The two of you are to be a third apart, and you may notice
          a slight buzzing when you stand close.
      - text: >-
          It is all this being carried about in {weather}, she says. People have no idea. She was
          told that you would be kept indoors until wanted.
    deep: >-
      Inside the lid, the earlier tuners have pencilled their dates. The first is from before you
      could walk. Against one bad year somebody has put, “Dropped, as instructed.”
    strange: >-
      She stops a string with one finger, and the tent goes out. She lets go, and it comes back. The
      whole night is only a noise that you are making.
    close: >-
      She puts the front back on. You ask who plays you, and she says that he will not need to touch
      you. She hums one note, very softly, to check. You are on your feet and forty <<yards|metres>>
      from camp.
    question: What would make you walk away from everyone without a word?

  satisfaction:
    kind: visitor
    title: Of Good Family
    gist: a stone they once kicked has relations, who want satisfaction
    themes: [being-hunted, dying, guilt, storms, violence]
    opening: >-
      A boulder has called on behalf of a friend. It has been years on the way, and has left a
      groove. It believes that you once kicked a small grey stone down a lane and into a ditch.
    woven: >-
      You explain that it was the day you {regret}, and that you hardly knew what you were doing.
      The boulder says that the stone had troubles of its own, and had lain in that lane for nine
      thousand years without kicking anybody.
    plain: >-
      You say that it was only a pebble. That pebble, says the boulder at last, was a chip off
      somebody very high up, who has snow on her all the year round, and had been hoping to hear
      from it.
    road:
      - text: >-
          It asks whether {companion} will act for you. All that is required of a second is to stand
          well to one side, and afterwards to point out the place.
      - text: >-
          You will have noticed a certain coolness in crossing {land}. The one in your boot was a
          cousin, and was acting without authority.
      - when: fall
        text: >-
          It regrets the incident the other day, when the footing gave way. Some of the younger ones
          are hot-headed, and could not wait.
    deep: >-
      You offer to go and get it out of the ditch. But it has been in running water since, the
      boulder says, and is now so smooth that its own mother would not know it.
    strange: >-
      You notice that the horizon has been shuffling closer all the while, like people at a street
      quarrel. The moon has come too. It is related by marriage.
    close: >-
      The stone’s mother, who is four <<miles|kilometres>> high, requires satisfaction. You have the
      choice of weapons; she will be using herself. As to time and place, you need not trouble. She
      has already started, and you have only to be, some day, at the bottom of a slope.
    question: What else have you taken it out on?

# Dreams: more comfort and joy.
scenes:
  rained-off:
    kind: comfort
    title: Called Off
    gist: everything has been cancelled, and they may go back to bed
    run_on: true
    opening: >-
      A boy comes round at dawn, banging on the shutters. It is off. You ask what is. “All of it,”
      he says. “Today. They couldn’t get the staff.” He runs on to tell the river.
    woven: >-
      You say that you were supposed to be getting on; that you were going to {hope}. He calls back
      that it will all be kept for you, just as it is, under a cloth.
    plain: >-
      You stand there with one boot on. All down the valley you can hear people not starting things.
      A mill wheel slows, thinks, and goes back half a turn.
    road:
      - text: >-
          {companion} goes past the window, fully packed, and then, a minute later, goes past the
          other way, eating toast.
      - text: >-
          Word has been sent on to {ahead}, where they are just as relieved. They had been up half
          the night, dreading you.
      - when: storm
        text: >-
          That foul weather from the road has been stood down too. It is sitting on the midden wall
          with its collar undone, hardly dripping.
    deep: >-
      The sun comes up as far as the hedge, in its shirtsleeves, and stays there. Your heart asks if
      it might go at half speed, and you say of course.
    strange: >-
      You call after the boy to ask when it will be on again. He says that it was off yesterday as
      well, and all last month, and that people have been wondering what you were walking about in.
    close: You feel behind you with one hand. The bed is still warm.
    question: What do you do with a day that does not count?

  cat-on-lap:
    kind: comfort
    title: Unable to Rise
    gist: a cat is asleep on them, and the whole world accepts this
    themes: [paralysis]
    opening: >-
      A cat has gone to sleep on you. It is not even your cat. You had a great many things to do,
      but there is a paw over its nose, and the law is perfectly clear.
    woven: >-
      Two officers arrive to say that it is time you did something about {fear}. You point. They
      take off their helmets, and apologise in whispers, and ask if next year would suit.
    plain: >-
      A messenger gallops up with news of the utmost urgency, sees how things are, and leads his
      horse away over the grass, so as not to clop.
    road:
      - text: >-
          {companion} brings your dinner, and holds it for you, and turns the plate when you nod.
          Nobody suggests for a moment that you are not doing your share.
      - text: >-
          Since you cannot go to {ahead}, arrangements are being made. You can hear the rollers, and
          a hundred people hissing at each other to go gently.
    deep: >-
      The purr has got down into the chair, and the floor, and the rock under the floor. You had
      always wondered what kept it all going round.
    strange: >-
      The cat is dreaming; its feet twitch. When they do, the room flickers. You begin to see why it
      is so important that nobody should wake it.
    close: >-
      The cat stirs. It stands, and stretches, and looks at the door, and you get ready to take up
      your life. Then it turns round once and lies down the other way.
    question: What are you so glad not to be doing?

  good-pebble:
    kind: comfort
    title: A Good One
    gist: they are a pebble, and the one that gets taken home
    themes: [body-horror, captivity, confinement, deep-water, losing-yourself]
    run_on: true
    opening: >-
      You are a pebble, among some millions, and a girl with wet hems is coming along the shingle
      with her head down. She passes over agates. She passes over one with a hole right through. She
      stops, and squats, and it is you.
    woven: >-
      You have had a crack since the day you {regret}, and you try to keep that side down. She turns
      you straight over. The crack has filled in white, all the way round. “It’s got a ring,” she
      breathes.
    plain: >-
      She dips you in a pool, to see what colour you really are. It is a long time since anyone took
      the trouble. You are a good deal greener than you thought.
    road:
      - text: >-
          She has already got {companion}, who is flat and speckled. You are knocked together a few
          times, and found to make a very satisfactory noise.
      - text: >-
          You have been rolled all through {land} to get here, and thought at the time that it was
          simply damage. Her thumb goes round and round where the corners were.
    deep: >-
      In the pocket there is a crust, a whelk, and a small dull stone who was once an emperor. He
      says that he has never been so happy.
    strange: >-
      It comes to you that you have always been a pebble, and that the walking and the name were
      something you thought of between two waves.
    close: >-
      “You can’t bring them all,” calls a voice from the sea wall. “Just one.” There is a long
      clatter, as the girl puts down everything else.
    question: What is it about you that she likes?

  lying-fallow:
    kind: comfort
    title: Fallow
    gist: they are a field, and this is their year off
    themes: [body-horror]
    opening: >-
      You are a field, about <<nine acres|four hectares>>, sloping south. You have done wheat,
      barley, and wheat again. This morning the farmer comes and leans on your gate, and you tense
      for the plough, and he says, “No, not this year,” and goes away.
    woven: >-
      You protest that you were meant to {hope}. But that is down there already, well under, with
      its coat on. It needs a year of nobody poking it.
    plain: >-
      For a month or so you feel that you should at least be doing turnips. Then some clover turns
      up, uninvited, and you find that you have been lying there listening to it.
    road:
      - text: >-
          {companion} is the next field, and is having to do beans. You commiserate through the
          hedge, trying not to sound too comfortable.
      - text: >-
          {weather} comes over, and for once you are not trying to get anywhere in it. It is meant
          for you. It goes in.
    deep: >-
      Things come up that nobody sowed: poppies, a pear tree, a bit of old pavement with a dolphin
      on it. None of it is any use.
    strange: >-
      Some travellers camp on you, and one of them lies awake with an ear to your ground. You
      recognise the weight. You wonder what it thinks it is.
    close: >-
      In the autumn the farmer comes back and crumbles a bit of you in his fingers. “That’s more
      like it,” he says. You have done absolutely nothing.
    question: What would come up in you, if you were let alone?

  counted-in:
    kind: comfort
    title: One Short
    gist: the sheep are counting people, and will not sleep without them
    themes: [abandonment, being-watched]
    run_on: true
    opening: >-
      The sheep cannot sleep, and are counting people. Everyone in the world is going over a stile,
      one at a time. You have sat down behind a rock, some way off, on the assumption that it will
      not make much difference.
    woven: >-
      But {loved} has stopped on top of the stile, with one leg over, holding up nations.
      {loved.they} {loved?is:are} looking back. {loved.they} {loved?says:say} that {loved.they} will
      just wait here, if it is all the same to everyone.
    plain: >-
      The last one goes over. There is a silence, and then a murmur, and then all those millions are
      asked to come back and go through again. The total is out by one.
    road:
      - text: >-
          {companion} offers to go over twice, in a different hat. The sheep will not hear of it.
          They know very well who they are missing.
      - when: lost
        text: >-
          You have been so thoroughly astray lately that you did not think you were still on
          anybody’s list. They have had you down as “on the way”.
    deep: >-
      They have a word for each number, and no two alike. You hear the one before yours, and the one
      after. The gap between them is just your shape.
    strange: >-
      You count the sheep, to pass the time, and they stop and look at you. Only one side can be
      doing this. Somebody here is about to wake up.
    close: >-
      So you get up, and walk down, with everybody looking, and climb over. A great sigh goes up.
      All across the hill, the sheep fold their legs.
    question: When did somebody last wait for you?

  four-inches:
    kind: comfort
    title: Low Flying
    gist: they can fly, <<four inches|ten centimetres>> off the ground
    opening: >-
      You can fly. It is only <<four inches|ten centimetres>>, and at about the pace of a stroll,
      but there is no doubt about it. You lie face down on the air with your hands behind your back,
      and the daisies go by, bumping your chin.
    woven: >-
      You go all round {home} like this. You have not seen the place from this height since before
      you could walk, and every crack and boot scraper greets you as an old friend.
    plain: >-
      Your feet cannot believe it. They hang behind you with their toes spread, saying nothing, like
      two people on a holiday that they think may be a mistake.
    road:
      - text: >-
          {companion} walks alongside, and asks if it would not be quicker to get up. You say that
          you would not expect a pedestrian to understand.
      - text: >-
          You cross {land} without touching anything. For the first time since you came here, you
          leave it all exactly as it was, and it seems to appreciate that.
    deep: >-
      You roll over on your back. From here it is plain that the stars are doing the same thing, and
      are no better at it, only farther off.
    strange: >-
      You put a hand down, and cannot reach. It is still <<four inches|ten centimetres>>. It has
      always been <<four inches|ten centimetres>>, and everybody else has been too polite to say.
    close: >-
      You come to a doorstep, <<five inches|twelve centimetres>> high, and bump against it softly,
      like a cork. Someone opens the door and looks down. “Oh, well done,” they say.
    question: Who would you most like to show?

  late-joke:
    kind: comfort
    title: Oh, I See
    gist: they finally get a joke that they were told years ago
    themes: [death-of-loved-ones]
    run_on: true
    opening: >-
      You are halfway across a ford when you get it. It is the joke about the miller and the two
      left gloves, which you were told years ago and smiled at politely. The gloves were his. You
      have to go and hold on to a willow.
    woven: >-
      You look up, and {loved} is on the bank, arms folded, just where {loved.they} {loved?was:were}
      when {loved.they} told it. {loved.they} {loved?has:have} been waiting all this time. “There it
      is,” {loved.they} {loved?says:say}.
    plain: >-
      It goes on unfolding. That is why the wife says “both”. That is why there had to be a ladder.
      All these years you took the ladder for decoration.
    road:
      - text: >-
          You try to tell {companion}, and cannot get past the miller. {companion} smiles politely.
          You think, with joy, of the ford that is waiting somewhere for {companion.them}.
      - text: >-
          And that is what was going on with {creature}. It was the same joke. You had been standing
          right where the ladder goes.
    deep: >-
      Other things start coming clear, all the way back: that winter, that long silence, being born.
      None of it was at your expense. You were supposed to join in.
    strange: >-
      The willow has got it too, and the water. Everything has been holding it in for ages, and now
      that you know, it can stop pretending to be scenery.
    close: >-
      You lie on the bank with wet legs, aching, giving a small hoot now and then. You know that by
      morning you will have lost it again, all but the gloves.
    question: What else were you told long ago that you are only now beginning to get?

  apple-loft:
    kind: comfort
    title: Behind Your Back
    gist: stuck in a loft, they overhear themselves being praised
    themes: [falling]
    opening: >-
      You are up in the apple loft when some people come in underneath and start discussing you. It
      is too late to clear your throat. You lie flat among the russets and prepare for the worst.
    woven: >-
      They come to the time you {regret}. So they all knew. “And got up the next day,” says one,
      “and went on being decent, with that to carry.” There is a respectful pause.
    plain: >-
      “And never says a word about it,” says one. “I know,” says another. “And the way they do that
      thing with the kettle.” You had no idea that you did a thing with the kettle.
    road:
      - text: >-
          One of the voices sounds like {companion}, and is doing an imitation of you. It is very
          exact. It must have taken weeks of paying attention.
      - text: >-
          They have heard how you conducted yourself near {behind}. You remember it as mostly
          flapping about. Apparently that did not show from the front.
    deep: >-
      More keep coming in, stamping their feet. There is a mule who wishes to say something. There
      is a man you once gave directions to, who got there.
    strange: >-
      You put your eye to a knothole. The barn is empty, and the voices are coming from the apples,
      each of which has been told one thing about you and is keeping it through the winter.
    close: >-
      “Of course, you couldn’t say any of this to their face,” says someone, and they all agree.
      Going out, the last one moves the ladder to where you can reach it.
    question: What did you most hope to hear?

  plate-day:
    kind: comfort
    title: Plate Day
    gist: a village’s yearly smashing of plates, and they are handed a stack
    themes: [abuse]
    run_on: true
    opening: >-
      You have arrived on Plate Day. The potters have been working all year, the wall has been
      swept, and the whole village is out in its best with its sleeves rolled up. As the guest, you
      are to go first.
    woven: >-
      “This one’s for all the nights you’ve lain awake about {fear},” says the mayor, and staggers
      over with a tureen. It has shepherdesses on it. It takes both your arms and a run-up, and the
      lid goes on rolling for a full minute.
    plain: >-
      You say that you are not really angry about anything. They nod, and hand you a saucer. Some
      time later you notice that you are on your third dinner service, and hoarse.
    road:
      - text: >-
          {companion} is going through a stack of side plates with a quiet, level, workmanlike fury
          that explains a good deal about the last few days.
      - text: >-
          You do one for {weather}, and one for the tent, and one for that particular strap. A child
          runs alongside, keeping you supplied.
      - when: lost
        text: >-
          You do a mustard pot for every wrong turning. People who have never left the village wince
          in sympathy, and send out for more mustard pots.
    deep: >-
      At the bottom of the pile is a little cup that you have been carrying, level, since you were
      small, so as not to upset anyone. It goes beautifully.
    strange: >-
      One of yours misses the wall and hits the afternoon. A piece falls out, with a bit of cloud on
      it. Somebody kicks it tactfully under the heap.
    close: >-
      Afterwards it is wonderfully quiet. Supper is served, and everybody eats it out of their
      hands.
    question: What was the last plate for?

  boot-off:
    kind: comfort
    title: Heave
    gist: a whole parish turns out to pull off their boot
    themes: [body-horror]
    opening: >-
      Your left boot will not come off. You have had it on so long that it has more or less taken.
      You sit on a mounting block with your leg out, and say that it does not matter, and that you
      will manage, as usual.
    woven: >-
      “Give it here,” says {loved}, and takes the heel, and goes slowly purple. A carter takes
      {loved.them} round the waist. By dusk the line goes over the bridge, and {loved.they}
      {loved?is:are} calling the time.
    plain: >-
      A girl puts down her pails and has a go. A carter takes hold of her apron strings. By dusk the
      line goes through the village and over the bridge, and somebody is selling chestnuts.
    road:
      - text: >-
          {companion} has you under the arms, as anchor, and says into your ear that you might have
          mentioned this some weeks ago.
      - text: >-
          Far down the line you can make out {creature}, hauling with the rest. Some things are
          bigger than whatever happened between you.
      - text: >-
          It gives <<an inch|a little>>, and a good deal of {land} runs out on to the cobbles.
          Children are told not to play in it.
    deep: >-
      You can feel how far up it goes. Something lets go behind your knee, then in the small of your
      back, and then, with a tiny creak, between your eyebrows.
    strange: >-
      It is coming, and so is the leg, yard after yard, with all the roads still on it. They are
      coiling it neatly in the square. You had no idea that you kept them.
    close: >-
      There is a noise like a cow leaving a bog, and three hundred people sit down. The air arrives
      between your toes. They get up, beaming, and ask about the other one.
    question: What else have you been saying that you can manage?

  stream-dam:
    kind: comfort
    title: Works
    gist: damming a stream for no reason, with increasingly distinguished help
    run_on: true
    opening: >-
      You put one stone in a stream, just to see. Then it needs another. By mid-morning you have
      your boots off, and a passing judge has got down from her carriage to say that you want more
      turf on the left.
    woven: >-
      The pool spreads, and you all see that it is coming out in the shape of {home}. You show them
      where you used to sleep. A general goes to find a twig for it.
    plain: >-
      You have a general on mud and two ambassadors fetching gravel. They were on their way to
      something, but nobody can remember what, and their countries are doing very well.
    road:
      - text: >-
          {companion} has started a rival works upstream, and there are words. It is settled by a
          canal, of which you are both insufferably proud.
      - text: >-
          You send {creature} to look for flat stones. There is no trouble at all. It may be that
          this is all that was wanted.
    deep: >-
      The pool is up to your knees, brown and clear, with the sun wobbling on the bottom. A trout
      arrives, looks round, and takes it on a long lease.
    strange: >-
      Below the dam, where the stream has stopped, so has the day. You can see it ending in a damp
      line. The time is all backing up behind you, warm and rather deep for the season.
    close: >-
      At dusk it is finished, and you stand in a row, filthy. Then the judge says what everyone is
      thinking. They let you pull out the first stone.
    question: What did you once spend whole days on, for no reason?

  at-the-back:
    kind: comfort
    title: The Back
    gist: they have fallen behind everyone, and it is lovely back there
    themes: [abandonment]
    run_on: true
    opening: >-
      Everybody in the world is going along one road, and you have been dropping behind for years.
      You stop to get your breath, and the last of them goes by. So this is the back. You had not
      expected it to have an awning.
    woven: >-
      You explain that you ought to be <<miles|much further>> on; you are supposed to {hope}. A man
      with a teapot says that it is the same road at this end. “We get everywhere,” he says. “It’s
      just been aired.”
    plain: >-
      There are about thirty of them, with a handcart and a kettle. They have all been last for so
      long that they have got it very nice. Someone moves a marrow so that you can sit.
    road:
      - text: >-
          {companion} comes trotting back to see what has happened to you, and is handed a scone,
          and is still there three days later.
      - text: >-
          They expect to reach {ahead} in a year or two, when the fuss is over. They hear that it is
          best then.
      - when: lost
        text: >-
          You mention your wrong turnings, and they gather round like people being shown a fine
          baby. One asks if you could draw it for him.
    deep: >-
      Everything that the others dropped in their hurry ends up here. They have a harp, several good
      ideas, and any amount of middle age.
    strange: >-
      There is a noise behind you, and it is the front, coming round again, grey with effort. They
      see your cart ahead of them, and groan, and wonder how you do it.
    close: >-
      Towards evening it is proposed that you all go on as far as that tree. There is some feeling
      that this would be rushing things.
    question: Who have you been trying to keep up with?

  dog-greeting:
    kind: comfort
    title: Back from the Woodpile
    gist: a dog welcomes them back from a minute’s absence
    themes: [dogs]
    run_on: true
    opening: >-
      You have been to the woodpile. It took about a minute. When you open the door the dog cannot
      believe it: you, of all people, alive, here, with wood. She has to go and get a shoe to show
      you.
    woven: >-
      You think it only fair to tell her that you {regret}. She listens with her head on one side.
      It is the best thing she has ever heard, because you said it.
    plain: >-
      You try to explain that you are a fairly ordinary person, with faults. She is wagging from the
      neck back. She knocks over a stool, and is thrilled about that too.
    road:
      - text: >-
          Then {companion} comes in behind you, and it is too much. There are two. The dog runs
          between you until she has to lie down.
      - text: >-
          She goes over your boots and reads the whole of {behind}, with little gasps. She had no
          idea that you were so interesting, and she had thought the world of you already.
      - text: >-
          You have brought some of {weather} in on your coat. She thinks that you made it, and that
          it is your best yet.
    deep: >-
      Behind come all the others, every dog you ever nodded to over a gate. They have all been
      saying that you would be back.
    strange: >-
      The dog is greeting a spot just to your left, and a little taller. You stand by with the logs.
      It is nice to see whoever it is get such a welcome.
    close: >-
      At last the dog settles, on your foot, with a groan. You have forgotten the kindling. You will
      have to go through it all again.
    question: Who would you like to be that glad to see you?

  every-blanket:
    kind: comfort
    title: One More
    gist: every blanket they ever slept under is laid on, in order
    themes: [being-watched, body-horror, confinement, suffocation]
    opening: >-
      You mention that you are a little cold, and somebody goes to a chest. They come back with the
      grey blanket from that first bad lodging. Then the horse rug. It appears that they have every
      one you ever slept under.
    woven: >-
      Down comes the one from {home}, with the darn. It has been folded up with the night still in
      it, and all the old noises get out and go to their places round the bed.
    plain: >-
      There is a sail, a heap of bracken, a stranger’s coat. Those were supposed to be the nights
      when you had nothing. It is surprising how they add up.
    road:
      - text: >-
          Here is one that you never knew about. It belongs to {companion}, and was put over you one
          night near morning, and taken back before you woke.
      - when: cold
        text: >-
          They have heard about that bitter stretch on the road, and go back to the chest,
          tight-lipped, and return with something that it takes two to lift.
      - text: >-
          They add {weather}, shaken out and folded double. From underneath it is quite soft, and
          only wanted to be on top of something.
    deep: >-
      Now come some that you have not slept under yet. There are stacks of them, and they get
      better. One has been knitted, badly, by someone you have not met.
    strange: >-
      Between the blankets, pressed flat like flowers, are all the people who slept under them. They
      are all you, and they would each like a bit more room.
    close: >-
      The last is no bigger than a napkin, and you have no memory of it at all. Your hand goes
      straight to the chewed corner.
    question: Where did you sleep best in all your life?

  word-for-it:
    kind: comfort
    title: They Have a Word for It
    gist: a foreign valley has one short word for what ails them
    themes: [illness, losing-yourself]
    run_on: true
    opening: >-
      In this valley you have hardly any of the language, so it takes you most of the evening, with
      gestures and a drawing, to explain to the family what it is like being you. There is a pause.
      “Oh,” says the father. “Umb.”
    woven: >-
      It is precisely what you have had every morning since the day you {regret}. They get it from
      the well, they think. Most people have it by your age, and there is a song.
    plain: >-
      One syllable. You had thought that you were the only case. It is what they call the cat; there
      is a kind of dumpling that you have for it.
    road:
      - text: >-
          You point to {companion}, and raise your eyebrows. They look for a moment, and say a
          different word, and the grandmother gets up and adds an egg to {companion.their} bowl.
      - text: >-
          They have one for being on the way to {ahead}, too, but they send the children out before
          they will tell you. It is mostly a shrug.
    deep: >-
      They teach you the past tense. So it has one. You say it over several times, carefully, like
      someone trying a stair.
    strange: >-
      They go on to the words for your other parts, and as each is said it goes over to them. By
      bedtime you are entirely translated, and said to have gained by it.
    close: >-
      The smallest child is told that the visitor has umb. She nods, and climbs down, and comes and
      leans on your leg, which is what you do.
    question: How would you put it, in your own language?

  the-escort:
    kind: comfort
    title: Down to the End of the Garden
    gist: an army escorts them down the garden at night
    themes: [being-watched, darkness, death-of-loved-ones, ghosts]
    opening: >-
      You have to go down to the end of the garden, at night, to shut the shed. You stand on the
      step for a while. Then there is a jingle, and a captain salutes, and says that she has brought
      four hundred, and will that be enough?
    woven: >-
      You admit that it is really about {fear}. She does not smile. She turns and passes it down the
      line, and you hear four hundred people loosen their shoulders and say, “Right.”
    plain: >-
      They form up on both sides of the path, with lanterns, minding the lettuces. Scouts go ahead
      to the water butt and report that it is a water butt.
    road:
      - text: >-
          {companion} is in the second rank, in a helmet much too large, and does not wave, being on
          duty.
      - when: ambush
        text: >-
          She has read the report of how you were surprised on the road, and says that it should
          never have been allowed. There are six men on the rhubarb alone.
      - text: >-
          A rider comes in to say that there is no sign of {creature}, but that they have left a
          sergeant by the compost in case.
    deep: >-
      Some of them are very old, and have your nose. They have been turning out for this since
      before there were sheds.
    strange: >-
      The garden is longer than it was. You winter by the bean rows. Children are born on the march
      who have never seen the house, and think that you are a story.
    close: >-
      You shut the shed. A low cheer goes up. “Any time,” says the captain. “We’re always here, you
      know. We just don’t generally light the lanterns.”
    question: Whose faces did you know in the ranks?

  wrong-house:
    kind: comfort
    title: Cousin Somebody
    gist: they walk into the wrong house, and are kept for supper
    themes: [losing-yourself]
    run_on: true
    opening: >-
      You open the wrong door, and a dozen people at supper shout, “At last!” You are put on the
      bench and given a plate. It is clear that they think you are a cousin, and each time you open
      your mouth to explain, someone fills it.
    woven: >-
      They ask how everyone is, and having nothing else, you give them the news from {home}. They
      are gripped. They take sides. They say that they always knew about the roof.
    plain: >-
      You are reminded of the time you got stuck in the churn. By the pudding you can remember it
      quite well, and correct them on a detail.
    road:
      - text: >-
          {companion} looks in to fetch you, and is greeted as the one you have been writing so much
          about, and has to be found a stool.
      - when: hunger
        text: >-
          They can see from your wrists what the road has been like. Nobody remarks on it. The
          dishes simply begin arriving at your end, and not leaving.
    deep: >-
      There is a sampler over the dresser with the whole family on it. Near the bottom is a bit of
      new wool, still with the thread hanging.
    strange: >-
      The real cousin comes in, late, with your pack on, full of stories about your friends. Room is
      made. You think that they seem tired, and are glad you stayed at home.
    close: >-
      Drying the dishes, you confess. “Oh, we know,” says the aunt. “We haven’t got a cousin. How do
      you think the rest of us got here?”
    question: Who once took you in, with no good reason to?

  leaning-wind:
    kind: comfort
    title: Lean
    gist: they lean their whole weight on the wind, and it holds
    themes: [being-watched, falling, storms]
    opening: >-
      On top of the down there is a wind so steady that the shepherds hang their coats on it. They
      tell you to have a go. You lean a little, keeping something back. “No,” they say. “All of it.”
    woven: >-
      You give it your pack, and your knees. Last you give it the whole question of how you will
      manage to {hope}, which you had thought was holding you up. The wind does not even shift its
      feet.
    plain: >-
      It takes you three tries. You had not realised how much of the day goes on staying upright, or
      that you had been doing it by hand.
    road:
      - text: >-
          {companion} is a little way along, tilted like a gatepost, mouth open, fast asleep. You
          have never seen that face with nobody on watch in it.
      - when: storm
        text: >-
          It is some relation of the one that knocked you about on the road, and has heard all about
          that, and would like you to know that they are not all the same.
      - text: >-
          It has come straight from {ahead}, and is in no way upset. You take this as a good sign.
    deep: >-
      You can feel, through the wind, everything else that is leaning on it: a wood, some washing, a
      whole town. You all adjust slightly for each other.
    strange: >-
      The down has been taken away at some point, and the shepherds. You are at the same angle. It
      is hard to say now what it is an angle to.
    close: >-
      At sunset the wind drops, but it tells you first, and stands you back on your feet like
      someone putting down a full jug.
    question: What would you put down, if you were sure that it would be held?

  noise-stops:
    kind: comfort
    title: What Noise?
    gist: a noise that they have heard all their life stops
    run_on: true
    opening: >-
      The noise stops. You had not known that there was one. It has been going on behind everything
      for as long as you can remember, a sort of grinding, and you had always taken it for what
      being awake sounds like.
    woven: >-
      A man climbs out of a hatch in the grass, wiping his hands, and shows you a bit of grit.
      “That’s what was setting you off about {fear},” he says. “It’s only small, but it was right in
      the works.”
    plain: >-
      A man climbs out of a hatch in the grass, with an oil can. He says that he is sorry for the
      wait, and that you should really have reported it.
    road:
      - text: >-
          {companion} says something, and you turn round in surprise. It is a much nicer voice than
          you thought. You ask for it again.
      - text: >-
          Now you can hear {land}, making a small contented sound, like someone doing up a parcel.
      - when: storm
        text: >-
          He says that all that banging on the road, the other day, was only him, getting the cover
          off.
    deep: >-
      Things go on arriving that were said to you years ago and could not get through. Most are
      about dinner. One is so kind that you cannot think how you managed without it.
    strange: >-
      Now that it has stopped, the clouds have too, and a leaf halfway to the ground. The man looks
      at them, and at you. “Ah,” he says. “You were running those.”
    close: >-
      Your jaw unclenches. You can hear a dandelion going to seed, two fields off. “It might start
      up again,” says the man, “but now you’ll know it isn’t you.”
    question: What is the first thing that you listen to?

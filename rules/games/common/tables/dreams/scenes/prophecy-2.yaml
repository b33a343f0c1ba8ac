# Dreams: more hints about the road ahead, loose enough for a GM to make true.
scenes:
  not-ready-yet:
    kind: prophecy
    title: You’re Early
    gist: the next valley is not finished, and the workmen need a hand
    themes: [unreality]
    opening: >-
      You have walked too fast, and the next valley is not ready. The trees are lying in rows with
      their roots in sacks. Two men are carrying in the river, and have got it stuck at the bend.
    woven: >-
      They ran short, the foreman admits, and have had to use some offcuts from {home}. He shows you
      a slope, and a way that the light falls on it. “You’ll come on that suddenly,” he says. “You
      may want to sit down.”
    plain: >-
      The foreman hurries over, wiping his hands. They were told the end of the week. He asks you
      not to lean on the distance, which is still wet.
    road:
      - text: >-
          {companion} has wandered off and is trying the echo. It has not been connected, and a boy
          has to run round behind the cliff and do it.
      - text: >-
          You can see {ahead} from here, under a dust sheet. The foreman moves so as to be standing
          in the way.
      - when: lost
        text: >-
          He is sorry about the other day, when you were lost. They had put in the same hill three
          times, and nobody liked to say.
    deep: >-
      Behind you another gang is taking up yesterday and loading it on a wagon. They handle the
      place where you had lunch with particular care. Somebody has asked for it.
    strange: >-
      Somebody asks you to lift your feet, and rolls up what you were standing on. Somebody else has
      a list, and wants to know whether you are staying or going back on the wagon.
    foretells: >-
      One piece came ready made, and they have been told to build the rest around it. It stands by
      itself in the mud: {sign}.
    close: >-
      “Since you’re here,” says the foreman. He has one thing left in the barrow, a dry ledge, out
      of the wind, with room for all of you. “It can go anywhere. Only you can’t have it twice.”
    question: What kind of day do you ask him to save it for?

  water-taster:
    kind: prophecy
    title: From Higher Up
    gist: a man tastes the stream, and tells them what it has passed
    opening: >-
      The stream has come from where you are going, and a man is kneeling beside it with a very
      small cup. He sips, and draws air through it, and shuts his eyes. “Slate,” he says. “Then
      alder. Then a long way with nobody to talk to.”
    woven: >-
      He holds the next mouthful for some time. “There’s your fear of {fear},” he says. “Very
      strong, at the front. But it has no length at all. You’ll be surprised how soon you’re tasting
      something else.”
    plain: >-
      He gets a ford, a wet rope, and a bridge that is mostly reputation. He offers you the cup. You
      get water, and he tells you not to be discouraged.
    road:
      - text: >-
          {companion} has been paddling, a little way up. The man lowers the cup, and says that he
          would trust that person with his life, and could they please get out.
      - text: >-
          “And there’s {ahead},” he says, rolling it about. “Young, still. It will be better by the
          time you get there, but I shouldn’t leave it much longer.”
      - when: thirst
        text: >-
          After those dry days you have emptied the cup before he can speak. He looks at you as
          though you had eaten a letter.
    deep: >-
      He fills the cup from the very bottom, where the water is slowest. That is the spring itself,
      he says, and the snow before it, and somebody’s breath, going up, on a day that you will
      remember.
    strange: >-
      He tries a drop from below where you are standing, and then one from above. He does it again.
      He says that there is no difference, and that there is generally some.
    foretells: >-
      He frowns, and has you try it, under the tongue. You would not have thought that a taste could
      have so exact a shape, but there you have it: {sign}.
    close: >-
      The last sip he keeps longest. “Somebody up there rinses two bowls every evening,” the taster
      says, “and only one has been eaten from.” He looks you over. “I should take a small present.”
    question: What do you have with you that would do?

  weather-knee:
    kind: prophecy
    title: The Knee
    gist: their knee aches for what is coming, and farmers consult it
    run_on: true
    opening: >-
      Your knee has become famous. It used to ache before rain, but it has been getting more exact,
      and now farmers come from three valleys to sit round it with their hats off.
    woven: >-
      {loved} is on the door, with a jar for the money, telling everyone that the knee was always
      the clever one. Between farmers {loved.they} {loved?asks:ask} it, not quite carelessly,
      whether you are going to be all right.
    plain: >-
      A twinge on the left is visitors. A sort of fizzing is money. You have been given a stool to
      put it on, and nobody has asked how the rest of you is.
    road:
      - text: >-
          The knee clicks whenever {companion} goes by. The farmers nod. That is somebody who is
          going to be right about something, they say, and you had better prepare yourself.
      - text: >-
          The knee knew about {weather} a week ago, of course. It is a little hurt that you went
          ahead and camped.
    deep: >-
      They tell you of a woman over the mountains with an elbow. It feels the same things from the
      other side. It has always been hoped that the two might meet.
    strange: >-
      The knee aches for things that are not going to happen, now, too: a green sunrise, your
      wedding to a lake. The farmers go and get ready for those.
    foretells: >-
      Then comes a pang with corners on it. You describe it as well as you can, and they confer, and
      agree that it can only be {sign}.
    close: >-
      All at once the knee stops. For the first time in years you feel nothing there but warmth. The
      farmers get slowly to their feet. “Well,” says one. “I never saw that. That’s kneeling, that
      is, and meaning it.”
    question: Who or what would you kneel to?

  long-peel:
    kind: prophecy
    title: All in One Piece
    gist: an unbroken apple peel, thrown to show the way ahead
    opening: >-
      If you can get the peel off in one piece and throw it over your shoulder, it will fall in the
      shape of your road. You have been at this apple since noon. The peel goes out of the door and
      twice round the barn.
    woven: >-
      {loved} is walking backwards with the far end, keeping it off the ground, and calling out to
      you not to rush. {loved.they} {loved?has:have} got a long way off. You can feel every step,
      through the knife.
    plain: >-
      People have come in from the fields to watch. You are getting the feel of it: this thick, easy
      stretch is low country, and this bruise is somebody’s opinion.
    road:
      - text: >-
          {companion} keeps starting to say something, and being hushed. It is only that there is a
          second apple inside, and you will come to it.
      - when: hunger
        text: >-
          You have not had a proper meal in days, and the juice is running down to your elbow. It is
          the hardest thing that you have ever not done.
      - text: >-
          You come to a rough brown patch, and know it for {land}. You take it slowly. It goes on
          for three turns longer than you had been told.
    deep: >-
      The apple is no smaller. Under the red it was gold, and under the gold a pale green, and now
      you are into a colour that you will not be seeing for years yet.
    strange: >-
      The horizon has begun to come away as well, in time with your thumb. It is white underneath,
      and a little wet, and browning already.
    foretells: >-
      There is a blemish coming round, and you have time for a good look before the blade gets
      there. It is the very image of {sign}.
    close: >-
      Near the end the peel narrows to a hair, and holds. You throw it. Behind you there is a long,
      soft patter, and then a silence, and then somebody says, “Oh, it goes back for them.”
    question: Who would you go back for?

  getting-warmer:
    kind: prophecy
    title: Warmer
    gist: the whole countryside plays hot and cold with them
    themes: [being-watched]
    opening: >-
      “Cold,” says a gatepost. You take a step to the left. “Warmer,” says the ditch. The whole
      countryside has hidden something for you, and is nearly beside itself.
    woven: >-
      You ask whether it will help you to {hope}. There is a hush, and a small hill has to be sat on
      by a bigger one. “We’re not allowed to say,” says the ditch. “Warm, though. That was a very
      warm question.”
    plain: >-
      You try the obvious places. The ruined tower is stone cold, and so is the hollow oak, which
      says that everybody thinks it is going to be the hollow oak.
    road:
      - text: >-
          {companion} walks past you, not playing, and all the nettles shriek, “Hot!” and are told
          to be quiet.
      - text: >-
          You turn round and face {behind}, just to see. “Freezing,” says everything, with real
          feeling. “You’ve done there.”
      - when: lost
        text: >-
          The day you were lost, it appears, you were practically standing on it. They all had to
          look at the sky.
    deep: >-
      It has been hidden since before there were people. Some of the older rocks have forgotten what
      it is, and are as keen to find out as you are.
    strange: >-
      “Warmer,” says your own sleeve. You have not moved. “Warmer. Warmer.” It occurs to you that
      you may be the thing that is hidden, and somebody else is playing.
    foretells: >-
      A puddle, which is young, can bear it no longer and shows you a clue. Before the others can
      ripple it you have seen {sign}.
    close: >-
      You give up, and sit down, and find yourself thinking of something that you have been putting
      off. The wind drops. Every blade of grass leans in. “Boiling,” whispers the gatepost.
    question: What were you thinking of?

  new-constellation:
    kind: prophecy
    title: The Travellers, Rising
    gist: their party is a new constellation, doing something not yet done
    themes: [falling]
    opening: >-
      There is a new constellation, and it is your party. You have been brought up to a flat roof to
      see. It takes some pointing out, but once you have got the elbow, the rest of you follows.
    woven: >-
      The dim red star in your chest is the day you {regret}. You ask if it could be left out. The
      astronomers are shocked. It is the only one that stays still, they say; ships are already
      steering by it.
    plain: >-
      The astronomers explain that light is sometimes early. This is something that you are going to
      do. They have been arguing all week about whether it is a rescue or a dance.
    road:
      - text: >-
          {companion} has been given eleven stars, and you have seven. You are assured that it does
          not mean anything. It is only a more complicated position.
      - text: >-
          Low in the west, with one leg under the horizon, they show you {creature}. That used to be
          the Great Ladle, and there have been complaints.
    deep: >-
      On other roofs, all over the world, you are the Spilt Breakfast, and the Three Debtors, and
      the time to plant beans. A child is being lifted up to say goodnight to you.
    strange: >-
      You look down from an enormous height at someone on a roof. It is hard to see a person in
      those few points. You have to be told where the elbow is.
    foretells: >-
      A smudge beside your foot is really hundreds of small stars. You are told to look slightly
      away from it, and then you have it: {sign}.
    close: >-
      The whole figure wheels up clear of the chimneys. Now you can see that your arm is stretched
      right out, as far as it will go, and the brightest star of all has just left your hand.
    question: What are you throwing, and to whom?

  luck-saving-up:
    kind: prophecy
    title: Putting By
    gist: their luck explains that it has been saving up
    opening: >-
      You meet your luck. It is a small, harassed person in a coat that has been turned twice. It
      knows what you have been saying about it, and would like you to come and look at something
      under the bed.
    woven: >-
      It could have stepped in, it says, the day you {regret}. It stood there with the purse open.
      It has gone over and over that, and it wants you to know that it did not spend the money on
      itself.
    plain: >-
      All those wet boots, it says, and the bread that fell butter side down. Did you think that it
      enjoyed that? A penny here, a penny there. It has been going without lunch.
    road:
      - text: >-
          {companion}’s luck goes by the window in new boots, with a ham under each arm. Yours
          watches it out of sight. “That won’t last,” it says.
      - text: >-
          It is sorry about {weather}. A fine night was to be had, but you should have seen what
          they were asking.
      - when: ambush
        text: >-
          It had to dip in for the ambush. It shows you the dent in the heap, and says that if you
          could see your way to ducking, in future, it would be obliged.
    deep: >-
      It was given you when you were an hour old, and had hoped for a prince. It would not change
      now. It still has the first thing that it ever got you, a warm towel.
    strange: >-
      Under the bed is a smaller bed, where its own luck is lying awake. There are a good many beds.
      The last one has been betting on whether there is any such person as you.
    foretells: >-
      A picture has been pasted to the wall, the way one does with what one is saving for. It is
      soft with being looked at, and shows {sign}.
    close: >-
      Your luck drags out a crock, and lifts the lid, and the ceiling turns gold. “It’s all going on
      the one afternoon,” it says. “So when you think, that would never work, I need you to try it.”
    question: What would you try, if it only had to work once?

  odd-steps:
    kind: prophecy
    title: The Steps
    gist: a dancing lesson whose odd steps will be needed on the road
    themes: [death-of-loved-ones]
    opening: >-
      The dancing master claps his hands. Again: two steps left, duck, count three, and reach behind
      you without looking. It is like no dance you know. There is a part where you lie on the floor.
    woven: >-
      He asks what you generally do about {fear}, and you show him. “Yes, that is very natural,” he
      says, and moves your back foot <<four inches|ten centimetres>>. It is the very same flinch,
      but now it goes forward.
    plain: >-
      You ask when the music comes in. He says that on the day there will be a sort of rumbling, and
      you are to go on the second one.
    road:
      - text: >-
          {companion} is being taught something quite different at the far end of the room. It looks
          absurd, until you both back into the middle and it fits yours like a lid.
      - text: >-
          He has had {creature} in all morning, learning the other part. He will not tell you how it
          goes. He says only that you are the quicker study.
      - when: fall
        text: >-
          He saw the fall, and does not wish to discuss it. He has put in a small hop, at that
          point, for next time.
    deep: >-
      Around the fortieth time you stop thinking. The chalk marks on the boards grow moss, and a
      smell of wet stone comes up, and you go through it all like a needle through a hem.
    strange: >-
      The long mirror is a beat ahead of you. Then it is a whole figure ahead. Then it is sitting on
      the floor, getting its breath, with fewer people in it.
    foretells: >-
      “And your cue,” says the master. He has had it painted on a screen, which two pupils wheel
      past at about the right speed. It shows {sign}.
    close: >-
      At last you get through without a mistake, and this time the hand that you put behind you
      closes on a wrist. The master lowers his stick. “And then you do not let go,” he says. “That
      is the whole of the second half.”
    question: Whose wrist did it feel like?

  slow-arrow:
    kind: prophecy
    title: A Good Shot
    gist: walking beside an arrow, loosed long ago on their behalf
    themes: [death-of-loved-ones]
    opening: >-
      An arrow is going along the road at about the height of your shoulder, and at about your pace.
      You fall in beside it. It has been in the air for years, and there is lichen on the north side
      of the shaft.
    woven: >-
      You know that crooked binding. {loved} shot this, one evening, straight up over the roof at
      nothing, and would not say why. You remember {loved.them} shading {loved.their} eyes, and
      looking satisfied, and going in.
    plain: >-
      The people along the way are used to it. They leave their front and back doors open on the day
      it is due, and move the lamp.
    road:
      - text: >-
          {companion} has hung a wet sock on it. You feel that this is wrong, but it does not seem
          to affect the aim.
      - text: >-
          The arrow sidles a little as you go, leaning into nothing. Whoever loosed it has allowed
          for {weather}, tonight, here.
    deep: >-
      You lay a finger on the feathers, and feel the string still shaking, and the breath let go,
      and somebody thinking of you with one eye shut.
    strange: >-
      The arrow is perfectly still. It always has been. Somebody has thrown the world at it, with
      you on top, and you are beginning to feel the speed.
    foretells: >-
      You drop back and sight along the shaft. Very far off, past any number of hills, exactly over
      the point, you can make out {sign}.
    close: >-
      Where the road bends, the arrow goes straight on through the hedge. You are not worried. You
      will be going the long way round, having your troubles, and at the worst of them you will hear
      a small noise, coming closer.
    question: What will you need it to cut?

  wrong-prophet:
    kind: prophecy
    title: Never Once Right
    gist: a prophet who is always wrong foretells their utter failure
    themes: [abandonment, dying, religion]
    opening: >-
      The prophet of this town has been wrong about everything for fifty years, and people cross
      mountains to consult him. He has no idea. He thinks that they cheer because they are brave.
    woven: >-
      He looks into your face, and his eyes fill. “You want to {hope},” he says. “Give it up. I have
      seldom seen anything so clearly.” Behind him, his daughter has put both fists in the air.
    plain: >-
      He takes your hands. You will find nothing, he says, and nobody will help you, and the bridge
      is quite safe. His daughter underlines the part about the bridge.
    road:
      - text: >-
          He warns you that {companion} will desert you in your hour of need. You had not known that
          you were worried about it, until you feel your shoulders come down.
      - text: >-
          As for {ahead}, he sees nothing there of any interest, and particularly nothing
          underneath. Several people go home for spades.
    deep: >-
      He was right once, his daughter tells you, as a young man, about something small. It
      frightened him so much that he has been aiming a little to one side ever since.
    strange: >-
      “At least you are really here,” he says, patting your arm, “and will wake up in the morning.”
      His daughter stops writing, and will not look at you.
    foretells: >-
      “One comfort I can give you,” he says. “However far you go, and wherever you look, you will be
      spared the sight of {sign}.”
    close: >-
      At the door the prophet catches your sleeve. He hates to send you off with nothing but bad
      news. He is drawing breath to promise you something nice, and his daughter is running.
    question: What must he not be allowed to promise?

  where-cats-sit:
    kind: prophecy
    title: Where the Cats Sit
    gist: cats asleep in mid-air, on things that have not arrived yet
    themes: [dying, falling]
    opening: >-
      The cats here will sit on a thing before it has arrived. One is asleep in the air at the
      height of a table. A dozen are ranged along a wall that will be built in the spring. People
      walk round.
    woven: >-
      Out in a bare field, thirty have settled at different heights, and you know those heights.
      That is the step; that is the warm place over the oven. They are expecting something very like
      {home}.
    plain: >-
      A line of them goes out across the gorge, nose to tail, in a shallow curve. You had been
      wondering how you would get over. Evidently there will be a way.
    road:
      - text: >-
          There is one <<a foot|just>> above {companion}’s head, turning round and round. It is
          either a very tall hat or a promotion.
      - text: >-
          They have all moved out of one corner of {land}, and sit along the edge of it with their
          feet tucked in. You take careful note of where.
    deep: >-
      Very high up, so that you took it for a star, there is a white one. Nobody knows what is going
      to be there. It has been washing itself since their grandparents’ time.
    strange: >-
      A cat strolls through the place where you are standing and sits down in it. You say that you
      are here. It gives you the look that they give to things that are over.
    foretells: >-
      A great many cats have draped themselves over something, so thickly that you can see the whole
      shape. You walk round it twice, and make out {sign}.
    close: >-
      You sit down to rest, and a tabby gets up, inspects you, and lies down a little to your left,
      on nothing. It is on a lap. Whoever it is will be sitting very close, and you will have let
      them.
    question: What would it take for you to let someone sit that close?

  swapped-palm:
    kind: prophecy
    title: Somebody Else’s Palm
    gist: their palm lines wash off, and they come away with a stranger’s
    themes: [body-horror]
    opening: >-
      There is one basin for the whole harvest crew, and the water is so soft that the lines come
      off your palms. They swim about with everyone else’s. You grab what you can, and do not look
      until you are drying your hands.
    woven: >-
      You have got one of {loved}’s. You would know it anywhere; it has the same way of going at
      things. Partway along, another line comes in and runs beside it, and it goes deeper from
      there. That one is you.
    plain: >-
      Most are yours. But there is a long, bold one that you have never seen before, which goes
      straight across where you would have gone round, and ends in a flourish.
    road:
      - text: >-
          {companion} has two life lines and nothing else, and is going about asking whether anyone
          would like to trade for a bit of sense.
      - text: >-
          One still has a crumb of {behind} in it, and you pick that out. The next crease along is
          quite clean. Nobody has been there yet.
    deep: >-
      At the bottom of the basin lie the ones that nobody has claimed, fine as hair: voyages,
      mostly, and second marriages. The cook tips them out on the beans.
    strange: >-
      The lines will not settle. They go up your wrist in a shoal whenever you think about the
      future, and lie under your sleeve until you have stopped.
    foretells: >-
      You cup your hand, and the new creases fold together into a little picture. Flat, it is gone.
      Cupped, there again, you have {sign}.
    close: >-
      Across the yard a stranger is staring into one hand, where something of yours has set. They
      look up, and find you. “I’ll take care of it,” they call. “Is it meant to be this heavy?”
    question: Which part of your fate would you be glad to have passed on?

  goodbyes-first:
    kind: prophecy
    title: Goodbyes First
    gist: strangers say a fond farewell before the friendship has begun
    opening: >-
      In this country they get the goodbyes over first, so as to have something to look forward to.
      You have hardly set down your pack when a total stranger flings both arms round you and says
      that it has been the best time of their life.
    woven: >-
      “And I’m glad that you told me,” they say, into your shoulder, “about how you {regret}. I
      meant what I said.” You have never told it properly to anyone. You ask what they said, and
      they laugh and wipe their nose.
    plain: >-
      They return a pan that you have not lent them. They say that they will never again be able to
      look at a turnip, and you find that you are laughing already.
    road:
      - text: >-
          They shake hands with {companion} rather stiffly. “No hard feelings,” they say. “It was a
          fair race, and it was your wheelbarrow.”
      - text: >-
          They will always think of you, they say, whenever anybody mentions {ahead}. They hope that
          the roof can be mended.
    deep: >-
      By evening they are only fond of you, and by midnight, civil. You watch it all being put
      carefully away, to be got out again a piece at a time.
    strange: >-
      Everyone you know said goodbye to you once, you now recall, at the very start, and you took it
      for hello. You try to remember how long each of them said it had been.
    foretells: >-
      They press a keepsake on you, to remind you of where you met. It is a little tin model, rather
      badly made, of {sign}.
    close: >-
      The stranger walks backwards up the road, waving, until they are a speck. “You won’t like me
      at first,” they shout. “I’m awful. Do keep trying.”
    question: What sort of person do you always get wrong at first?

  more-string:
    kind: prophecy
    title: More String
    gist: flown as a kite by the party, to see ahead
    themes: [falling, paralysis]
    opening: >-
      It is your turn to be the kite. The others run down the field with the string, and you bump
      along behind, feeling foolish, until the wind gets under your coat and the hedges all drop
      away.
    woven: >-
      From here you can see the place where you will {hope}. It is nowhere near where you have been
      heading. It is round the back of something dull, and there is a perfectly good path.
    plain: >-
      The next three days are laid out below like washing. The bad part is quite narrow. There is a
      way round the marsh that you would never guess from the ground.
    road:
      - text: >-
          {companion} has the string. You can feel every small thing through it, each shift of the
          feet, and every small thing that you do is answered.
      - text: >-
          You come out through the top of {weather}. There is much less of it than you supposed, and
          from above it looks as though it is doing its best.
      - when: lost
        text: >-
          There is the place where you were lost, with your tracks all over it like bad knitting.
          The road was forty paces off the whole time.
    deep: >-
      Other kites are up, <<miles|kilometres>> apart, each from some party that you cannot see. You
      nod to one another. One points out something to you, with a foot.
    strange: >-
      You follow the string down with your eye, and it goes into a cloud, and comes out of another
      cloud, and is tied to your other ankle.
    foretells: >-
      The sun gets through in one place, a day or two on, and lights a patch no bigger than your
      thumbnail. In the middle of it you can see {sign}.
    close: >-
      There is something just over the horizon, and you can nearly see it. Far below, they have come
      to the end of the string. They are taking off their belts and bootlaces, and knotting them on.
    question: What are you straining to see?

  before-it-talks:
    kind: prophecy
    title: Before It Learns to Talk
    gist: a baby knows all that is coming, and is forgetting it
    themes: [losing-yourself]
    opening: >-
      Babies know everything that is going to happen, and lose it as they learn to speak. You have
      been handed one that is just on the turn. It has four words, and about a fortnight of your
      future left.
    woven: >-
      You ask it about {fear}. It gazes at you with enormous gravity, a person who has seen how that
      comes out. Then it blows a bubble, and laughs so hard at the memory that it has to be held
      upright.
    plain: >-
      It recognises you at once, and is overcome. It keeps patting your face, as one might with
      somebody who is going to do so well, considering.
    road:
      - text: >-
          When {companion} comes in, the baby stops, takes off its own sock, and holds it out. Its
          mother says that it has never done that for anyone.
      - text: >-
          You try naming places. It has no view on most of them, but when you get to {ahead} it goes
          red, and bounces, and says, “Up.”
    deep: >-
      It takes hold of your finger, and you remember knowing all this yourself. You lay in a drawer
      and looked at the whole of your life, and thought that it would do.
    strange: >-
      The baby has your voice, and is saving it. You open your mouth to object and find that you
      have only the four words, and that they are plenty.
    foretells: >-
      The baby has been working at something in its porridge, with the flat of its hand. You turn
      the bowl round. There is no mistaking {sign}.
    close: >-
      The baby draws a breath, and fixes you with its eye. This is the important one. Its mouth
      works. “Spoon,” it says, for the first time, and everyone claps, and you watch it go.
    question: What will you do the next time that you see a spoon?

  long-odds:
    kind: prophecy
    title: Long Odds
    gist: a very small god has staked everything on them
    themes: [being-watched, religion]
    opening: >-
      The gods are betting on your journey, along a rail, with their sleeves rolled. You are not
      fancied. But one very small god, who has charge of lost buttons, has come down to say that it
      has put everything on you.
    woven: >-
      The others have all seen you up against {fear}, it says, and that is why the price is so good.
      They left before the end. It stayed, and saw what you did next morning.
    plain: >-
      It has staked its shrine, which is a crack in a floor, and both its worshippers. It walks
      round you, and feels your calf, and tries not to look anxious.
    road:
      - text: >-
          There is a lot of clever money on {companion}, it admits. But that is only to be first
          there. It has backed you for something else.
      - text: >-
          Your price went out badly after that business with {creature}. The small god was
          delighted, and borrowed, and put on more.
      - when: storm
        text: >-
          The storm was got up by a party who stands to lose a mountain range. There is going to be
          an inquiry.
    deep: >-
      Up at the rail, something with a great many crowns lowers its glass and asks who you are. It
      is told. You hear your name go along the sky like a dropped tray.
    strange: >-
      You ask to see the course, and it shows you a ring, about a day round. The scenery is changed
      while you sleep. You have been doing awfully well.
    foretells: >-
      It is not supposed to give tips. It pretends to be looking at your boot, and says, without
      moving its lips, that you should save something for {sign}.
    close: >-
      A bell goes. The small god presses a button into your hand, and it is one that you lost as a
      child. “I didn’t back you to win,” it says. “I’d have got nothing for that. I backed you to
      stop.”
    question: What does it think that you will stop for?

  one-note:
    kind: prophecy
    title: One Note
    gist: they have one note to play, days from now, and must count
    themes: [being-watched]
    opening: >-
      You have been given a place at the back of the band, and a small iron triangle. The piece has
      been going on since you set out. You have one note in it, and before that a rest of some days.
    woven: >-
      {loved} is sharing your stand, and keeping count for you with one finger against your sleeve.
      {loved.they} {loved?has:have} no instrument. {loved.they} {loved?has:have} come only because
      you always lose your place.
    plain: >-
      The drummer leans over to say that the last person came in a day early, and it was a nice
      enough note, but the door stayed shut.
    road:
      - text: >-
          {companion} has the tune just now, on something with a great many bends in it, and is
          making it sound much harder than it is.
      - text: >-
          That long passage for the low strings was {behind}. You had not realised, while you were
          there, that it was leading up to anything.
      - when: hunger
        text: >-
          The rumbling that you have all been doing lately is in the score. It is marked “with
          feeling”.
    deep: >-
      You begin to hear how it is made. That stumble on the first morning has come back in the
      horns, upside down, and it is the noblest thing that you ever heard.
    strange: >-
      Nobody’s bow is touching the strings. Nobody’s cheeks are moving. You stop counting for a
      moment, to listen, and so does the music, and they all turn round.
    foretells: >-
      Somebody who had the part before you has drawn a little picture over the last bar of the rest,
      to be sure of it. It is of {sign}.
    close: >-
      The music is thinning out. One after another the players lower their arms, leaving a hole of
      exactly your size, still some way off. The bandmaster has not looked at you once. Now, without
      turning, he smiles.
    question: What is the one thing that you can do and the others cannot?

  seen-on-the-left:
    kind: prophecy
    title: Seen on the Left
    gist: they are somebody else’s good omen, and have to get it right
    opening: >-
      You come round a rock with one boot unlaced, eating an onion, and a woman in a field drops her
      hoe. It is the sign. Her people have waited nine generations, and had begun to think that it
      was a figure of speech.
    woven: >-
      The prophecy is very full. It has the onion. It tells how you {regret}, and took a different
      road because of it, and so came round this rock. They have always been sorry about that verse.
    plain: >-
      They do not want you to do anything. You are only the omen. Now they can open the big jar, and
      speak to the people across the river.
    road:
      - text: >-
          There is some concern about {companion}, who is not mentioned, until a scholar points out
          that a word long taken to mean “shrub” could be read in two ways.
      - text: >-
          They even knew about {weather}. Some of them have gone out and stood in it, every time,
          for two hundred years, just in case.
    deep: >-
      They show you the wall where it is painted. It has been touched up so often that you have a
      beak of a nose and six fingers, but they have got the tiredness exactly.
    strange: >-
      You try to do something that is not in it, and hop. They sigh with pleasure. They have always
      loved the hop, and the bit that comes next, where you wonder if you exist.
    foretells: >-
      It is only manners to give an omen an omen. They talk it over, and let you have one that they
      have never been able to use: {sign}.
    close: >-
      You walk on, with the bells starting up behind you. A <<mile|kilometre>> later you pass a man
      asleep under a cart with a cabbage leaf on his face, and the hair stands up on your arms.
    question: What have you been waiting for a sign to do?

  practising-no:
    kind: prophecy
    title: Practising No
    gist: someone ahead is rehearsing a refusal, and getting worse at it
    themes: [being-watched, dolls]
    opening: >-
      Through a lit window you can see somebody important, whom you have not met yet, practising
      saying no to you. They have stood a mop in a chair to be you. “Out of the question,” they tell
      it, and try it again with folded arms.
    woven: >-
      The mop, it appears, has explained that you need their help if you are ever to {hope}.
      “Everybody wants that,” they say. “I wanted that.” They stop, and stand for some time, moving
      an inkwell about.
    plain: >-
      They are very good. They have a no like a bolt going home, and a sorrowful one, and one that
      is only an eyebrow. The mop just sits there, with its hair in its eyes.
    road:
      - text: >-
          A coal scuttle is being {companion}. “And you can be quiet,” they tell it. But they seem
          to have lost that argument, and presently they apologise.
      - text: >-
          “I don’t care if you have come all the way from {behind},” they say. Then, in a smaller
          voice, “What, on foot?”
    deep: >-
      All round the room are the other things that they have refused, brooms and bolsters, years of
      them. None has been put away. Each has been given a rug for its knees.
    strange: >-
      You feel the chair under you, and the wet hair in your eyes. Somebody is looking in at the
      window, and you wish that you could tell them that it is going well.
    foretells: >-
      They turn their back, for effect, and address the tapestry. You will know that you are getting
      near when you see what is on it: {sign}.
    close: >-
      It is getting late, and the no has worn very thin. They sit down on the floor by the mop.
      “Just so long as you don’t mention,” they say, and the wind bangs the shutter.
    question: What do you have that could soften a hard heart?

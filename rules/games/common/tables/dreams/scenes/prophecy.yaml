# Dreams: hints about the road ahead, loose enough for a GM to make true.
scenes:
  loom:
    kind: prophecy
    title: Tomorrow, on the Loom
    gist: a weaver at work on tomorrow, with a knot coming at noon
    opening: >-
      A weaver is working on tomorrow. She has done the morning already, in a grey wool, and you can
      make out your own party along the bottom, quite small, walking in the wrong order.
    woven: >-
      One thread runs the whole length, through every day so far. You touch it, and for an instant
      you know just how it will feel to {hope}. She slaps your hand away. “That’s holding the whole
      thing together.”
    anchor: hope
    anchored: >-
      She turns back a corner to show you the underside, where one long thread spells its way
      through every day so far: {words} She slaps your hand away. “That’s holding the whole thing
      together.”
    plain: >-
      She is nearly out of green. There is a great deal of some other colour in her basket, and she
      moves it behind her foot when she sees you looking.
    road:
      - text: >-
          {companion} has been done in a wool that she uses for nobody else. “It was left over from
          a king,” she says. “It seemed a pity to waste it.”
      - text: >-
          She has had to unpick {creature} from yesterday, and is winding the wool round her hand.
          It is hardly worn. She expects to get another day out of it.
    deep: >-
      The finished cloth goes out of the window and lies over the hills. You can see the seam where
      you were born.
    strange: >-
      The shuttle goes across, and you have a thought. It goes back, and you have another. She stops
      to scratch her nose, and there is a gap that you could put your finger through.
    foretells: >-
      She has been trying out a hard bit on a scrap, to have it right when the time comes. It is
      pinned to the frame, and it shows {sign}.
    close: >-
      “I’ve a knot coming, about noon,” the weaver says. “Somebody has to stop and go back for
      something. I can make it any of you.”
    question: Who do you tell her to choose?

  fox-directions:
    kind: prophecy
    title: Directions
    gist: a fox gives careful directions, and leaves before the important part
    themes: [being-watched, rats]
    run_on: true
    opening: >-
      A fox is giving you directions, and you are trying hard to keep up. “Go on until the water
      sounds wrong. Keep the dead tree on your sorry side. When you’re offered two ways, take the
      one that somebody has tried to hide.”
    woven: >-
      You ask where that comes out. “{home},” says the fox, “round the back,” and goes on to
      describe, with feeling, a gap you used to squeeze through. “Eventually, that is. I’m giving
      you the dry route.”
    anchor: home
    anchored: >-
      You ask where that comes out. The fox scratches it in the dust: {words} It sits back.
      “Eventually,” it says. “I’m giving you the dry route.”
    plain: >-
      You ask how far. “Ninety mice,” says the fox, and then, looking you over, “For you, perhaps
      more.”
    road:
      - text: >-
          “If you get muddled, watch which way {companion} faces when sneezing. It isn’t a gift or
          anything. It has just happened to be right so far.”
      - text: >-
          You mention that you are making for {ahead}. “Oh, by the front?” says the fox. “Well. I
          suppose that people do.”
      - when: lost
        text: >-
          “And don’t do what you did last time,” says the fox. “We all came out to watch that. My
          cubs still play it.”
    deep: >-
      It has you repeat it all back. As you speak, each landmark gets up from where it was lying and
      walks off to take its place.
    strange: >-
      “Then left, and left, and left, until you come to a fox. Don’t listen to that one.” You look
      back. There have been a good many foxes, and they are all still talking.
    foretells: >-
      “You’ll think you’ve gone wrong,” says the fox. “Keep on. You haven’t gone wrong until you’re
      past {sign}.”
    close: >-
      “And when you meet the one who’s crying, don’t,” says the fox, and its ears go up, and it is
      away through the bracken.
    question: Don’t what, do you think?

  bread-key:
    kind: prophecy
    title: Baked In
    gist: a key baked in the loaf, to be passed on
    opening: >-
      You are sharing a loaf among your companions when the knife strikes something. Baked into the
      middle is a key, still too hot to hold. You toss it from hand to hand.
    woven: >-
      It fits nothing you own, but your wrist knows the lock: stiff at first, then a quarter turn,
      and on the other side of the door you will {hope}. You had always supposed you would have to
      break in.
    anchor: hope
    anchored: >-
      Writing runs along the shank, so fine that you have to tilt it: {words} The wards are the
      shape of the hills ahead.
    plain: >-
      The wards are cut in an odd, lopsided pattern. You hold it up at arm’s length, and it fits the
      skyline exactly, all but one notch.
    road:
      - text: >-
          {companion} has gone on chewing, and now stops, looks thoughtful, and takes out a small
          brass hinge. You both look at the rest of the loaf.
      - when: hunger
        text: >-
          Hungry as you are, your first thought is that it has taken up room that could have been
          bread. You suck the crumbs out of the wards.
    deep: >-
      You turn the key in the empty air, just to see. A long way off, under the ground, something
      well oiled slides back.
    strange: >-
      You put the key down on the grass, and the grass clicks. You try it on the evening, and on
      your own name. It is alarming how many things were only locked.
    foretells: >-
      The key has left its print in the crumb, and the print is of something else altogether. You
      tilt the slice to the light, and make out {sign}.
    close: >-
      The baker puts her head round a tree. “You’re to pass that key on,” she says. “You’ll know who
      to. They’re the one who never asks.”
    question: Who has never asked you for anything?

  snow-tracks:
    kind: prophecy
    title: Already Walked
    gist: following their own future tracks, which end up carrying someone
    themes: [death-of-loved-ones, injury]
    run_on: true
    opening: >-
      There are tracks ahead of you in new snow, and they are yours; you know that worn left heel.
      They are about three days old, in the other direction of time. You follow them to see how you
      get on.
    woven: >-
      At one place you evidently had to deal with {fear}. The snow is churned for <<yards|metres>>
      around, and there is the print of you sitting down. Then the tracks get up and go on, without
      even lengthening their stride.
    anchor: fear
    anchored: >-
      At one place you evidently stood a long while. You wrote something with a stick: {words} Then
      the tracks go straight through the middle of it, without even lengthening their stride.
    plain: >-
      You go well, at first. Here you stopped to argue. Here you ran, and here, by the look of it,
      you all lay down and laughed.
    road:
      - text: >-
          Here {companion} has walked beside you for a <<mile|kilometre>>, very close, and you have
          both forgotten to go round things. It must be quite a conversation.
      - text: >-
          The prints of {creature} come in from the side, go along with yours for a little, and
          leave. Nobody seems to have run.
    deep: >-
      You set your foot in one print and get the whole moment, like a sip from a stranger’s cup:
      sore shoulder, smell of resin, a piece of very good news.
    strange: >-
      The prints are forming just before you look at them. You glance aside, quickly, and catch one
      hurrying into place with the heel on the wrong end.
    foretells: >-
      Here you all stopped in a row. Somebody has drawn in the snow with a stick, for your benefit,
      what you were looking at: {sign}.
    close: >-
      Past the rocks, one set of prints is missing from the party, and yours have become twice as
      deep. They keep going, all the way to the lights.
    question: Who are you carrying?

  well-of-noon:
    kind: prophecy
    title: The Well That Answers First
    gist: a well that echoes their answers before they have the questions
    themes: [unreality]
    opening: >-
      This well gives the echo before you speak. You lean over, and your own voice comes up out of
      it, cool and a bit surprised: “Under the flat stone.” Then: “No, the second night.” Then a
      laugh.
    woven: >-
      Then a long breath comes up, and a small unsteady noise that you have never made. It takes you
      a moment. That is how you are going to sound, when you have finally managed to {hope}.
    anchor: hope
    anchored: >-
      There is a pause, and it says something you have never said above a whisper: {words} It says
      it in the tone of someone reading off a receipt.
    plain: >-
      A queue has formed behind you. The rule, a shepherd explains, is that you have to find the
      questions that fit, or the well is left hanging and sulks for a year.
    road:
      - text: >-
          {companion} leans over beside you. The well says, in {companion.their} voice, “I thought
          you knew,” and you look at one another with interest.
      - text: >-
          Somebody asks the way to {ahead}. The well has already answered, it turns out, last
          spring, and people had been wondering what it meant by “Sideways.”
    deep: >-
      Far down, in the coin of water, your reflection is wearing something around its neck that you
      do not own yet.
    strange: >-
      The well says, “Who is that up there?” You wait to find out what you will mean by it. It says
      it again, more frightened.
    foretells: >-
      The bucket comes up before anyone has let it down. The water in it is still reflecting
      somewhere else, and until it settles you can see {sign}.
    close: >-
      The well has one more. It comes up slowly, and very kindly. “Yes,” it says. “But tell the
      others first.”
    question: What was your question?

  ant-procession:
    kind: prophecy
    title: The Small Rehearsal
    gist: ants act out the journey, and keep repeating one crossing
    themes: [being-watched, insects]
    run_on: true
    opening: >-
      You lie on your stomach watching ants, and gradually realise that they are doing your party.
      That one is you. They have a crumb for the baggage, and they have clearly been practising.
    woven: >-
      A burr has been brought on to stand for {fear}, and it is a horribly good likeness. The ant
      who is you goes up and feels it all over. Then it gets underneath, and lifts.
    anchor: fear
    anchored: >-
      They come to a fallen leaf, with words eaten through it: {words} The ant who is you goes up
      and feels it all over. Then it gets underneath, and lifts.
    plain: >-
      They do yesterday, rather cruelly. They do tonight, lying in a ring with their legs folded.
      Then they get up and go on.
    road:
      - text: >-
          The one doing {companion} has got the walk exactly, and knows it, and keeps going past
          again when it isn’t needed.
      - text: >-
          Six of them are up a stalk, shaking it, being {weather}. They have been told that it is an
          important part.
      - when: fall
        text: >-
          They do the fall, off a pebble. It goes down so well with the rest of the nest that they
          climb up and do it again.
    deep: >-
      It occurs to you to look over your shoulder. The sky is taken up by a large, attentive face,
      its chin on its hands.
    strange: >-
      The ant who is you lies down on its stomach to watch something very small. You feel the look
      arrive on the back of your neck.
    foretells: >-
      Some hundreds who have had nothing to do run on, climb over each other, link legs, and hold
      it, trembling. They have made {sign}.
    close: >-
      At a twig laid over a trickle, the company halts. They cross one at a time, roped with a hair.
      They go back and show you this part again, and then all stand looking up at you.
    question: What are they trying to make you notice?

  market-of-needs:
    kind: prophecy
    title: What You Will Need
    gist: a stallholder has packed the odd things they will soon need
    opening: >-
      The stallholder has your order ready, though you have never been here. She lays it out: a fish
      hook, a child’s mitten, and a lie about your uncle. “That’s everything up to the new moon,”
      she says. “Use the mitten last.”
    woven: >-
      You have no money. She reaches behind your ear and draws out the day you {regret}, worn thin
      and black with handling. It goes into her apron. “You’ve kept that long enough,” she says, and
      counts out change.
    anchor: regret
    anchored: >-
      You have no money. She reaches behind your ear and draws out a coin, black with handling, and
      reads the rim: {words} It goes into her apron. “You’ve kept that long enough.”
    plain: >-
      You ask whether you shouldn’t have a sword or something. She checks her list. “No,” she says.
      “You had one down, but then you were polite to somebody.”
    road:
      - text: >-
          “That one’s for {companion},” she says, of a parcel the size of a calf, which is
          simmering. “Don’t say anything. It may not come to that.”
      - text: >-
          She asks if you are going by way of {ahead}, sucks her teeth, and adds a second fish hook.
    deep: At the next stall, whoever you are going to meet is being handed the other mitten.
    strange: >-
      She adds a market, folded small, with herself in it. “You’ll be needing this dream,” she says.
      “You haven’t had it yet. This is only the sample.”
    foretells: >-
      “And no mitten before you’ve seen this.” She turns it inside out. Knitted into the lining,
      with a good many dropped stitches, you find {sign}.
    close: >-
      The stallholder wraps it all in a dock leaf. Then she frowns at your pack. “And you’ve one
      thing in there already that’s going to save a life. You nearly threw it out.”
    question: What is it?

  tilted-bowl:
    kind: prophecy
    title: The Tilted Bowl
    gist: a bowl of water that leans towards whoever wants them
    themes: [dogs]
    run_on: true
    opening: >-
      An old man gives you a bowl filled to the brim and tells you to carry it across the room. The
      water will not lie level. It heaps itself against one side, like a dog leaning on a door.
    woven: >-
      You turn until you are facing {home}, which you could do in your sleep. The water is leaning
      almost exactly the other way. Then it gives one small slop backwards, for your sake. “It’s
      round,” says the old man, of the world.
    anchor: home
    anchored: >-
      Through it you can read the glaze on the bottom: {words} The water is leaning almost exactly
      the other way. “It’s round,” says the old man, of the world. “Trust the water.”
    plain: >-
      You turn in a circle and the heap stays put, pointing past the stove, through the wall, at
      something a few days off.
    road:
      - text: >-
          {companion} crosses the room on some errand, and a ripple goes round the rim, keeping
          level. The old man pretends not to have seen.
      - when: thirst
        text: >-
          You have been so dry that you steal a sip. It goes down one side of your throat only, and
          lies in you at a slant, pulling.
    deep: >-
      A fish like an eyelash surfaces, takes a bearing on you, and goes down again to tell the
      others.
    strange: >-
      The water is level. You see that now. It is the room that leans, and the old man, and all the
      ground that you have ever stood on.
    foretells: >-
      Where the water has drawn away, the bottom of the bowl is dry for the first time. The potter
      has painted something there, in blue: {sign}.
    close: >-
      “Everyone thinks it points to what they want,” the old man says. “It points to who wants
      them.” The water has begun to climb out over your thumb.
    question: Who out there is hoping you will come?

  buried-bell:
    kind: prophecy
    title: The Bell Under the Turf
    gist: a buried bell, waiting for someone to keep a promise
    opening: >-
      Sheep are grazing around a ring of bronze that sticks up from the grass. You dig with your
      hands. It is the top of a bell, buried upright, as big as a barn and humming very slightly.
    woven: >-
      You clear the founder’s band. Little bronze people go round it, a thousand years old,
      ploughing and dancing, and among them, with your nose, is one who has just managed to {hope}.
      That figure has been rubbed bright.
    anchor: hope
    anchored: >-
      You clear enough to read the founder’s band. It was cast a thousand years ago, and it says:
      {words} Somebody has been expecting you for a long time.
    plain: >-
      You put your ear to it. The hum is the start of a stroke that has not been struck yet; it gets
      louder as the day comes nearer. It is already enough to tickle.
    road:
      - text: >-
          {companion} strolls over the top of it, and the hum goes up a note. {companion} strolls
          back, and it goes down again. The sheep exchange glances.
      - text: >-
          Along comes {weather} over the downs, and parts, and goes by on either side of the ring on
          tiptoe. Nothing wants to be what sets it off.
    deep: >-
      All over the downs you now see other rings, and by each a stranger kneeling, with dirty hands,
      looking across at you.
    strange: >-
      The hum stops when you stop listening. So do the sheep, and the grass, and the distance. You
      try it twice, and the second time they are slower coming back.
    foretells: >-
      The hum has shaken the loose earth into a pattern, as it might flour on a drum. You smooth it
      over, and it comes again: {sign}.
    close: >-
      “It goes off when someone keeps a promise they could have got out of,” says one of the sheep.
      “Then you’ll see some doors open.”
    question: Which of your promises could you get out of?

  swallow-stitch:
    kind: prophecy
    title: The Tear in the Sky
    gist: swallows sew up a tear through which next week shows
    themes: [birds, body-horror, unreality]
    run_on: true
    opening: >-
      Swallows are sewing up a rip in the evening. They go in at one edge and out at the other,
      trailing thread. Through the part they haven’t reached, you can see next week.
    woven: >-
      {loved} has got in there somehow, ahead of you, and is kicking a sharp stone off the path and
      turning a signpost slightly. {loved.they} {loved?sees:see} you looking, and
      {loved?pretends:pretend} to be admiring the view.
    anchor: loved-one
    anchored: >-
      One drops a length of thread at your feet, and it falls into writing: {words} Then it twitches
      and draws tight. Somebody has hold of the other end.
    plain: >-
      It is raining there. You are all standing around something on the ground, and one of you has
      begun to grin.
    road:
      - text: >-
          {companion} goes past the gap leading a pig that you have never seen, with the air of
          someone who has won it.
      - text: >-
          One corner of {ahead} can be seen, if you stoop. It is smaller than you were told, and
          somebody has left something out to dry.
      - when: storm
        text: >-
          It was the storm that did it, of course. The edges are badly frayed, and the older birds
          are saying that it should have been let out years ago.
    deep: >-
      A little of next week’s wind gets through and blows on your face. It smells of cut rope and
      oranges.
    strange: >-
      Your sleeve has been sewn in by mistake. That arm is already several days older than you are,
      and it is holding somebody’s hand.
    foretells: >-
      The swallows are short of sky, and have let in a patch cut from later on. It does not match.
      It has on it, quite plainly, {sign}.
    close: >-
      The gap is down to a hand’s breadth. On the far side you see yourself glance up, remember this
      dream, and quickly hold up some fingers.
    question: How many fingers, and what do you take them to mean?

  ferrymans-change:
    kind: prophecy
    title: The Fare
    gist: a ferry ride that they will pay for next month
    themes: [deep-water, dying, unreality]
    opening: >-
      The ferrywoman will not take your coin. “You’ve paid,” she says. “You pay next month. It was
      very handsome of you.” She poles out into a river of standing mist.
    woven: >-
      Something slides by on the left, and it is the day you {regret}, with weed on it. “River
      bends,” she says. “You get another go at that. It won’t look the same. It’ll be wearing a hat
      or something.”
    anchor: regret
    anchored: >-
      She shows you the entry on her tally stick, notched small: {words} A line has been cut through
      it. “You get another go at that,” she says. “It won’t look the same. It’ll be wearing a hat or
      something.”
    plain: >-
      She points out the sights, all of them invisible. That’s where you lose the trail. That’s
      where you are glad you did.
    road:
      - text: >-
          She takes a coin from {companion}, bites it, and asks for another. “That’s for what you’re
          going to do to my boat.”
      - text: >-
          “I had {creature} in here yesterday,” she says. “Or I shall have. Talked about you the
          whole way over.”
    deep: >-
      Halfway over you pass the same boat coming back. You are in it, asleep, with your head on the
      shoulder of someone you currently distrust.
    strange: >-
      Your boots are wet from getting out. The pole comes up before it goes down. You are already
      missing her, and wish that you had answered.
    foretells: >-
      She steers by one mark, and never takes her eye off it. The mist thins for the length of a
      stroke, and you see {sign}.
    close: >-
      The keel touches. “One thing,” says the ferrywoman. “When they tell you there’s no time, there
      is. There’s about a minute.”
    question: What would you do with the minute?

  lantern-field:
    kind: prophecy
    title: The One That Stays Lit
    gist: every self takes a different road, and one light keeps going
    themes: [addiction, darkness, dying, unreality]
    run_on: true
    opening: >-
      Every road you might take from here is laid out across a plain at night, and down each walks a
      copy of you with a lantern. You watch from a hill. One by one the lights stop, or turn back,
      or go behind something.
    woven: >-
      One road leads straight towards {fear}, and you had not even counted it. Some poor fool of a
      you has started down it. You can tell from the lantern how badly the hand is shaking.
    anchor: fear
    anchored: >-
      The road you would never choose has a board nailed up at its mouth: {words} Some poor fool of
      a you has ducked under it.
    plain: >-
      The bold one goes out early. The careful one lasts a good while, going in smaller and smaller
      circles.
    road:
      - text: >-
          {companion} is on the next hill, watching another plain. Now and then a light wanders off
          the edge of yours and turns up on that one.
      - text: >-
          All the roads start from {behind}. One of you has never left, and has put the lantern in a
          window, and is getting stout.
      - when: lost
        text: >-
          You can pick out the ones who got lost where you did. Several are still there, going
          round. One has started a garden.
    deep: >-
      The ones who have stopped come up the hill and sit around you with their dark lanterns,
      passing a bottle. Nobody is bitter. They lean forward to watch.
    strange: >-
      There is a lantern in your own hand, and it is warm. On a higher hill, behind you, somebody
      says, “Oh, that one’s stopped.”
    foretells: >-
      Wherever the roads go, they all pinch together at one spot. Each lantern in turn is lifted
      there, and each shows you a little more of {sign}.
    close: >-
      A single light is still moving, far out, farther than you knew the plain went. It bobs oddly.
      You realise that it is several lights, keeping very close together.
    question: What did that one do differently?

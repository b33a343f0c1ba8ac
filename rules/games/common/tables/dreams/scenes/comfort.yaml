# Dreams: home, comfort and joy.
scenes:
  house-follows:
    kind: comfort
    title: It Followed You
    gist: their old home has followed them, and is hiding in the trees
    themes: [being-hunted, being-watched]
    run_on: true
    opening: >-
      Your old home has followed you. It is standing a little way off among the trees, plastered
      with mud to the sills, with a length of somebody’s fence caught round its porch. It has
      obviously been keeping out of sight for weeks.
    woven: >-
      It has not come alone. Farther back, behind a bush, keeping very still, you can make out all
      the rest of {home}.
    anchor: home
    anchored: >-
      A label is tied to the latch, in case it got lost: {words}
    plain: >-
      You ought to be stern. You say, “Who’s looking after the garden?” and it lets a slate slide
      off and looks at the ground.
    road:
      - text: >-
          {companion} has known for days, and has been leaving out a little whitewash for it at
          night.
      - text: >-
          It had a bad time getting through {behind}, and lost a gutter. It holds that side away
          from you, so that you will not worry.
      - when: lost
        text: >-
          When you went astray, it went astray after you, round every wrong bend. It knew the way
          perfectly well, but did not like to say.
    deep: >-
      Inside, everything has shifted to one end with the walking. All your old mornings are in a
      heap against the pantry door, still warm.
    strange: >-
      There is someone at the upstairs window, in your nightshirt, who has never left and cannot
      think why the view keeps changing.
    close: >-
      You go over and put your hand on the wall. The house kneels, one corner at a time, until the
      doorstep is level with your foot.
    question: Which room do you go to first?

  kitchen-underfoot:
    kind: comfort
    title: Under the Table
    gist: under the table at a feast, knowing everybody by their shoes
    themes: [body-horror, death-of-loved-ones]
    opening: >-
      You are under the table at a feast, where you used to go. The cloth hangs down on all sides,
      glowing. You know everybody by their shoes, and some of the shoes have been slipped off.
    woven: >-
      The cloth lifts, and {loved} crawls in, with a stolen dish of something and two spoons. “Budge
      up,” {loved.they} {loved?whispers:whisper}. “They’ve started on the speeches.”
    anchor: home
    anchored: >-
      On the underside of the boards is something you chalked there, where no grown person would
      ever look: {words} It has not even smudged.
    plain: >-
      Overhead the talk goes round like a mill wheel. Somebody begins the story they always tell,
      and everybody groans, and the feet all settle in to hear it.
    road:
      - text: >-
          One pair of boots belongs to {companion}. You tie the laces together, with great love, and
          sit back to wait.
      - when: feast
        text: >-
          It is that good meal from the road, still going on. It had never occurred to you that it
          might be even better from underneath.
    deep: >-
      There are shoes here that were never in one room together, from every part of your life. Your
      companions’ boots are down at the end, steaming.
    strange: >-
      You lift the cloth <<an inch|a little>> to see the faces. The legs go up to the edge of the
      table and stop. You let it down again, and the talk resumes.
    close: >-
      A hand comes down below the cloth, without any break in the conversation, holding the best bit
      from its own plate.
    question: Whose hand is it, and what is it holding?

  copper-bath:
    kind: comfort
    title: Hot Water
    gist: an enormous old woman scrubs the weeks off them
    themes: [birds, blood, body-horror, losing-yourself, sexual-content]
    run_on: true
    opening: >-
      There is a copper bath in the middle of a snowfield, and it is just hot enough. An enormous
      old woman rolls up her sleeves. She scrubs off the last week, tuts, and starts on the week
      before.
    woven: >-
      Between your shoulders she gets down to the day you {regret}. You say that that is part of
      you. “It is not,” she says, and puts her knee on the rim, and gets the brush.
    anchor: regret
    anchored: >-
      Between your shoulders, where you could never reach, she finds some writing, and spells it
      out: {words} She tries it with a thumbnail. “That’s only ink, that is,” she says, and gets the
      brush.
    plain: >-
      Off come the <<miles|roads>>. Off comes the face you use for strangers, in one piece, like the
      skin off milk.
    road:
      - text: >-
          {companion} has been done already, and sits on a snowdrift, wrapped to the chin, steaming
          and too stunned to speak.
      - text: >-
          She works a finger behind your ear and shows you what she has found. It is {behind}. “You
          could grow potatoes in that.”
    deep: >-
      The first water is tipped out down the hill. It has a whole small landscape in it, with crows,
      and it runs away grumbling under the snow.
    strange: >-
      The water goes grey, then pink, then clear. She feels about in it for some time. “Now where’s
      it got to?” she says. You watch from the soap dish.
    close: >-
      The old woman wraps you in a towel that has been hanging near a stove since the world began.
      “There you are,” she says. “I thought there was somebody in there.”
    question: What did she leave on, because you asked her to?

  soup-road:
    kind: comfort
    title: The Smell of Onions
    gist: following a smell of cooking, hand over hand, to a kitchen
    themes: [losing-yourself]
    opening: >-
      A smell of cooking comes across the wilderness at about chest height, as solid as a rope. You
      take hold and go along it hand over hand. It leads through a bog, over a wall, and in at a
      window.
    woven: >-
      The far end is made fast to a pot that you would know anywhere. You have come all the way to
      {home}, in ten minutes. To think that you have been using maps.
    anchor: home
    anchored: >-
      The recipe is pinned above the pot. It has no quantities and only one line: {words} You read
      it and think, of course, that’s what I’ve been leaving out.
    plain: >-
      There is no cook. The spoon is still going round from the last stir, and a bowl has been put
      out, the chipped one that you used to fight for.
    road:
      - text: >-
          The smell jerks and sags behind you. {companion} has got hold of it too, and is coming
          along a field or so back, eyes shut.
      - when: hunger
        text: >-
          After the last few days you could have followed it with one finger. You ate some of it on
          the way, and had to knot the ends.
    deep: >-
      With each breath you remember another thing about the room, and it appears: the nail, the
      crock, the stain shaped like a hare.
    strange: >-
      The smell goes on, out of the far side of the pot and in at your own ear. You give it a tug,
      and forget what onions are.
    close: >-
      You eat standing up, straight from the pot, as was never allowed. On the stairs a voice says,
      “I can hear you,” with no anger in it at all.
    question: What is in the pot?

  cow-warm:
    kind: comfort
    title: The Byre
    gist: lying against a cow, who is more than equal to their troubles
    themes: [being-hunted]
    run_on: true
    opening: >-
      You have come in out of the sleet and lain down against a cow. She is as warm as a loaf. Deep
      inside her, things are being slowly dealt with.
    woven: >-
      You tell her how frightened you are of {fear}, in a whisper, a wisp at a time. She takes each
      piece off your palm, chews it, and swallows. It has three more stomachs to get through.
    anchor: fear
    anchored: >-
      You hold out the thing that frightens you: {words} She takes it from your hand with her lips,
      chews it for a quarter of an hour, and swallows. It has three more stomachs to get through.
    plain: >-
      You explain your whole situation to her, the distances, the supplies. She listens with one
      ear. Put like that, to a cow, it does not seem so much.
    road:
      - text: >-
          There is a sigh from the other side of the cow. It is {companion}. You had each thought
          that you had her to yourself, and there is plenty.
      - text: >-
          You can hear {weather} going round and round the outside of the byre, trying the boards.
          She shifts one haunch, and that is the end of the draught.
    deep: >-
      The cow’s spots are drifting. You watch the country you are crossing go by on her flank, and
      slide under her belly, and be gone.
    strange: >-
      The cow brings up yesterday, and chews it again, and this time it goes differently. You
      remember both. She has a thoughtful look, and is starting on last year.
    close: >-
      Something comes to the byre door, asking for you. The cow looks at it. After a while it
      apologises and goes away.
    question: What had come for you?

  height-marks:
    kind: comfort
    title: The Doorpost
    gist: someone at home has gone on marking their height, by guesswork
    themes: [death-of-loved-ones]
    opening: >-
      Here is the doorpost where they marked your height. You run a finger up the notches. They
      carry on past the year you left; somebody has been guessing, every birthday, and cutting a new
      one.
    woven: >-
      You know that slanting cut. It is {loved}’s. Every year {loved.they} {loved?has:have} stood
      here with the knife, looking at the air, and then gone a bit higher.
    anchor: home
    anchored: >-
      Down at the very bottom, where you would have to lie on the floor to see it, the wood says:
      {words} All the other marks are measured from there.
    plain: They have guessed generously. By last year they had to stand on a chair.
    road:
      - text: >-
          Low on the other side, a new set has been started for {companion}, on the strength of one
          mention in a letter.
      - text: >-
          The newest notch is still pale. It was cut the day you came through {behind}, and it is a
          good <<inch|finger>> above the last.
    deep: >-
      The post goes up through the ceiling, and has put out leaves. There are notches on it as high
      as you can see, and a knife left ready in the bark.
    strange: >-
      Some of the notches are sideways, and some are well out from the post, in the air. They have
      been allowing for other things that you might have turned into.
    close: >-
      You put your heels to the wood, feeling a fraud. A book comes down flat on your head. “There,”
      says someone, satisfied. “Just what I thought.”
    question: In what way have you grown since they saw you?

  sledge-hill:
    kind: comfort
    title: One More Go
    gist: sledging on a baking tray until they are called in
    themes: [falling]
    run_on: true
    opening: >-
      It is the hill, the good one, and you have the big baking tray. The snow is blue with evening.
      You go down so fast that your laugh is left at the top and has to come after you on its own.
    woven: >-
      Tonight the run goes on past the usual tree, and you see that if you only keep your feet up
      you will {hope}. It is downhill all the way. Who knew?
    anchor: hope
    anchored: >-
      On the next run you yell the first thing in your heart: {words} It turns out to be an
      excellent thing to yell. Soon everybody on the hill is yelling it.
    plain: >-
      Your companions are here, all about nine years old. You would know them anywhere. The serious
      one has lost a mitten and is purple with joy.
    road:
      - text: >-
          {companion} gets on behind, and is no help with the steering, and screams advice. You hit
          the bump together and are, for some time, in the air.
      - text: >-
          You go through {land} in about four seconds, backwards. It seems the obvious way to do it,
          and you cannot think why you have been walking.
    deep: >-
      The hill gets longer every time. You shoot through a spring, a hayfield, somebody’s wedding,
      and back into the snow.
    strange: >-
      Nobody ever climbs back up. You have noticed that. You reach the bottom and it is the top, a
      little later, and everyone is a little smaller.
    close: >-
      Down in the village the doors are opening, and names are being called in for supper. Yours
      comes last. It is the name that nobody out here knows.
    question: What did they call you?

  night-voices:
    kind: comfort
    title: Voices Downstairs
    gist: in bed, hearing capable people talk downstairs
    themes: [abuse, being-watched, deep-water, dogs]
    opening: >-
      You are in bed with the door open a crack, and people are talking downstairs. You cannot get
      the words, only the tune. Now and then a chair scrapes. Somebody else is in charge of
      everything.
    woven: >-
      One voice rises a little, and you catch that it is about {fear}. “Oh, I’ll see to that,” says
      another, yawning. “I’m going that way in the morning.”
    anchor: loved-one
    anchored: >-
      The blanket has been mended along the top, and your thumb reads the stitches as it always did:
      {words}
    plain: >-
      A stripe of lamplight lies across the floor. Whatever has to be done about the roof, the
      money, the wolves, it is being discussed by people who know how.
    road:
      - text: >-
          {companion} is staying the night, on a mattress on the floor, and whispers, “Are you
          awake?” and is asleep before you can answer.
      - text: >-
          Somebody mentions {ahead}, and somebody else says that there is no need for the little
          ones to know about that yet. You entirely agree.
    deep: >-
      The house has come loose and is drifting down a wide, slow river. They know about that too.
      You hear someone get up and lean on the tiller.
    strange: >-
      You listen harder, and there really are no words. There is only the tune, and the chair, going
      round. Somebody set it going for you a long time ago.
    close: >-
      Feet come up the stairs and stop outside. You breathe slowly, to seem asleep. They stand there
      a good while, for no reason, just looking.
    question: When did you last feel this safe?

  pocket-village:
    kind: comfort
    title: Everything in the Pack
    gist: home turns out to be at the bottom of their pack
    run_on: true
    opening: >-
      You are looking for a dry sock, and your arm goes into the pack up to the shoulder. You feel a
      gatepost. You feel the top of a familiar hedge, wet, and then a cat pushes its head into your
      hand.
    woven: >-
      It is {home}, the whole place, packed round with shirts so as not to rattle. So that is why
      the straps have been cutting in.
    anchor: home
    anchored: >-
      You grope along to the lintel and read it with your fingertips: {words} So that is why the
      straps have been cutting in.
    plain: >-
      You put your face to the opening. It is all down there, under the spare shirt, with its
      chimneys going. You have been carrying it the entire way.
    road:
      - text: >-
          {companion} asks if you have found that sock. You say not yet. You are trying to get your
          sleeve back from a goat.
      - text: >-
          Some of {weather} has got in at the flap. You hear them down there, running to fetch the
          washing in and saying that it never used to be like this.
    deep: >-
      It is evening inside the pack. People have come out to look up at you, and someone is holding
      a baby up to see.
    strange: >-
      You push in farther, to the waist, and it is the world behind you that smells of canvas. You
      cannot now remember which of the two you packed.
    close: >-
      Far down, a door opens. Somebody stands on tiptoe and presses a small object into your palm,
      and folds your fingers over it, hard, the way they do.
    question: What have they given you?

  river-summer:
    kind: comfort
    title: The Swimming Place
    gist: drying on a hot rock, with nowhere to be
    themes: [addiction, deep-water, falling, unreality]
    opening: >-
      You are lying on a hot rock, having just got out of the river. Your wet shape is printed
      beside you where you rolled over. Nobody has anywhere to be until the cows come down.
    woven: >-
      Out in the pool {loved} is trying to stand on {loved.their} hands, and keeps surfacing to ask
      if you saw. You say yes, every time, with your eyes shut.
    anchor: loved-one
    anchored: >-
      With one wet finger you write on the stone: {words} The sun takes it, letter by letter. You
      write it again. This seems like enough of a job for one person.
    plain: >-
      Someone is trying to whistle through a grass blade, and has been for about eleven years. A
      bottle is cooling in the shallows with a string around its neck.
    road:
      - text: >-
          {companion} has been on the high rock for an hour, about to jump, and is having a
          perfectly good afternoon up there.
      - when: heat
        text: >-
          It is the same sun that was so hard on you on the road. All it wanted was for you to lie
          down.
    deep: >-
      Your wet shape gets up, stretches, and goes off to do the rest of your life for you. It says
      there’s no hurry. Come when you’re dry.
    strange: >-
      The river has stopped, with all its creases in. A splash stands about in the shallows. Nobody
      likes to be the one to move, in case it was them doing the summer.
    close: >-
      A shadow falls over your face, and drips on you on purpose. “Are you coming back in,” it says,
      “or what?”
    question: What else happened that summer?

  goose-welcome:
    kind: comfort
    title: The Homecoming
    gist: a homecoming that goes wrong in every familiar way
    themes: [birds, corpses, death-of-loved-ones, ghosts, religion]
    run_on: true
    opening: >-
      You come home at last, and the whole place has turned out, and it has all gone wrong. The band
      has started too soon. The goose has got into the speeches. The oldest inhabitant is warmly
      welcoming someone else.
    woven: >-
      They have tried to make {home} look grand for you, and have whitewashed things that should
      never be whitewashed. You lean on one. It is all exactly the size it was.
    anchor: home
    anchored: >-
      They have painted a banner, and run out of room, so that it goes round the corner of the
      bakehouse: {words} They had it from your only letter, and have copied the blot.
    plain: >-
      You had worried about how to explain where you have been. Nobody asks. They are all desperate
      to tell you about the new drain.
    road:
      - text: >-
          {companion} has been mistaken for you, and is being told by several aunts how much
          {companion.they} {companion?has:have} changed.
      - text: >-
          You start to tell someone about {creature}. “We had that here,” they say, “or something
          like it. It got in the drain.”
    deep: >-
      Even the people from the churchyard have come, and stand at the back in their good clothes,
      being told about the drain.
    strange: >-
      They do it all again, from the band. You are asked to go back to the corner and come home a
      bit more as they remember you.
    close: >-
      Then somebody pushes a stack of plates into your arms and says, “Don’t just stand there,” and
      you have to look at the sky for a moment.
    question: What small job at home do you miss?

  bread-hands:
    kind: comfort
    title: What Your Hands Know
    gist: their hands make bread, remembering how by themselves
    themes: [body-horror, possession]
    opening: >-
      It is an hour before dawn, and your hands are making bread. You had no idea they remembered.
      They flour the board with a flick that is somebody else’s, and you stand behind them like a
      guest.
    woven: >-
      They reach for the salt without looking, up and to the left, and it is there. Nobody has told
      them that you ever left {home}, and so long as you look only at the dough, you never did.
    anchor: home
    anchored: >-
      They slash the top of the loaf, quick and careless. In the oven the cuts open into words:
      {words}
    plain: >-
      They are so happy. All these weeks you have had them gripping straps and breaking sticks, and
      they never said.
    road:
      - text: >-
          They pinch off a bit of dough and make a small lopsided one for {companion}. It gets
          currants.
      - text: >-
          They take {behind}, and all that happened there, and give it a good thumping, and leave it
          under a cloth. It is much lighter when you look again.
    deep: >-
      Other hands are working inside yours, like gloves within gloves, older and older. The
      innermost pair is patting out something flat on a hot stone.
    strange: >-
      They reach for more flour, and there are three of them. Nobody is in the way. You count your
      own, behind your back, and get two.
    close: >-
      The loaf comes out. You knock on the bottom to hear if it is done, and from inside, from a
      long way off, someone at home knocks back.
    question: Who taught your hands that?

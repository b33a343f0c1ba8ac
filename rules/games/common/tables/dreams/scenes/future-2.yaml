# Dreams: more futures worth walking towards.
scenes:
  letting-out:
    kind: future
    title: Letting Out
    gist: a tailor lets out their coat, <<an inch|a stripe>> for each good year
    themes: [body-horror, starvation]
    run_on: true
    opening: >-
      You have got stout. The tailor goes round you with the tape, and is gone some time. He has
      brought out your old travelling coat to compare, and neither of you can think how a person
      ever fitted in it.
    woven: >-
      “All this comes from {home},” he says, with a hand on your left side. “You can always tell.
      That’s going back for seconds, in a place where they know what you like.”
    plain: >-
      He reads you off like a tree. This <<inch|stripe>> is the year of the plums. This is when you
      gave up running for things. This is simply somebody’s pastry, and he would like her name.
    road:
      - text: >-
          He had {companion} in last week, he says, and was told that all this began with one
          particular pie. You say that you were only holding it for someone.
      - when: hunger
        text: >-
          He finds the extra hole that you made in your belt, out on the road, with a nail. He looks
          at it for a moment, and goes and gets you a bun.
      - text: >-
          In the old coat’s lining he finds a burr from {land}. He asks if you want it moved across
          to the new one, and you find that you do.
    deep: >-
      The tailor shows you the seams. Whoever made the old coat left <<yards|metres>> of cloth
      folded inside them, all that time, against your skin. Somebody was expecting this.
    strange: >-
      He has still not come round from the back. You get a letter from him in the spring. He has
      found good grazing there, and some people who have never heard of your front.
    close: >-
      “I’ll leave a bit extra,” says the tailor, through the chalk dust. “You don’t look finished to
      me.”
    question: What do you mean to have too much of?

  late-beginner:
    kind: future
    title: From the Beginning, Please
    gist: very old and much honoured, they take up the fiddle, badly
    themes: [dying]
    opening: >-
      You are very old, and there is a street named after you, and you have taken up the fiddle.
      Your teacher is twelve. She has never heard of anything that you did, and she says that you
      have not been practising.
    woven: >-
      You mention that you once set out to {hope}, and succeeded. She asks if you did it with your
      elbow stuck out like that. You think back, and you did.
    plain: >-
      You are dreadful. It is years since you were allowed to be, and nobody’s life depends on it.
      The noise goes out of the window like a gate being sat on.
    road:
      - text: >-
          {companion} has the lesson after yours, on the bagpipes, and sits in the passage with
          them, looking competitive.
      - text: >-
          You tell her that you once faced {creature} with a steadier hand than this. “That’s nice,”
          she says. “From the beginning, please.”
    deep: >-
      Halfway down the page, one note comes out right. It stands there in the room like a deer. You
      both keep very still until it has gone.
    strange: >-
      The notes you miss are not lost. They are piling up in some other room, where someone just
      like you is playing them beautifully and wondering where the rest are.
    close: >-
      Your teacher says that if you work hard you might be quite good in twenty years. You both
      consider this. You book for next week.
    question: What have you always wanted to be bad at?

  worst-trouble:
    kind: future
    title: The Matter of the Quince
    gist: their worst trouble, years from now, is a neighbour’s quince tree
    themes: [being-watched, possession]
    run_on: true
    opening: >-
      You have an enemy. His quince hangs over your wall, and he maintains that the quinces are
      still his. It is the worst thing that has happened to you in six years, and you are lying
      awake about it.
    woven: >-
      You used to keep this hour of the night for being afraid of {fear}. You look for the old
      feeling, out of habit, and it has been cleared out to make room for what you should have said
      about the quince.
    plain: >-
      You have crossed wildernesses. You bring all that experience to bear, and at dawn, by a
      covered route, you go out and move his bucket.
    road:
      - text: >-
          You have written to {companion}, who has come two hundred <<miles|kilometres>> by return,
          with the old gear, and is lying in your parsley observing his movements.
      - text: >-
          You tell him that you have dealt with {creature} in your time. He says that he was
          nineteen years warden of the ditches. You begin to see what you are up against.
    deep: >-
      Some nights you go out just to look at it, hanging there, yellow,
      <<eight inches|twenty centimetres>> on your side. To think that you have lived to have a wall.
    strange: >-
      You have never actually seen your neighbour. The rude notes are in your writing, and some
      mornings there is brick dust on your knees. You think it just like him.
    close: >-
      In the morning there is a jar of jelly on the wall, with no note. The nerve of the man. You
      have never been so happy.
    question: What small thing would you love to have the leisure to mind?

  dull-bridge:
    kind: future
    title: Are We Over It Yet
    gist: the worst place on their road now has a dull, safe bridge
    themes: [falling]
    opening: >-
      They have put a bridge over it. You are crossing in a carrier’s cart, with a basket on your
      knee, and you nearly miss the place. It took you three days, and you have never told anyone
      about the second.
    woven: >-
      Down there is where you finally had it out with your fear of {fear}, alone, on no breakfast.
      There is a stall on the spot now. It does a hot sausage.
    plain: >-
      You look round at the other passengers. One is doing her accounts. One says that it is a dull
      stretch, this, and that they ought to plant something.
    road:
      - text: >-
          {companion} is on the seat opposite. Neither of you says a word. As the wheels go over the
          middle, a boot comes and presses on your boot.
      - text: >-
          The driver calls out that it is ten minutes to {ahead}, in the voice of a man who says so
          four times a day.
      - when: fall
        text: >-
          You can see the very spot where the ground let you down. Somebody has put a rail there,
          and a tub of marigolds.
    deep: >-
      The masons followed your old marks. Your scratch on the rock, which only meant “not this way”,
      has been copied in gold on every pier.
    strange: >-
      There is nothing holding it up but your having got across. You feel the whole cart trusting
      that you did. You try to remember, and the road dips.
    close: >-
      The child next to you has slept through the whole thing, with her head on your arm. She wakes
      and asks if she missed anything.
    question: What did she miss?

  long-cheese:
    kind: future
    title: Not to Be Opened
    gist: the cheese they put away thirty years ago is ready
    run_on: true
    opening: >-
      Thirty years ago you put a cheese on a shelf, at a time when you were not in the habit of
      looking past the end of the week. You have turned it every month since. This morning you tap
      it, and it answers.
    woven: >-
      {loved} has brought the wire. {loved.they} {loved?has:have} been saying all along that it
      would be a disappointment, and {loved.they} {loved?has:have} had a clean collar on since dawn.
    plain: >-
      It has been through two house moves and a change of king. It has a rind like a saddle. You
      carry it up into the daylight, with very small steps.
    road:
      - text: >-
          {companion} said at the time that you were mad, and should eat it while you could, and is
          now at the front with a biscuit.
      - text: >-
          The milk came from somewhere near {behind}. You can smell that very week, as the cloth
          comes off, and it has improved out of all knowledge.
      - when: hunger
        text: >-
          There were days on the road when you lay with your head against it and did not take so
          much as a corner. You have never been sure if that was faith or pig-headedness.
    deep: >-
      Behind it on the shelf, going back into the hill, are all the ones that you put down
      afterwards, once you had got into the way of expecting things.
    strange: >-
      The wire meets the thirty years, all in one place, near the middle. They have not been
      anywhere else. You wonder what it was that you were living through.
    close: >-
      The cheese falls open. There is a silence. It is quite nice. You put your coat on, and go out
      to see about some more milk.
    question: What would you start now, if you were sure of thirty years?

  string-house:
    kind: future
    title: Pegs and String
    gist: living in a house that is so far only pegs and string
    opening: >-
      The house is only pegs and string so far, on a slope of thistles. You are showing people
      round. You are strict about their using the door, and when someone steps over the parlour wall
      you make him go back.
    woven: >-
      {loved} has found the room that you had not liked to say was {loved.theirs}. {loved.they}
      {loved?stands:stand} in it for a while. Then {loved.they} {loved?moves:move} one peg
      <<a foot|two hands>> to the left, for the morning sun.
    plain: >-
      This is the kitchen. This is where you will put things down when you come in. This small
      square is for nothing; you just liked the idea of having a spare one.
    road:
      - text: >-
          {companion} has gone upstairs, somehow, and calls down that there is a lovely view, and
          that you will want a rail on that landing.
      - text: >-
          {weather} comes up the valley, and gets as far as the string, and goes round. You say that
          you went to some trouble over the roof.
      - text: >-
          You have allowed a small room at the back for {creature}, in case of a visit. It is the
          only one with two thicknesses of string.
    deep: >-
      The grass is already wearing thin between the stove and the table. There is a place on the
      air, by the door, gone shiny with years of hands.
    strange: >-
      You think of the real houses you have been in, and wonder now if you ever checked. It may all
      have been string, and people being good about it.
    close: >-
      The others go home. You sit on in the back room until it is quite late, and then you get up,
      and cross the thistles, and lock the door.
    question: What is the one room that you must have?

  where-the-elm-was:
    kind: future
    title: Left Where the Elm Was
    gist: they have lived somewhere long enough to give useless directions
    themes: [dying, ghosts]
    run_on: true
    opening: >-
      A stranger asks you the way to the mill. You tell her to go left where the elm was, past what
      used to be Dunnock’s, and over the new bridge, which is the old one now. She is gazing at you.
      You have become a local.
    woven: >-
      She asks if you were born here. You have to think. You say no, you came from {home}, and find
      that you have been going about with the two places laid one on the other, and they fit.
    plain: >-
      You try again, but it is no good. The lane is completely hidden by everything that has
      happened in it. You have been rained on at every one of those gates.
    road:
      - text: >-
          You say that she could ask {companion}, at the end house. But then you remember that
          {companion} goes by where people were standing when they heard things.
      - text: >-
          She has come through {land}, and is full of it. You say that you were out that way once.
          She smiles, as one would, at a person in those slippers.
      - when: lost
        text: >-
          You know just how she feels, having once spent a whole day looking for a hill that you
          were on. You do not let this shorten the directions.
    deep: >-
      As you point, the elm comes back, faintly, and Dunnock, and all the Dunnocks before. They have
      been glad of someone to keep them in use.
    strange: >-
      The stranger says that she was told to turn right where you used to be. She is looking a
      little past you, at the nettles, and seems satisfied that this is the spot.
    close: >-
      In the end you walk the stranger there. She says that she is only passing through, and will be
      gone in a week. “That’s right,” you say. “So was I.”
    question: What would make you stay somewhere?

  stuck-gate:
    kind: future
    title: The Shutting of the Gate
    gist: the town gate has been open so long that it cannot shut
    opening: >-
      Somebody has found out, from an old book, that the town gate is meant to shut. As the last
      person who remembers such things, you are fetched. There is a fig tree growing through the
      hinge, and a family has been selling buttons in the portcullis for two generations.
    woven: >-
      The young people ask what it was for. You try to tell them what it was to lie awake in dread
      of {fear}. They listen kindly, and one asks if that was like when the baker is closed.
    plain: >-
      You show them how you used to stand, and where you kept looking. They try it, giggling. None
      of them can keep it up; their faces have no place for it.
    road:
      - text: >-
          {companion} is sent for too, as having had the key last, and arrives with it in use as the
          handle of a trowel.
      - text: >-
          The book says that it was in case of {creature}. There is a picture. The children think it
          sweet, and want to know if any are left.
    deep: >-
      You climb to the old lookout. The stone is worn to the shape of someone’s worry. It makes a
      good place for ripening tomatoes.
    strange: >-
      You go through to look at it from the outside, and that is the inside too. You try several
      times. They seem to have run out of outside some years ago.
    close: >-
      Forty people lean on it, for the fun of the thing, and it does not stir. Everyone looks to
      you. You say that it can probably wait until the figs are over.
    question: What would have to happen for you to stop keeping watch?

  slept-through:
    kind: future
    title: You Never Heard It?
    gist: they have become a heavy sleeper, and are told what they missed
    themes: [being-watched]
    run_on: true
    opening: >-
      You come down to breakfast and everybody stares. In the night a menagerie got loose in the
      lane, with its band, and the chimney had to be moved. You, who used to wake if a leaf changed
      its mind, have a crease down one cheek.
    woven: >-
      You had your regular caller too, they say: the day you {regret}. It stood under your window,
      throwing gravel. In the end it looked rather foolish, and went off with the menagerie.
    plain: >-
      They did try to tell you. They sent up the trumpeter. You said, quite distinctly, “It’s
      somebody else’s watch,” and turned over, and took the trumpet with you.
    road:
      - text: >-
          {companion}, who remembers when you slept with one boot on, held a spoon under your nose
          at dawn, and has been showing everyone the mist.
      - text: >-
          You were also called on by {creature}, after all these years. There is a note. It says
          that it seemed a shame.
      - when: storm
        text: >-
          There was some wind too, much like that night on the road. You remember thinking that
          somebody was shaking out a cloth, and how kind that was.
    deep: >-
      It is all the sleep that you were ever owed, coming in at last, with interest. You have only
      got as far as the second week of the journey.
    strange: >-
      They go on. You also slept through a change of alphabet, and the old moon, and some people who
      were here before them and whom you seemed to like.
    close: >-
      You say that you are sorry to have missed it. You look for the fright that you ought to be
      having, at such a lapse, and reach for the honey.
    question: Who would have to be in the house, for you to sleep like that?

  mule-retired:
    kind: future
    title: Turned Out
    gist: a pack mule is retired, and slowly comes to believe it
    run_on: true
    opening: >-
      It is all over, and you have bought the mule a field. You take off the pack saddle for the
      last time and open the gate. She walks in, and goes round the edge at her usual pace,
      <<eighteen miles|eighteen kilometres>>, and stands waiting to be unloaded.
    woven: >-
      She carried everything that you needed in order to {hope}, and was never told what it was for.
      You tell her now. You say that it worked. She sets off round again.
    plain: >-
      She does it the next day too. You walk with her, to keep her company, you tell people. You
      notice that you are still bringing a day’s food.
    road:
      - text: >-
          {companion} comes to lean on the gate and laugh at the pair of you, and by the second
          circuit has fallen in behind, in the old order.
      - text: >-
          There is one corner that reminds her of {behind}. She lays her ears back every time, and
          you both hurry through.
      - text: >-
          When {weather} comes on, she looks at you, and you show her the shed. She inspects it for
          the catch.
    deep: >-
      The <<miles|kilometres>> come down by degrees: twelve, then seven. One day the mule stops
      halfway along a side, for no reason but a thistle, and looks as if she had been caught
      stealing.
    strange: >-
      The far hedge has begun to have mountains in it. Some days you do not get back to the gate at
      all, and camp, and dream that you are still on the way.
    close: >-
      Then, one morning in the second summer, the mule folds up her legs and rolls, right over, with
      her hooves in the air. She looks at you, upside down. It is evidently your turn.
    question: What will be the last habit of the road to leave you?

  face-works:
    kind: future
    title: Laying Out the Lines
    gist: tiny surveyors peg out the wrinkles they are going to earn
    themes: [body-horror, needles]
    run_on: true
    opening: >-
      Some very small surveyors are walking about on your face. They are pegging out the lines for
      later, and are sorry to disturb you. The foreman spreads the plans on your cheekbone, and you
      squint down.
    woven: >-
      There is a whole fan of them going in beside each eye. “Those are down to {loved},” he says.
      “Things said at breakfast, mostly, and remembered at odd moments. We’ve had to get an extra
      gang.”
    plain: >-
      You had expected the big one between the eyebrows, but it has been cancelled. Nearly all the
      money is going on the corners of the eyes.
    road:
      - text: >-
          A short crooked one by the mouth is for trying not to laugh at {companion}. They have had
          to start on that already.
      - text: >-
          They have put in a small one for {land}, from squinting. You ask if that is really all,
          for so much trouble. He says that everybody asks that.
    deep: >-
      You are allowed a look through the instrument. There it all is, finished, in an evening light,
      like good farmland. You would ask the way of a face like that.
    strange: >-
      They have turned up the foundations of an earlier face, and work has stopped. Nobody knows
      whose. It seems to have been looking the other way.
    close: >-
      You ask when they begin digging. “Oh, we don’t dig,” says the foreman. “We only mark it out.
      You’ll have to do all that yourself, and it’s a lot of laughing, so I should make a start.”
    question: Which line will you be proudest of?

  asparagus:
    kind: future
    title: Well Dug
    gist: the grave dug when they set out has become an asparagus bed
    themes: [corpses, dying]
    run_on: true
    opening: >-
      The gravedigger dug yours on the morning that you set out, to be ahead with his work. That was
      forty years ago. He did not like to waste a good trench, and it is now the finest asparagus
      bed in the county.
    woven: >-
      He had heard that you meant to {hope}, and he had measured several who tried. When word came
      that you had done it, he stood for a while with his hat off, and then went for the barrow.
    plain: >-
      He bears you no grudge. He used to ask after your health in one tone of voice, and since the
      crowns took he has asked in quite another.
    road:
      - text: >-
          The one that he dug for {companion} is under strawberries. The two of you come every
          summer with a jug of cream, and ask him how business is.
      - text: >-
          He was sure of you when he heard about {ahead}. He went so far as to lift the first row.
          He still brings it up.
      - when: hunger
        text: >-
          You tell him how near it came, that time that the food gave out. He nods, and goes on
          loading your arms until you cannot see over the top.
    deep: >-
      You lie down alongside, to compare. He had you a good deal shorter, and curled up. You would
      never get into it now.
    strange: >-
      Something down there turns over, comfortably, and the spears all lean. He says that one of you
      did come back early, and that there seemed no need to tell the other.
    close: >-
      He cuts you a bundle, and ties it, and does not let go. “It takes years to settle, if it’s
      moved,” he says. “So I’d be obliged if you’d wrap up warm.”
    question: Who does not expect you back, and what will you say to them?

  sent-for:
    kind: future
    title: Sent For
    gist: they are the one fetched when somebody has done something unforgivable
    themes: [falling, guilt, harm-to-children, self-harm]
    run_on: true
    opening: >-
      There is a knock in the night, and it is a neighbour with a lantern. Her lad has done
      something, and is up on the cowshed roof, and will not come down. You are already getting your
      coat. It is always you that they send for.
    woven: >-
      You settle on the slates, a <<yard|metre>> off, and after a while you tell him about the time
      you {regret}. It has worn very smooth. You have got more people off roofs with it than you can
      count.
    plain: >-
      You are no good at advice, and they know that. They send for you because you once did
      something worse, and can be seen most days buying bread.
    road:
      - text: >-
          {companion} holds the ladder, as usual, and keeps the family back, and has brought the
          three pasties that it generally takes.
      - text: >-
          You sit through {weather} together. You tell him that you have slept out in worse, feeling
          worse, and he is interested in spite of himself.
    deep: >-
      From up here you can see other roofs, all down the valley, each with two shapes on it. Some of
      the steady ones are people that you once brought down.
    strange: >-
      The lad turns his face, and it is the one you had then. You remember this, now: some old fool
      who came and sat. You try to recall what they said, since you will need it.
    close: >-
      Towards morning the lad asks if it ever goes away. You tell him the truth. He thinks about it,
      and says that his leg has gone to sleep.
    question: What is the truth?

  named-apple:
    kind: future
    title: A Good Keeper
    gist: an apple has been named after them, and the description is frank
    themes: [body-horror]
    opening: >-
      A nurseryman has named an apple after you. He is nervous about it, and walks you down the rows
      past all the Queens and Glories to a low, crooked tree with its back to the wind. It could not
      be anyone else.
    woven: >-
      He shows you a great knot in the trunk, from about the time you {regret}. “I thought I’d lost
      it,” he says. “But all the fruiting wood comes from above there.”
    plain: >-
      “Slow to come on,” he says. “Won’t be trained. Rough skin, bit sharp at first, and people go
      off and try the others. And then it gets to the back end of winter.”
    road:
      - text: >-
          It will only set fruit, he says, if it is planted near the one he calls {companion}. He
          cannot account for it. They are not even the same sort of tree.
      - text: >-
          He raised it from a pip that he found near {behind}, growing out of bare rock, where
          somebody had sat down for a minute and then gone on.
    deep: >-
      He has sent grafts all over. You are in cottage gardens in countries that you will never see,
      being climbed, and having washing tied to you.
    strange: >-
      He snips off a twig, and you feel it in your shoulder, not unpleasantly. He asks which of you
      he should be watering.
    close: >-
      The nurseryman takes one from the straw, a year old, and sound right through. “That’s when
      they come back to it,” he says. “When everything else has gone soft.” He waits for you to try
      it.
    question: What does it taste of?

  spare-keys:
    kind: future
    title: Spare Keys
    gist: a whole street trusts them with its spare keys
    run_on: true
    opening: >-
      You clank when you walk. It has crept up on you: first next door, in case of accidents, and
      then the cooper, and now you have the spare key to every house in the street. It is not so
      long since you came here with mud on, and they counted the spoons.
    woven: >-
      Among them is one that you do not remember being given. It is for {home}. It came by the
      carrier, with no message, on a loop of wool, and has been recently oiled.
    plain: >-
      You know who has a pot that needs watering, and whose door you have to lift. You know which of
      them leave the bed unmade. Nobody tidies for you any more.
    road:
      - text: >-
          {companion} has given you three, one after another, and is on your step again now, looking
          at the sky and whistling.
      - text: >-
          You think of the nights that you spent crossing {behind}, looking at other people’s lit
          windows. You could let yourself in at any of those now, and see to the cat.
    deep: >-
      Some are for houses that have been pulled down, and people still ask if you have got them
      safe. You let them hold the key for a bit.
    strange: >-
      One is small and warm, and you have tried it everywhere. Tonight you notice the keyhole in the
      afternoon, low down, near the pump.
    close: >-
      Coming home, you find that you have locked yourself out. Up and down the street, doors open.
      They have all got one.
    question: Whose key would you most like to be trusted with?

  between-you:
    kind: future
    title: One Good One
    gist: two very old people make up one capable person between them
    themes: [death-of-loved-ones, illness, losing-yourself]
    opening: >-
      You and {loved|someone dear to you} have both lived to be tremendously old, never mind how the
      sums work. You still have the legs and the hearing. {loved.they} {loved?has:have} the grip,
      and people’s names. On market days you link arms, and go down as one capable person.
    woven: >-
      {loved} steers, by pinching. You pass on what the fishmonger said, improving it a little, and
      {loved} beats him down. Neither of you was ever this formidable alone.
    plain: >-
      You begin a remark at the pump, and it is finished for you by the bridge. It is seldom the one
      that you had in mind, and generally better.
    road:
      - text: >-
          {companion} has kept a sense of direction and nothing else, and is collected at the
          corner. The three of you take up the whole street.
      - text: >-
          You know that something happened near {behind}, and your other half knows who it happened
          to. Put together, it is a much better story than it was at the time.
      - text: >-
          You feel {weather} coming, and your other half remembers where the shawl is. It goes round
          both.
    deep: >-
      You have one good night’s sleep between you, too, and take it in turns. Whoever is awake keeps
      the other’s place.
    strange: >-
      There is only one shadow, and one set of prints, and the stallholders say “dear” just the
      once. You each privately wonder which of you is being kind.
    close: >-
      Halfway home you stop for breath, of which there is also enough for one. “I used to do all
      this by myself,” you say. “Yes,” says {loved|the other half}. “It was painful to watch.”
    question: What would you be most relieved to let somebody else be good at?

  bell-metal:
    kind: future
    title: Bell Metal
    gist: everyone throws what they are done with into a new bell
    themes: [fire]
    run_on: true
    opening: >-
      They are casting a bell, and everyone has brought something for the pot. It is mostly swords.
      There are also some padlocks, a set of false weights, and a cup that two sisters have not
      spoken over since spring. You feel in your pockets.
    woven: >-
      There it is, where it has been since the day you {regret}: a small, dense lump, worn bright.
      The founder bites it. “We need some of that,” he says. “It’s no good all swords. It doesn’t
      carry.”
    plain: >-
      You find the thing that you always kept by you in case it all went bad again. You had not
      noticed that you had stopped sleeping with it. It floats for a moment, and goes.
    road:
      - text: >-
          {companion} drops in something wrapped in a sock, quickly, and the whole pot turns green
          and settles again. You do not ask.
      - text: >-
          In goes the buckle that gave you such trouble all through {land}. You stay to see it melt.
    deep: >-
      The bell is left in the ground for a year to cool. People go and lie on the warm patch, and
      the snowdrops there are six weeks early.
    strange: >-
      You can hear the note before the metal is poured. It has been sounding for years, they say;
      that is how they knew to make a bell. You had taken it for your pulse.
    close: >-
      The first time the bell is rung, you are three fields away. It is one plain note, and it means
      dinner. But you can hear your bit.
    question: What does your bit sound like?

  new-colour:
    kind: future
    title: The New Colour
    gist: late in their life, a new colour comes in
    themes: [dying]
    opening: >-
      You are getting on in years when the new colour comes in. Nobody was expecting any more. It
      starts on the undersides of leaves, somewhere past green and round the corner, and within the
      week it is in the sunsets.
    woven: >-
      You go back to see {home}, and the place is covered in it. It always was. So that is what you
      kept trying to tell people, when they said that it sounded ordinary.
    plain: >-
      You had thought that you had seen more or less everything, and had been starting to pack up.
      Now you are out at all hours, turning over stones like a child.
    road:
      - text: >-
          {companion} has been that colour all along, around the ears, and is tired of hearing about
          it.
      - text: >-
          Travellers say that you should see {land} now. You remember weeks of brown. It was simply
          that none of you had the eyes for it yet.
    deep: >-
      It shows up in old things too. There is a thread of it in the worst year of your life, running
      right through, quite cheerfully, from one side to the other.
    strange: >-
      To make room, they have withdrawn one of the others. Nobody can think which. You look at the
      sky, and the word for it is on the tip of your tongue.
    close: >-
      The children are already bored with it. One of them tells you that there is supposed to be a
      new taste coming, in about ten years. You make up your mind to be there.
    question: What would you name the colour after?

  somebody-else:
    kind: future
    title: No, Thank You
    gist: a desperate summons comes, and they are free to decline
    run_on: true
    opening: >-
      A rider comes into your yard, lathered, with a sealed letter. The fate of the realm hangs by a
      thread. You hear him out, with your arms in the washtub, and then you try a thing that you
      have often wondered about, and say no.
    woven: >-
      He says that it concerns {fear}, and that nobody knows the subject as you do. You agree. You
      say that you have been frightened enough for one person, and are pleased to find that it is
      true.
    plain: >-
      You wait for the sky to come down. A sheet drips. “Oh,” he says. “Right.” He has a list, it
      turns out, and you were only the first on it.
    road:
      - text: >-
          He asks if {companion} might be interested. You point to the orchard, where a pair of feet
          is sticking out of a hammock, and he crosses off another.
      - text: >-
          It would only be as far as {ahead}, he says. You tell him that you have been, and where to
          get his horse seen to on the way.
    deep: >-
      You do feel it, the old tug, just under the ribs. You stand and enjoy it, like a sailor
      listening to the wind from in bed.
    strange: >-
      He rides out, and rides in again, and you say no. He seems relieved each time. You begin to
      think that this is the thread, and that you are holding it.
    close: >-
      The girl from the next farm goes instead. She has been waiting all her life. You hear later
      that it went very well, and that she did it quite differently.
    question: What would you still say yes to?

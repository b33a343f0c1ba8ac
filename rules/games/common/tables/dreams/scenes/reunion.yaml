# Dreams: conversations with loved ones who are lost or far away.
scenes:
  pear-ladder:
    kind: reunion
    title: The Pear Ladder
    gist: holding the ladder for someone they miss, who no longer needs it
    themes: [death-of-loved-ones, falling, ghosts]
    run_on: true
    opening: >-
      You are holding a ladder steady in an orchard. {loved|Someone you have missed} is at the top
      of it, hidden from the knees up by leaves, handing down pears.
    woven: >-
      Each one is let go without a glance, at the spot where your hand ought to be. {loved} has
      never once checked that you are there.
    anchor: loved-one
    anchored: >-
      One pear has a scar, cut when it was small and grown wide with the fruit. It is your own
      lettering: {words}
    plain: >-
      {loved.they} {loved?talks:talk} the whole time, about a neighbour, about the price of twine.
      You had forgotten how boring {loved.they} could be. You would not interrupt for anything.
    road:
      - text: >-
          {companion} comes by with a basket and offers to take a turn. You say that you are all
          right. Your arms have been shaking for an hour.
      - when: hunger
        text: >-
          After so many thin days on the road, you have been eating every second pear. “I can count,
          you know,” says the tree.
    deep: >-
      The ladder creaks upwards. The pears begin to arrive cold, then furred with frost, then
      faintly shining.
    strange: >-
      You glance down. The ladder goes on below your hands, into the grass, and someone down there
      who has missed you is holding it steady.
    close: >-
      “Have you still got it?” comes down through the leaves, meaning the ladder. And a little
      later, in another voice: “You can let go, you know. I’ve been standing on the branch for
      years.”
    question: What do you call up into the leaves?

  haircut:
    kind: reunion
    title: Hold Still
    gist: a haircut in a yard, from familiar hands
    themes: [birds, death-of-loved-ones]
    opening: >-
      You are on a stool in a yard with a cloth around your neck. Behind you, someone is cutting
      your hair. You know who by the way {loved.they} {loved?tilts:tilt} your head, with two
      fingers, like a jug.
    woven: >-
      It is {loved}, breathing through {loved.their} nose, the way {loved.they} {loved?does:do} over
      anything difficult. “Hold still.” One side is coming out shorter. You would not have it evened
      up for the world.
    anchor: loved-one
    anchored: >-
      You want to turn round. “Hold still,” {loved.they} {loved?says:say}, so you tell it to the
      fence, the thing you have carried all this way: {words} The shears pause. “I know,”
      {loved.they} {loved?says:say}. “Chin down.”
    plain: >-
      You want to turn round. “Hold still,” {loved.they} {loved?says:say}. Each lock that falls is a
      bad day from the road, and the sparrows are carrying them off to line their nests.
    road:
      - text: >-
          {companion} is waiting on the wall to go next, and can see who is behind you, and keeps
          smiling at something said over your head.
      - text: >-
          The comb snags. Out come two burrs, a twig, and a surprising amount of {behind}. “Do you
          never look where you lie down?”
    deep: >-
      A grey hair is found, and laid on your knee. “That one’s mine,” says the voice behind you.
      “I’m sorry about that one.”
    strange: >-
      The clippings on the cloth are red, then black, then white and curled. “Nearly down to yours,”
      says the voice, and the shears go on.
    close: >-
      {loved|The one with the shears} blows the clippings off your neck. “There. Now I’d know you
      anywhere.”
    question: What would you say to those hands, if you could turn round?

  folding-sheets:
    kind: reunion
    title: Corners
    gist: folding a valley-wide sheet with someone, four words at each meeting
    themes: [death-of-loved-ones, dogs, starvation]
    run_on: true
    opening: >-
      Two of you are folding a sheet so large that the other person is a speck across the valley.
      You walk towards each other, touch knuckles, trade corners, and back away. There is time for
      about four words at each meeting.
    woven: >-
      The speck grows, and is {loved}, chin clamped on a corner. “You never write,” {loved.they}
      {loved?says:say}. Half a <<mile|kilometre>> later: “Nor do I, though.”
    anchor: loved-one
    anchored: >-
      Along the hem, passing through your fingers over and over, runs a laundry mark in red thread:
      {words}
    plain: >-
      “You look thin,” they say. Half a <<mile|kilometre>> later: “Are they kind, your friends?”
    road:
      - text: >-
          {companion} has been posted in the middle of the valley to keep the sag off the thistles,
          and is tactfully studying the weave.
      - text: >-
          On the long walk back, {weather} gets into the sheet. You both shake it, once, hard, and
          the whole valley is clear to the top.
      - when: storm
        text: >-
          “Saw that sky. Worried,” you get at one meeting. You have half a <<mile|kilometre>> to
          think how to put it. “We were mostly underneath.”
    deep: >-
      Whole evenings are getting folded in. You see a lit window go under, and a dog you both knew.
    strange: >-
      At the next meeting you trade corners and, by some slip, ends. You back away up the wrong side
      of the valley, missing yourself terribly.
    close: >-
      The sheet is the size of a door, then a tray. You have both been slowing down. There is one
      fold left in it.
    question: What are your four words?

  low-tide-table:
    kind: reunion
    title: The Table at Low Tide
    gist: shelling peas on the sea bed with someone, until the tide turns
    themes: [death-of-loved-ones, deep-water, drowning, ghosts]
    opening: >-
      The sea has gone out for <<miles|leagues>> and left a table standing on the ribbed sand.
      {loved|Someone you never thought to see again} is sitting at it, shelling peas. {loved.they}
      {loved?pushes:push} the bowl towards you with one foot.
    woven: >-
      You sit. {loved} eats one pod in three and thinks you have not noticed. There is a small crab
      in {loved.their} cuff, and so much time that you talk about the crab.
    anchor: loved-one
    anchored: >-
      You split a pod and find a strip of paper where the peas should be: {words} {loved.they}
      {loved?reads:read} it upside down and {loved?goes:go} pink. “All this time?”
    plain: >-
      You had a speech ready. It turns out to be hard to give a speech while shelling peas, and
      after a while you stop wanting to.
    road:
      - text: >-
          Back on the shore, very small, {companion} is minding your boots, and has moved them up
          the beach twice already.
      - text: >-
          One pod has {ahead} in it, green and tightly packed. It is taken out of your hand and put
          to one side. “Not ready.”
    deep: >-
      Farther out stand other tables, hundreds, two figures at each. From all over the bay comes the
      small sound of peas dropping into bowls.
    strange: >-
      The peas are going from the bowl back into the pods. You have both been at it for hours,
      closing them up neatly, so that none of this will have happened.
    close: >-
      A bright line has appeared along the horizon. “That’s the tide,” says {loved|your host}. “Go
      on. Ask me the one you came with.”
    question: What do you ask?

  through-the-wall:
    kind: reunion
    title: The Next Room
    gist: someone they miss has the next room, and will listen all night
    themes: [death-of-loved-ones, ghosts]
    run_on: true
    opening: >-
      The inn has thin walls. In the next room somebody drops one boot, sighs, and takes a very long
      time about the other, and you sit straight up in bed. Only one person ever did that.
    woven: >-
      {loved} is <<eight inches|twenty centimetres>> away, feeling for the cool side of the pillow.
      You say {loved.their} name, not loudly. The bed stops creaking. “I thought that was your
      sniff,” says the wall.
    anchor: loved-one
    anchored: >-
      You put your mouth to the plaster and say it: {words} The bed next door stops creaking.
    plain: >-
      You try the corridor, but yours is the only door in it. So you go back and knock on the wall,
      the old knock, leaving off the last beat.
    road:
      - text: >-
          {companion}, in the other bed, gets up without a word, takes a blanket, and remembers
          something that needs seeing to in the stables.
      - text: >-
          On your side, {weather} is at the shutters. On the other you can hear, quite distinctly, a
          summer evening with the window open.
    deep: >-
      You lay your palm on the wall. A patch of it grows warm, a little higher than your hand, with
      the fingers spread.
    strange: >-
      You have been round the outside with a lamp. This is the end wall of the building. You come
      back to bed, and a third boot drops.
    close: >-
      Two knuckles, softly, just by your ear. Then the sound of someone settling with their back
      against the other side, ready to listen until morning.
    question: Where do you begin?

  heron-coat:
    kind: reunion
    title: On Loan
    gist: someone lost comes back for a walk, in a borrowed heron
    themes: [animal-harm, birds, body-horror, death-of-loved-ones, ghosts, possession]
    opening: >-
      A heron comes up the riverbank wearing a coat you know. It belongs to {loved|someone you have
      lost}. “I could only get the heron,” it says, in {loved.their} voice. “There was a queue.”
    woven: >-
      {loved} has not got the hang of the knees, and takes your arm over the rough ground. Halfway
      through asking how you have been, {loved.they} {loved?swallows:swallow} a frog. Neither of you
      refers to it.
    anchor: loved-one
    anchored: >-
      It stands on one leg while you go through the pockets. There is the note you always meant to
      slip in there, soft from rereading: {words}
    plain: >-
      You walk together. It has {loved.their} stoop, {loved.their} way of stopping dead to finish a
      sentence. Twice it breaks off to stare at the shallows, and apologises.
    road:
      - text: >-
          You introduce {companion}, who shakes the offered foot. The heron takes a long look, first
          with one eye and then with the other. “That one will do,” it tells you.
      - text: >-
          “I came in over {ahead},” says the heron. “I had a good look. Are you sure?” It does not
          press the point, which is new.
    deep: >-
      You ask what it is like, over there. The heron thinks. “You know when you’ve carried something
      a long way, and you put it down, and your arms float?”
    strange: >-
      “And what did you get?” it asks. You say that this is just you. “No,” says the heron kindly,
      “but it’s a good fit.”
    close: >-
      At the bend it says that the bird is wanted back by dawn. It lays its long dry head on your
      shoulder. “Next time I’ll try for something with arms.”
    question: What do you put in the coat pocket before it flies?

  unfinished-game:
    kind: reunion
    title: Your Move
    gist: an old opponent offers to let them take one move back
    themes: [death-of-loved-ones]
    run_on: true
    opening: >-
      The board is just as the two of you left it, except that moss has grown over the captured
      pieces. Your old opponent sits with their chin on their fist. They have not minded waiting.
    woven: >-
      You see where it went wrong: that corner, the day you {regret}. You have been defending it
      ever since with everything you have. “I’m not even looking at that side,” they say.
    anchor: regret
    anchored: >-
      You lift a piece and find something scratched on its base: {words} They lean over to look.
      “Oh, that,” they say. “You’ve been stuck on that for ages. It’s allowed to move, you know.”
    plain: >-
      You see at once that they could have won years ago, in a single move. They have been shuffling
      one piece back and forth so that you would have to keep coming.
    road:
      - text: >-
          {companion} is one of your pieces, carved in boxwood, a fair likeness. You could get a
          great advantage by giving that piece up. Your opponent waits, with interest, while you do
          not.
      - when: lost
        text: >-
          One of your pieces has been going round the same four squares since yesterday. Your
          opponent sighs, and nudges it with a fingernail until it faces the right way.
    deep: >-
      The squares, looked at closely, are fields. On one of them is a tent no bigger than a barley
      grain, and your opponent is careful to keep a sleeve clear of it.
    strange: >-
      You reach for a piece, and something takes you gently by the top of the head, lifts you
      <<an inch|a little>>, thinks better of it, and sets you down.
    close: >-
      “Tell you what,” says your opponent. “Take one back. Any move you like, as far back as you
      like.”
    question: If you take one back, what do you play instead?

  carried-in:
    kind: reunion
    title: Carried In
    gist: pretending to be asleep, so as to be carried in
    themes: [abuse, being-watched, death-of-loved-ones]
    run_on: true
    opening: >-
      You are small, and the cart has stopped, and you are pretending to be asleep so that someone
      will carry you in. It works. There is a shoulder that smells of rain and horse.
    woven: >-
      You do not need to look. Nothing sounds like {home} at night, with everything put away. The
      place slides on over you, a step at a time, like a sleeve.
    anchor: home
    anchored: >-
      “Where are we?” you mumble, and the answer comes through their breastbone, in the words you
      would use yourself: {words}
    plain: >-
      You know the way with your eyes shut: the gate, the dip in the path, the sideways turn to keep
      your head from the doorpost.
    road:
      - text: >-
          Somebody else has got {companion}, who is also pretending. You each open one eye, over
          your separate shoulders, and shut it again.
      - text: >-
          “All the way from {behind},” says the voice over your head, to someone holding a lantern.
          “And hardly a word of complaint.” This is generous.
    deep: >-
      Your legs lengthen on the way. By the stairs you are full grown, boots and all, with the whole
      road’s mud on you. The arms only shift their grip.
    strange: >-
      The gate, the path, the door. Then the gate again. They have been carrying you in for years,
      and all the rest is what you dreamt on the shoulder.
    close: >-
      You are laid down, and whoever it is stands there getting their breath. “I always knew when
      you were pretending,” they say. “I liked the walk.”
    question: If you open your eyes now, who do you see?

  rain-letter:
    kind: reunion
    title: Slow Post
    gist: a letter arrives as rain, and is caught in pans
    themes: [death-of-loved-ones]
    opening: >-
      A letter is arriving as rain. You run about a courtyard putting out pans and basins, and each
      drop that lands in one says a word. It is all in a voice you have not heard for a long time.
    woven: >-
      {loved} never could keep to the point. It comes down in gusts, with crossings-out. Over by the
      pump {loved.they} {loved?is:are} laughing at {loved.their} own joke so hard that the gutter
      overflows.
    anchor: loved-one
    anchored: >-
      Most of it falls on the roof and is lost. But the milk jug catches a piece whole, and it is
      your own words, being quoted back to you with enormous pleasure: {words}
    plain: >-
      The stewpot gets the news. The washtub gets a long complaint about their knee. An eggcup, out
      by itself near the gate, keeps getting “proud.”
    road:
      - text: >-
          {companion} runs out with a helmet and catches a paragraph, listens, turns scarlet, and
          hands it to you without spilling any.
      - text: >-
          “Mind how you go near {ahead},” says the frying pan, several times. It has been
          underlined, and comes down hard enough to bounce.
      - when: storm
        text: >-
          That wild night on the road, you now realise, was an earlier letter, sent when you had not
          written. This one begins by taking some of it back.
    deep: >-
      When the pans are full you stand out in it with your face up. Some of it is private, and runs
      down inside your collar.
    strange: >-
      One basin is filling with your reply. You have not sent it yet. It answers several things that
      are still up in the cloud.
    close: >-
      The shower thins. One last drop is fattening on the gutter, the postscript, and you hold out
      your hand.
    question: What does it say?

  wrong-verse:
    kind: reunion
    title: The Wrong Words
    gist: one voice in a crowded barn has the old wrong words
    themes: [death-of-loved-ones]
    run_on: true
    opening: >-
      In a crowded barn, five hundred strangers are singing a song you grew up with. Somewhere among
      them one voice has the second verse wrong, in exactly the way it always did.
    woven: >-
      Only {loved} ever thought that line was about a ferret. You have explained. You have drawn
      pictures. You start shoving through the crowd, and here it comes again, flat and confident:
      ferret.
    anchor: loved-one
    anchored: >-
      You climb on a barrel to look. You have no need to ask whose mistake that is; you have had the
      answer by you for years: {words} Far off by the doors, a head turns.
    plain: >-
      You work towards it under elbows and past wet coats. The fiddler sees your face and takes the
      verse round again, and again after that.
    road:
      - text: >-
          {companion} takes one look at you and goes ahead with both elbows out, begging everybody’s
          pardon and treading on them anyway.
      - text: >-
          The third verse is new, and is all about {creature}. You wonder how it got here so fast.
          The voice has that one wrong as well.
    deep: >-
      One by one the strangers go over to the wrong words, until the whole barn is roaring them and
      they have become the right ones.
    strange: >-
      You notice that the five hundred are only moving their mouths. They always were. There has
      only ever been the one voice, and the verse is about you noticing.
    close: >-
      A hand comes through the crowd and takes yours. There is no room to talk. The second verse is
      coming round once more, and you take a good breath, and get it wrong too.
    question: Where did the two of you last sing it?

  darning:
    kind: reunion
    title: Mending
    gist: their coat is mended, and every hole must be accounted for
    themes: [death-of-loved-ones]
    opening: >-
      Someone who used to look after you has your travelling coat across their knees. They put a
      finger through each hole and look at you, and you have to say how it happened.
    woven: >-
      One place is worn right through from the inside. “That’s thinking about {fear},” they say.
      “You always did it just there.” They cut a patch from something thick, and make it twice the
      size.
    anchor: regret
    anchored: >-
      The last is on the inside, over the ribs, where nothing could have snagged. You take a while.
      Then you say: {words} They nod and bite off a longer thread.
    plain: >-
      You tell the truth about most of them. At one small tear near the collar you say “brambles,”
      and they say “mm,” and sew it double.
    road:
      - text: >-
          They come to some stitches put in by {companion}, and look at them for a long time.
          “Dreadful,” they say, and leave them in.
      - when: ambush
        text: >-
          “And this?” You say that you were taken by surprise, on the road. They measure with finger
          and thumb from that hole to where your heart goes, and say nothing.
    deep: >-
      When the thread runs out they draw more from their own cuff. They are bare to the elbow by the
      end, and will not hear a word about it.
    strange: >-
      The next hole is one that you cannot account for. They look through it, and it is a different
      day on the other side, and the coat there has nobody in it.
    close: >-
      They hold the coat up to the window. Every darn is a different colour. “It’ll do to the end of
      the road,” they say, “so long as you stop doing that one thing.”
    question: What is the one thing?

  passing-barges:
    kind: reunion
    title: The Other Barge
    gist: a talk that lasts as long as two barges take to pass
    themes: [death-of-loved-ones, deep-water]
    run_on: true
    opening: >-
      Two barges are passing on a canal, at the pace of their horses. On the deck of the other,
      pegging out shirts, is {loved|a person you would give a year to talk to}. You both start
      walking sternward to stay level.
    woven: >-
      {loved} climbs over a coil of rope, a crate and a sleeping bargeman without once looking away
      from you. {loved.they} {loved?has:have} a peg in {loved.their} mouth, and you lose
      <<six feet|two metres>> that way.
    anchor: loved-one
    anchored: >-
      {loved.they} {loved?has:have} named {loved.their} boat since you last met. It slides by in
      yellow letters <<a foot high|as long as your arm>>, taken straight out of your heart: {words}
    plain: >-
      You get through the weather and everybody’s health. {loved.they} {loved?throws:throw} you an
      onion, having nothing else to hand.
    road:
      - text: >-
          {companion} has the tiller, and steers you with great skill into the reeds. It gains you
          nearly a minute.
      - text: >-
          The other barge is bound for {behind}. You use up four good <<yards|metres>> in explaining
          where not to eat.
    deep: >-
      Up on the towpath the two horses have understood, and have both found something wrong with a
      hoof.
    strange: >-
      The shirts on the line are yours, in order of size. The last few are ones you have not worn
      yet, and are already wet.
    close: >-
      You run out of deck together. The water widens. From among the shirts {loved|the small figure}
      shouts a question, and it reaches you perfectly: “Was it worth going?”
    question: What do you shout back?

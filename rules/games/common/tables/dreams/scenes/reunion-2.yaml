# Dreams: more meetings with those who have been missed.
scenes:
  coming-ready:
    kind: reunion
    title: Coming, Ready or Not
    gist: a game of hide and seek, resumed after years of counting
    themes: [abandonment, death-of-loved-ones]
    run_on: true
    opening: >-
      You have your face against a tree and you are counting. You have reached eleven million and
      something. It dawns on you that nobody ever said what to count to, and that you could simply
      turn round.
    woven: >-
      {loved} is behind a sapling about as thick as a broom. {loved.they} {loved?has:have} been
      there the whole time, with {loved.their} elbows in, shaking with the effort of not laughing.
    plain: >-
      The garden has run wild. Under the currant bushes, in plain view, are two feet that you have
      looked for in every town since.
    road:
      - text: >-
          {companion} was found ages ago, and is sitting on the roller being no help, gazing hard at
          everywhere except one place.
      - text: >-
          You look under a flowerpot, for form’s sake, and find {creature}. You apologise. That is
          some other game.
    deep: >-
      All over the garden things are keeping still: a tune, a good knife, the name of that friend
      with the ears. Nothing has ever gone. It has all been extremely good at this.
    strange: >-
      The counting has not stopped. It is coming from behind the house, in your voice, and you have
      a strong feeling that you should get under something.
    close: >-
      You walk about saying loudly that you cannot think where anyone could be. Once you say “found
      you”, it will be your turn to hide.
    question: How long do you make it last?

  seesaw:
    kind: reunion
    title: The Other End
    gist: an empty seesaw answers with a weight they know
    themes: [death-of-loved-ones, falling, ghosts]
    opening: >-
      There is a plank across a log, on a common, with the far end in the mist. You sit down to rest
      your feet, and rise slowly into the air. You would know that weight anywhere. It is
      {loved|someone you have not lifted in a long time}.
    woven: >-
      You start thinking about {fear}, and sink like a sack. The plank trembles. Out in the mist
      {loved.they} {loved?shuffles:shuffle} back, and back, to the last <<inch|sliver>> of wood, and
      up you come.
    plain: >-
      You go down, and push, and go up. It is a sort of conversation. You say that you are tired,
      and are told that you always were dramatic.
    road:
      - text: >-
          {companion} walks off along the plank to take a message, arms out, and comes back much
          ruffled, with a toffee.
      - text: >-
          From the top of each rise you can see {ahead}. You are kept up there a little longer every
          time, so that you can get used to the idea.
    deep: >-
      You find the spot where you both hang level, feet off the grass. It takes no effort at all. A
      season or so goes by underneath.
    strange: >-
      The mist thins for a moment, and you see that the plank bends, very gradually, right round the
      common. The far end is just behind you. Something is breathing on your neck, fondly.
    close: >-
      Then you are let down, gently, with none of the old bump. It is the first time that {loved|the
      other end} has ever resisted it.
    question: What did you always do to get your own back?

  hand-rabbit:
    kind: reunion
    title: The Rabbit
    gist: someone outside the tent does the old hand shadows on the canvas
    themes: [being-watched, death-of-loved-ones, dolls, ghosts]
    run_on: true
    opening: >-
      There is a rabbit on the wall of the tent, made by two hands and the moon. It has one bent
      ear. It has always had that ear, because of a stiff finger, and you know that if you go
      outside to look there will be only the moon.
    woven: >-
      You whisper that you still get frightened of {fear}. The hands think. They make something huge
      and shapeless, all knuckles, and let it loom. Then they turn it sideways, and it is the
      rabbit.
    plain: >-
      You get the whole programme, in the old order: the rabbit, the goat, the magistrate. The camel
      is still no good. You still say, “What is it?” and the hands are still offended.
    road:
      - text: >-
          {companion}, half asleep, puts up an arm and contributes a snail. The rabbit looks it
          over, and is gracious about it.
      - text: >-
          There is a new one, which takes some time to arrange, and proves to be {creature}. So you
          are being kept up with.
    deep: >-
      They do a house, with smoke, and somebody coming up the path to it. You count, and it could
      not be done with fewer than five hands. Others must have come.
    strange: >-
      The hands go on to do a tent, and a sleeper sitting up in it. Your arm lifts. You notice that
      you have always had one bent ear.
    close: >-
      At the end the rabbit comes undone, and is just a hand, flat on the canvas, waiting. You get
      your own out from under the blanket. You only ever learned the one.
    question: Which one did you learn, and who from?

  old-quarrel:
    kind: reunion
    title: As I Was Saying
    gist: an old argument resumes, and they have both changed sides
    themes: [death-of-loved-ones]
    opening: >-
      “And another thing,” says {loved|someone you have not seen for years}, sitting down beside you
      on a wall. It is the old argument. You feel it go through you like hot soup.
    woven: >-
      It is about the quickest way to {home}. You both draw it in the dust, with sticks. As tempers
      rise the drawings get better, until smoke is coming from the chimneys.
    plain: >-
      You have had years to think of your reply, and it is magnificent. It has three parts. Partway
      through the second, a passing carter takes off his hat.
    road:
      - text: >-
          You both appeal to {companion}, who listens to each side with care and says that it hardly
          seems to matter. It is lovely to have someone to turn on together.
      - text: >-
          “And I suppose it was your own idea, going to {ahead}.” You say that it was. “Hah,” comes
          the answer, and you have missed that noise so much.
    deep: >-
      The wall, you notice, is built of all the other times you had this out. It runs away over the
      hills, dry and tight, and there are ferns in it.
    strange: >-
      You are both a word ahead of your mouths. After a while you get down and go for a stroll, and
      can hear the two of you going on nicely back there.
    close: >-
      Then {loved|your old sparring partner} goes quiet. “I’ve been thinking,” {loved.they}
      {loved?says:say}, “and you may have been right.” You are horrified. You take the other side at
      once.
    question: What was the argument really about?

  from-memory:
    kind: reunion
    title: The Nose
    gist: drawing a face from memory, until the sitter comes to complain
    themes: [body-horror, death-of-loved-ones, losing-yourself]
    run_on: true
    opening: >-
      You are drawing a face from memory, on a barn door, and you cannot get the nose. You have
      rubbed it out so often that there is a dent. “Is that meant to be me?” says someone at your
      shoulder.
    woven: >-
      {loved} sits down on a bucket and turns to the light, with a put-upon air. You look and look.
      You had the whole left side wrong, and had been loving it anyway.
    plain: >-
      You say that it has been a long time. {loved.they} {loved?sighs:sigh}, {loved?takes:take} your
      chalky finger, and {loved?runs:run} it down the real one, bump and all, twice.
    road:
      - text: >-
          {companion}, who has only ever had your stories to go on, walks up and adds one short line
          by the mouth. That is what was missing.
      - text: >-
          {weather} has been getting at the chalk all night, and has softened the jaw. “Leave that,”
          says the sitter. “I like that.”
    deep: >-
      The door is thick with earlier tries, layer under layer, one for each time you have thought of
      that face. The hinges have had to be doubled.
    strange: >-
      Whenever you rub something out, there is a small patient noise behind you. You decide to leave
      the mouth alone until the conversation is over.
    close: >-
      “You’ll lose it again by morning,” says {loved|the sitter}. “Don’t fuss. Pick one bit and keep
      that, and I’ll come to it.”
    question: Which bit do you keep?

  once-a-lift:
    kind: reunion
    title: As Far as the Crossroads
    gist: a stranger who was once kind to them does not remember it
    opening: >-
      It is the same turnip cart, and the same driver, who picked you up once on the worst road of
      your life and asked no questions. You have thought of him every week since. He has no idea who
      you are.
    woven: >-
      You tell him that you mean to {hope}, and that it was on this seat you first thought you
      might. “Was it?” he says. “It’s a good seat.”
    plain: >-
      You remind him. The rain, the sack he put round you, the half of his dinner. He shakes his
      head. “I do that road a lot,” he says.
    road:
      - text: >-
          He pulls up for {companion}, who is standing in the ditch and has not asked, and reaches
          behind him for another sack.
      - when: hunger
        text: >-
          He hears your stomach, and without looking round he unwraps his dinner and breaks it. It
          is the same pie. You get the bigger half again.
    deep: >-
      You look behind you. Among the turnips sit dozens of people with sacks round their shoulders,
      all working up to telling him.
    strange: >-
      The crossroads goes by, and goes by again. He mentions that you never actually got down, that
      time, and he has not liked to say anything.
    close: >-
      The driver lets you off where he did before. “I’ll tell you who I do think about,” he says.
      “Somebody held a gate for me once.” He describes you exactly.
    question: What did you do once, without thinking, that somebody may still be grateful for?

  old-accent:
    kind: reunion
    title: Broad
    gist: the way they used to talk comes back, and has opinions
    themes: [body-horror, possession]
    run_on: true
    opening: >-
      You stub your toe, and out comes a word that you have not used since you were small. The rest
      follows it. Your whole old way of talking has come back, with its boots on, and is going round
      your mouth looking at what you have done to the place.
    woven: >-
      You say “gate”, properly, and there is the gate. You say “puddle”. By the time you are out of
      breath you have {home} all round you, as far as the voice carries.
    plain: >-
      It would like to hear what you mean by “perhaps”. It has fourteen words for mud, and hears
      that you have been managing with one.
    road:
      - text: >-
          {companion} cannot follow a syllable, but says afterwards that it is the first time you
          have sounded as if you were not carrying something.
      - text: >-
          You have a go at describing {land}. It takes three words, one of them about a pig, and the
          place will never frighten you in quite the same way.
    deep: >-
      Under the old voice there is an older one still, with only four or five noises in it. One
      means “again”. One means everybody you love, and also milk.
    strange: >-
      The voice goes on talking after you have shut your mouth. It is over by the hedge now, telling
      someone that you were never from round here.
    close: >-
      The voice cannot stay, it says; it only looked in. But it leaves one word under your tongue,
      for emergencies.
    question: What is the word, and what does it mean?

  shown-round:
    kind: reunion
    title: So This Is Where You Sleep
    gist: showing someone from home round the camp, by night
    themes: [being-watched, death-of-loved-ones]
    opening: >-
      {loved|Someone from your old life} has come to see how you are living, and you have had no
      time to tidy. You show {loved.them} round the camp on tiptoe. {loved.they} {loved?lifts:lift}
      the lid of the pot, and {loved?puts:put} it back.
    woven: >-
      “And all this is so that you can {hope}?” You say yes. It sounds thin, out here. {loved.they}
      {loved?nods:nod} slowly, and {loved?starts:start} re-tying your tent ropes, so that they will
      last that long.
    plain: >-
      {loved.they} {loved?feels:feel} your blanket between finger and thumb. You hear yourself
      saying that it is warmer than it looks, and that you do sometimes have vegetables.
    road:
      - text: >-
          You stop over {companion}, asleep with one arm out. “Is this the one you go on about?” The
          arm is put back under the covers.
      - text: >-
          You point out {land}, with a wave, as though you had laid it all out yourself. You are
          told that it must be a lot of work.
    deep: >-
      You walk out to the edge of the lamplight, where you go to be by yourself. There is a second
      flat stone there now, dusted.
    strange: >-
      The tour comes to your own bed, and you are in it. “You look worn out,” your guest whispers,
      and then, turning round, “and who did you say you were?”
    close: >-
      You wait for the verdict. {loved|Your guest} is buttoning up to go. “I couldn’t do it,”
      {loved.they} {loved?says:say}, and you realise that this is boasting, and that everybody is
      going to hear about it.
    question: What did you hide before the tour began?

  their-dream:
    kind: reunion
    title: Wrong Door
    gist: they stray into someone else’s dream of them
    themes: [death-of-loved-ones, unreality]
    run_on: true
    opening: >-
      This is not one of yours. The stairs are on the wrong side, and you have never worried about
      eels. You have got into a dream belonging to {loved|someone who misses you}, and you are just
      in time, because you are in it.
    woven: >-
      It is the day you {regret}. You brace yourself. But here it is over in a moment, and badly
      lit. The dream hurries on to some ordinary morning, which {loved.they} {loved?has:have} kept
      in far better repair.
    plain: >-
      You are taller here, and wearing a jacket that you had forgotten. All you have to do is come
      in from the yard. You do it most nights.
    road:
      - text: >-
          {companion} has come in with you by mistake, and, not being known here, is obliged to be a
          hatstand.
      - text: >-
          You can see {land} from the window, as imagined by someone with nothing to go on but
          worry. There are a great many more bears.
    deep: >-
      The floor is worn in a track where you always walk. The cup that you always pick up has had to
      be dreamt a new handle.
    strange: >-
      The one who usually plays you is waiting in the passage, with folded arms. It says that you
      are doing it all wrong, and that nobody will be taken in.
    close: >-
      {loved|The dreamer} looks up, and frowns. “You don’t usually have a cold nose,” {loved.they}
      {loved?says:say}. “Is that really you?” The walls are already going. {loved.they}
      {loved?is:are} about to wake.
    question: What do you get said before then?

  walk-you-back:
    kind: reunion
    title: I’ll Just See You Back
    gist: two people keep walking each other home, all night
    themes: [death-of-loved-ones, ghosts]
    opening: >-
      It is late, so you walk {loved|an old friend} to {loved.their} door. There {loved.they}
      {loved?points:point} out that you will now have to go back alone, so {loved.they}
      {loved?walks:walk} you to yours. This is the ninth trip.
    woven: >-
      Your end of the lane comes out near {home}, where one light is showing. You get close enough
      to smell supper every time. “I’d ask you in,” you say, and you both turn round.
    plain: >-
      You did the news on the first trip and the grievances on the third. Since the sixth you have
      hardly spoken, and it has been the best part.
    road:
      - text: >-
          {companion} is leaning on a gate about halfway, and has given up saying good night, and
          now merely lifts a finger.
      - text: >-
          The lane has started going by way of {behind}, which adds a good deal to the distance. You
          both say that it makes a change.
    deep: >-
      You have never seen past the other door. It is a little open, this time. There is a sound in
      there like a great many people being comfortable.
    strange: >-
      You meet the pair of you coming the other way, and stand in to the hedge. There is getting to
      be quite a lot of traffic.
    close: >-
      The sky is turning grey. You stop at the exact middle, by a water trough. “We could both go
      from here,” says {loved|your friend}. “On three.”
    question: Which of you looks round?

  instalments:
    kind: reunion
    title: A Bit Here, a Bit There
    gist: the scattered likenesses of someone line up for a moment
    themes: [body-horror, death-of-loved-ones, losing-yourself]
    run_on: true
    opening: >-
      For years you have been seeing bits of one person in strangers: the walk on a drover, the
      laugh coming out of a fishwife. Today, by pure chance, all those strangers have come to the
      same fair, and are drifting towards the same pie stall.
    woven: >-
      The drover steps behind the fishwife. A boy with the right ears bends to his shoe. And there,
      made of a dozen people, stands {loved}, looking at you with great surprise.
    plain: >-
      You climb on a mounting block and shut one eye. The shoulders come in from the left. The way
      of holding a parcel is just paying for something. There.
    road:
      - text: >-
          One piece is missing until {companion} wanders up, frowning at the prices. It is the
          frown. So that is why you took to {companion.them}.
      - text: >-
          The last to arrive has come all the way from {behind}, with the back of the neck. You
          followed it down two streets once, and had to pretend to want a shop.
    deep: >-
      Across the square a woman you have never seen is looking your way with one eye shut. You keep
      very still. You seem to be somebody’s chin.
    strange: >-
      When you move, your own walk goes off with a tinker. A girl has your voice. There is not much
      left on this spot except the point of view.
    close: >-
      It holds for about a breath. “Oh, there you are,” say several people, a word each. Then the
      pies are ready.
    question: Which bit of {loved.them} would a stranger see in you?

  the-giggles:
    kind: reunion
    title: Don’t Look at Me
    gist: helpless laughter with an old accomplice, at a solemn occasion
    themes: [being-watched, death-of-loved-ones]
    opening: >-
      It is the most solemn occasion there has ever been. Five kings are present. You are managing
      well until you notice, across the aisle, {loved|the one person you must never sit opposite},
      looking very hard at the floor.
    woven: >-
      A herald rises to deliver the Great Address, on the subject of {fear}. You have dreaded it all
      your life. He has a whistle on the letter S. Across the aisle, a shoulder starts to go.
    plain: >-
      The Lord High Steward kneels, and his knee makes a noise like a small question. You think
      about sad things. You hear, from over there, one tiny snort.
    road:
      - text: >-
          {companion} passes you a handkerchief, supposing that you are overcome, and pats your arm.
          This very nearly finishes you.
      - text: >-
          A silence is now observed in honour of {creature}. It is to last a quarter of an hour.
          Somebody’s stomach opens the proceedings.
    deep: >-
      It is the same laugh, you realise, that you had to put away unfinished all those years ago. It
      has kept perfectly. It has, if anything, come on.
    strange: >-
      The kings have turned round, and so have the carvings, and the backs of the chairs. Nobody is
      angry. They would like it explained, as they have never been real enough to get it.
    close: >-
      You are both put out, and lie on the steps, wheezing. “Oh, I have missed you,” says
      {loved|your accomplice} at last, and then, “The hats,” and you are off again.
    question: What could always set the two of you off?

  long-yawn:
    kind: reunion
    title: Catching
    gist: a yawn, passed from stranger to stranger, arrives from someone they miss
    themes: [death-of-loved-ones, possession]
    opening: >-
      There is a yawn coming up the valley. A mower has it, and gives it to a girl on a gate, who
      gives it to a horse. It has crossed three countries in this way. When it reaches you there is
      a little squeak at the end, and only {loved|one person} ever did that.
    woven: >-
      It was started very late, by someone sitting up to hear whether you had managed to {hope}. You
      can feel the chair, and the stiff neck, and no intention whatever of going to bed.
    plain: >-
      You get all of it: the stretch, the wet eyes, the small smack of the lips. For as long as it
      lasts you are wearing that face from the inside, and it is not unhappy.
    road:
      - text: >-
          {companion} catches it from you, squeak and all, and cannot understand why you ask to see
          that again.
      - text: >-
          It came by way of {behind}, and missed you by a day. It had to spend the night in a toll
          keeper.
      - when: lost
        text: >-
          It has been round every one of your wrong turnings, from shepherd to shepherd, and has
          left that whole district unfit for work.
    deep: >-
      At the very top, where your ears shut, you can hear the room that it came from. Something is
      being put back on a shelf. Somebody is about to say, “Well.”
    strange: >-
      The yawn does not close. The hills get it, and then the sky, and you see a long way down the
      evening, to where it has not been finished.
    close: >-
      Now you feel one of your own beginning. A pedlar is just setting off down the valley, in the
      right direction. You hurry round and get in front of him.
    question: What do you hope will still be in it when it gets there?

  pan-lid:
    kind: reunion
    title: Two Flashes
    gist: signalling across forty <<miles|kilometres>>, with no agreed code
    themes: [death-of-loved-ones]
    opening: >-
      Something is winking on the farthest hill. It is {loved|someone you know}, with a pan lid. You
      snatch up your own and flash back, and only then remember that the two of you never agreed on
      a code.
    woven: >-
      The light comes from the direction of {home}, and has picked things up on the way. Each flash
      that crosses your face is a little warm, and smells of the place on a washing day.
    plain: >-
      Three long, one short. That is either “all is well” or something about a chimney. You send
      back two short, and are evidently thought very funny.
    road:
      - text: >-
          {companion} is keeping a list of the signals, and reports that so far it is all one word,
          with no sign of its ending.
      - text: >-
          {weather} comes between you for an hour. When it has gone by, the light is still going, in
          the middle of a long story, and has not noticed.
      - when: lost
        text: >-
          The light was there all the while that you were going in circles, it seems, and is now
          giving you its opinion of that, at some length.
    deep: >-
      The sun goes down, and you both carry on with the moon. It is a slower way of talking, and you
      get on to things that you would not have raised by day.
    strange: >-
      You lower your lid, and the far light dips. You scratch your ear, and it wobbles. Then you
      keep quite still, and are so relieved when it does something else.
    close: >-
      In the end you both give up signalling and just hold the lids steady, each with a spot of
      light on the chest.
    question: What do you think was being said?

  old-enemy:
    kind: reunion
    title: Best of Three
    gist: their childhood enemy turns up, the only one who remembers everything
    themes: [abuse]
    run_on: true
    opening: >-
      Of all the people you have longed to see, the dream has sent the great enemy of your
      childhood. They have gone bald. They have brought the same conker, on the same string, and
      they say that it was never properly settled.
    woven: >-
      “I knew you were frightened of {fear},” they say, taking aim. “I saw your face once. I could
      have told everybody.” You ask why they never did. “It wasn’t that sort of feud.”
    plain: >-
      Between swings you go over the old ground: the wall, the pump, the man who shouted about his
      beans. Nobody else living knows what you mean by “the Bad Corner”.
    road:
      - text: >-
          {companion} offers to see this person off for you. You are both rather shocked. You
          explain that it is a private matter, and ask {companion.them} to hold the coats.
      - text: >-
          They have heard about {creature}, and are put out. “I suppose you have all sorts now,”
          they say. You assure them that it was nothing serious.
    deep: >-
      Your enemy has followed your whole career, so as to resent it. They have it by heart. They
      remind you of two fine things you did that you had clean forgotten.
    strange: >-
      They mention the time that you moved away, and the time that you stayed. They remember both.
      They ask which one this is, so as to know what to hold against you.
    close: >-
      Your conker flies to bits. Your enemy looks at the empty string, stricken. “Best of three,”
      they say quickly. “Best of five.”
    question: What did the two of you first fall out over?

  dreadful-cake:
    kind: reunion
    title: Your Favourite
    gist: someone has made them the dreadful cake they once praised
    themes: [death-of-loved-ones, ghosts]
    opening: >-
      The cake is on the table. It is grey, and wet in the middle, with the caraway. You said once,
      to be kind, that you liked it, and you got it on every great occasion from then on.
    woven: >-
      {loved} has carried it a very long way, from wherever {loved.they} {loved?is:are} now, and
      stands over you with the knife. “I know what you’re like,” {loved.they} {loved?says:say}, and
      {loved?cuts:cut} you a double slice.
    plain: >-
      The person who made it is standing over you, floury to the elbows, trying not to look as if it
      matters. You had thought that you would never have to eat it again.
    road:
      - text: >-
          {companion} accepts a piece, chews for some time, and meets your eye. You shake your head
          very slightly. “Delicious,” says {companion}, a friend for life.
      - when: hunger
        text: >-
          You have been on short rations for days, and would have said that you could eat anything.
          It is interesting to find the limit.
    deep: >-
      There are things baked into it, for luck: a thimble, a bean, a wet afternoon when neither of
      you could think what to say. You get them all.
    strange: >-
      Each slice you finish is back on the cake, and a slice of the room is missing. You can see
      stars through the place where the dresser was.
    close: >-
      It is every bit as bad. You can hardly see it for tears. “I know you never liked it,” says
      {loved|the cook}, comfortably. “It was the trying I was so fond of.”
    question: What else did you never tell {loved.them}?

  pepper:
    kind: reunion
    title: Pepper
    gist: every sneeze is answered by a voice they miss
    themes: [death-of-loved-ones, ghosts]
    run_on: true
    opening: >-
      You sneeze, alone on a moor, and from nowhere a voice says, “Wrap up.” It is what one person
      always said. You stand there with your heart going. Nothing more comes, and you begin turning
      out your pack for the pepper.
    woven: >-
      It is {loved}, all right. You get two words a sneeze. “Wrap up,” {loved.they}
      {loved?says:say}, and, “You again?” and later, when your eyes are streaming, “Daft article,”
      with such tenderness that you waste the next one.
    plain: >-
      You get two words a sneeze. By noon you have had “Still here,” and “Not bad,” and “Mostly
      gardening,” and you can hardly stand.
    road:
      - text: >-
          {companion} grasps the situation at once, and goes off across the heather, and comes back
          with an armful of flowering grass.
      - when: cold
        text: >-
          That chill you took on the road is the best luck you have had in years. You get an entire
          anecdote.
    deep: >-
      You learn to hang on the very edge of one, with your face screwed up. In that bright,
      stretched moment there is a whole room, and somebody turning round in a chair.
    strange: >-
      With each sneeze the moor comes back slightly different. A hill has moved; the sheep are in
      rows. “Wrong one,” says the voice. “Try again.”
    close: >-
      There is one pinch left in the corner of the paper. You fold it up small, and put it somewhere
      dry.
    question: What are you saving it for?

  hedge-apology:
    kind: reunion
    title: Both Sides of the Hedge
    gist: rehearsing an apology, they overhear one being rehearsed for them
    themes: [death-of-loved-ones, guilt]
    opening: >-
      You are walking up and down behind a hedge, practising an apology. It is some time before you
      notice that the muttering on the other side is not an echo. {loved|Someone you parted from
      badly} is over there, practising too.
    woven: >-
      You have got as far as the day you {regret}. So has the other voice. It seems to think that
      the whole thing was its own doing, and has been lying awake on your material.
    plain: >-
      You stop to listen. It is about something that you do not even remember, to do with a jug. It
      has clearly been weighing on {loved.them} for years.
    road:
      - text: >-
          {companion}, who is trimming the top of the hedge and can see you both, has been clipping
          the same twig for half an hour.
      - text: >-
          The hedge runs all the way back to {behind}. You can see the path that you have worn along
          it, and through the roots, <<a foot|an arm’s length>> away, the other path.
    deep: >-
      It is a very fine hedge, for something that neither of you meant to plant. There are sloes on
      it. It has kept the wind off two whole lives.
    strange: >-
      You lose your place, and the other voice prompts you. It loses its own, and you supply the
      line. Neither of you can now recall who is going to be sorry.
    close: >-
      There is a gap a little farther on. You both arrive at it, and every word goes out of your
      head. “You’ve got a leaf on you,” says {loved|the other one}.
    question: What do you say instead of the speech?

  borrowed-spade:
    kind: reunion
    title: I’ve Brought Your Spade Back
    gist: returning a borrowed spade, years late and worn to nothing
    themes: [body-horror, death-of-loved-ones]
    run_on: true
    opening: >-
      You borrowed a spade, for the afternoon, and here you are at last on the step with it. It has
      had two new handles. The blade is worn to the size of a spoon. The door is opened by
      {loved|the person who lent it}.
    woven: >-
      {loved.they} {loved?runs:run} a thumb along the edge, and {loved?stops:stop} at a deep notch.
      You explain that it dates from the day you {regret}. “Stony ground,” {loved.they}
      {loved?says:say}. “You’d have hit it whichever way you dug.”
    plain: >-
      You start on your excuses. {loved.they} {loved?is:are} not listening; {loved.they}
      {loved?is:are} sighting down the shaft, and looking at the shine where your hands go. “You’ve
      used it,” {loved.they} {loved?says:say}, delighted.
    road:
      - text: >-
          You confess that you have been lending it on to {companion}. “I should hope so,” is the
          answer. “Where do you think I got it?”
      - text: >-
          A crumb of {land} drops off the blade. It is picked up, rubbed, and smelled. “Fancy my
          spade getting all that way.”
    deep: >-
      Through the door you can see the wall where the tools hang. It is all empty nails, hundreds of
      them. You have never seen anyone look so well off.
    strange: >-
      You are asked if you have finished with the hands as well. You had quite forgotten. You start
      looking for the place where they undo.
    close: >-
      Then the spade is put back in your arms. “I don’t need it just yet,” says {loved|its owner}.
      “Bring it round another time.” You both know that this is how you get to come again.
    question: What else of {loved.theirs} are you still using?

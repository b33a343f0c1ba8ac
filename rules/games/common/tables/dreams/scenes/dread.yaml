# Nightmares: meeting what the sleeper fears most.
scenes:
  tooth-toll:
    kind: dread
    title: Small Change
    gist: a toll road that is paid in teeth, until they run out
    themes: [body-horror, death-of-loved-ones, injury, self-harm, sexual-content, teeth]
    run_on: true
    opening: >-
      The toll is one tooth. It comes out easily, with a little sigh, and the gate opens. Fifty
      <<yards|metres>> on there is another gate. You had not realised that it was that kind of road.
    woven: >-
      The road goes to {home}, so there is no question of turning back. You can see the roofs from
      the twentieth gate. You practise what you will say when you get there, and have to keep
      choosing softer words.
    anchor: fear
    anchored: >-
      Each gatekeeper gives you a ticket, and they all say the same: {words} You begin to understand
      that this is the destination.
    plain: >-
      You spend the back ones first. You get quite shrewd about it. You pass people sitting on the
      verge with their lips fallen in, and think that they should have planned.
    road:
      - text: >-
          {companion} is short at the ninth gate, and you say not to be silly, you have plenty, and
          pay for two.
      - text: >-
          You ask how many more gates there are before {ahead}. The keeper asks you to open wide,
          and counts, and says, “One more than that.”
    deep: >-
      The road is cobbled, small and white. Here and there you know one by a chip, from a smile you
      used to see every day.
    strange: >-
      The gateposts are wet, and set in pink. Far ahead, the road lifts its tip and feels along them
      for the place where you used to be.
    close: >-
      At the last gate you run your tongue all the way round and find nothing. The keeper is
      understanding. He looks you up and down, and says that they take other things.
    question: What do you offer?

  not-missed:
    kind: dread
    title: The Gap Closes
    gist: they drop behind, and the party closes the gap without noticing
    themes: [abandonment, birds, losing-yourself]
    opening: >-
      You stop to get a stone out of your boot, and the others walk on. You watch the space where
      you were. They keep it for a few paces, and then, without anyone noticing, they spread out a
      little.
    woven: >-
      {loved} is with them, and will certainly notice. At the top of the rise {loved.they}
      {loved?stops:stop}, and {loved?frowns:frown}, and {loved?pats:pat} {loved.their} pockets. It
      was the tinderbox. It was in the other pocket.
    anchor: loved-one
    anchored: >-
      You shout after them, the dearest thing you know: {words} One of them lifts their head.
      “Curlew,” says another.
    plain: >-
      They make better time. Someone tells your story, the one about the goat, as having happened to
      them, and it gets a bigger laugh.
    road:
      - text: >-
          {companion} turns to say something to you, as always at this time of day, and says it to
          the next person instead. It goes down just as well.
      - text: >-
          You hear them going over the business with {creature}. It all happened just the same. The
          part where you were so useful is done by a tree.
    deep: >-
      You follow them for years. You see them old, at a table, counting over everyone they ever
      travelled with, even the mule, and sitting back satisfied.
    strange: >-
      You get the stone out at last and look at it, and it is you. The boot is much more comfortable
      now. It hurries off to catch the others.
    close: >-
      One night you stand at the edge of their camp. One of them is holding your cup, turning it
      over. “Whose is this?” they say. “It’s a good cup.”
    question: What would you want them to be unable to do without you?

  grandmothers-steps:
    kind: dread
    title: Only When You Blink
    gist: a figure across a field comes one furrow nearer with every blink
    themes: [being-hunted, being-watched, body-horror, confinement, eye-harm]
    run_on: true
    opening: >-
      There is someone standing at the far side of a ploughed field. They are doing nothing at all.
      You blink, and they are standing one furrow nearer. You count the furrows, and make it forty.
    woven: >-
      At thirty furrows you know what they have come about. You have always been afraid of {fear},
      and thought that it was just a way you felt. It was somebody, setting out from a long way off.
    anchor: fear
    anchored: >-
      They are holding something up for you to read, a board on a stick. At thirty furrows you can
      make it out: {words} At twenty you see that it is their name.
    plain: >-
      The wind gets up, full of grit. You hold your eyelids open with your fingers. You lose six
      furrows to a sneeze.
    road:
      - text: >-
          {companion} offers to watch for you while you rest your eyes. You have a lovely long
          blink. “Sorry,” says {companion}. “Which one did you mean?”
      - text: >-
          {weather} comes across the field, straight into your face. They wait politely for it to
          get to you, gathering up the skirts of their coat.
    deep: >-
      You try walking backwards, and your heels meet a wall. It is warm. It has been built, quite
      recently, out of all the times you said you would think about this later.
    strange: >-
      You shut one eye, as an experiment, and half of the stranger comes. The other half stays where
      it was, looking hurt.
    close: >-
      One furrow. You can see the pores of the stranger’s skin. Your eyes are streaming, and they
      are looking at you with such sympathy; they know that nobody can keep it up.
    question: What do you see in their face, before you blink?

  narrow-way:
    kind: dread
    title: The Squeeze
    gist: wedged in a narrowing passage, with the others following behind
    themes: [confinement, darkness, dying, injury, paralysis, suffocation]
    opening: >-
      The passage is fine if you go on your stomach. Then it is fine if you put one arm ahead and
      leave one behind. Then there is a place where you have to breathe all the way out, and you do,
      and slide in.
    woven: >-
      Just ahead, where it opens out, you will be able to {hope}. You can feel the draught of it on
      your fingertips. You breathe out a little more than you had, and gain
      <<an inch|a finger’s length>>, and the draught stops. You are a perfect fit.
    anchor: hope
    anchored: >-
      Your forward hand finds letters cut in the rock, and spells them out: {words} After that there
      is an arrow. It points on, into a crack the width of a coin.
    plain: >-
      The rock is polished here. It fits your cheek, your hip, the old break in your toe. It has a
      little notch for your belt buckle.
    road:
      - text: >-
          Somewhere behind, {companion} is asking whether to bring the packs through or leave them
          blocking the entrance. You have not the breath to answer.
      - text: >-
          It was to have saved two days over going through {land}. You think of all that room, lying
          about up there with nobody in it.
      - when: quicksand
        text: >-
          You find yourself thinking fondly of the quicksand, which at least gave a little when you
          breathed.
    deep: >-
      Through the stone you feel other hearts going, above and below, dozens of them, each in its
      own place. Some are very slow. None has stopped.
    strange: >-
      Your forward hand touches something, and it is the sole of a boot. It has your patch on it.
      You give it an encouraging pat.
    close: >-
      Somebody touches the sole of your foot. “Keep going,” they call cheerfully. “We’re all right
      behind you.”
    question: Who did you tell that you knew the way?

  wasp-paper:
    kind: dread
    title: The Hum
    gist: home and family turn out to be paper, worked by wasps
    themes: [body-horror, death-of-loved-ones, dolls, eye-harm, insects, losing-yourself,
      possession, unreality]
    run_on: true
    opening: >-
      You are home, and everyone is glad, and there is a hum. You lean on the wall and your elbow
      goes through. It is grey paper, in layers. So is the table. It has all been very well
      observed.
    woven: >-
      They have done the whole of {home}, even the places that only you knew about. Someone dear
      comes to embrace you, weighing nothing. Behind their eyes, small striped bodies are hurrying
      to make the smile.
    anchor: home
    anchored: >-
      They have even done the writing over the door, in chewed wood, without knowing that it was
      writing: {words} Someone dear embraces you, weighing nothing. Behind their eyes, wasps are
      hurrying to make the smile.
    plain: >-
      Someone dear comes to embrace you, weighing almost nothing. Behind their eyes, small striped
      bodies are hurrying to make the expression.
    road:
      - text: >-
          You turn to warn {companion}, who has been caught in a shower and is going soft down one
          side. “What?” says {companion}, a little out of time with the mouth.
      - text: >-
          Through the back window you can see them building {ahead}. There are only a few grey
          chambers so far, on a stalk, but they have days yet.
    deep: >-
      You ask how long it has been like this. The hum drops while they confer. “Always,” says the
      mouth. “We did your whole childhood.”
    strange: >-
      It comes to you that you have a job to do. You are one of thirty who work the left eyebrow,
      and you have been daydreaming again.
    close: >-
      You run out into the lane and stand with your hands over your ears, and the hum is louder that
      way.
    question: What would you check, to be sure that you are still you?

  wrong-return:
    kind: dread
    title: Someone Got Home First
    gist: a better version of them has already got home
    themes: [abandonment, being-watched, losing-yourself, unreality]
    opening: >-
      You reach home at night and look in at the window. You are already there. You got back months
      ago, by the look of it, and you are drying a dish. Everyone seems so much more relaxed.
    woven: >-
      The other one has found out how to {hope}. It did so one wet afternoon, you gather, without
      going anywhere or making a fuss. Nobody had to be left. It does not even seem to think that it
      was difficult.
    anchor: home
    anchored: >-
      You rap on the glass and cry out your claim to the place: {words} Inside, without looking
      round, the other one says it too, and says it with more feeling.
    plain: >-
      The other one is a good listener. It has mended the thing you always said you would mend.
      Someone passing behind it touches its neck, as they never did yours.
    road:
      - text: >-
          {companion} is in there, with both feet on the fender. So it was the other one who
          finished the journey. You try to think where you could have been changed over.
      - text: >-
          It turned round when you all left {behind}, you gather. It said that some things were more
          important. You remember having the thought, and walking on.
    deep: >-
      One of your family comes to close the shutter and sees you. They know you at once. “Please,”
      they mouth. “Please don’t.”
    strange: >-
      You breathe on the pane, and it does not mist. Inside, the other one glances at the dark
      window and tidies its hair, and your hand goes up.
    close: >-
      Later the other one comes out with a plate of scraps and sets them on the step. “I won’t tell
      them you came,” it says. “Is there anything you’d like me to be better at?”
    question: What do you say?

  upward:
    kind: dread
    title: The Long Way Up
    gist: they notice that the sky is down, and the grass is giving
    themes: [dying, falling]
    run_on: true
    opening: >-
      You are lying on your back in the grass, looking at the stars, when you understand that you
      have had it the wrong way round. That is down. You are stuck to a ceiling, and have been all
      your life, by nothing but not having noticed.
    woven: >-
      A long way off you can make out {home}, hanging from the same ceiling by the doorsteps.
      Everyone there is asleep. You try very hard not to think about them, in case it is catching.
    anchor: fear
    anchored: >-
      The stars below you have drawn together into a line, like stones at the bottom of a shaft, and
      you can read it: {words}
    plain: >-
      You wind your fingers into the grass. Your hair is hanging towards the sky. A coin slides out
      of your pocket and goes, winking, for a very long time.
    road:
      - text: >-
          You think of {creature}, somewhere out there, going about over that frightful drop without
          a care. You would not wish it on anyone to be told.
      - text: >-
          You can see the whole of {land} hanging there on either side of you, and how little any of
          it is fastened. Some grit is already trickling off.
    deep: >-
      Some of those lights are other people. They noticed long ago, and they are still going, and
      they have had time to stop screaming and start again.
    strange: >-
      Then you see that the stars are stuck to something too, and have not noticed either. One of
      them, directly below you, has just begun to think.
    close: >-
      The roots are giving, a few at a time. Beside you {companion|a companion} stirs, safe and
      heavy, and mumbles, “What is it? What’s the matter?”
    question: Do you tell {companion.them}?

  good-hands:
    kind: dread
    title: Helping
    gist: their hands have been out at night, granting their worst wishes
    themes: [body-horror, corpses, death-of-loved-ones, dogs, guilt, injury, possession, violence]
    opening: >-
      You wake to find that your hands have been up for hours. They are cold, and there is earth
      under the nails. They lie on the blanket like dogs that have been at something.
    woven: >-
      They have been thinking about the time that {loved} let you down. You had forgiven it long
      ago, and you tell them so. They pat your cheek. They know how soft you are, and that it has to
      be left to them.
    anchor: loved-one
    anchored: >-
      The left one uncurls to show you a list. There is only one entry, and you know it by heart:
      {words} They have not crossed it off yet. They wanted you to be there.
    plain: >-
      They do up your buttons. They are especially gentle with you today, and keep patting your
      face. When you ask what they did, one lays a finger on your lips.
    road:
      - text: >-
          {companion} took the last of the bread yesterday, and you thought nothing of it, or hardly
          anything. You notice that one bedroll has been very neatly put away.
      - text: >-
          They are scratched to the wrist, and have burrs in their cuffs from as far back as
          {behind}. There was someone there who was a little short with you.
    deep: >-
      They have been listening all your life, you realise, to every small thing you wished for in a
      temper. They have never been able to tell when you were joking.
    strange: >-
      You count them, and get three. The new one is shy, and keeps behind the others. They are
      showing it where everything is.
    close: >-
      {loved|someone you love} is coming up the path, waving. Your right hand waves back. Your left
      has gone behind you and is feeling along the table.
    question: What do you shout?

  last-candle:
    kind: dread
    title: <<Inch|Stub>> of Candle
    gist: whatever leaves the candlelight is gone for good
    themes: [being-hunted, body-horror, cannibalism, darkness, death-of-loved-ones, dying, fire,
      losing-yourself]
    run_on: true
    opening: >-
      You have <<an inch|a stub>> of candle, and the dark is taking things for good. Whatever the
      light leaves is gone. You turned away from the door a moment ago, and now there is no use
      going to look for it.
    woven: >-
      {loved} is across the table, leaning well in, and being sensible about it. {loved.they}
      {loved?has:have} already done without the back of {loved.their} chair. “Keep it your side,”
      {loved.they} {loved?says:say}. “I can see perfectly well.”
    anchor: fear
    anchored: >-
      By the flame you can see one line on the wall, and you cannot stop spending light on it:
      {words} Behind you, the bed goes, and the window.
    plain: >-
      You began with a room. You have a table, most of a chair, and two friends, if they keep their
      heads close together.
    road:
      - text: >-
          {companion} says that there are more candles in the pack, and it will not take a moment,
          and leans back to reach it. You wonder who you were about to shout at.
      - text: >-
          For a while you could hear {weather} outside, and it was company. Then you moved your
          hand, and there has never been any such thing as outside.
    deep: >-
      You can hear the dark eating, out there. It is a tidy sound. It does the names as well, so
      that you know you have lost something only by the shape of your mouth.
    strange: >-
      You notice that the flame casts a shadow, and that the room is in the shadow, and you are too.
      It is the light that has been taking things.
    close: >-
      The wick leans over. The circle is the size of a plate now, and you have already had to let
      your feet go. There is room in it for one thing.
    question: What do you hold in the light?

  kind-faces:
    kind: dread
    title: Everyone Is Being So Kind
    gist: they are old and confused, and the journey was never real
    themes: [confinement, death-of-loved-ones, dolls, illness, losing-yourself, unreality]
    opening: >-
      Everyone is being very kind. They have cut up your food. When you ask how far you have to walk
      today, they glance at each other, and a grey-haired woman says, “Not far, love.”
    woven: >-
      You explain that you have to get on, because you mean to {hope}. “That’s right,” she says.
      “After your nap.” Somebody new asks what you mean, and is told in the passage that it was all
      a long time ago, and nothing came of it.
    anchor: fear
    anchored: >-
      A card has been pinned to your shirt, for visitors. You read it upside down: {words} Below
      that it says, “Do not bring this up.”
    plain: >-
      You tell them about the camp, your companions, the country you must cross. They have heard it.
      One of them moves her lips along with the names.
    road:
      - text: >-
          You ask for {companion}. There is a short silence, and then someone fetches a bolster with
          a face drawn on it, worn quite thin with talking to.
      - text: >-
          You warn them about {creature}. They thank you, and one of them goes and moves the coat
          stand to where you cannot see it.
    deep: >-
      At the window is a yard with a wall round it. You know that puddle; you were three days
      getting across it. You know that heap of sand.
    strange: >-
      For a moment it all comes clear, and you know the room, and her name, and the year. Then you
      see, behind her ear, a tent peg.
    close: >-
      The woman tucks the blanket round your knees. She has your chin. “Do you know who I am today?”
      she asks, and gets her face ready.
    question: What do you say to her?

  snake-belt:
    kind: dread
    title: Lie Still
    gist: a snake in their blankets is measuring them
    themes: [being-hunted, cannibalism, dying, losing-yourself, paralysis, snakes, suffocation]
    run_on: true
    opening: >-
      Something has come into your blankets for the warmth. It began at your ankle some time ago,
      and it is still arriving. The head is resting in the hollow of your throat.
    woven: >-
      You think about {fear}, to steady yourself, and it is like thinking of an old friend.
      Meanwhile the snake lies out along you, perfectly straight, from heel to ear. It draws up
      <<an inch|a little>>, and tries again, to be sure.
    anchor: fear
    anchored: >-
      As it pours across your wrist you feel a pattern in the scales, repeating, and against your
      will you learn to read it: {words} Then the snake lies out straight beside you, measuring.
    plain: >-
      It stretches out along you, perfectly straight, from your heel to your ear. It draws up
      <<an inch|a little>>. It stretches out again, to be sure of the figure.
    road:
      - text: >-
          {companion} murmurs from the next blanket that it is a cold night, and asks whether that
          is your foot. It is not your foot.
      - text: >-
          It has come in out of {weather}, and you cannot blame it. From the sound of the tent flap,
          so has its family.
    deep: >-
      It has matched its breathing to yours. Each time you breathe out, it takes in the slack, with
      the tact of an old servant.
    strange: >-
      You are no longer sure which of you came in for the warmth. One of you is long and calm, and
      the other has all those stiff, frightened corners.
    close: >-
      Morning comes. Your companions get up, and roll their beds, and {companion|one of them} comes
      over, grinning, drawing back a foot to kick you awake.
    question: What can you say with only your eyes?

  guest-of-honour:
    kind: dread
    title: The Guest of Honour
    gist: a loving village fattens them, and they cannot bear to leave
    themes: [being-hunted, cannibalism, captivity, death-of-loved-ones, dying, self-harm,
      starvation, violence]
    opening: >-
      The village is so glad you have come. They give you the best chair and will not let you lift a
      finger. They bring cream, and chestnuts, and more cream. Nobody else is eating.
    woven: >-
      They have gone to such trouble to find out how things are done where you come from. They have
      sent all the way to {home} for the herbs. “We like it to be what you were raised on,” says an
      aunt. “It goes better.”
    anchor: hope
    anchored: >-
      They ask what you want most in the world, and you tell them: {words} A murmur goes round. “Oh,
      that always makes them tender,” says an aunt.
    plain: >-
      The cook rubs your shoulders with oil, and then with something that smells like sage. You ask
      what the feast is called, and they tell you, and it is your name with “day” on the end.
    road:
      - text: >-
          {companion} has been put at a side table, with a plain biscuit, and is rather offended.
          That one, an uncle whispers, is being saved for the spring.
      - when: hunger
        text: >-
          They feel your arm, after these lean days on the road, and some of them have tears in
          their eyes. They will wait, they say. They will get you right.
      - text: >-
          They were so afraid that you would go straight on to {ahead}. The people there have no
          idea. They would just have boiled you.
    deep: >-
      Along the rafters hang the packs of other travellers, each with a little garland. They speak
      of them all with love. They remember what everyone was like.
    strange: >-
      You are passed a slice, out of good manners, and it is delicious. You ask who it is. They look
      at one another, delighted, and say that you’ll see.
    close: >-
      The awful thing is how long it has been since you were wanted so much. The oven is ready, and
      they are too shy to say. They stand about, twisting their aprons.
    question: Why are you still in the chair?

# Nightmares: more threats still to come, loose enough for a GM to make true.
scenes:
  knots-give-notice:
    kind: warning
    title: All Together
    gist: every knot has agreed to let go at the same moment
    themes: [body-horror, dying, falling, guilt]
    opening: >-
      The knots have been talking. You hear them at night, a small creaking from bootlaces and tent
      lines and the neck of the flour bag. They have been holding on for a long time, and they have
      agreed on a day to let go.
    woven: >-
      One of them speaks up from somewhere under your ribs. You tied it the day you {regret}, in a
      hurry, and have hung a good deal on it since. It says that it is sorry, but it will be going
      with the others.
    plain: >-
      They bear you no grudge. It will be all together, once, for about as long as a yawn. It is
      just to know what it is like.
    road:
      - text: >-
          {companion} is going round tying everything twice. The second knots are being told about
          it by the first.
      - text: >-
          They thought of doing it tonight, with {weather} outside. But it was felt that not enough
          would be depending on them.
      - when: storm
        text: >-
          They held all through the storm, they point out, every one, and in the morning you said
          how lucky you had been.
    deep: >-
      It has spread to the knots in the planks, and to a thing that the river does under the bridge.
      Some marriages have asked to be kept informed.
    strange: >-
      You had not known how much of the world was only tied on. The colours are, and the names. You
      can see the little ends sticking out.
    foretells: >-
      They have no calendar, so they have settled on something that they will all be able to see. A
      bootlace lies down and loops it out for you: {sign}.
    close: >-
      You ask which day. There is a silence, and then the big one on the climbing rope, which you
      have always trusted, says that you will be the first to know.
    question: What are you holding together by habit alone?

  many-hands:
    kind: warning
    title: Many Hands
    gist: they help a village build its wall, from the wrong side
    themes: [abandonment, being-hunted, confinement, dying]
    opening: >-
      A village is building a wall, in a great hurry, and you stop to help. You are good at it. They
      pass you stones and call you by a nickname, and nobody has time to say what it is for.
    woven: >-
      {loved} is working opposite you, on the other face. You see {loved.them} from the waist up,
      and then from the chin. {loved.they} {loved?passes:pass} you the last of the water through a
      gap, and then {loved?fills:fill} the gap.
    plain: >-
      By noon it is up to your chest. Somebody’s aunt hands a pie over, and watches you eat it, and
      says that you must have the rest of hers as well.
    road:
      - text: >-
          {companion} was beside you a moment ago, and has been asked to step through and hold
          something. You can hear the voice, quite close, asking where you have got to.
      - text: >-
          They had word from {ahead} last night. It was only half a message, but they say that it
          was the half that mattered.
      - text: >-
          You ask if it is to keep out {creature}. They laugh for the first time all day, and one of
          them says that those were good times.
    deep: >-
      You find old footings as you dig, and older ones under those. Each time there is one stretch,
      on this side, laid by somebody with a knack.
    strange: >-
      The wall curves away from you on both sides, and then, as you look, towards you. It has no
      other side. You can still hear them all, in there, in the thickness.
    foretells: >-
      A lookout on the top shades her eyes at something behind you, and calls down what she sees,
      and they all work faster. She has seen {sign}.
    close: >-
      At dusk you set the last stone and stand back. It is your best work, without a fingerhold
      anywhere. From inside, somebody calls out a quiet thank you, and then they put out the lights.
    question: Who are you helping without having asked what happens to you?

  breathing-in:
    kind: warning
    title: A Following Wind
    gist: the helpful wind at their backs is something breathing in
    themes: [animal-harm, being-hunted, losing-yourself, storms]
    opening: >-
      You have had the wind behind you for three days, and it has been a great help. It never gusts.
      It is the same at night. Then you meet some people coming in from the side, and it is behind
      them too.
    woven: >-
      Things go by you on it, from farther back. Now there is a smell of {home}; now some thatch;
      now a cloth that you have seen on a table. It has reached that far already.
    plain: >-
      All the grass in the country is pointing at one place. Hats go by, and then hay. The clouds
      are being drawn out long and thin, like wool going to a spindle.
    road:
      - text: >-
          {companion} says something to you, and it is whisked off ahead before you can catch it. A
          good while later, the wind falters, as if something were listening.
      - text: >-
          About noon you are overtaken by {creature}, going the same way, leaning well back, and
          leaving a long scrape in the turf.
    deep: >-
      The ground has been rising as well, so evenly that you did not notice. The cracks between the
      fields are wider than they were. It is like walking on a chest.
    strange: >-
      Your thoughts are going the same way, a little ahead of you. You have the ends of them only.
      Something out there is getting the beginnings.
    foretells: >-
      Far ahead, where all the lines of the grass meet, one thing is not stirring at all. You screw
      up your eyes, and it is {sign}.
    close: >-
      On the fourth morning the wind slows, and slows, and stops. Everyone is relieved. But nothing
      can breathe in for ever, and you stand there in the lovely stillness, waiting to hear what it
      is going to say.
    question: What are you afraid that it will say?

  bit-of-peace:
    kind: warning
    title: A Bit of Peace
    gist: they silence every alarm so as to get some sleep
    themes: [being-hunted, death-of-loved-ones, dying, guilt, harm-to-children, self-harm]
    opening: >-
      You cannot sleep for the noise. So you get up and stuff a sock in the bell. You oil the gate
      that keeps creaking, and go along the path picking up all the dry twigs, and take down the
      string of pans.
    woven: >-
      That leaves only {loved}, out in the yard, shouting your name over and over. You go down and
      speak to {loved.them} quite sharply. {loved.they} {loved?looks:look} past you at the house,
      and then at your face, and {loved?stops:stop}.
    plain: >-
      There is still a boy on the roof, yelling and pointing. You give him a toffee, a large one,
      and wait until his jaws have stuck.
    road:
      - text: >-
          {companion} keeps shaking your shoulder and whispering. You say that it can surely wait
          until morning, and at last {companion.they} {companion?agrees:agree} that it makes no
          difference now.
      - text: >-
          Something has upset the whole of {land}, and you have to go round it all, hushing things
          one at a time. They give you such looks.
      - when: ambush
        text: >-
          You have been jumping at everything since the ambush, and you are sick of it. You find the
          part of you that jumps, and put a cushion on it.
    deep: >-
      Your own heart is the worst. It has been going like a fist on a door. You lie on it until it
      gets the idea.
    strange: >-
      You find the little noise that things make by being there, and stop that too. It is much
      better. You can put your arm through the wall.
    foretells: >-
      On your way back you pass the window, and see what all the fuss was about, and draw the
      curtain on it. It was only {sign}.
    close: >-
      You get back into bed. It is perfect. The gate opens without a sound, and nothing snaps, all
      the way up the path. You have even done the stairs.
    question: Whose warnings have you got tired of?

  interpreter:
    kind: warning
    title: Through an Interpreter
    gist: an interpreter turns their small talk into a terrible promise
    themes: [being-watched, captivity, dying, possession]
    opening: >-
      You say that it is a pleasure to be here. The interpreter turns to the assembly and speaks for
      a quarter of an hour. At one point he goes down on all fours. People look at you with a new
      respect.
    woven: >-
      You mention, to be friendly, that you would like some day to {hope}. He puts it in two
      syllables. An old man takes off his own shoes and sets them in front of you.
    plain: >-
      You ask what he told them. “That it is a pleasure to be here,” he says. You add that the soup
      is good, and a woman runs out of the hall.
    road:
      - text: >-
          {companion} sneezes, and he translates that. It seems to settle a point that had been
          holding things up.
      - text: >-
          You hear him say {ahead}, quite distinctly, and see him point at you, and then do
          something slow with his fist.
      - text: >-
          You tell the little story about {creature}, against yourself. His version takes both arms,
          and afterwards the front row moves back.
    deep: >-
      You are beginning to pick up a little. There is a word that comes whenever he means you. You
      have just heard a cook use it, of a cloth for lifting hot pans.
    strange: >-
      You keep silent, and he translates that, and it is what you were thinking. Then he goes on,
      and you listen to find out what you think next.
    foretells: >-
      They want to be sure that you have understood where. A cloth is carried in and unrolled, and
      everyone but you looks away. It shows {sign}.
    close: >-
      Now they are all standing. Somebody has brought your pack, and a rope, and one day’s food.
      “They accept,” says the interpreter. He is putting on his coat. “They ask me to say that
      nobody has ever offered before.”
    question: Who have you been letting speak for you?

  bolts-this-side:
    kind: warning
    title: On This Side
    gist: every door opens easily, because the bolts are on their side
    themes: [being-hunted, confinement, guilt]
    opening: >-
      You are getting on very well. The first door had a bar across it, and you lifted it off. The
      second had six bolts, and you drew them. At the third, somebody had left the key in the lock,
      and piled up all the furniture.
    woven: >-
      You know this furniture. It has come from {home}, every stick, even the bed. They must be
      sitting on the floor there. You drag it aside, wondering what could have been worth that.
    plain: >-
      The fourth has been bricked up, in haste, and the trowel is still lying there. It is
      remarkable how careless they have been. Everything you need is on your side.
    road:
      - text: >-
          {companion} is coming along behind you, wedging each one open, so that it will be quick to
          get out. That is true, you think. It will be.
      - text: >-
          There is a tuft of something caught on one bolt, and some marks. So it was {creature} who
          shut this one, and in such a hurry.
      - when: omen
        text: >-
          That sign on the road was theirs too, you suppose. It was the outermost of these doors,
          and all you had to do was walk past.
    deep: >-
      The doors are getting newer. The last few are hardly more than hurdles, and bowed towards you
      in the middle, like the knees of old trousers.
    strange: >-
      You pass a door that you have already opened, from the other side, and there are bolts on this
      side too. They have gone to such trouble, whichever way you are going.
    foretells: >-
      Each door has the same thing daubed on it, large, for the sake of people who cannot read. You
      have been taking it for decoration: {sign}.
    close: >-
      The last is held by a loop of thread. You have it half off the nail when you think about which
      side of a door one puts the bolts on. “Nearly there,” says someone, through the wood,
      encouragingly.
    question: What are you trying to open, and who shut it?

  big-paws:
    kind: warning
    title: Paws
    gist: a dear little foundling, with enormous feet and a mother
    themes: [animal-harm, being-hunted, cannibalism]
    opening: >-
      A little lost creature has taken to you. It is all fluff and hiccups, and rides in your shirt.
      The only odd thing is its feet, which are the size of loaves. It will have to grow into those.
    woven: >-
      It will not touch milk. What it likes is for you to lie awake thinking about {fear}; then it
      kneads your chest and purrs, and in the morning your shirt will not fasten.
    plain: >-
      Yesterday it caught a leaf, and you all laughed. Today it caught a gate. It brought you the
      hinges, and was so proud that you had not the heart.
    road:
      - text: >-
          It has a game of hiding and jumping out at {companion}. It is always {companion}. It is
          getting very good at the hiding.
      - text: >-
          You wondered at the time why {creature} gave you such a look, and the whole width of the
          path.
      - when: hunger
        text: >-
          There has been nothing for anyone to eat for days, and yet it is putting on weight. You
          decide not to go into that.
    deep: >-
      Combing it for burrs, you find a ribbon, deep in the fluff. Under that is another, and a
      little bell, and another. A great many people have loved it before.
    strange: >-
      The others ask what you keep stroking. You look down, and there is only your shirt. You are in
      something’s shirt yourself, you notice, and it is walking.
    foretells: >-
      It came with a scrap of its bedding, which it will not give up. You get a look while it
      sleeps, and woven into the stuff you find {sign}.
    close: >-
      Tonight the little thing climbs on a stump and gives a thin, sweet cry that you have not heard
      before. You are telling it how clever it is when, a long way back along your trail, one of the
      hills lifts its head.
    question: What have you picked up that you ought to put back?

  mooring-rings:
    kind: warning
    title: Mooring Rings
    gist: a dry valley where everything is ready for very deep water
    themes: [abandonment, deep-water, drowning, dying, falling, storms]
    opening: >-
      It is a dry, pleasant valley, and you cannot think why the boats are kept in the tops of the
      trees. The houses have their doors in the roof. Far up the cliff, so that you have to lean
      back, runs a row of iron rings.
    woven: >-
      {loved} is up there on a ledge, very small, letting down a cord to you. {loved.they}
      {loved?has:have} tied on {loved.their} belt, and both sleeves. The cord ends
      <<forty feet|twelve metres>> up, and {loved.they} {loved?calls:call} down that it will be
      plenty, presently.
    plain: >-
      A man is tarring his chimney. You ask whether it floods here, and he says no, he would not
      call it flooding. He asks how long you can stand on tiptoe.
    road:
      - text: >-
          {companion} has found a lovely place for the tents, flat and sandy, with ripples in it.
          There is even a heap of dry weed to lie on.
      - text: >-
          Nobody here minds {weather}. That is not where it comes from, they say, and they glance at
          the ground.
      - when: thirst
        text: >-
          You have been wishing aloud for water for days. You mention this, and the nearest person
          stops work and asks exactly how you put it.
    deep: >-
      There is a second row of rings above the first, and those are bright with use. There is a
      third on the underside of a cloud.
    strange: >-
      The smoke from the chimneys is swaying all together, slowly. Your hair lifts. It may have come
      some time ago, and everyone is being too polite to breathe out.
    foretells: >-
      Something is wedged high in the fork of an elm, hung with dry weed, carried down from farther
      up your road. You walk underneath, and tip back your head: {sign}.
    close: >-
      Somewhere up the valley a small bell rings, once. Nobody runs. People finish what they are
      doing, and climb their ladders, and then, with a look of apology, they pull the ladders up.
    question: What do the people here know that you have been too proud to ask?

  who-is-leading:
    kind: warning
    title: The One in Front
    gist: everyone in the fog is following someone, and nobody is leading
    themes: [abandonment, confinement]
    opening: >-
      The fog is thick, but it is all right, because you are following {companion|the person in
      front}. You have had that back in view since morning. It is such a confident back.
    woven: >-
      You asked, hours ago, whether this was the way to {home}, and the question was passed forward.
      Now somebody taps your shoulder from behind. They want to know whether this is the way to
      {home}.
    plain: >-
      The path is getting better, too. It was grass at first, and now it is beaten earth, and lately
      it has been worn down into a kind of trough. Plenty of people must come this way.
    road:
      - text: >-
          Word comes up the line that you should reach {ahead} by dark. It is cheering to have it
          confirmed. You said the same thing yourself, a little while ago.
      - when: lost
        text: >-
          It is so much better than the day when you were lost. Nobody has stopped or argued once.
          You all agreed never to go through that again.
      - text: >-
          On your left you pass a bit of {land} that you rather like. You have liked it every time.
    deep: >-
      The sides of the path are up to your shoulders. You can see the layers in them, with here and
      there a buckle or a spoon, and one of the spoons is yours.
    strange: >-
      The line has been getting shorter. You reach out to the back in front of you, and lay your
      hand on it, and feel a hand.
    foretells: >-
      Just once the fog opens, off to the side, where nobody is going. You see {sign}. Then the back
      moves on, and you hurry after it.
    close: >-
      You stumble, and take a step to the left. A moment later the one behind you steps to the left.
      You hear it go away down the line, scuff after scuff, round in a long curve, and then the
      confident back steps to the left.
    question: Who did you think knew the way?

  story-straight:
    kind: warning
    title: Getting the Story Straight
    gist: the party rehearses how it will explain losing them
    themes: [abandonment, abuse, dying, ghosts, guilt]
    opening: >-
      The others are agreeing on what they will tell people. It was dark, and it was very quick, and
      there was nothing that anyone could have done. They go through it several times. You ask what
      has happened, and they say nothing, yet.
    woven: >-
      {loved} is the one they will have to tell, and has kindly come along to be practised on.
      {loved.they} {loved?listens:listen} to the end, and {loved?asks:ask} why, in that case,
      somebody is wearing your boots. They start again.
    plain: >-
      They would value your help. Would you be more likely to have gone back for something, or to
      have told them to go on without you? They want it to sound like you.
    road:
      - text: >-
          {companion} cannot get through it without laughing, from nerves, and is told just to stand
          at the back and look at the ground.
      - text: >-
          Somebody suggests putting it down to {creature}. That is thought to be good, since it is
          so nearly what people would expect.
    deep: >-
      They do the version for ten years on, when it has worn smooth. You have become rather funny in
      it. One of them gets your name a little wrong, and it is left in.
    strange: >-
      You say that you are standing right here. “That’s good,” says someone. “We could say that we
      still seem to hear it.” They all practise turning their heads.
    foretells: >-
      One detail never changes, however they tell it, and so you know that it is the true one. It
      always happens just after they see {sign}.
    close: >-
      By the end it is very moving. There is only one weak place, where a person might ask why
      nobody went back, and you hear yourself suggest something. They look at you gratefully. It is
      just what was needed.
    question: What excuse did you give them?

  beginners-luck:
    kind: warning
    title: Beginner’s Luck
    gist: they keep winning a game that everyone else is trying to lose
    themes: [addiction, captivity, dying, guilt]
    opening: >-
      You do not know the rules, but you keep winning. You put down a card with a well on it, and
      they push the whole heap across to you. You put down two by accident, and a man kisses his
      fingers to the ceiling and goes home.
    woven: >-
      You would like to give somebody else a chance, so you play your worst card, which shows the
      day you {regret}. There is a murmur. The dealer has never seen a stronger.
    plain: >-
      They are the best losers that you have ever met. One is weeping with happiness. The woman on
      your left has been cheating, you realise, and slipping you her good cards.
    road:
      - text: >-
          {companion} looks at your hand, and then at something hung on the wall behind you, and
          starts kicking you under the table.
      - text: >-
          The only other person to have a run like this, they tell you, came from {behind} as well.
          That is his coat. No, he did not need it.
    deep: >-
      You look at what you have been winning. They are small wooden counters, each with a notch, and
      each as heavy as a day. Some have other people’s toothmarks.
    strange: >-
      The court cards have all got your face, at both ends. You are being held rather close to
      someone’s chest, and you hope very much not to be played.
    foretells: >-
      One card keeps coming back to you, however often you throw it away. It belongs to no suit, and
      the picture on it is of {sign}.
    close: >-
      The last player lays down his hand, and breathes out. Everybody shakes hands with everybody
      but you. “Well, that’s decided,” says the dealer, and goes to unlock the small door. “It’s
      fairer than asking for volunteers.”
    question: What have you won that you would now like to give back?

  putting-down-straw:
    kind: warning
    title: Straw
    gist: kind people are spreading straw where they are going to land
    themes: [death-of-loved-ones, dying, falling, injury, self-harm]
    opening: >-
      Some people are spreading straw at the foot of a cliff. They have brought their own
      mattresses. One asks what you weigh with the pack on, and they all move a <<yard|metre>> to
      the left.
    woven: >-
      They ask what you will be reaching for. You say that you only want to {hope}, and they nod; it
      is generally something like that. It will be about <<an inch|a hair>> too far, they say. They
      send for more straw.
    plain: >-
      You explain that you are not going up there. Your way lies along the bottom. “That’s right,”
      they say soothingly, and go on picking out the stones.
    road:
      - text: >-
          There is a second, smaller heap beside yours. “That’s for {companion},” says a girl. “For
          trying to catch hold of you.”
      - text: >-
          They have had to allow for {weather}, which will carry you a bit. There has been some
          feeling about whose cabbages that puts you in.
      - when: fall
        text: >-
          They are sorry to have missed the last one. They had only been told about this, and did
          not think that a little tumble like that would count.
    deep: >-
      You lie down on it, to oblige them. There is a hollow already, and it fits, provided that you
      put one leg in a way that it does not go.
    strange: >-
      Your stomach has been saying so for days, and the air in your ears. You have only been calling
      it walking. They are all looking up, past you, at you.
    foretells: >-
      They have a boy posted to give the word. He does not know what it means, but he is to shout as
      soon as he sees {sign}.
    close: >-
      It is a very good heap. It comes up to your waist. You all tip back your heads and look for
      the top of the cliff, and for a while nobody speaks. “Well,” says one, “it shows willing.”
    question: What risk have you already decided to take?

  watch-the-milk:
    kind: warning
    title: Watch the Milk
    gist: watching a pan, with ever better reasons to look away
    themes: [being-hunted, being-watched, death-of-loved-ones, unreality]
    opening: >-
      You have been asked to watch the milk. That is all. It lies in the pan, perfectly flat. Behind
      you somebody drops a tray, and you do not turn round, and they tiptoe off to think of
      something else.
    woven: >-
      The door opens, and it is {loved}. It really is; you know the step, and the breath before
      speaking. “I can only stay a moment,” {loved.they} {loved?says:say}. “Won’t you look at me?” A
      small skin has formed.
    plain: >-
      They try a purse, poured slowly on the floor. They try a fanfare. Somebody just behind your
      ear begins telling somebody else what people really think of you, and lowers their voice.
    road:
      - text: >-
          {companion} offers to take over for a bit, and sounds just as usual, and is standing where
          you would have to lift your eyes to be sure.
      - text: >-
          There is a shout that somebody has seen {creature} in the yard. It may even be true. They
          would not be above arranging it.
      - when: hunger
        text: >-
          They have started frying onions. After the days that you have had, it is a low thing to
          do, and you can hear that they are ashamed.
    deep: >-
      The pan goes down a long way. It is all the milk there is, and this is only the place where it
      comes to the surface. You can feel it leaning on the underside of the fields.
    strange: >-
      It comes to you that the milk has been asked to watch you. Neither of you has blinked. Behind
      it, too, somebody is dropping trays.
    foretells: >-
      In the side of the pan, bent by the copper, you can see them carrying in what they are saving
      for last. You make out {sign}.
    close: >-
      Then it all stops. The kitchen is empty; you can feel that it is. They have given up and gone,
      and you have won, and nothing at all has happened to the milk. It would be natural, now, to
      stretch.
    question: What would make you look away?

  mule-knows:
    kind: warning
    title: The Mule Will Not
    gist: the mule refuses an ordinary stretch of path, and is right
    themes: [animal-harm, being-hunted, dying]
    opening: >-
      The mule has stopped. She has been through fords and over scree without a word, and now she
      will not cross a patch of ordinary path with the sun on it. You have tried pulling. You have
      tried being nice.
    woven: >-
      You have seen her faced with {fear}, and she went on chewing. You know of nothing worse. She
      evidently does. Sweat is running off her like rain off a roof.
    plain: >-
      You walk across it yourself, to show her, and back again. She watches something accompany you,
      both ways, at about the height of your neck.
    road:
      - text: >-
          {companion} goes and stands in the middle of the patch, with arms spread. The mule shuts
          her eyes.
      - text: >-
          It is the only way to {ahead}. You tell her so, and she looks at you as though that were
          rather her point.
      - when: quicksand
        text: >-
          She watched you walk into the quicksand without a murmur. That, it seems, was not worth
          mentioning.
    deep: >-
      You lay your cheek against hers, and get a little of it, round the edge of her eye. The path
      is the same. The sunlight is the same, but it is lying on top of something.
    strange: >-
      You ask the others to help you with the mule, and they say, what mule. They have been pulling
      at you for an hour. They have tried being nice.
    foretells: >-
      Her eye is as big as a plum, and the whole view is in it, with one thing extra. You look from
      one to the other. The extra thing is {sign}.
    close: >-
      At last the mule sighs. She has always done what you asked in the end. She noses once at your
      pocket, not for anything in it, and walks forward, and you find that you are hauling on the
      rope the other way.
    question: Whose reluctance have you been calling stubbornness?

  friendly-people:
    kind: warning
    title: Friendly People
    gist: distant people wave, and they wave back, and walk on
    themes: [being-hunted, being-watched, dying]
    opening: >-
      There are some people on the far ridge, waving. You wave back. They wave with both arms, and
      one takes off his shirt and waves that. It does you good to find such friendliness in a lonely
      place.
    woven: >-
      One of them is {loved}, of all people. {loved.they} {loved?is:are} jumping up and down. You
      have never known {loved.them} so pleased to see you; {loved.they} {loved?has:have} to be held
      back from running down the slope.
    plain: >-
      They are calling something, too. It comes across the valley with the edges worn off, two
      syllables, over and over. It is probably the local word for good morning.
    road:
      - text: >-
          {companion} thinks that it may be a kind of dance, and does it back to them: the pointing,
          the beckoning, the hands over the face.
      - text: >-
          They must have come out from {ahead} on purpose. They seem to have brought all their
          bedding, and their old people, on doors.
      - when: lost
        text: >-
          How glad you would have been of them on the day you were lost. It is pleasant to be so
          sure of the way now, with this smooth green level in front of you.
    deep: >-
      They have lain down on the hillside in rows, to make letters. It is a charming custom.
      Unluckily they are too few, and have only been able to manage the first half of it.
    strange: >-
      You are on the ridge, with your throat raw. Down on the flat a little figure waves back, with
      your whole foolish arm, and keeps walking.
    foretells: >-
      Two of them have stretched a blanket between poles, and daubed it with mud. It must be their
      flag. As far as you can tell it shows {sign}.
    close: >-
      You take a few more steps, and they all stop at once. The one with the shirt lowers it. A
      woman turns her child round to face the other way. They are not looking at you any more,
      quite, but a little behind you.
    question: What do you wish you had heard them say?

  left-shoulder:
    kind: warning
    title: Over the Left Shoulder
    gist: a garden of statues, all of whom just glanced round
    themes: [animal-harm, being-hunted, body-horror, corpses, death-of-loved-ones, dying, paralysis]
    opening: >-
      The statues in this garden are wonderfully lifelike, and they are all doing the same thing.
      Each is glancing back over the left shoulder, with a mild, pleased look. One has a finger in a
      book. None of them is frightened in the least.
    woven: >-
      You had come ready for {fear}, and have been keeping your neck stiff against that all day. So
      had they, you suppose. Whatever it was, it was something that they were glad to hear.
    plain: >-
      There is a soldier with wax in his ears, and a woman with a blindfold pushed up on her
      forehead, just for a moment. They knew all about it, then.
    road:
      - text: >-
          {companion} was telling you something, a pace behind, and has broken off to say, “Oh,
          hello.” You wait for the rest of the story.
      - text: >-
          Here, behind the laurels, you come upon {creature}, in marble. You would not have thought
          that there was anything that could get that look.
    deep: >-
      The oldest have weathered down to posts, each with a slight twist. You have been passing posts
      like that for days. You tied your washing to one.
    strange: >-
      You have been admiring this same urn for some time. The shadows go round it very fast. There
      is a nice ache in the left side of your neck.
    foretells: >-
      One of them had a polished shield, and the stone has kept what was in it. You can see the
      shoulder, and a bit of hedge, and {sign}.
    close: >-
      The gate is only twenty steps away. You have done fifteen, looking straight ahead, when there
      is a small sound on the gravel behind you, on the left. Oh, but that is different. You know
      what that is.
    question: What is the one sound that you would turn round for?

  slow-works:
    kind: warning
    title: Click
    gist: a stone they trod on days ago is still setting something off
    themes: [being-hunted, guilt, possession]
    opening: >-
      Some days ago you trod on a stone that went click. You all stood still, and nothing happened,
      and you had a laugh about it. Tonight the turf has been folded back like a bedcover, so that
      you can see how it is getting on.
    woven: >-
      You follow the rods back, and they go much farther than the stone. They go to the day you
      {regret}. That was the click. Everything since has been the works.
    plain: >-
      The stone let go a peg. The peg freed a ball, which has been rolling along a groove beside
      your path ever since, keeping up nicely. Just now it is tipping a cup of sand.
    road:
      - text: >-
          One thin wire goes off to {companion}’s bedroll, and in at the neck. It does nothing much.
          It only makes somebody say “Why not?” at the right time.
      - text: >-
          A chain runs all the way back to {behind}, where it has just drawn out a wedge. They will
          not notice anything there until the spring.
      - when: snare
        text: >-
          The snare was no part of it. That was some amateur’s, and the works had to wait, ticking,
          until it had been got out of the way.
    deep: >-
      The wheels get larger as they go down. The lowest that you can see has a forest on one tooth.
      It has moved a hand’s breadth, for the first time ever.
    strange: >-
      There is a small cam that makes you notice the small cam. It comes round again. There is a
      small cam that makes you notice the small cam.
    foretells: >-
      You trace the last rod with your eye, out across the country, to where it comes up through the
      ground. It ends directly underneath {sign}.
    close: >-
      It is all beautifully made, and none of it is hurrying. Near your foot two cogs are about to
      meet, and there is just room between them for something that you care about, if it is hard
      enough.
    question: What do you put in the works?

  clipped-days:
    kind: warning
    title: Short Weight
    gist: someone is clipping their days, and one will run out early
    themes: [darkness, dying]
    opening: >-
      Somebody has been clipping the days. You bite this one, and there is no doubt of it. A shaving
      has been taken off the morning, and another off the evening, and the edge roughened to look
      like dusk.
    woven: >-
      You had counted on having just enough of them to {hope}. The number is still right. Then you
      lay one on an old one, from when you were small, and see.
    plain: >-
      It explains a good deal. You have been getting up as early as ever, and walking as fast, and
      each night you stop a little short of where you meant to.
    road:
      - text: >-
          {companion} has been taking the last watch, and now admits that lately it has been over
          almost at once. It had seemed a pity to mention it.
      - text: >-
          You were told that it was so many days to {ahead}, and so it is. But that was in the old
          money.
      - when: lost
        text: >-
          The day that you spent lost was a whole one, the last, full weight, with the bloom still
          on it. And that is what you spent it on.
    deep: >-
      Somewhere all those shavings are being melted down. Somebody is going to have one enormous
      afternoon, made of your mornings, and you wonder what needs so long.
    strange: >-
      They have started taking bits out of the middle. You are lifting your cup, and you are wiping
      it. You are about to mention this, and everyone has answered.
    foretells: >-
      One has been cut so close that half the stamp is gone. You hold it to what light there is. The
      part that is left shows {sign}.
    close: >-
      You go through the ones still to come. Most would pass. But near the bottom of the purse is
      one that has been pared to a crescent, and it is the day when you will be halfway across
      something.
    question: What will you leave behind, to go faster?

  good-dry-wood:
    kind: warning
    title: Good Dry Wood
    gist: they keep warm by burning the bridge they are camped on
    themes: [death-of-loved-ones, dying, falling, fire, freezing]
    opening: >-
      It is a bitter night, and you have had the luck to camp where there is any amount of firewood.
      It is dry, and ready sawn, and lies about in rows. You have only to work it loose.
    woven: >-
      {loved} is following a day behind, in the dark, by the same way. You think of that fondly, and
      pull up another plank from the side that you came in by, so that there will be a good blaze to
      aim for.
    plain: >-
      The handrail went first, being nearest. Then you found that every second plank could be
      spared. Somebody wonders what the rushing noise is, down there, and somebody else says to put
      another bit on.
    road:
      - text: >-
          {companion} comes back with four stout pegs, one from each corner. They were a job to get
          out, {companion} says. Somebody had really hammered them in.
      - text: >-
          You were careful at first to leave the side towards {ahead}. But the rest is a long way to
          carry, now, and there is a gap.
      - when: feast
        text: >-
          It was on this wood that you cooked that good supper. It took one big piece, with an iron
          strap on it. Everybody had seconds.
    deep: >-
      There are old black rings here and there, where others have camped. Each party took only what
      it needed, and left the place looking just the same.
    strange: >-
      Someone has prised up a length of the night, and it catches at once. Through the slot you can
      see yourselves, a long way down, still sitting in a ring.
    foretells: >-
      The flames stand up, and for a moment they light the far end, where you will have to get off.
      Just beyond it you make out {sign}.
    close: >-
      Towards dawn the mist thins, and you can see how much is left of the bridge. The fire is
      getting low. Everyone agrees that it is very cold, and looks at the long beam in the middle.
    question: What are you using up that you will need later?

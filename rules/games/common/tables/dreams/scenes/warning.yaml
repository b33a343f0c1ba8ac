# Nightmares: threats still to come, loose enough for a GM to make true.
scenes:
  one-more-bowl:
    kind: warning
    title: One Bowl Too Many
    gist: one too many at supper, and it may be them
    themes: [abandonment, being-hunted, being-watched, body-horror, losing-yourself, unreality]
    run_on: true
    opening: >-
      You are serving supper in camp, and you fill one bowl too many. A hand takes it. Somebody says
      thank you. You look round the circle, and you know every face, and you have known them all for
      ages.
    woven: >-
      One of them asks after {loved}, and does the little movement of the head that goes with the
      name, to prove how far back you go. It is perfect. You have never shown that to any of them.
    anchor: loved-one
    anchored: >-
      One of them leans over and murmurs, to prove how far back you go, a thing you have never told
      any of them: {words}
    plain: >-
      You try to remember how each of them joined you. Every story is good. One is a little better
      than the others.
    road:
      - text: >-
          {companion} catches your eye, and you see {companion.them} counting too. You feel a rush
          of relief, until you notice where the counting slows down.
      - text: >-
          Somebody tells the one about {behind}, and everyone remembers it, and everyone was
          standing in the same spot: just behind you, on your left.
      - when: feast
        text: >-
          It was the same the night you cooked. Everyone said how good it was, and one of them asked
          what it was for.
    deep: >-
      You go through the packs while they sleep. One is full of dry leaves, carefully folded, and a
      wooden spoon carved by someone who had only had a spoon described.
    strange: >-
      You count again, by the hands, and get an odd number. You count by the voices and get one. It
      has been passing itself the salt.
    foretells: >-
      One bowl comes back untouched, with the food pushed about into a picture. Nobody owns to it.
      It is a careful likeness of {sign}.
    close: >-
      In the morning you are a bowl short. It is yours. They all look at you, pleasantly, and one of
      them asks how long you have been travelling with them.
    question: How do you prove that you belong?

  birds-walking:
    kind: warning
    title: The Birds Are Walking
    gist: the birds are leaving on foot, to keep out of the sky
    themes: [animal-harm, being-hunted, birds, storms]
    opening: >-
      The birds are leaving on foot. They come down the trail towards you in their thousands, larks
      and crows together, with their wings held tight to their sides. They would rather not be in
      the sky just now.
    woven: >-
      Among them are the sparrows from {home}. You would know them anywhere. They have come all this
      way round on those legs, and when you ask if it has been there already, they look at your
      boots.
    anchor: home
    anchored: >-
      A starling stops on your boot. It has picked up a phrase somewhere ahead, from something that
      was practising, and it does it in your voice: {words}
    plain: >-
      They part around your ankles. An owl goes by with her eyes on the ground, like someone leaving
      a house where there is going to be a fight.
    road:
      - text: >-
          A wren has climbed into {companion}’s hood and is pulling, with its whole strength,
          backwards.
      - text: >-
          The geese are from {ahead}. They are carrying their eggs, and they have not left anybody
          behind to keep the place.
      - when: strange-weather
        text: >-
          “You had a bit of it the other day,” says a rook, not stopping. “It only put its head in.
          You called it weather.”
    deep: >-
      After the birds come the shadows of the clouds, with no clouds over them, keeping close to the
      hedge.
    strange: >-
      You find that you are holding your own arms tight to your sides. It would be so easy, and you
      have to keep remembering not to.
    foretells: >-
      A jackdaw has brought away one thing, as people do. It sets it on your boot: a bead, and very
      small inside the bead, {sign}.
    close: >-
      Your companions are striding on, saying what a fine clear day it is. It is very clear. It is
      getting clearer, in one particular place, directly above where you mean to camp.
    question: How do you turn them back without making them look up?

  measured:
    kind: warning
    title: Measurements
    gist: a considerate little man measures the sleepers for their coffins
    themes: [animal-harm, being-watched, body-horror, corpses, death-of-loved-ones, dying,
      harm-to-children, injury]
    run_on: true
    opening: >-
      A little man is going round the camp in the night with a knotted string. He measures each
      sleeper from crown to heel, and then across the shoulders. He is considerate, and warms the
      string first.
    woven: >-
      He has the lid of yours with him, and has carved it all over with scenes of {fear}. It is
      beautiful work, and you cannot look at it. “We put the cause,” he whispers. “People like to
      know.”
    anchor: fear
    anchored: >-
      He has the lid of yours with him, to check the fit. The plate is already engraved: {words} He
      breathes on it and gives it a rub. “We put the cause,” he whispers. “People like to know.”
    plain: >-
      He sees that your eyes are open and touches his cap. “Don’t get up,” he whispers. “It’s better
      if you’re lying how you’ll be.”
    road:
      - text: >-
          He asks whether you will be going on to {ahead}. It is all the same to him, he whispers,
          only it is more for the cart.
      - text: >-
          He is sorry to be so late. He had to do {creature} first, and you can imagine how much
          string that took.
      - when: hunger
        text: >-
          He has to take you all in a little. “You’ve not been eating,” he whispers. “Never mind.
          It’s a saving on the wood.”
    deep: >-
      Off among the trees his apprentices are sawing. You listen to how long they go on, and how few
      of the cuts are long ones.
    strange: >-
      He measures the distance between you and your body, and ties a knot. It is more than last
      night. “That’ll be two boxes,” he whispers.
    foretells: >-
      You ask when. He never knows when, he whispers, only where to deliver. He has been told to
      leave them next to {sign}.
    close: >-
      When he comes to {companion|one of your companions} he looks, sighs, and puts away the string.
      From his waistcoat he takes a much shorter piece.
    question: What do you offer him to measure again?

  easy-path:
    kind: warning
    title: The Good Road
    gist: a good, easy road that turns out to be a throat
    themes: [being-hunted, body-horror, cannibalism, confinement, death-of-loved-ones, dying,
      injury, suffocation]
    opening: >-
      After so much bad ground, a good road. It is level and dry, and slopes very slightly down.
      Everybody cheers up. It is a <<mile|kilometre>> or two before you notice that all the
      footprints go one way.
    woven: >-
      Just round the next bend is your chance to {hope}. You can smell it on the warm air that comes
      up the road. It is just round the bend after that, too. Something has found out what you like.
    anchor: hope
    anchored: >-
      There are milestones, freshly painted, and each gives the distance to the same place: {words}
      It is always one <<mile|kilometre>>. Somebody has found out what you like.
    plain: >-
      The verges are lined with fine stiff bristles, all pointing forward. They stroke your legs as
      you pass. You try a step backwards, just to see, and then you bind up your shin.
    road:
      - text: >-
          {companion} drops a glove, and turns to get it, and then says in an odd bright voice that
          it was only an old glove.
      - text: >-
          The road goes straight to {ahead}, everyone agrees, though nobody has seen it on a map. It
          bends a little as they say so, to be right.
    deep: >-
      The banks rise and meet overhead. It is warm, out of the wind. Now and again the whole road
      gives a slow squeeze and saves you the trouble of a few <<yards|metres>>.
    strange: >-
      You can taste boots. You can taste each of your friends, separately, a long way down, and one
      who is lagging and ought to be helped along.
    foretells: >-
      Something has stuck in the verge, left from an earlier party, and the road has not been able
      to shift it. You edge past {sign}.
    close: >-
      Up ahead your companions have started singing. You have not seen them so happy since you set
      out.
    question: What has been too easy lately?

  under-ice-camp:
    kind: warning
    title: The Camp Below
    gist: their own camp, days from now, on the underside of the ice
    themes: [confinement, corpses, death-of-loved-ones, deep-water, drowning, dying, freezing,
      ghosts, injury, suffocation, unreality]
    run_on: true
    opening: >-
      You are crossing black ice, and there is a camp underneath it. The tents are pitched on the
      underside, pointing down. You recognise the patch on the nearest one, and the people, who walk
      sole to sole with you.
    woven: >-
      Farther down, at the edge of the light, you can make out {home}, hanging the same way up. That
      is where they were trying to get to. They have pitched the tents as near as the rope would let
      them.
    anchor: home
    anchored: >-
      Something has been scratched on the ice from below, backwards so that you can read it. It must
      have taken hours: {words}
    plain: >-
      There is your cooking pot. There are your companions, going slowly about their chores with
      their hair standing straight out.
    road:
      - text: >-
          There is nobody under {companion}. You look twice. Those feet go along on plain black ice,
          and you cannot tell whether that is the good news.
      - when: thin-ice
        text: >-
          You can see the place where the ice gave before. From underneath it has been marked with a
          flag, and they are all hauling something towards it.
      - text: >-
          They have {weather} down there too, coming up at them from the bottom, very slowly.
    deep: >-
      They look only a few days older than you. One has a bandage on, and you glance across and see
      that hand, still whole, swinging along in the sun.
    strange: >-
      A bubble leaves your mouth and falls to your feet. It lies there on the ice, wobbling, trying
      to get through to the side where the air is.
    foretells: >-
      They have hung something on the tent pole where you will be sure to see it, drawn on a shirt
      in lamp black: {sign}.
    close: >-
      The one beneath your own feet has knelt down. It is hammering with both fists, in perfect
      silence, and pointing at something you are wearing.
    question: What does it want you to take off?

  watch-asleep:
    kind: warning
    title: Whoever Has the Watch
    gist: the one on watch is a puppet, worked from close behind
    themes: [being-hunted, being-watched, body-horror, corpses, death-of-loved-ones, dolls,
      freezing, possession, violence]
    opening: >-
      You wake, in the dream, and all is well. The camp is just as you left it. {companion|Whoever
      has the watch} is sitting up on the rock with {companion.their} back to you, very alert, and
      has been in that exact position for hours.
    woven: >-
      You asked to be woken at any sign of {fear}. The signs are everywhere. They go right through
      the camp and over your blanket. Now you see the stick that runs up the back of
      {companion.their} coat.
    anchor: fear
    anchored: >-
      You whisper for the password. After a moment it comes, from a little below where the mouth
      should be: {words} That was never the password. Now you see the stick that runs up the back of
      {companion.their} coat.
    plain: >-
      Frost has formed on {companion.their} hair. A stick runs up the back of {companion.their}
      coat, and has been tied in place with some care.
    road:
      - text: >-
          There is no sound from {land} at all, except for one frog, which is being done by somebody
          who has to keep stopping to swallow.
      - when: ambush
        text: >-
          Since the ambush you have been so careful about setting a watch. Whatever did this has
          understood that, and did not want you to lie awake.
      - text: >-
          You had been ready for {creature}, if anything came. But this is the work of somebody who
          can tie a bow.
    deep: >-
      The grass all round the camp is pressed flat in long shapes, side by side, like the places
      where deer have lain. Each one points at a sleeper.
    strange: >-
      You lift your own hand to your mouth. It goes up in two jerks, and swings a little when it
      gets there.
    foretells: >-
      The head has been turned to face one way, and wedged. You sight along it, out between the
      trees. It has been set to look at {sign}.
    close: >-
      The figure lifts an arm and gives you a reassuring wave. You can see the string. You follow it
      with your eyes, up over a branch and down again, to just behind your head.
    question: What do you do without turning round?

  sweet-water:
    kind: warning
    title: Sweet Water
    gist: a family at a spring, who drank and never got up
    themes: [being-hunted, body-horror, corpses, death-of-loved-ones, dying, ghosts,
      harm-to-children, illness, losing-yourself, paralysis, self-harm, thirst]
    run_on: true
    opening: >-
      You come to a spring after a dry day, and a family is there before you, sitting round it in
      the grass. They urge you to drink. They have drunk, they say, and have not felt thirsty since.
    woven: >-
      The mother holds out a cup. She was like you, she says; she used to want to {hope}. One
      mouthful, and it stopped bothering her. The grass has grown through her sleeve.
    anchor: hope
    anchored: >-
      The mother holds out a cup. It is a pretty thing, made specially, with a motto under the
      glaze: {words} She does not get up. The grass has grown through her sleeve.
    plain: >-
      They do not get up. The grass has grown through the weave of their clothes. The father’s smile
      has a small fern in it.
    road:
      - text: >-
          They have left a gap in the circle, and the smallest one pats it, looking at {companion}.
          The moss there has already taken the shape.
      - text: >-
          They are on their way to {ahead} themselves. They ask whether the old king is still alive,
          and say that they must be getting on soon.
      - when: thirst
        text: >-
          You have been so thirsty, and for so long. You can see perfectly well what is wrong here,
          and you catch yourself wondering how much would be safe.
    deep: >-
      You see now that the water runs from them into the pool. It comes out at their cuffs, quite
      clear.
    strange: >-
      You remember sitting down. You remember the traveller coming over the rise, so dusty, with
      your face, and how you all hoped that they would stay.
    foretells: >-
      All their eyes have the same speck in them, the last thing they passed on the way here. You
      bend close to the father’s, and see {sign}.
    close: >-
      You turn to warn the others, and they are kneeling in a row along the edge, wiping their
      mouths. “Go on,” one says. “It’s lovely.” Your own chin is wet.
    question: What have you accepted lately without asking where it came from?

  cairn-letters:
    kind: warning
    title: Your Own Advice
    gist: a cairn of warnings, all in their own handwriting
    themes: [being-hunted, blood, dogs, guilt, losing-yourself, unreality]
    opening: >-
      There is a cairn by the trail with a note under the top stone. It says, “Do not take the left
      fork,” in your handwriting. Under it is another: “Nor the right.” The whole cairn is notes.
    woven: >-
      You dig down. At the bottom, with the whole heap built on it, is the day you {regret}, as
      fresh as paint. You have evidently got this far before. There are the marks of your nails,
      trying to turn it over.
    anchor: regret
    anchored: >-
      You dig down. The oldest has gone soft as cloth, and all it says is: {words} Across it, later,
      you have written, “This is how it gets you.”
    plain: >-
      One says to stay together, and the next says to split up. One says only, “It isn’t the dog.”
      Some are in charcoal and some are in something else.
    road:
      - text: >-
          Six of the notes say to listen to {companion}. The seventh says, “Not about that.” It does
          not say about what.
      - text: >-
          One has a drawing of {creature}, and an arrow, and the word “again”. It has been rained on
          for years.
      - when: lost
        text: >-
          Here is one from the day you were lost. It says, “Good. Stay lost. This is the best we
          have done.”
    deep: >-
      From the top of the heap you can see the trail ahead, and it is cairns all the way to the sky.
      There are no real stones in this country.
    strange: >-
      One says, “You will now pick up this one.” The next says, “Put it down.” The next says, “Who
      is reading these? It isn’t me.”
    foretells: >-
      The same thing is drawn on dozens of them, better each time, as if you have had a lot of
      chances to look at it: {sign}.
    close: >-
      There is one clean scrap left, and a stub of charcoal, still warm from your hand. Behind you,
      you can hear your party coming up the path for the first time.
    question: What do you write?

  hairline:
    kind: warning
    title: The Crack
    gist: a hairline crack that runs through the cup, camp and sky
    themes: [abandonment, body-horror, death-of-loved-ones, storms]
    run_on: true
    opening: >-
      There is a hairline crack in your cup. You turn it to see how far it goes, and it carries on
      across your thumb, over the ground, and up the sky. It makes a small noise now and then, like
      a pond in spring.
    woven: >-
      {loved} is standing a <<yard|metre>> away, on the other side of it, talking about supper.
      {loved.their} voice arrives very slightly late. When you hold out your hand, it does not quite
      line up with {loved.theirs}.
    anchor: loved-one
    anchored: >-
      It has gone through the keepsake in your pocket, straight across the middle of the words:
      {words} The halves still meet if you hold them.
    plain: >-
      You follow it through the camp. It passes between two people who are laughing together, and
      through the middle of a blanket that they share.
    road:
      - text: >-
          The crack has gone through {weather} as well. It is all coming from the left on one side
          of the camp, and from the right on the other.
      - text: >-
          The crack runs back the way you came, as far as {behind}. You remember setting something
          down there, rather hard, and thinking that you had got away with it.
      - when: heat
        text: >-
          It was the heat that did it, and then the night coming on so cool. You heard it go, and
          took it for a twig.
    deep: >-
      You put your eye to the crack. There is a draught, and a long way in, someone setting a wedge
      and spitting on their hands.
    strange: >-
      You shut one eye and then the other, and get two different mornings. Your thoughts have begun
      to catch on something, halfway across, like a fingernail.
    foretells: >-
      A second crack leaves the first and wanders over the ground, doubling back, taking pains. When
      it stops it has drawn {sign}.
    close: >-
      Everything is still in place. It could stay so for years, if nobody puts any weight on it.
      {companion|One of your companions} comes over and says that there is something
      {companion.they} {companion?has:have} been meaning to tell you.
    question: What do you hope that it is not?

  white-hare:
    kind: warning
    title: The Hunt Goes By
    gist: a hunted hare passes its scent to them, to pass on
    themes: [animal-harm, being-hunted, body-horror, death-of-loved-ones, dogs, dying, guilt,
      possession]
    opening: >-
      A hare comes through the camp at a walk, run nearly to death, and stops in front of you. “They
      lose interest,” it says, “if you can find them someone else.” It wipes itself carefully along
      your leg.
    woven: >-
      You know the smell at once. It is what comes off you when you think about {fear}, only now it
      will not stop. Far back, one hound lifts its voice, delighted. It was reared on that.
    anchor: fear
    anchored: >-
      Far back, the huntsman is calling his hounds by name. You hear the name of the lead dog, and
      your stomach drops: {words}
    plain: >-
      You scrub at the place with sand. The smell only comes up stronger, warm and sweetish. The
      hare has lain down, and is asleep for the first time in years.
    road:
      - text: >-
          {companion} turns over and murmurs, asking whether everything is all right. You hear how
          warmly you say yes.
      - text: >-
          The hare had it from {creature}, it says, and was glad of the company at the time.
    deep: >-
      The horn sounds. It is three days off, and it is the kind of sound that has never needed to
      hurry. All the leaves turn over.
    strange: >-
      Your ears have turned round by themselves to listen. You can see nearly all the way behind you
      now, and you cannot think how you ever sat still.
    foretells: >-
      “They always turn you at the same place,” says the hare, with its eyes shut. “You’ll think
      you’re getting away. Then you’ll see {sign}.”
    close: >-
      Your companions are sleeping in a row, with their legs sticking out of the blankets. It would
      only take a touch. You notice that you have already stood up.
    question: Who are you walking towards?

  low-ceiling:
    kind: warning
    title: Weather Coming
    gist: the sky comes down like a lid, a little every hour
    themes: [abandonment, confinement, corpses, death-of-loved-ones, dying, storms, suffocation]
    run_on: true
    opening: >-
      The sky is lower this morning. The tall trees have bent over at the tips. By noon the riders
      have to dismount, and you can see that it has a grain, and old nail holes.
    woven: >-
      It has a stain on it that you know. You used to lie and look at that stain, before you left
      {home}. It seemed so far up, then, and you thought that it was shaped like a boat.
    anchor: home
    anchored: >-
      Others have been here when it was this low. Each has scratched on it where they would rather
      be. Just above your face, in your own hand: {words}
    plain: >-
      You go on stooping, and then on hands and knees. Nobody likes to mention it. Someone says that
      at least it’s keeping the rain off.
    road:
      - text: >-
          {companion} has stood a tent pole under the sky, and everyone says what a good idea. You
          all listen to the pole for a while.
      - text: >-
          There is no room left for {weather}, which has to go along the ground with you, on its
          stomach, getting into everything.
      - when: storm
        text: >-
          You thought that the storm was the worst it could do. That was only the noise of it being
          got down off the shelf.
    deep: >-
      You can hear people walking about on top. They are moving furniture, and seem to be expecting
      a great many guests.
    strange: >-
      Your thoughts have to go on their hands and knees as well. There is a tall one that you have
      had to leave outside, and you can hear it walking about.
    foretells: >-
      Ahead, one thing is still holding it up, and creaking. You lay your cheek on the ground to see
      along the gap, and it turns out to be {sign}.
    close: >-
      Towards evening you are all lying with your heads turned sideways. Off to the left is a
      badger’s hole that you passed an hour ago and thought beneath you. There is room in it for all
      but one.
    question: When should you have turned back?

  empty-sacks:
    kind: warning
    title: Plenty
    gist: the full sacks have people in them, eating upwards
    themes: [body-horror, confinement, corpses, eye-harm, guilt, starvation, vomit]
    opening: >-
      You check the stores, and the sacks are full. You check them again, for the pleasure of it. It
      is only when you put your arm in that you find the meal is <<one inch|one finger>> deep, and
      underneath is someone’s hair.
    woven: >-
      You had it worked out to the cupful: enough to get there, enough to {hope}, and a little over.
      You dig for that part first. It went weeks ago. Whoever this is began with it.
    anchor: hope
    anchored: >-
      The sack has a merchant’s stencil on it, and you had been so glad to see the name: {words} You
      never thought to open it before you paid.
    plain: >-
      There is one in every sack, curled up tight, grey with flour. They have been travelling with
      you for weeks, eating upwards.
    road:
      - text: >-
          {companion} has been carrying the heaviest, and remarks that it is nice how it keeps your
          back warm.
      - text: >-
          You bought the sacks before you left {behind}, and you remember now that the seller patted
          each one, and said something into the neck.
      - when: hunger
        text: >-
          All those days you went short, to make it last. You can hear where it went. One of the
          sacks has begun to snore.
    deep: >-
      You look at your companions in the daylight. Their belts go round twice. They have been
      telling each other how well they look.
    strange: >-
      It is dark, and close, and there is meal in your ears. You are very comfortable. Somebody’s
      arm comes down from above and feels your hair.
    foretells: >-
      One sack has leaked a thin trail, and it runs on ahead of you, where you have not been. At the
      end of it you can just see {sign}.
    close: >-
      A head tilts back, and meal runs out of the eye sockets and off the fat, contented cheeks.
      “Nine more days, you told them,” it says. “I heard you. You sounded very sure.”
    question: What are you counting on that you have not checked?

# Scenes that Drift opens: for each kind, one from Drift 4 and one from Drift 7.
scenes:
  wintering:
    kind: comfort
    title: Wintering
    gist: put away for the winter with the apples, and not yet ready
    themes: [body-horror, cannibalism, confinement, paralysis]
    drift: 4
    opening: >-
      You have been put away for the winter, with the apples. Someone has wrapped you in paper and
      set you on a slatted shelf, not touching the others. The loft ticks with cold. You are getting
      sweeter.
    woven: >-
      You came in with a soft place, from worrying about {fear}, and were sure that it would spread.
      You have been laid with that side up, to the air. Week by week it is drying to a freckle.
    anchor: fear
    anchored: >-
      Your paper is a page from something you once found very urgent: {words} It makes a good
      wrapping. It keeps off the draught.
    plain: >-
      Once a week a candle comes up the ladder, and everyone is given a quarter turn. You come to
      look forward to the wall, and then to the window.
    road:
      - text: >-
          {companion} is two along, wrapped to the stalk. Some time in midwinter one of you rustles,
          and about a month later the other rustles back.
      - text: >-
          You can hear {weather} on the slates, a hand’s breadth above you. It is for things that
          are still on the tree.
      - when: cold
        text: >-
          The cold that you met on the road has done you good, it seems. Some kinds are no use at
          all until they have had a frost.
    deep: >-
      In your core are five dark pips, and in each of them an orchard, and in each orchard someone
      asleep under a tree with your boots on.
    strange: >-
      The apples have been dreaming too, all along the shelf, of having legs and a long way to go.
      It is a common thing in the keeping sorts.
    close: >-
      At the thaw, the woman of the house picks you up and smells you. “Not yet,” she says, pleased,
      and puts you back. It is wonderful not to be ready.
    question: What in you needs a little longer?

  home-dreams-you:
    kind: comfort
    title: Who Is Dreaming
    gist: their old home is asleep, and they are its dream
    themes: [abandonment, losing-yourself, unreality]
    drift: 7
    opening: >-
      Your old home is asleep, and you are what it is dreaming about. It has you slightly wrong. It
      remembers you mostly as a weight on certain stairs, and a warm patch that moved from room to
      room.
    woven: >-
      It has put in every scrap of you that you left lying about {home}. Here is your cough. Here is
      the way you shut a door, and the back of your head, getting smaller, which it does over and
      over.
    anchor: home
    anchored: >-
      It mutters in its rafters, something it once heard you say about it: {words} It has been
      living on that for years.
    plain: >-
      It has given you several ages at once. One of your hands can barely reach the latch; the other
      is carrying a pack out of the door.
    road:
      - text: >-
          It has heard that you go about with someone called {companion}, and has done what it could
          with a broom and a friendly draught.
      - text: >-
          It cannot imagine {ahead}. It thinks that you must be going to see another house, and it
          is trying not to mind.
    deep: >-
      It dreams the wilderness too, as best it can, as a very long corridor where someone has left a
      window open.
    strange: >-
      It turns over, and for a moment you are somebody who lived there before, with a bad hip and a
      secret. It loved them just as much. It cannot always tell.
    close: >-
      Morning is touching the chimney. When the house wakes you will go out like a bubble, and be
      somewhere else, on the ground, with a stone in your back. It is trying hard to stay asleep.
    question: What do you do, so that it will remember you properly?

  unlaced:
    kind: dread
    title: The Loose Thread
    gist: they unravel, while something else is knitted from the thread
    themes: [body-horror, dying, eye-harm, injury, losing-yourself, self-harm, unreality]
    drift: 4
    opening: >-
      There is a thread at your wrist, and you pull it. It comes with a pleasant ticking feeling.
      You have a good heap in your lap before you see that the hand is gone, and that there was
      nothing in it.
    woven: >-
      It is the same yarn all the way, spun from your dread of {fear}. You took that for a fleck,
      here and there. You were sure that there would be some other colour once you got past the
      elbow.
    anchor: fear
    anchored: >-
      The thread is kinked from being knitted so long, and the kinks are writing. It is the same all
      the way along: {words} So that is what you were made from.
    plain: >-
      You go on, because there must be somebody further in. The arm is empty. The shoulder has a
      dead leaf in it.
    road:
      - text: >-
          {companion} sits down opposite and holds out both hands, a little apart, so that you can
          wind it properly.
      - text: >-
          A length of you has snagged somewhere back towards {behind}. So it has been going on for
          days, and you put the lightness down to getting fit.
    deep: >-
      The far end has been moving for some time. It runs out under the tent flap and away over the
      hills, where you can hear needles.
    strange: >-
      You come to the row in which you noticed the thread, and pull that out too. There is a thread
      at your wrist. You wonder what would happen.
    close: >-
      You are down to a mouth and one eye when something comes over the rise, new and bright, in
      your colours. It is nearly finished. It only needs a mouth and one eye.
    question: What do you use your last word for?

  no-waking:
    kind: dread
    title: Morning, Again
    gist: waking again and again, into thinner and thinner mornings
    themes: [body-horror, losing-yourself, unreality]
    drift: 7
    opening: >-
      You wake, and tell the others your dream, and they all laugh, on the in-breath. You wake. It
      is raining upward, only slightly. You wake, and this time everything is right, and you lie
      there hunting for the mistake.
    woven: >-
      You wake, and you have never left {home}, and somebody is moving pans. You lie there weeping
      with relief. You let it go on as long as you can before you look at the window, which is
      painted on.
    anchor: home
    anchored: >-
      To test it, you say the truest thing you know: {words} It sounds like something from a dream.
      You can’t think how you ever believed in it.
    plain: >-
      Each morning is thinner than the one before. In this one you can see the brush marks on the
      hills.
    road:
      - text: >-
          {companion} swears that this one is real, and offers to pinch you, and you both watch the
          place stay pinched, like dough.
      - text: >-
          Every morning has {weather} in it, the same short length, joined end to end. You have
          begun to hear the join.
    deep: >-
      You dig down through the bedding, and there you are underneath, asleep, and under that
      another. They go down like pancakes. The lowest ones are quite flat, and very old.
    strange: >-
      You wake, and there is nobody there to have done it. The blanket is flat. The morning waits a
      little, and then starts without you.
    close: >-
      Soon someone will shake your shoulder, and there will be a camp, and breakfast, and a day’s
      walk. It will be extremely convincing.
    question: What will you look at first, to check?

  spare-lives:
    kind: future
    title: The Fitting
    gist: a tailor tries futures on them, over something they won’t remove
    themes: [body-horror, insects, losing-yourself, needles, unreality]
    drift: 4
    opening: >-
      A tailor with pins in her mouth is trying futures on you. The first is too tight under the
      arms. In the second you have bees. She whisks it off before you can learn their names.
    woven: >-
      In the third you get to {hope}. It goes on like water. You lift your arms, and turn round, and
      it is still true at the back. “Made to order,” she says. “Somebody’s been asking for it every
      night.”
    anchor: hope
    anchored: >-
      The third has a label sewn in the neck, which she reads out around the pins: {words} She
      smooths it flat. “Made to order,” she says. “Somebody’s been asking for it every night.”
    plain: >-
      The third is plain and a bit long in the sleeve. As it settles on your shoulders you know
      where the cups are kept, and which stair creaks, and who is asleep above it.
    road:
      - text: >-
          One has {companion} in it, grey and argumentative, living just across the lane. “That’s
          the lining,” she says. “It comes with most of them.”
      - text: >-
          She picks a bit of {land} off your shoulder and looks at it. “You’ve been sleeping in this
          one,” she says.
    deep: >-
      In her mirror the other yous are being fitted too, back and back. One of them catches your eye
      and mouths, “Take it.”
    strange: >-
      Between one and the next you catch sight of the mirror. She has hung you over a chair, with
      the others, and is fitting the stand.
    close: >-
      “I can let it out,” the tailor says, “but you’ll never get it on over that.” She is pointing
      at something you have worn so long that you took it for skin.
    question: What would you have to take off?

  being-a-road:
    kind: future
    title: Right of Way
    gist: long from now they are a road, with one kind trick
    themes: [birds, body-horror, dying, losing-yourself]
    drift: 7
    opening: >-
      A long time from now, you are a road. It is restful. You lie with your head in the hills and
      your feet in a market town, and all day people tell their troubles to each other along you.
    woven: >-
      You go to {home}. You go there all day long, without getting up; one end of you is always just
      arriving. It has worn quite a hollow, and children sit in it.
    anchor: home
    anchored: >-
      At your one crossroads there is a signpost, and all four arms say the same: {words} Nobody has
      ever complained.
    plain: >-
      You keep a puddle where the swallows like it. You have let yourself go a little at the edges,
      into poppies.
    road:
      - text: >-
          {companion} has become a stile, about halfway along you, and is still a little awkward
          with strangers.
      - text: >-
          You cross {land} in an afternoon now. There is a kink in you, which puzzles the carters,
          where you once lay down for the night.
      - when: lost
        text: >-
          You have kept the loop from the day you were lost. It adds two <<miles|kilometres>> and
          goes nowhere, and courting couples think very highly of it.
    deep: >-
      At night the other roads call to you across the fields. Several of them are people you are
      travelling with now. You meet at bridges.
    strange: >-
      Some people come along you with packs, and one has a walk that you seem to know from the
      inside. You feel it go over, and cannot place it.
    close: >-
      Here comes someone on foot, late, close to giving up. You have one trick, which you save: you
      can be a <<mile|kilometre>> shorter than you are.
    question: Where do you bring them out?

  egg-weather:
    kind: prophecy
    title: Unhatched Days
    gist: a woman candles the coming days like eggs
    themes: [animal-harm, birds, blood, body-horror, pregnancy]
    drift: 4
    opening: >-
      A woman is holding days up to a candle, one at a time, to see what is growing in them. They
      are speckled, like plover eggs. She has your whole month in her apron.
    woven: >-
      In one, curled round the yolk, no bigger than a bean, is your chance to {hope}. It has a
      pulse. She lowers it gently. “That’s coming on,” she says. “Don’t jog it.”
    anchor: hope
    anchored: >-
      In one, curled around the yolk, is a thread of red writing with a pulse in it: {words} She
      lowers it gently. “That’s coming on,” she says. “Don’t jog it.”
    plain: >-
      Most are only walking. In one you see a tower, folded up, with its wet stairs wrapped around
      it. One she shakes, listens to, and puts in a bucket with a lid.
    road:
      - text: >-
          One is much bigger than the rest, and the wrong blue. “That’s none of mine,” she says.
          “{companion} laid that in your week when you weren’t looking.”
      - text: >-
          In one you can make out {ahead}, all head and no feathers. She says that it will be a few
          days yet, and nothing like so ugly.
    deep: >-
      She holds you up to the candle too, for a moment, and says, “Oh, twins,” and puts you down.
    strange: >-
      There is a bit of shell stuck to your shoulder. The sky has a warm, pinkish glow on one side,
      and the shadow of a very large thumb.
    foretells: >-
      One has a thin place in the shell, and she lets you put your eye to it. Floating in the white,
      perfectly formed, you can see {sign}.
    close: >-
      Tomorrow is already rocking. The woman tucks it into your armpit. “It’ll take after the first
      thing it sees,” she says.
    question: What will you make sure it sees?

  land-asks:
    kind: prophecy
    title: The Land Turns Over
    gist: they stray into the ground’s dream, and it offers a present
    themes: [losing-yourself]
    drift: 7
    opening: >-
      You have got into the wrong dream. This one belongs to the ground. It is mostly weight, and
      goes on for ages, with a quick flicker of forests. Near the very end there is a tickle, which
      is everyone.
    woven: >-
      The ground has found {home} on the soles of your feet, a few grains, and keeps turning them
      over. It has started building something along those lines, two valleys on. It has the smell
      right already.
    anchor: home
    anchored: >-
      The ground has picked up a few sounds from you and keeps turning them over, with no idea what
      they mean: {words} It has started building something along those lines, two valleys on.
    plain: >-
      From here it is obvious where you are going. The hills have been leaning out of the way for
      ten thousand years.
    road:
      - text: >-
          It knows {companion} as a sort of limp in the tickle, and is fond of it, and has been
          moving stones out of the way, about a century late.
      - text: >-
          It is only trying {land} for a while. Before that it had a sea here, and it is thinking of
          going back to it.
      - when: strange-weather
        text: >-
          That peculiar weather was the ground trying to remember a word. It has nearly got it now.
    deep: >-
      You feel your own camp on your back, a warm spot like a coin left in the sun. You could shrug.
      You are careful not to.
    strange: >-
      You try to remember being quick and warm and all in one place. It seems unlikely. You have a
      feeling that you once had a name, or a river.
    foretells: >-
      The ground has an itch, a little way ahead of you, that it has never been able to reach. You
      feel round the edges, and get the shape: {sign}.
    close: >-
      The ground notices you. It is shy. It has never had anyone in before, and it would like to put
      something in your path that you would enjoy.
    question: What do you ask for?

  before-you-met:
    kind: reunion
    title: Early
    gist: meeting someone they love at a pump, years too early
    themes: [death-of-loved-ones]
    drift: 4
    opening: >-
      You have come out on the wrong side of the years. At a village pump stands {loved|someone you
      will love}, long before {loved.they} {loved?knows:know} you, struggling with the handle. You
      hold the bucket.
    woven: >-
      {loved} talks to you about the pump. Nothing has happened to that face yet. {loved.they}
      {loved?asks:ask} if you have come far, and whether you have anybody waiting, and you say that
      you have.
    anchor: loved-one
    anchored: >-
      {loved.they} {loved?asks:ask} what you are muttering. You say it louder: {words} {loved.they}
      {loved?tilts:tilt} {loved.their} head. “That’s nice,” {loved.they} {loved?says:say}. “Is it
      from a song?”
    plain: >-
      {loved|The one at the pump} thanks you the way one thanks a stranger. You watch {loved.them}
      do the thing with {loved.their} sleeve that you will one day tease {loved.them} for.
    road:
      - text: >-
          A small child goes by, hitting things with a stick, and it is {companion}. You have never
          been so tempted to give anyone advice.
      - text: >-
          You are asked where you are bound, and you mention {ahead}. Nobody here has heard of it.
          It may not have been put there yet.
    deep: >-
      In the bucket you can see the whole of it, every day you will have together, slopping a little
      over the rim.
    strange: >-
      There are other travellers waiting their turn behind the wall, each a little older, each with
      your hands. You have been coming here for years. It may be all you do.
    close: >-
      And you remember, now, a story {loved|they} used to tell, about a traveller at the pump who
      said one odd thing that {loved.they} never forgot. {loved.they} {loved?is:are} shading
      {loved.their} eyes at you, waiting.
    question: What does the traveller say?

  country-of-them:
    kind: reunion
    title: A Familiar Country
    gist: the country they are crossing is someone they love, lying still
    themes: [birds, body-horror, death-of-loved-ones]
    drift: 7
    opening: >-
      After days of walking you recognise the ridge ahead as a shoulder. The long lake is a closed
      eye. You have been crossing {loved|someone you love}, and {loved.they} {loved?has:have} been
      lying very still so as not to spill you.
    woven: >-
      You know this slope. It is how {loved} goes when {loved.they} {loved?is:are} trying not to
      laugh. You must have been tickling since the ford. You walk on more firmly, and all the barley
      stands on end.
    anchor: loved-one
    anchored: >-
      The geese go over in an untidy line of handwriting, yours: {words} All the barley stands on
      end.
    plain: >-
      You think back over the valley where you camped, how warm the ground was, and that slow
      thudding you took for a mill.
    road:
      - text: >-
          {companion} is about to drive in a tent peg. You suggest, in a strained voice, that it is
          a fine night to sleep in the open.
      - text: >-
          So {weather} was a mood. It went on all night, and you lay there and complained of it,
          and never asked what was the matter.
    deep: >-
      Your own feet have gone to gravel at the edges. A very small traveller has started up your
      instep, and you find that you, too, are holding your breath.
    strange: >-
      You try to call up the face at its ordinary size, across a table, and cannot. Perhaps it was
      always this. Perhaps you were brought up by some hills.
    close: You climb to the cave of the ear, sit down in its porch, and take off your hat.
    question: What do you tell the country?

  relic:
    kind: trauma
    title: The Relic
    gist: their worst moment is a shrine, and still going on inside
    themes: [being-watched, captivity, confinement, guilt, religion, unreality]
    drift: 4
    opening: >-
      Pilgrims are queueing to see the worst moment of your life. It is kept in a side chapel, still
      going. They file past with their hats off, and some have brought lunch.
    woven: >-
      Behind the rail it is the day you {regret}. It takes about as long as a short prayer, and then
      it begins again. The regulars move their lips. At the place where you might have done
      otherwise, they all kneel.
    anchor: regret
    anchored: >-
      You can buy it on a tin badge. Everyone is wearing one: {words} They pronounce it wrongly,
      with the stress at the end.
    plain: >-
      The place where your hand hesitates has been kissed so often that it shines. A guide explains
      that scholars disagree about why you did nothing.
    road:
      - text: >-
          {companion} is ahead of you in the line, holding a candle, and has not yet got near enough
          to see who it is.
      - text: >-
          A party has come all the way from {behind}. They saw you there in person, they are telling
          everyone, and you would never have guessed.
    deep: >-
      There are older chapels underneath, a sexton tells you. It was already happening here before
      you were born. They only needed someone the right size.
    strange: >-
      A woman shows you a splinter of it that she bought, in a locket. It is a part that you don’t
      remember. As you look, you begin to.
    close: >-
      You reach the rail. In the middle of it all, the one who is you looks up, out of the moment,
      straight into your face. “Is it your turn?” they whisper. “Please. They said someone was
      coming.”
    question: Do you climb over the rail?

  tree-rings:
    kind: trauma
    title: The Bad Year
    gist: woodcutters count their rings, and find the bad year
    themes: [body-horror, cruelty, death-of-loved-ones, dying, guilt, injury, needles, paralysis,
      violence]
    drift: 7
    opening: >-
      You have been felled, and two woodcutters are eating their bread on your stump. One is
      counting your rings with the tip of her knife. It doesn’t hurt until she gets to the year.
    woven: >-
      She digs, and levers out what you grew around. It is the moment when you {regret}, as bright
      as the day it went in. “That’s what blunted the saw,” she says, and stands it on the bread
      cloth.
    anchor: regret
    anchored: >-
      She digs, and levers out what you grew around. It is as bright as the day it went in, and
      stamped along its length: {words}
    plain: >-
      “There,” she says. “See how it goes all black and tight? And everything after is bent to get
      round it.” The other one whistles.
    road:
      - text: >-
          {companion} is still standing, a few <<yards|metres>> off, with a chalk cross on the bark,
          and has more light now than is comfortable.
      - when: hunger
        text: >-
          The outermost ring is so thin that she has to tilt her head. “Wasn’t getting fed,” she
          says, with her mouth full.
    deep: >-
      They find things in the later rings that you took for your character. Your patience is a sort
      of gall. Your sense of humour is where the water got in.
    strange: >-
      She counts on past the bark, out into the air, tapping. You feel every one. Some of those
      years are worse, and you have already had them.
    close: >-
      “Shame,” says the one with the knife, brushing off crumbs. “You can see from the middle what
      it was going to be.” They both look for a while, with real regret, at the middle.
    question: What were you going to be?

  moon-lid:
    kind: visitor
    title: The Lid
    gist: the world is a jar, and its owner is experimenting
    themes: [abandonment, being-watched, captivity, confinement, cruelty, death-of-loved-ones,
      eye-harm, unreality]
    drift: 4
    opening: >-
      The moon is lifted off, and you see that it was a lid. An eye comes to the hole. It looks
      about for a while, over the forests and the little seas, and then it finds you, and crinkles.
    woven: >-
      A finger and thumb come in and sprinkle something on your path, and you find yourself thinking
      of {fear}. You have been tried on a number of things. That is the one that makes you go
      fastest.
    anchor: fear
    anchored: >-
      A strip of paper is pasted across the outside of the sky. You can read it backward, against
      the light: {words} It is what you are being fed on.
    plain: >-
      A twig comes down, <<miles|kilometres>> long, and pushes a hill into your path, to see what
      you will do. You remember that hill. You were proud of how you managed.
    road:
      - text: >-
          {companion} was put in later than you, you remember now. There was a day when you seemed
          listless, and the next morning you had a friend.
      - text: >-
          It breathes on the glass, and you get {weather}. It rubs a patch clear with its cuff, so
          as not to miss anything.
      - when: strange-weather
        text: >-
          That weather the other day was something from the kitchen, put in on the end of a spoon.
          It will not be trying that again. It has thought of something better.
    deep: >-
      Along the horizon you can make out other jars, each with its own weather. In most of them
      nothing has moved for some time.
    strange: >-
      You recall your childhood, and it is all one leaf and a bit of wet moss, arranged to look like
      what you would have had in the wild.
    close: >-
      Far off, someone calls that supper is ready. “In a minute,” says a voice that you hear through
      your feet. “This one’s still going. I want to see what it does if I take away the others.”
    question: What do you do, while it is watching?

  land-proposal:
    kind: visitor
    title: Nearly Ours
    gist: the wilderness has nearly all of them, and wants the last piece
    themes: [birds, body-horror, dolls, losing-yourself, possession, unreality]
    drift: 7
    opening: >-
      The wilderness has come to your bedside, wearing a person. It has not bothered with the back.
      “We wanted to thank you,” it says, “for all you have given us,” and it smiles your old smile,
      the one you have not been able to find.
    woven: >-
      It opens its coat to show you {home}, doing nicely, with ferns coming up everywhere. You wait
      to feel something. It is like being shown a town where a cousin once lived.
    anchor: home
    anchored: >-
      It has something else of yours, and says it over for you: {words} You wait to feel something.
      It is like hearing the name of a town where a cousin once lived.
    plain: >-
      It has your way of sitting. It has your first memory, on a string round its neck. In exchange,
      you notice, you know exactly where all the water is for nine <<miles|kilometres>>.
    road:
      - text: >-
          “We have started on {companion},” it says. “Only the laugh, so far.” Somewhere out in the
          reeds you hear it being tried.
      - text: >-
          It hopes that you are pleased with {land}. That was made almost entirely out of things you
          have stopped thinking about.
    deep: >-
      You go to put a hand on your heart, and a bird flies out of the place, annoyed.
    strange: >-
      You say that you would like it all back. It comes out as wind in a thorn bush. The visitor
      answers for you, in your voice, that there is no hurry.
    close: >-
      “There’s just one piece left,” says the wilderness. “It’s very small, and you are holding it
      so tightly. We wondered if you even knew what it was.”
    question: What is it?

  tomorrow-returns:
    kind: warning
    title: The Survivor
    gist: tomorrow crawls into camp, badly hurt by what they will do
    themes: [abuse, blood, body-horror, cruelty, darkness, dying, guilt, injury, losing-yourself,
      self-harm, violence]
    drift: 4
    opening: >-
      Tomorrow comes into camp on its hands and knees. It is hardly recognisable. Its morning has
      been torn off, and there is something the matter with its noon. You give it water.
    woven: >-
      You know that wound. You have seen it on one other day, the day you {regret}, in the same
      place and at the same angle. Its eyes roll toward you. “Again,” it says. “You do it again.”
    anchor: regret
    anchored: >-
      It keeps trying to tell you something. You bend close, and it says: {words} Its eyes roll
      toward you. “Again,” it says. “You do it again.”
    plain: >-
      It flinches from {companion|one of your companions}, and will not say why. When somebody picks
      up the rope to move it, it screams.
    road:
      - text: >-
          {companion} brings it a blanket. It stares. “You’re still so nice,” it says. “I’d
          forgotten. That’s right up until the afternoon.”
      - text: >-
          It has bits of {land} ground into its knees, and something under its nails that you do not
          have yet.
      - when: omen
        text: >-
          It sent that sign on ahead, it says, by the only road it could. It asks what you did about
          it, and then it shuts its eyes.
    deep: >-
      Out in the dark you can hear the rest of the week, calling to one another. There are fewer
      voices than there should be.
    strange: >-
      Yesterday is sitting up with it, and says that it was just the same. You look from one to the
      other. There does not seem to be anything in between for you to be in.
    foretells: >-
      One fist will not open. You work at the fingers, and it whimpers, and there in the palm, where
      it has been gripping all this way, is the print of {sign}.
    close: >-
      Toward dawn, tomorrow asks you to help it up. It has to go and happen. It holds on to your
      sleeve, and says that it doesn’t blame you, it wants you to remember afterwards that it said
      so.
    question: What will you do differently when the sun comes up?

  map-of-you:
    kind: warning
    title: You Are Here
    gist: they are the map, and cannot warn anyone about the route
    themes: [body-horror, confinement, cruelty, guilt, illness, injury, insects, needles, paralysis,
      suffocation, violence]
    drift: 7
    opening: >-
      Your companions have spread you out on a rock and weighted your corners. They are planning the
      route. A finger travels up the inside of your arm, and you feel the cold of each ford.
    woven: >-
      The finger stops below your ribs, at the place that you have set aside for {fear}. You have
      always left that part blank. “Nothing there,” says someone, and presses. “Good. We’ll camp in
      the middle of it.”
    anchor: fear
    anchored: >-
      “What’s this say?” Someone stretches the skin below your ribs, and reads it off: {words} There
      is a silence. “Well, we’ll have to go through it. There’s no way round.”
    plain: >-
      You try to tell them about the place under your collarbone, where it has been hurting. It
      looks like such a good pass. They mark it with a pin.
    road:
      - text: >-
          {companion} thinks that you may be out of date, and licks a thumb, and rubs out something
          that you were using.
      - text: >-
          They find {ahead} just under your jaw, beating. It is agreed that the quickest thing would
          be to cut straight across.
      - when: lost
        text: >-
          It was your fault that they got lost, they are saying. Somebody turns you the other way
          up, and says that it makes just as much sense.
    deep: >-
      Something is already moving there, under the surface, the size of a lentil. It is going to
      reach the pass a little before they do.
    strange: >-
      Very small, near your hip, some people have spread someone out on a rock. You can feel that
      one’s corners too, and the rock on that one’s hip.
    foretells: >-
      Someone brings the lamp close to a mole that you have always had. It is one of those little
      pictures that mapmakers put. It shows {sign}.
    close: >-
      They agree on an early start. Then they fold you, along the old creases, with your mouth on
      the inside.
    question: How do you warn them?

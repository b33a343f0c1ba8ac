# How the things that only this game has come into dreams. The rest are in the common sights/.
lands:
  distorted: {noun: the buckled country, themes: [unreality]}
  verdant-tangle: {noun: the Verdant Tangle}
  ashen-wastes: {noun: the Ashen Wastes, themes: [fire]}
  frozen-expanse: {noun: the Frozen Expanse, themes: [freezing]}
  the-null: {noun: the Null, themes: [unreality]}

weathers:
  thundersnow:
    noun: the storm
    themes: [storms]
    signs:
      - a violet flash inside a pillow
      - a drum, rolling under a white quilt
      - sugar, spilt on a struck anvil
  torrential-rain:
    noun: the downpour
    themes: [storms]
    signs:
      - a river, stood on end
      - a road, leaving by the ditch
      - a millpond, carried in and dropped
  ash:
    noun: the falling ash
    themes: [fire, storms, suffocation]
    signs:
      - a burnt letter, coming down for hours
      - grey flour that catches in the throat
      - a warm drift against a cold door
  memory-rain:
    noun: the rain
    themes: [storms]
    signs:
      - a puddle with your old bedroom in it
      - a gutter, running with afternoons
      - a wet sleeve that smells of being six
  probability-fog:
    noun: the fog
    themes: [storms, unreality]
    signs:
      - a coin that comes down on all three sides
      - dice, breeding in a grey bag
      - a signpost, pointing to perhaps
  echo-wind:
    noun: the wind
    themes: [corpses, death-of-loved-ones, ghosts, storms]
    signs:
      - a draught that knows your pet name
      - a weathercock, gossiping with a headstone
      - an old voice, blown along like a leaf
  rust-storm:
    noun: the red dust
    themes: [storms]
    signs:
      - a sword, crumbling like ginger cake
      - red pepper in every hinge
      - a nail, going home to the earth
  time-drizzle:
    noun: the drizzle
    themes: [body-horror, dying, storms]
    signs:
      - a wet hair, turning white
      - birthdays, dripping from the eaves
      - a sapling, watered once, and now an oak
  silence-snow:
    noun: the snow
    themes: [paralysis, storms]
    signs:
      - a bell, packed in white wool
      - a shout, lying unopened on the ground
      - a choir of open mouths, slowly filling
  emotion-haze:
    noun: the haze
    themes: [possession, storms]
    signs:
      - one tear that fills a bucket
      - a blush, spreading over a valley
      - a small sigh, taking the roof off
  reality-hail:
    noun: the hail
    themes: [storms, unreality]
    signs:
      - a doorknob, bouncing on a roof
      - coral, in the gutters
      - a chip of somebody else’s sky
  gravity-shift:
    themes: [falling, storms, unreality]
    signs:
      - a plumb line, pointing at the horizon
      - soup, climbing out of the bowl
      - an apple that falls to the left
  threshold-thunder:
    noun: the thunder
    themes: [storms]
    signs:
      - a door, slamming where there is no house
      - a doormat, laid on a cloud
      - a latch that lifts at every drumbeat
  ink-clouds:
    themes: [darkness, storms]
    signs:
      - a blot, spreading from the top of the page
      - a white shirt, turning to soot
      - a quill, wiped on the sky
  the-watching:
    themes: [being-watched, storms, unreality]
    signs:
      - a keyhole in the sky, with the light blocked
      - a portrait that has looked up
      - every daisy, turned your way

creatures:
  # Anywhere
  lost-property: {noun: the lost property clerk, signs: [a small mitten with a ticket on it],
    themes: [death-of-loved-ones]}
  small-god: {noun: the very small god, signs: [a halo that would do for a napkin ring],
    themes: [abandonment, dying, religion]}
  death-apprentice: {noun: the youth with the sickle,
    signs: ["a turnip, trying on somebody’s name"], themes: [animal-harm, dying, illness]}
  escaped-dream: {noun: the thing from the dream,
    signs: ["a full set of teeth, stopping for breath"],
    themes: [being-hunted, teeth, unreality, violence]}
  understudies: {noun: the understudies, signs: ["your own coat, done again in sacking"],
    themes: [being-hunted, being-watched, unreality, violence]}
  sleep-collector: {noun: the grey thing with the pillow,
    signs: [a bill for every night you ever sat up], themes: [dying, suffocation, violence]}

  # Ashen wastes
  ember-carrier: {noun: the old man with the coal,
    signs: ["a whole city, keeping warm in a jam pot"], themes: [fire, guilt, injury, storms]}
  cinder-hounds: {noun: the cinder hounds, signs: [a grate that gets up and shakes itself],
    themes: [animal-harm, being-hunted, body-horror, dogs, fire, violence]}
  burning-herald: {noun: the scorched herald,
    signs: ["two black flags, and hoofprints going up a chimney"], themes: [fire, ghosts, violence]}
  ash-sifter: {noun: the woman with the sieve, signs: [two full jars on an endless shelf],
    themes: [corpses, death-of-loved-ones, dying, fire, ghosts]}

  # Caverns
  sun-describer: {noun: the eyeless scholar,
    signs: ["dawn, hanging upside down with its wings folded"],
    themes: [confinement, darkness, eye-harm]}
  flame-eater: {noun: the great moth, signs: ["a candle, drunk through a straw"],
    themes: [confinement, darkness, eye-harm, fire, insects, violence]}
  knockers-shift: {noun: the crusted miners, signs: ["a dinner pail, ninety years deep in stone"],
    themes: [body-horror, confinement, darkness, dying, ghosts, guilt, violence]}
  dripstone-lovers: {noun: the stone lovers, signs: [a kiss with one hair’s breadth to go],
    themes: [confinement]}

  # Coast
  seal-coat: {noun: the woman with the sealskin,
    signs: [a wet dancing partner who smells of pipe smoke], themes: [addiction, deep-water]}
  hermit-cottage: {noun: the crab in the cottage, signs: ["a front doorstep, going by sideways"],
    themes: [captivity, confinement, deep-water, violence]}
  wreckers-law: {noun: the villagers with the boathooks,
    signs: ["a shipwreck, in one bucket of water"],
    themes: [deep-water, drowning, dying, starvation, violence]}
  tide-keeper: {noun: the boy who fetches the tide, signs: ["a wave on a lead, hanging back"],
    themes: [death-of-loved-ones, deep-water, dying, harm-to-children]}

  # Desert
  mirage-refugee: {noun: the wavering man, signs: ["blue domes, backing politely away"],
    themes: [abandonment, dying, thirst, unreality]}
  salt-caravan: {noun: the salt riders, signs: ["a white crust, politely holding out a cup"],
    themes: [blood, body-horror, needles, thirst, violence]}
  retired-sphinx: {noun: the forgetful sphinx, signs: ["half a question, with claw marks in it"],
    themes: [cannibalism, eye-harm, losing-yourself, violence]}
  shade-seller: {noun: the shade seller, signs: ["a summer afternoon, folded like a tablecloth"],
    themes: [captivity, harm-to-children, thirst]}

  # Distorted
  distant-man: {noun: the faraway man, signs: [a <<mile|kilometre>> of road in a thimble],
    themes: [abandonment, starvation, unreality]}
  corner-dog: {noun: the folded animal, signs: [a meadow with very sharp creases],
    themes: [being-hunted, confinement, dogs, injury, unreality, violence]}
  inside-out-house: {noun: the inside-out parlour, signs: [rain falling on wallpaper roses],
    themes: [unreality, violence]}
  surveyor-weeping: {noun: the surveyor with nine answers,
    signs: ["one field, trying on nine sizes"], themes: [unreality]}

  # Dungeon
  room-counter: {noun: the room counter, signs: ["two hundred chalk strokes, and a fresh one"],
    themes: [confinement, unreality]}
  door-drover: {noun: the girl who drives the doors, signs: ["hinges, out to pasture"],
    themes: [being-hunted, confinement]}
  life-prisoner: {noun: the old prisoner, signs: ["eleven days, seen through bars"],
    themes: [captivity, confinement]}
  trap-keeper: {noun: the trap keeper, signs: ["an oilcan, and a hopeful row of points"],
    themes: [confinement, injury, violence]}
  previous-party: {noun: the empty clothes, signs: ["washing, out for a walk in single file"],
    themes: [confinement, ghosts, sexual-content, unreality, violence]}
  corridor-eel: {noun: the passage that swallowed, signs: ["a hall carpet, wet, with a gulp in it"],
    themes: [body-horror, cannibalism, confinement, snakes]}
  mortar-hounds: {noun: the mortar hounds, signs: ["a trowel, wagging"],
    themes: [being-hunted, confinement, dogs, paralysis, violence]}

  # Forest
  charcoal-widow: {noun: the sooty widow, signs: [a thread of smoke that clears its throat],
    themes: [death-of-loved-ones, dying, fire, ghosts]}
  hounds-no-hunter: {noun: the grey hounds, signs: ["hide-and-seek, counted out by paws"],
    themes: [animal-harm, being-hunted, dogs, dying, violence]}
  oak-bailiff: {noun: the figure of bark, signs: [an axe handle on one side of the scales],
    themes: [body-horror, injury, insects, violence]}
  bear-schoolroom: {noun: the bear and the child, signs: ["a first word, held out in a wet paw"],
    themes: [abandonment, animal-harm, death-of-loved-ones, dying, harm-to-children]}

  # Frozen expanse
  kept-goodbye: {noun: the man beside the ice, signs: ["one grain of sand, frozen in an hourglass"],
    themes: [confinement, death-of-loved-ones, dying, freezing, paralysis]}
  ice-curator: {noun: the figure of blue ice, signs: ["your best smile, in a frame of icicles"],
    themes: [being-watched, captivity, freezing, paralysis]}
  window-bear: {noun: the bear of clear ice, signs: [a lit larder on four legs],
    themes: [animal-harm, body-horror, cannibalism, confinement, freezing, starvation, violence]}
  word-cutter: {noun: the word cutter, signs: ["a muttered remark, packed in sawdust"],
    themes: [being-watched, freezing]}

  # Hills
  barrow-neighbour: {noun: the king in the nightcap,
    signs: [two graves that are not on speaking terms], themes: [corpses, ghosts]}
  chalk-horse: {noun: the chalk horse, signs: ["a drawing of a sheep, looking surprised"],
    themes: [animal-harm, being-hunted, body-horror, unreality]}
  wool-wolves: {noun: the flock that did not swallow,
    signs: ["grass, chewed and chewed and put back"],
    themes: [being-hunted, captivity, dogs, unreality, violence]}
  stray-hillock: {noun: the stray hillock, signs: ["a gorse bush, nearer every time you look"],
    themes: [being-hunted, being-watched, death-of-loved-ones]}

  # Jungle
  parrot-heir: {noun: the old parrot, signs: ["a dictionary, losing its feathers"],
    themes: [animal-harm, birds, dying, illness]}
  jaguar-spots: {noun: the jaguar’s spots, signs: ["a handful of ink blots, about to spring"],
    themes: [animal-harm, being-hunted, body-horror, violence]}
  monkey-court: {noun: the monkeys with the muskets,
    signs: ["a tail, coming out of a gentleman’s coat"], themes: [captivity, violence]}
  orchid-midwife: {noun: the kicking bud, signs: ["a midwife’s apron, yellow with pollen"],
    themes: [body-horror, pregnancy]}

  # Mountains
  summit-carrier: {noun: the woman with the summit, signs: [a knapsack with its own snowfall],
    themes: [falling, storms]}
  roc-chick: {noun: the great eagle, signs: ["an empty nest, and a push in the back"],
    themes: [animal-harm, birds, death-of-loved-ones, falling, violence]}
  rope-party: {noun: the four roped climbers, signs: ["a string of knots, and one clean-cut end"],
    themes: [corpses, dying, falling, freezing, ghosts, guilt, violence]}
  hermit-queue: {noun: the runaway hermit, signs: ["a long beard on a peg, still warm"],
    themes: [confinement, religion]}

  # Ocean
  whale-widower: {noun: the courting whale, signs: ["a bouquet that weighs a <<ton|tonne>>, and drips"],
    themes: [deep-water, sexual-content]}
  drowned-race: {noun: the drowned captain, signs: ["a winning post, going down into green water"],
    themes: [corpses, deep-water, drowning, ghosts, storms, violence]}
  glass-calm-jelly: {noun: the great jellyfish, signs: [a round glass table with a creeping fringe],
    themes: [being-hunted, deep-water, illness, paralysis]}
  sea-farmer: {noun: the ploughman on the sea, signs: ["barley, with herring among the stalks"],
    themes: [deep-water, drowning, dying, ghosts]}

  # Plains
  grass-pike: {noun: the fin in the grass, signs: ["a hayfield, rising to the bait"],
    themes: [animal-harm, being-hunted, cannibalism, violence]}
  scarecrow-levy: {noun: the scarecrows, signs: ["a spare pole, cut to your height"],
    themes: [birds, captivity, dolls, violence]}
  horizon-mender: {noun: the horizon mender, signs: ["a sunset, coming away at the hem"],
    themes: [abandonment, paralysis, unreality]}
  last-bison: {noun: the old bison, signs: ["one hoofprint, ten thousand deep"],
    themes: [animal-harm, dying, ghosts]}

  # Road
  milestone-thief: {noun: the man with the milestone,
    signs: ["a long way, being shortened with a wheelbarrow"],
    themes: [death-of-loved-ones, illness, thirst]}
  travelling-toll: {noun: the people with the toll gate,
    signs: [a price ticket on each of your legs], themes: [violence]}
  mourning-coach: {noun: the coach with the thin passengers,
    signs: ["six black cushions, five of them barely dented"],
    themes: [body-horror, cannibalism, captivity, dying, eye-harm, starvation, violence]}
  late-messenger: {noun: the white-haired messenger,
    signs: ["a sealed order, stained with blackberries"],
    themes: [corpses, ghosts, guilt, violence]}

  # Swamp
  bog-bridegroom: {noun: the man from the peat, signs: ["a harvest wreath, tanned like a boot"],
    themes: [corpses, drowning, ghosts, religion, self-harm, suffocation, violence]}
  ferry-jaw: {noun: the free ferry, signs: [a mossy bench with nothing to pay],
    themes: [being-hunted, cannibalism, captivity, deep-water, drowning, violence]}
  wisp-apprentice: {noun: the apprentice marsh light,
    signs: ["a night-light, rehearsing the wrong directions"],
    themes: [being-hunted, being-watched, darkness, dying, ghosts]}

  # The null
  unmade-friend: {noun: the friend who was never born,
    signs: ["an old joke, shared with an empty chair"],
    themes: [body-horror, death-of-loved-ones, losing-yourself, pregnancy, unreality]}
  subtractor: {noun: the absence with the broom, signs: [a dustpan with the road in it],
    themes: [dying, injury, losing-yourself, unreality]}
  noun-eaters: {noun: the hungry blanks, signs: ["a label, nibbled white"],
    themes: [being-hunted, body-horror, losing-yourself, starvation, unreality]}
  first-settler: {noun: the woman on the chair, signs: ["a list of everything, one item long"],
    themes: [unreality]}

  # Tundra
  antler-lodgers: {noun: the village in the antlers,
    signs: ["a lamplit street, lowering its head to graze"]}
  thawed-mammoth: {noun: the thawed mammoth,
    signs: ["a flint spearhead, dripping, and still angry"],
    themes: [animal-harm, being-hunted, freezing, injury, violence]}
  warmth-borrower: {noun: the woman in summer clothes,
    signs: ["a teacup, held out, and a fox stopped mid-step"],
    themes: [animal-harm, dying, eye-harm, freezing, ghosts, harm-to-children]}
  goose-straggler: {noun: the man with the feathers, signs: ["a shirt cuff, trying to fly south"],
    themes: [abandonment, birds, body-horror]}

  # Urban
  street-eviction: {noun: the evicted alley, signs: ["a drain, asking after a situation"],
    themes: [abandonment, confinement, corpses, dying, violence]}
  curfew-lamplighters: {noun: the three tall officials, signs: ["noon, put out with a brass cone"],
    themes: [cruelty, darkness, dying, illness, violence]}
  bronze-general: {noun: the bronze general, signs: ["an empty plinth, and some puzzled pigeons"],
    themes: [bigotry, birds, violence]}
  hired-mourner: {noun: the voice in the coffin, signs: ["a wreath, peeping to see who came"],
    themes: [abandonment, captivity, confinement, corpses, dying]}

  # Verdant tangle
  day-old-queen: {noun: the girl from the seed pod, signs: ["a baby’s gown, outgrown by noon"],
    themes: [dying, harm-to-children, pregnancy]}
  grafter: {noun: the gardener with the borrowed arms, signs: ["a pear tree, wearing your glove"],
    themes: [body-horror, captivity, injury, needles, unreality, violence]}
  boar-orchard: {noun: the boar with the fig tree,
    signs: ["an orchard with tusks, going by at speed"],
    themes: [animal-harm, body-horror, injury, violence]}
  path-keeper: {noun: the woman with the scythe,
    signs: ["a doorstep, mown for the thousandth time today"],
    themes: [body-horror, death-of-loved-ones]}

  # Volcanic
  salamander-chill: {noun: the cooling salamander, signs: ["a hot poker, curled up and ticking"],
    themes: [animal-harm, dying, fire]}
  obsidian-duellist: {noun: the glass duellist,
    signs: [a thrown glove that breaks into black splinters],
    themes: [dying, injury, self-harm, violence]}
  sacrifice-returned: {noun: the singed young man,
    signs: ["a garland, scorched, and returned to its sender"],
    themes: [abandonment, dying, falling, fire, guilt, religion, self-harm]}

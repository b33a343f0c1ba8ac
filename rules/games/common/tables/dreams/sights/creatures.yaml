# What a party meets, by the encounter's id. Neither the noun nor the sign may touch its secret, but
# the themes are those of the whole encounter. An id that games use for different things has none.
creatures:
  # Anywhere
  bad-likeness: {noun: the bounty hunters, signs: [a wanted poster with the face washed off],
    themes: [being-hunted, captivity, paralysis, violence]}
  unpaid-company: {noun: the unpaid pikemen, signs: [an account book in a hen coop],
    themes: [birds, captivity, confinement, cruelty, violence]}
  runaway-shadow: {noun: the stray shadow, signs: ["a fat patch of shade, with a broom"],
    themes: [being-watched, darkness, suffocation, unreality, violence]}
  tooth-buyer: {noun: the tooth buyer, signs: [a smile with ten silver coins in the gap],
    themes: [body-horror, captivity, dying, needles, self-harm, teeth, unreality]}
  child-god: {noun: the girl with the golden arms,
    signs: [small gold fingerprints on a borrowed hat],
    themes: [being-hunted, confinement, corpses, dying, harm-to-children, religion, suffocation]}
  mule-wager: {noun: the men with the mule,
    signs: ["one full nosebag, in a ring of tightened belts"],
    themes: [body-horror, starvation, violence]}
  knight-surety: {noun: the old knight, signs: ["one grey gauntlet, and six bolts"],
    themes: [death-of-loved-ones, dying, self-harm, violence]}
  voice-hounds: {noun: the voice that begged for help,
    signs: ["six words, going round you in a ring"],
    themes: [being-hunted, confinement, dogs, injury, unreality, violence]}
  dead-letter: {noun: the wounded courier, signs: ["brown paper and string, warm as a loaf"],
    themes: [blood, captivity, confinement, injury, insects, violence]}
  goblin-bailiffs: {noun: the goblin bailiffs,
    signs: ["an upside-down seal, and a row of stockinged feet"], themes: [captivity, violence]}
  ogre-nurse: {noun: the ogre with the baby, signs: ["a feeding spoon, heaped with gravel"],
    themes: [abandonment, being-hunted, harm-to-children, starvation, violence]}
  dragon-tithe: {noun: the very small dragon, signs: ["four spoons, fiercely guarded"],
    themes: [animal-harm, fire, harm-to-children, injury]}
  wolf-chain: {noun: the tinker with the irons, signs: ["a key, pressed on you at sunset"],
    themes: [body-horror, captivity, confinement, dogs, harm-to-children, paralysis, possession,
      violence]}
  ghoul-manners: {noun: the five grey people,
    signs: ["long fingernails, folded patiently over a napkin"],
    themes: [being-hunted, cannibalism, corpses, dying, fire, ghosts, illness, religion,
      starvation]}
  wizard-removal: {noun: the runaway furniture, signs: ["a wardrobe, leading by a length"],
    themes: [captivity, confinement]}
  fey-name: {noun: the gentleman in the leaf coat,
    signs: ["a gold acorn, where a signature should be"], themes: [captivity, losing-yourself]}

  # Coast
  false-light: {noun: the fisherfolk with the bell, signs: [a harbour that is only a noise],
    themes: [captivity, deep-water, drowning, dying, starvation, violence]}
  tide-bride: {noun: the scaled people, signs: ["wedding shoes, sticking out from under a boat"],
    themes: [addiction, captivity, deep-water, sexual-content]}
  helmet-crabs: {noun: the crabs in helmets, signs: ["a regiment, ankle high, advancing sideways"],
    themes: [being-hunted, body-horror, deep-water, violence]}
  ebb-stair: {noun: the families on the sea bed, signs: ["a high street, hung with wet weed"],
    themes: [deep-water, drowning, dying, harm-to-children, religion, storms]}
  marooned-cook: {noun: the marooned woman,
    signs: ["a blanket, a dinner and a warning, neatly stacked"],
    themes: [abandonment, deep-water, possession]}
  selkie-coat: {noun: the fisherman’s wife, signs: ["pearls, looped round a crowbar"],
    themes: [abandonment, abuse, captivity, deep-water]}
  drowned-press: {noun: the sailors from the surf, signs: [a wet shilling with your name on it],
    themes: [captivity, corpses, deep-water, drowning, ghosts, violence]}
  harpy-lesson: {noun: the hoarse harpy, signs: ["a spoonful of honey, left on a high ledge"],
    themes: [birds, deep-water, falling, illness, starvation, violence]}

  # Desert
  well-riddle: {noun: the brass head, signs: ["a full bucket, listening"],
    themes: [dying, guilt, religion, thirst]}
  ice-caravan: {noun: the ice merchant, signs: ["a fortune, dripping, with a dark stone in it"],
    themes: [animal-harm, confinement, freezing, thirst, violence]}
  dune-street: {noun: the looters with the rope, signs: [shop signs at the bottom of an hourglass],
    themes: [abandonment, confinement, dying, ghosts, suffocation]}
  salt-legion: {noun: the mummified soldiers, signs: ["a salute, worn into a ring"],
    themes: [corpses, ghosts, thirst]}
  dew-thieves: {noun: the water beetles, signs: ["your last drink, leaving on six legs"],
    themes: [insects, thirst, violence]}
  sphinx-stale: {noun: the sphinx in the pass, signs: ["a riddle, worn through at the elbows"],
    themes: [cannibalism, violence]}
  last-wish: {noun: the merchant and the genie,
    signs: ["a short sentence, with two drafts crossed out"], themes: [captivity, dying, thirst]}
  sand-swimmers: {noun: the ripples in the sand,
    signs: ["a family picnic, with everybody’s feet up"],
    themes: [being-hunted, cannibalism, violence]}

  # Dungeon
  lamp-eater: {noun: the moth on the ceiling, signs: ["a dusty fur purse, full of candle flames"],
    themes: [confinement, darkness, fire, insects]}
  tidy-dead: {noun: the skeletons in aprons,
    signs: ["a scrubbing brush, held in very thin fingers"], themes: [confinement, corpses, ghosts]}
  rival-delvers: {noun: the other expedition, signs: ["<<an inch|a stub>> of candle, cut five ways"],
    themes: [confinement, darkness, injury, violence]}
  door-mimic: {noun: the door that breathed, signs: ["one keyhole too many, smelling of meadows"],
    themes: [being-hunted, body-horror, cannibalism, confinement, insects]}
  armour-rats: {noun: the squeaking armour, signs: [a gauntlet with whiskers],
    themes: [confinement, rats]}
  bone-collector: {noun: the thing in the coat of gloves, signs: [a tray of handshakes],
    themes: [being-hunted, body-horror, dying, injury, needles, possession]}
  blind-patrol: {noun: the pale spearmen, signs: ["six tongues, clicking in step"],
    themes: [being-hunted, confinement, darkness, eye-harm, harm-to-children, violence]}
  clear-tide: {noun: the drifting coins, signs: ["a clean floor, and a grin going over it"],
    themes: [cannibalism, confinement, corpses, suffocation, teeth]}
  chained-oracle: {noun: the horned giant, signs: ["an anklet, with the rest still coming"],
    themes: [cannibalism, captivity, confinement, paralysis]}
  drowned-choir: {noun: the drowned priests, signs: ["a pillar of water, with a vacancy"],
    themes: [corpses, drowning, ghosts, religion, suffocation]}
  spore-friend: {noun: the delver with the mushrooms,
    signs: [a friendly collar that has come up overnight],
    themes: [body-horror, cannibalism, losing-yourself, possession]}
  echo-thief: {noun: the sound thief, signs: ["your own footsteps, running off without you"],
    themes: [being-hunted, paralysis, unreality]}
  mother-lizard: {noun: the white lizard, signs: ["a cradle with teeth, looking over its shoulder"],
    themes: [being-hunted, confinement, teeth]}
  stale-sorcerer: {noun: the cobwebbed apprentice,
    signs: ["a spoon, going round and round under cobwebs"], themes: [fire, insects]}
  minotaur-thread: {noun: the lost minotaur,
    signs: ["everybody’s string, looped round one pair of horns"],
    themes: [cannibalism, confinement, starvation]}

  # Forest
  bark-tithe: {noun: the man in the oak, signs: [a pair of boots with bark on them],
    themes: [body-horror, captivity, confinement, dogs, paralysis]}
  antler-hunt: {noun: the man with the antlers,
    signs: ["somebody else’s cloak, an hour ahead of the dogs"],
    themes: [being-hunted, dogs, dying, fire, violence]}
  bee-hermit: {noun: the woman with the honeycomb, signs: ["a bodice, humming"],
    themes: [body-horror, insects, losing-yourself, possession]}
  silk-bridge: {noun: the pony on the bridge, signs: ["four horseshoes, stuck to a white thread"],
    themes: [animal-harm, falling, insects, paralysis]}
  cold-kiln: {noun: the charcoal burners, signs: ["loud small talk, and a knocking under the turf"],
    themes: [cannibalism, confinement, cruelty, dying, fire, suffocation, unreality]}
  orchard-warden: {noun: the automaton with the shears,
    signs: ["a longbow, wanted back in its flowerpot"], themes: [violence]}
  dryad-graft: {noun: the marked dryad, signs: [a green twig with a red cross on it],
    themes: [dying, losing-yourself, violence]}
  wolf-winter: {noun: the limping wolf, signs: ["a bad leg, and a very quiet hedge"],
    themes: [animal-harm, being-hunted, corpses, dogs, ghosts, violence]}

  # Hills
  barrow-lodger: {noun: the king outside his tomb, signs: ["a crown, put out for the night"],
    themes: [being-hunted, captivity, confinement, corpses, ghosts, harm-to-children]}
  chalk-giant: {noun: the giant in the chalk, signs: ["a white elbow, poking out of a green quilt"],
    themes: [religion, violence]}
  feud-count: {noun: the two clans, signs: ["nineteen notches, eighteen notches, and a look"],
    themes: [dying, violence]}
  tin-knockers: {noun: the miners’ wives, signs: ["eight taps, behind wet mortar"],
    themes: [confinement, cruelty, darkness, death-of-loved-ones, suffocation, unreality]}
  wool-wolf: {noun: the wolf with the sheep, signs: ["a shepherd’s crook, fetched like a stick"],
    themes: [animal-harm, blood, dogs, injury]}
  wrong-beacon: {noun: the boy at the beacon,
    signs: ["three thousand sickles, waiting on one spark"],
    themes: [fire, harm-to-children, violence]}
  giant-sheep: {noun: the giant shepherd, signs: ["your friends, bleating, to make up the number"],
    themes: [cannibalism, captivity, violence]}
  dwarf-boundary: {noun: the dwarf with the plumb line, signs: ["a molehill, consulting its plans"],
    themes: [confinement]}

  # Jungle
  ape-court: {noun: the apes in judges’ robes, signs: ["a mouldy wig, passed to you by a foot"],
    themes: [captivity, cruelty, dying, falling, violence]}
  ant-freight: {noun: the nobleman on the ants, signs: ["a gilt chair, afloat on moving pepper"],
    themes: [cannibalism, dying, illness, insects]}
  orchid-sleep: {noun: the sleeping explorers, signs: [six smiles in a flower bed],
    themes: [addiction, body-horror, paralysis, possession]}
  skin-debt: {noun: the blowpipe hunters, signs: ["a spotted coat, and you on the hook"],
    themes: [animal-harm, being-hunted, body-horror, losing-yourself, violence]}
  sap-camp: {noun: the chained tappers, signs: ["a bucket of silver, and one filed link"],
    themes: [blood, captivity, cruelty, violence]}
  vine-ferry: {noun: the keeper of the basket ferry,
    signs: ["yourself, weighed like onions, over a long drop"], themes: [being-hunted, falling]}
  serpent-tutor: {noun: the courtly snake, signs: [a low bow that goes all the way round],
    themes: [cannibalism, paralysis, snakes, suffocation]}
  walking-vine: {noun: the helpful parrot, signs: ["belt buckles, ripening overhead"],
    themes: [being-hunted, birds, cannibalism, corpses, paralysis]}

  # Lake
  sword-return: {noun: the arm in the lake, signs: ["a wet sleeve, and far too much cutlery"],
    themes: [deep-water]}
  kelpie-ride: {noun: the wet horse, signs: ["a dripping mane, and room for one more"],
    themes: [being-hunted, deep-water, drowning, harm-to-children, paralysis]}
  monster-keepers: {noun: the boatmen with the monster, signs: [a barrel with a bite out of it],
    themes: [deep-water]}
  ferry-dead: {noun: the hooded ferryman, signs: [two coins in a very dry hand],
    themes: [corpses, deep-water, dying, ghosts]}
  old-pike: {noun: the great pike, signs: ["an oar with tooth marks, already spoken for"],
    themes: [animal-harm, cannibalism, death-of-loved-ones, deep-water, injury, teeth, violence]}
  swan-brothers: {noun: the girl with the swans, signs: [five and a half shirts that sting],
    themes: [birds, body-horror, deep-water, harm-to-children]}
  nixie-mill: {noun: the green-haired child, signs: ["a rent book, wet through, one person behind"],
    themes: [animal-harm, deep-water, dogs, drowning, dying, harm-to-children]}
  stilt-toll: {noun: the floating market, signs: ["a wedding chest, paddling after you"],
    themes: [deep-water, sexual-content]}

  # Mountains
  silent-pass: {noun: the monks in felt slippers,
    signs: ["a cradle, on tiptoe, under a <<ton|tonne>> of snow"],
    themes: [being-hunted, freezing, pregnancy, religion, storms]}
  nest-ransom: {noun: the youth from the ledge,
    signs: ["a jewelled helmet, held out like a soup bowl"],
    themes: [birds, captivity, falling, harm-to-children]}
  cut-rope: {noun: the ashen climber, signs: ["a name, called up from a blue crack"],
    themes: [abandonment, confinement, death-of-loved-ones, falling, freezing, guilt]}
  sky-ore: {noun: the miners in the net, signs: ["a mule’s four shoes, seen from below"],
    themes: [animal-harm, falling]}
  giant-chess: {noun: the giant at the board game, signs: [a pawn that would take six to lift],
    themes: [death-of-loved-ones, falling, violence]}
  breath-toll: {noun: the air sellers, signs: ["one deep breath, tied at the neck and priced"],
    themes: [confinement, dolls, harm-to-children, illness, suffocation]}
  griffon-horse: {noun: the saddled griffon, signs: ["a stirrup, falling out of the sky"],
    themes: [animal-harm, birds, body-horror, corpses, injury, violence]}
  dwarf-wake: {noun: the dwarves with the coffin,
    signs: ["a stone bed, going upstairs before sunset"],
    themes: [confinement, corpses, dying, suffocation]}

  # Ocean
  merfolk-anchor: {noun: the merfolk with the anchor,
    signs: ["a broken roof tile, with barnacles and a grievance"], themes: [deep-water, drowning]}
  polite-pirates: {noun: the pirates, signs: ["everything you own, sawn neatly in half"],
    themes: [corpses, deep-water, illness, needles, violence]}
  kraken-toy: {noun: the arm from the sea, signs: ["a cook, shaken beside an enormous ear"],
    themes: [captivity, deep-water, drowning, violence]}
  ghost-mail: {noun: the colourless ship, signs: ["a love letter, a hundred years in the bag"],
    themes: [captivity, deep-water, ghosts]}
  raft-king: {noun: the three castaways, signs: [three whispers on one plank],
    themes: [deep-water, thirst, unreality]}
  island-back: {noun: the hermit on the island, signs: [a beach with a heartbeat],
    themes: [deep-water]}
  siren-pilot: {noun: the siren on the rail,
    signs: ["a playbill, spread over the rocks like a chart"],
    themes: [birds, deep-water, drowning, unreality]}
  wind-knots: {noun: the witch in the sieve, signs: ["three knots, and a lock of your hair"],
    themes: [captivity, deep-water]}
  serpent-race: {noun: the sea serpent, signs: ["a wooden lady, and a belt drawn too tight"],
    themes: [deep-water, drowning, sexual-content, snakes]}

  # Plains
  grass-fire: {noun: the drover and the lion, signs: ["one cool flagstone, shared by hoof and paw"],
    themes: [animal-harm, fire, injury]}
  sail-wagon: {noun: the crew of the wheeled ship, signs: ["an anchor, dropped among buttercups"],
    themes: [being-hunted, corpses, violence]}
  hollow-riders: {noun: the grass riders, signs: [a corn dolly with a real point],
    themes: [being-hunted, dolls, fire, violence]}
  spear-harvest: {noun: the clay soldiers, signs: ["a flowerpot, ploughed up, awaiting orders"],
    themes: [dolls, violence]}
  horse-price: {noun: the riders with the mare’s milk,
    signs: ["a compliment, left hanging over your weapon"], themes: [fire]}
  stilt-birds: {noun: the axe-beaked birds, signs: ["one stilt, and a hatchet with feathers on"],
    themes: [being-hunted, birds, falling, violence]}
  centaur-race: {noun: the centaurs, signs: ["a starting line, with two hands and four hooves"],
    themes: [abandonment, injury]}
  laughing-pack: {noun: the hyena-headed raiders, signs: ["a giggle, and a prize for coming last"],
    themes: [being-hunted, blood, cannibalism, dogs, violence]}

  # Road
  rival-tolls: {noun: the carter between the tolls,
    signs: ["housekeeping, set up in ten paces of road"], themes: [captivity]}
  gibbet-bargain: {noun: the man in the gibbet, signs: ["a ball of wool, waiting under a birdcage"],
    themes: [captivity, confinement, corpses, cruelty, dying, self-harm, starvation]}
  proxy-groom: {noun: the bridal party, signs: ["an empty saddle, and a veil in your size"],
    themes: [dying, falling, injury, sexual-content, violence]}
  free-inn: {noun: the cook with the free stew, signs: ["a ladle, and a ring of snores"],
    themes: [addiction, captivity, violence]}
  yellow-flag: {noun: the villagers under the plague flag,
    signs: ["one rosy cheek, held out of a shunned procession"],
    themes: [captivity, cruelty, harm-to-children, illness, violence]}
  troll-bridge: {noun: the weeping troll, signs: ["a very large handkerchief, under an arch"],
    themes: [cannibalism]}
  first-robbery: {noun: the masked rider, signs: ["a threat, written out on a trembling cuff"],
    themes: [captivity, dolls, self-harm, violence]}
  night-coach: {noun: the silent black coach, signs: ["a list, all ticked but for one nightshirt"],
    themes: [death-of-loved-ones, dying, ghosts]}

  # Swamp
  peat-witness: {noun: the woman from the peat,
    signs: ["an old saddlebag, sitting up to give evidence"],
    themes: [corpses, ghosts, self-harm, suffocation, violence]}
  moving-isle: {noun: the turtle with the hut, signs: ["a row of beans, leaving home"],
    themes: [death-of-loved-ones, deep-water, drowning, harm-to-children]}
  frog-parley: {noun: the marsh folk, signs: ["a wide smile, and all your nails in pawn"],
    themes: [being-hunted]}
  lantern-guide: {noun: the apologetic marsh light,
    signs: ["the word “sorry”, glowing over wet ground"], themes: [being-hunted, drowning, ghosts]}
  hag-godmother: {noun: the hag in her best shawl, signs: [a naming cup with a curse in it],
    themes: [captivity, harm-to-children]}
  hydra-vote: {noun: the five heads, signs: ["three ayes, one no, and a dinner bell"],
    themes: [cannibalism, injury, self-harm, snakes, violence]}
  lizard-eggs: {noun: the cold lizard folk, signs: ["six breakfasts, tucked inside your shirt"],
    themes: [being-hunted, freezing, harm-to-children, pregnancy]}

  # Tundra
  left-elder: {noun: the old woman by the fire,
    signs: ["three sticks, and footprints going the wrong way"],
    themes: [abandonment, drowning, dying, fire, freezing]}
  mammoth-house: {noun: the mammoth with the hut,
    signs: ["a boiling pot, <<twelve feet|four metres>> up, and nobody home"], themes: [being-hunted, freezing]}
  warm-stranger: {noun: the warm man, signs: ["a puddle in the snow, with a following"],
    themes: [being-hunted, cruelty, freezing, sexual-content, violence]}
  sled-wolves: {noun: the sled dogs, signs: ["a tax demand, frozen upright and making good time"],
    themes: [corpses, dogs, freezing, starvation]}
  frost-giant-child: {noun: the frost giant’s child, signs: [a lost mitten that would sleep two],
    themes: [captivity, freezing, harm-to-children, storms]}
  white-bear: {noun: the white bear, signs: [a snowdrift with a line trailing from it],
    themes: [animal-harm, being-hunted, freezing, injury, violence]}
  fire-beggar: {noun: the barefoot woman, signs: ["ten blue toes, just outside the firelight"],
    themes: [dying, eye-harm, fire, freezing, ghosts]}
  winter-wolf-tax: {noun: the wolf that spoke, signs: ["a latch, furred with frost, and no thumbs"],
    themes: [animal-harm, captivity, dogs, freezing, violence]}

  # Urban
  dropped-purse: {noun: the whispering bag, signs: [a handful of velvet that makes you an offer],
    themes: [being-hunted, body-horror, corpses]}
  hired-mourners: {noun: the steward with the coffin,
    signs: ["five silver tears, and every shutter closed"],
    themes: [being-watched, confinement, corpses, dying]}
  cellar-stair: {noun: the baker, signs: ["exact change, on a step that was never there"],
    themes: [confinement, starvation]}
  press-gang: {noun: the guards with the beans,
    signs: ["a whole year, small and black, in your palm"], themes: [captivity]}
  statue-witness: {noun: the talking statue, signs: ["a marble finger, coming round to you"],
    themes: [being-watched, confinement, guilt, violence]}
  roof-eel: {noun: the rat catchers, signs: ["a chain down a well, priced at both ends"],
    themes: [body-horror, cannibalism, harm-to-children, injury, rats]}
  rat-guild: {noun: the whiskery men, signs: ["a very small coffin, and a very large bill"],
    themes: [body-horror, corpses, rats, violence]}
  gargoyle-witness: {noun: the gargoyle, signs: ["a rainspout, asking to be sworn in before noon"],
    themes: [dying, falling, religion, self-harm, violence]}

  # Volcanic
  lava-ditch: {noun: the vine growers, signs: ["a red-hot ditch, pointing at someone else’s roof"],
    themes: [bigotry, fire, illness, storms]}
  forge-egg: {noun: the smith with the egg, signs: ["a six-year fire, and the first small crack"],
    themes: [fire, pregnancy]}
  bath-truce: {noun: the bathers, signs: ["two heaps of swords, and one cake of soap"],
    themes: [sexual-content, storms, violence]}
  dead-hollow: {noun: the child on the mule,
    signs: ["two fat purses, in a bowl of fallen sparrows"],
    themes: [animal-harm, birds, corpses, harm-to-children, illness, suffocation]}
  salamander-cold: {noun: the stranded salamander, signs: ["a dull red coal, asking for a lift"],
    themes: [abandonment, animal-harm, dying, fire]}
  kobold-god: {noun: the kobolds with the sauce,
    signs: ["yourself, in a recipe, with plenty of gravy"],
    themes: [cannibalism, captivity, corpses, dolls, paralysis, religion]}
  fire-giant-nail: {noun: the fire giant, signs: ["a gold hoop down a crack, and footsteps coming"],
    themes: [abuse, captivity, confinement, fire]}

  # Wastes
  slow-blast: {noun: the scavenger with the caught sleeve,
    signs: ["a white dandelion clock, pinching somebody’s cuff"], themes: [fire, injury, paralysis]}
  green-acre: {noun: the couple at the farm, signs: [a green handkerchief on a heap of clinker],
    themes: [body-horror, cannibalism, vomit]}
  rust-wind: {noun: the scavengers in wooden armour,
    signs: ["knives, planted in rows under a red sky"], themes: [storms]}
  own-tracks: {noun: the burned stranger, signs: ["a patch that you know, and a blue door"],
    themes: [corpses, dying, fire, injury, thirst, unreality, violence]}
  banner-dead: {noun: the two ranks of skeletons, signs: ["a wishbone, with you in the middle"],
    themes: [corpses, ghosts, violence]}
  basilisk-herd: {noun: the blind woman among the statues,
    signs: ["a little empty hood, and some very good sculpture"],
    themes: [body-horror, eye-harm, paralysis, snakes]}
  rain-seller: {noun: the pedlar with the cloud, signs: [a minute of drizzle on a string],
    themes: [captivity, thirst]}
  manticore-talk: {noun: the manticore, signs: ["a yawn, with a spike in it"],
    themes: [injury, violence]}

  # Caverns
  sun-pilgrims: {noun: the pale pilgrims, signs: [a sunrise with a carrying handle],
    themes: [confinement, darkness, eye-harm, religion]}
  mushroom-moot: {noun: the walking toadstools,
    signs: ["a fairy ring, asking after your leftovers"],
    themes: [body-horror, cannibalism, confinement, corpses, violence]}
  ceiling-fishers: {noun: the goblin on the thread,
    signs: ["festival lights, and small boots going up"],
    themes: [cannibalism, confinement, falling, insects, paralysis]}
  deep-customs: {noun: the grey dwarves, signs: [a tent peg on a velvet cushion],
    themes: [confinement]}
  troll-stuck: {noun: the wedged troll, signs: ["a cork with a face, making promises"],
    themes: [cannibalism, confinement, drowning, paralysis]}
  spider-silk: {noun: the elves with the spider,
    signs: ["an empty glass case, and a leash going upwards"],
    themes: [captivity, confinement, dying, eye-harm, insects, violence]}
  stone-eater: {noun: the boulder with the mouth, signs: ["a money box on three legs, sniffing"],
    themes: [confinement, violence]}
  blind-ferry: {noun: the eyeless boatwoman, signs: ["the colour green, counted out in the dark"],
    themes: [being-hunted, confinement, darkness, deep-water, eye-harm, unreality]}
  lost-miner: {noun: the miner with the long beard,
    signs: ["a red glitter, and a very late going-home bell"],
    themes: [abandonment, being-hunted, confinement, darkness]}

# docs/homebrew.md says what each tag does.
terrains:
  road:
    name: Road
    tags: [signposted]
    colour: "#d9c9a0"
    symbol: grass
    text: Well marked, with the way in plain sight.
    views:
      - Milestones count down to a town that nobody has heard of.
      - The ruts are fresh, though you meet no carts.
      - Someone has left a chair at the crossroads, facing the way you came.
    species: [Milestone snail, Toll wren, Cart-rut eel, Beggar's parsley, Dust hare]
  plains:
    name: Plains
    good_going: 1.5
    targets: {navigate: 8, forage: 12, build-shelter: 12}
    colour: "#c5d68a"
    symbol: grass
    text: You see for <<miles|kilometres>>, and so does everything else. Streams, game, and grass to burn.
    views:
      - The grass leans all one way, whatever the wind is doing.
      - Cloud shadows cross the plain, a few more than there are clouds.
      - One tree keeps pace with you along the horizon.
    species: [Clock thistle, Stilt hare, Hymn locust, Widow's barley, Kite-tailed vole]
  forest:
    name: Forest
    speed: 0.75
    sight: 0
    tags: [abundant]
    targets: {navigate: 12, forage: 8, build-shelter: 8}
    colour: "#6fa668"
    symbol: trees
    text: Trunks close off the view. Food and timber are everywhere.
    views:
      - The birds fall quiet ahead of you and start again behind.
      - Moss grows on whichever side of the trunks you are not looking at.
      - Old blazes mark the trees, all of them too high to reach.
    species: [Lantern moth, Confessor owl, Stair fungus, Glass-antlered roe, Apology fern]
  hills:
    name: Hills
    speed: 0.75
    sight: 2
    targets: {navigate: 12, forage: 12}
    colour: "#bfb672"
    symbol: hills
    text: Long views from the tops and none from the folds.
    views:
      - Each crest shows you another, very like it.
      - Sheep tracks spell something, seen from the ridge.
      - Dry-stone walls run up the slopes and enclose nothing.
    species: [Barrow bee, Leaning goat, Echo lark, Shepherd's debt, Cairn adder]
  coast:
    name: Coast
    favours: fog
    tags: [abundant, foul]
    targets: {navigate: 8, forage: 8}
    colour: "#e9dfb0"
    symbol: shore
    text: Clear to seaward, foggy at dawn. Fish and driftwood, but the water must be boiled of salt.
    views:
      - The tide goes out farther than seems wise.
      - Your footprints are waiting for you along the sand.
      - Gulls hang over the surf, arguing in almost words.
    species: [Bottle crab, Letter kelp, Drowned-bell jelly, Tide plover, Salt lily]
  swamp:
    name: Swamp
    speed: 0.5
    sight: 0
    water_need: 2
    food_factor: 2
    tags: [dangerous]
    targets: {navigate: 16, forage: 12, find-water: 8}
    hazard_chance: 1
    hazards: [quicksand, insects]
    colour: "#7f9c83"
    symbol: reeds
    text: Reeds hide everything, and every step is paid for twice.
    views:
      - The water shows a sky with different weather.
      - Something keeps letting out a long breath among the reeds.
      - A plank walk starts, runs a hundred <<yards|metres>>, and thinks better of it.
    species: [Candle frog, Tithe leech, Mourning heron, Sleeve reed, Peat otter]
  desert:
    name: Desert
    zone: extreme
    climate: desert
    speed: 0.5
    good_going: 1
    difficulty: 2
    water_need: 2
    food_factor: 2
    tags: [barren, desert, no-materials]
    targets: {navigate: 16, forage: 20, find-water: 20, build-shelter: 16}
    hazard_chance: 1
    hazards: [quicksand, insects]
    colour: "#ecd08a"
    symbol: dunes
    text: <<Two miles|Three kilometres>> and more of clear sight. Water is very rare, and someone guards each oasis.
    views:
      - The dunes hum a note that you feel in your teeth.
      - A lake keeps a polite distance all day.
      - The wind uncovers a row of helmets, then puts them back.
    species: [Hourglass beetle, Mirage fox, Widow cactus, Banner snake, Dew thief]
  jungle:
    name: Jungle
    climate: tropical
    speed: 0.5
    sight: 0
    needs_gear: machete
    or_skill: survival
    speed_without: 0.5
    difficulty: 1
    water_need: 2
    food_factor: 2
    tags: [abundant, foul, dangerous]
    targets: {navigate: 16, forage: 8, find-water: 8}
    hazard_chance: 1
    hazards: [insects, quicksand, vines]
    colour: "#3f8f5c"
    symbol: palms
    text: You see <<30 to 50 feet|9 to 15 m>> under the canopy. Food and water abound, but the water needs boiling.
    views:
      - The path heals behind you.
      - Flowers turn to follow the warmest of you.
      - It goes on raining under the trees long after the sky has stopped.
    species: [Gossip orchid, Umbrella sloth, Needle parrot, Pulse vine, Mask mantis]
  mountains:
    name: Mountains
    zone: extreme
    speed: 0.5
    sight: 2
    good_going: 1
    least_exposure: cold
    favours: fog
    needs_gear: climbers-kit
    speed_without: 0.5
    difficulty: 1
    tags: [barren, dangerous]
    targets: {navigate: 16, forage: 16}
    hazard_chance: 2
    hazards: [cliff, avalanche]
    colour: "#a39a92"
    symbol: peaks
    text: Far views from the peaks, fog in the passes. Streams, but little to eat or burn.
    views:
      - Your echoes come back with small corrections.
      - The summit is no nearer, but it has turned to face you.
      - Prayer flags mark a pass that has since moved.
    species: [Ladder ibex, Thin-air moth, Hermit saxifrage, Scree dipper, Bell marmot]
  tundra:
    name: Tundra
    zone: extreme
    climate: frozen
    least_exposure: cold
    speed: 0.5
    good_going: 1
    difficulty: 2
    tags: [barren, dangerous, no-materials]
    effects: [{on: [perception], bonus: -1}]
    targets: {navigate: 16, forage: 16, build-shelter: 16}
    hazard_chance: 2
    hazards: [thin-ice, ice]
    colour: "#dfe9ec"
    symbol: snow
    text: Glare off the snow, and every landmark like the last. Fuel is life here.
    views:
      - Words hang in the air a while before they fall.
      - The snow creaks half a step before you tread on it.
      - A second sun keeps the first one company.
    species: [Hush owl, Lace lemming, Ember lichen, Sledge beetle, Slow wolf]
  caverns:
    name: Caverns
    speed: 0.5
    sight: 0
    difficulty: 3
    weather: still-air
    # Only the strange weather that needs no sky.
    colours: {memory-rain: still-air, rust-storm: still-air, time-drizzle: still-air, silence-snow: still-air,
              reality-hail: still-air, threshold-thunder: still-air, ink-clouds: still-air}
    lacks: [fuel]
    tags: [barren, covered, dangerous, dark, no-materials]
    targets: {navigate: 16, forage: 20, find-water: 16}
    hazard_chance: 1
    hazards: [cliff, toxic-air]
    colour: "#8a7f8f"
    symbol: cave
    text: Nothing is seen without a light, and echoes mislead. Some water, no fuel.
    views:
      - The drip of water keeps time with whoever is last in line.
      - Handprints climb the wall and cross the roof.
      - A warm draught smells of somebody's supper.
    species: [Blind librarian, Chandelier worm, Pale cress, Knocking crab, Ink newt]
  volcanic:
    name: Volcanic
    zone: extreme
    climate: volcanic
    speed: 0.5
    sight: 0
    difficulty: 2
    by_day: inferno
    by_night: inferno
    lacks: [food, water, fuel]
    running: lava-cracks
    tags: [barren, dangerous, volcanic, no-materials, warm]
    targets: {navigate: 16}
    hazard_chance: 1
    hazards: [toxic-air, ash]
    colour: "#8c5a52"
    symbol: volcano
    text: Smoke hides all past <<100 feet|30 m>>. No food, no water, and no need of fuel.
    views:
      - The ground rings like a cooling stove.
      - Threads of glass drift by and catch in your hair.
      - Yesterday's ridge is today's valley.
    species: [Cinder finch, Bellows toad, Glasswort, Forge louse, Smoke heron]
  urban:
    name: Urban
    town: true
    speed: 1.5
    transport: 2
    tags: [signposted, indoors]
    colour: "#cdb8a4"
    symbol: houses
    text: Quick streets, beds, wells and markets.
    views:
      - The streets are named after things that you have lost.
      - Every clock in town is right, and no two agree.
      - Washing hangs between houses that have no doors.
    species: [Ledger pigeon, Keyhole spider, Gutter carp, Chimney ivy, Rent rat]
  distorted:
    name: Distorted land
    zone: impossible
    sight: 0
    tags: [distorted, unstable, hostile, barren, dangerous]
    targets: {navigate: 20, forage: 20}
    hazard_chance: 1
    hazards: [reality-tear, memory-loss]
    colour: "#b79ad0"
    symbol: spiral
    text: Distance is a matter of opinion, and no guide or chart is any use.
    views:
      - You pass your own camp, not yet made.
      - The horizon is folded over at one corner.
      - For an hour, everything is slightly to the left of itself.
    species: [Yesterday moth, Inside-out hare, Almost tree, Corner fish, Unbird]
  ocean:
    name: Ocean
    zone: extreme
    water: true
    lacks: [fuel]
    tags: [foul, no-materials]
    colours: {sandstorm: wind, dust-haze: fog}
    targets: {navigate: 16, forage: 12}
    colour: "#5b93bd"
    symbol: waves
    text: Open water, for those with a boat.
    views:
      - The swell lifts you like something turning in its sleep.
      - Far down, there are lit windows.
      - The wake stays open behind you for <<miles|kilometres>>.
    species: [Steeple whale, Coin herring, Sail snail, Lullaby eel, Raft weed]
  lake:
    name: Lake
    water: true
    lacks: [fuel]
    tags: [river, no-materials]
    colours: {sandstorm: wind, dust-haze: fog}
    colour: "#8fc0dc"
    symbol: ripples
    text: Fresh water, for those with a boat.
    views: [The water holds your reflection a little longer than you hold still.]
    species: [Mirror pike, Ferry beetle, Ring lily, Bell loon, Drowsy trout]

climates:
  temperate:
    name: Temperate
    water_need: 1
    colours_in:
      winter: {light-rain: light-snow, heavy-rain: heavy-snow, thunderstorm: thundersnow, torrential-rain: blizzard}
    text: Shelter is a comfort rather than a need.
  arid:
    name: Arid
    severity: 1
    water_need: 2
    tags: [hot]
    by_day: heat
    storm: sandstorm
    rain_stands: 2
    colours: {fog: dust-haze}
    text: Heat by day.
  cold:
    name: Cold
    severity: 1
    water_need: 1.5
    by_day: cold
    by_night: cold
    storm: blizzard
    colours_in:
      winter: &snow {light-rain: light-snow, heavy-rain: heavy-snow, thunderstorm: thundersnow}
      spring: *snow
      autumn: *snow
    text: Cold day and night.
  frozen:
    name: Frozen
    severity: 2
    water_need: 2
    tags: [icebound]
    by_day: frost
    by_night: frost
    storm: blizzard
    colours: *snow
    text: Killing cold day and night, and rain falls as snow.
  desert:
    name: Desert
    severity: 2
    water_need: 3
    tags: [hot, desert]
    by_day: heat
    by_night: cold
    storm: sandstorm
    rain_stands: 1
    colours: {fog: dust-haze, hail: wind}
    text: Heat by day, cold by night, and rain is rare.
  tropical:
    name: Tropical
    severity: 1
    water_need: 2
    tags: [hot]
    unsheltered: soaking
    colours: {hail: heavy-rain}
    text: Wet heat, in which sleepers need dry shelter.
    prompt: Disease and parasites thrive here. /gm adjust can make someone Diseased.
  volcanic:
    name: Volcanic
    severity: 3
    water_need: 3
    tags: [hot, volcanic, warm]
    by_day: inferno
    by_night: inferno
    storm: ash
    rain_stands: 2
    colours: {hail: ash, fog: dust-haze}
    text: Only heat-proof gear keeps anyone alive.
  high-altitude:
    name: High altitude
    severity: 2
    water_need: 1.5
    by_day: cold
    by_night: cold
    storm: blizzard
    colours_in: {winter: *snow, spring: *snow, autumn: *snow}
    text: Cold day and night, in thin air.
    prompt: The air is thin. Who feels the altitude first?

domains:
  verdant-tangle:
    name: The Verdant Tangle
    terrain: jungle
    climate: tropical
    navigation: 16
    tags: [unstable, hostile]
    hazard_chance: 1
    hazards: [vines, insects, quicksand]
    effects: [{on: [forage], dice: 2}]
    text: "Blessing, Verdant Growth: food ripens while you watch."
    species: [Overnight oak, Midwife vine, Pollen bear, Grafting wasp, Second-skin moss]
  ashen-wastes:
    name: The Ashen Wastes
    terrain: desert
    climate: arid
    navigation: 12
    water_need: 3
    tags: [unstable, hostile]
    hazard_chance: 1
    hazards: [ash, sandstorm]
    colours: {light-rain: overcast, heavy-rain: wind, thunderstorm: dry-lightning, hail: ash,
              memory-rain: emotion-haze, time-drizzle: rust-storm, silence-snow: ink-clouds, reality-hail: ash}
    text: "Curse, Scorched Thirst: everyone drinks threefold."
    species: [Urn beetle, Soot jackal, Phoenix grass, Kindling crow, Char lizard]
  frozen-expanse:
    name: The Frozen Expanse
    zone: extreme
    terrain: tundra
    climate: frozen
    navigation: 16
    food_factor: 0.5
    tags: [unstable]
    hazard_chance: 1
    hazards: [thin-ice, blizzard]
    text: "Blessing, Frost Preservation: food lasts twice as long."
    species: [Kept mammoth, Pane moth, Minute seal, Hoar rose, Breath finch]
  the-null:
    name: The Null
    zone: impossible
    terrain: distorted
    climate: temperate
    navigation: 20
    tags: [unstable, hostile, distorted, restless]
    constant: the-null
    hazard_chance: 1
    hazards: [reality-tear, paradox-zone, memory-loss]
    text: Nobody can rest here, and the mind wears thin until it leaves.
    species: [Absence of crows, Outline deer, Blank, Former moth, Gap in the grass]

features:
  good-going: {name: Good going, text: "Hardpan, packed snow, a trail or open plain."}
  soft-going: {name: Soft sand or rocks, speed: 0.5, text: Half speed.}
  road: {name: On a road, tags: [signposted], text: "Never slower than plains, and no navigation."}
  river: {name: River or lake, tags: [river], text: Water is easy to find.}
  town: {name: Settlement, tags: [signposted, indoors], text: "Beds, wells and a market."}
  transport: {name: Hired transport, text: Carts or mounts in a town.}
  guide: {name: With a guide, text: "No navigation, outside distorted land."}
  inland: {name: Inland from a strange beach, tags: [inland], text: Navigation is harder.}
  ice: {name: Sheet ice, hazard_chance: 6, hazards: [ice], text: An Athletics test each day.}
  unstable: {name: Unstable, tags: [unstable], text: Wild weather comes as often as printed.}
  corrupted:
    name: Corrupted
    tags: [corrupted]
    hazard_chance: 1
    hazards: [toxic-air]
    text: Whatever is foraged must be identified as safe, and there are pockets of bad air.
  toxic: {name: Toxic air, constant: toxic-air, text: Every breath is a risk.}
  hostile: {name: Hostile, tags: [hostile], text: Camp sites are harder to find and rest is unsafe.}
  unsafe: {name: Unsafe to rest, tags: [unsafe], text: The night may bring an encounter.}
  threatened: {name: Under threat, tags: [unsafe, threatened], text: Only light rest is possible.}
  noisy: {name: Noisy, tags: [noisy], text: No deep rest.}
  shelter: {name: Natural shelter, tags: [covered], text: A cave or a ruin that needs no tent.}
  bastion: {name: Bastion, tags: [indoors, bastion], text: A permanent stronghold.}

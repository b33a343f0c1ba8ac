# yaml-language-server: $schema=../schemas/nowhere-land.schema.json
# The Glass Sea: an ocean that set solid in the middle of a storm.

domains:
  glass-sea:
    name: The Glass Sea
    terrain: glass-flats
    climate: glaring
    navigation: 14
    text: The waves stopped long ago, and the fish still hang inside them.

terrains:
  glass-flats:
    name: Glass flats
    climate: glaring
    speed: 0.5
    lacks: [food, fuel]
    hazard_chance: 2
    hazards: [shards]
    colour: "#bfe3e0"
    views: [Your reflections walk a little way ahead of you.]
  # An entry that exists changes only in the keys that are given.
  forest:
    speed: 0.5

climates:
  glaring:
    name: Glaring
    water_need: 2
    storm: glass-rain
    colours: {hail: glass-rain}

weather:
  glass-rain:
    name: Glass rain
    icon: 🔷
    text: It rings as it lands.
    lasts: 1d4
    hazard: shards

hazards:
  shards:
    name: Shards
    text: The crust gives way, and every edge is new.
    target: 12
    every: 120
    failure:
      scores: {forma-wounds: 1}
      condition: cut-feet
      text: "{who} leaves red footprints."

conditions:
  cut-feet:
    name: Cut feet
    minutes: 1440
    effects: [{"on": [athletics], dice: -1}]

gear:
  smoked-lenses:
    name: Smoked lenses
    effects: [{"on": [navigate], bonus: 2}]

paces:
  skating: {name: Skating, miles: 36, hurried: true, hazard: shards}

encounters:
  glass-sea:
    stopped-ship:
      kind: creature
      name: The stopped ship
      text: A galleon leans on the crest of a wave. Its lookout hails you and asks about the wind.
      secret: The crew believe that only a moment has passed.

dreams:
  places:
    glass-sea-1:
      of: glass-sea
      text: Far beneath your bedroll, one fish has begun to move.
  prompts:
    under-glass:
      text: What do you see frozen in the wave, and why does it know you?

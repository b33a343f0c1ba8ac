# How the things that only this game has come into dreams. The rest are in the common sights/.
weathers:
  storm:
    noun: the storm
    themes: [storms]
    signs:
      - a tent, going by overhead
      - a black cauldron, boiling over the hills
      - every shutter in the world, banging

creatures:
  # Anywhere
  sixth-day: {noun: the sisters with the hurdle, signs: ["a shroud, drumming its fingers"],
    themes: [corpses, death-of-loved-ones, ghosts, guilt, violence]}
  bronze-surveyor: {noun: the bronze surveyor,
    signs: ["three footprints, and a perfectly straight line"]}
  thawed-envoy: {noun: the envoy in frozen silks, signs: ["a white flag, stiff with frost"],
    themes: [dying, freezing, violence]}
  fallen-watcher: {noun: the families with the flails,
    signs: [a shooting star with two thumbprints on it], themes: [dying, illness, violence]}
  glass-pilgrims: {noun: the visitors in glass helmets,
    signs: ["an onion, laid out among the jewels"], themes: [dying, illness, insects]}

  # Coast
  whale-door: {noun: the whale with the hatch, signs: [a bronze doorknob in a side of bacon],
    themes: [animal-harm, blood, body-horror, confinement, deep-water, injury]}

  # Desert
  mirror-tower: {noun: the pinned scholar, signs: ["a white spot, leaving a trail of glass"],
    themes: [being-hunted, fire, thirst]}

  # Dungeon
  repair-spider: {noun: the porcelain spider, signs: ["a teapot, threading a needle"],
    themes: [body-horror, injury, insects, needles, paralysis]}

  # Road
  paving-crew: {noun: the stone-backed crawlers, signs: [a cobblestone with a cork in it],
    themes: [addiction, confinement, insects]}

  # Swamp
  pump-priests: {noun: the priests at the pump,
    signs: ["a prayer, wet to the waist, beside a handle"],
    themes: [animal-harm, confinement, drowning, religion, storms]}

  # Tundra
  ice-window: {noun: the room under the ice, signs: ["a lit window, a long way beneath your boots"],
    themes: [confinement, deep-water, drowning, freezing]}
  aurora-fishers: {noun: the shamans with the kites, signs: ["a name, wriggling on a copper line"],
    themes: [being-watched, religion, unreality]}

  # Volcanic
  sacrifice-late: {noun: the priests with the ox,
    signs: ["a roast dinner, a <<mile|kilometre>> from a rumbling stomach"],
    themes: [fire, illness, religion, storms, suffocation]}

  # Wastes
  last-sentry: {noun: the legless war engine, signs: ["a locked gate, whispering “warmer”"],
    themes: [injury, violence]}
  vat-orphans: {noun: the twelve identical strangers,
    signs: ["one face, a dozen times, and not yet dry"],
    themes: [abandonment, harm-to-children, pregnancy, sexual-content, unreality, violence]}

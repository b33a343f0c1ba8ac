# What a player may ask never to dream of.
themes:
  drowning: Drowning
  insects: Spiders and insects
  snakes: Snakes
  harm-to-children: Harm to children
  animal-harm: Harm to animals
  body-horror: Body horror
  teeth: Teeth
  blood: Blood
  corpses: Corpses and graves
  death-of-loved-ones: Death of loved ones
  illness: Illness and poison
  starvation: Starvation
  cannibalism: Cannibalism
  violence: Violence
  confinement: Confinement
  suffocation: Suffocation
  fire: Fire
  falling: Falling from heights
  darkness: Darkness
  being-hunted: Being hunted
  being-watched: Being watched
  abandonment: Abandonment
  possession: Possession and loss of control
  losing-yourself: Losing your memory or self

# Words that give a theme away. They catch it in untagged text, such as a player's own anchors,
# and a player who types one of them is spared the whole theme.
cues:
  drowning: [drown, underwater]
  insects: [spider, insect, bug, ant, bee, wasp, moth, beetle, maggot, cobweb, arachnophobia]
  snakes: [snake, serpent, viper, adder]
  harm-to-children: [child abuse, child harm]
  animal-harm: [animal cruelty, animal death]
  body-horror: [gore, mutilation]
  teeth: [tooth]
  blood: [blood, bloody, bleed]
  corpses: [corpse, grave, coffin, churchyard]
  death-of-loved-ones: [death, died, grief, funeral]
  illness: [illness, sickness, disease, fever, plague, poison]
  starvation: [starve, starvation, famine]
  cannibalism: [cannibal]
  violence: [violence, murder, torture, war]
  confinement: [claustrophobia, trapped, buried alive]
  suffocation: [suffocate, choke, strangle]
  fire: [fire, campfire, flame, burn, burnt]
  falling: [falling from, vertigo]
  darkness: [darkness, the dark]
  being-hunted: [hunted, chased]
  being-watched: [stalker]
  abandonment: [abandon]
  possession: [possessed, mind control]
  losing-yourself: [dementia, amnesia, memory loss]

terrains:
  road: {gives: [water, fuel], difficulty: 1}
  plains: {gives: [water, fuel]}
  forest: {gives: [water, fuel], speed: 0.75, difficulty: -1, tags: [trackless]}
  hills: {gives: [water, fuel], speed: 0.75}
  coast: {gives: [fuel], difficulty: -1}
  swamp: {gives: [fuel], speed: 0.5, tags: [trackless], hazards: [mire, ford], hazard_chance: 1}
  jungle:
    {gives: [water, fuel], speed: 0.5, difficulty: -1, tags: [trackless], hazards: [ford, mire], hazard_chance: 1}
  mountains: {gives: [water], speed: 0.5, difficulty: 1, hazards: [rockfall, climb], hazard_chance: 1}
  desert: {speed: 0.75, difficulty: 3, tags: [trackless]}
  tundra: {gives: [water], speed: 0.75, difficulty: 2, hazards: [thin-ice], hazard_chance: 1}
  volcanic: {speed: 0.5, difficulty: 3, hazards: [rockfall, bad-air], hazard_chance: 1}
  wastes: {speed: 0.75, difficulty: 3}
  caverns: {speed: 0.5, difficulty: 2, tags: [dark, covered, trackless], hazards: [bad-air, climb], hazard_chance: 1}
  ocean: {difficulty: 1, tags: [trackless], lacks: [fuel]}
  lake: {gives: [water], lacks: [fuel]}

climates:
  desert: {water_need: 2}

seasons:
  nights:
    bright: {effects: [{on: [detect-ambush], bonus: 1}]}
    dark: {effects: [{on: [navigate, detect-ambush], bonus: -1}]}
  extremes:
    cold: {name: Bitter cold, icon: 🥶, at_most: -18, text: The GM says what it does to the ill clad.}
    heat: {name: Fierce heat, icon: 🥵, at_least: 38, text: The GM says what it does to those out in it.}

terrains:
  plains:
    views: [Straight lines in the grass show where a city was., Herds lift their heads as you pass.]
  forest:
    forage: 8
  coast:
    views: [Low tide bares a stair that goes on down., The sand is half ground glass.]
  swamp:
    forage: 8
  jungle:
    forage: 8
  mountains:
    views: [One peak has been cut off flat., Iron rungs lead up a cliff to nothing.]
  desert:
    forage: 12
    dry: true
    treeless: true
  tundra:
    forage: 12
    treeless: true
  volcanic:
    forage: 14
    dry: true
    treeless: true
    views: [Black glass rings underfoot., A vent breathes out at exact intervals.]
  wastes:
    forage: 14
    dry: true
    treeless: true
    views: [Nothing has grown here since the war., Shadows are burnt onto the rocks.]
  urban:
    text: Beds, wells and a market. Time follows the story here.
  ocean: {forage: 12, dry: true, treeless: true, apart: true, lacks: [fuel]}
  lake: {treeless: true, apart: true, lacks: [fuel]}

climates:
  cold: {harsh: true}
  frozen: {harsh: true}

features:
  town: {text: "Beds, wells and a market."}

skies:
  prediction: 8

weather:
  wind: {name: Wind}
  thunderstorm: {murky: false, harsh: true}
  hail: {harsh: true}
  storm: {harsh: true}
  blizzard: {harsh: true}
  sandstorm: {harsh: true}
  ashfall: {harsh: true}

# The watches that a pace takes are printed, and some run into the night, so the dark slows nobody.
seasons:
  nights:
    bright: {effects: [{on: [detect-ambush], bonus: 1}]}
    faint: {speed: 1}
    dark: {speed: 1, effects: [{on: [navigate, detect-ambush], bonus: -1}]}

terrains:
  road: {fastest: fast, encounter_distance: 6d6, targets: {forage: 15, navigate: 5, track: 15}}
  plains: {fastest: fast, encounter_distance: 6d6, targets: {forage: 15, navigate: 5, track: 15}}
  forest: {fastest: normal, encounter_distance: 2d8, targets: {forage: 10, navigate: 15, track: 15}}
  hills: {fastest: normal, encounter_distance: 2d10, targets: {forage: 15, navigate: 10, track: 15}}
  coast: {fastest: normal, encounter_distance: 2d10, targets: {forage: 10, navigate: 5, track: 15}}
  swamp: {fastest: slow, encounter_distance: 2d8, targets: {forage: 10, navigate: 15, track: 20}, hazard_chance: 1, hazards: [sinkhole, foul-air, venom]}
  jungle: {fastest: normal, encounter_distance: 2d8, targets: {forage: 10, navigate: 15, track: 15}, hazard_chance: 1, hazards: [venom, ford, sinkhole]}
  mountains: {fastest: slow, encounter_distance: 4d10, targets: {forage: 20, navigate: 15, track: 20}, hazard_chance: 1, hazards: [rockfall, climb, ford]}
  desert: {fastest: normal, encounter_distance: 6d6, targets: {forage: 20, navigate: 10, track: 10}}
  tundra: {fastest: normal, encounter_distance: 6d6, targets: {forage: 20, navigate: 10, track: 10}, faster_with: snowshoes}
  volcanic: {fastest: slow, encounter_distance: 4d10, targets: {forage: 20, navigate: 15, track: 20}, hazard_chance: 1, hazards: [rockfall, climb]}
  wastes: {fastest: normal, encounter_distance: 6d6, targets: {forage: 20, navigate: 10, track: 10}}
  urban: {fastest: normal, encounter_distance: 2d6, targets: {forage: 20, navigate: 15, track: 15}}
  caverns: {fastest: normal, encounter_distance: 2d6, targets: {forage: 20, navigate: 10, track: 20}, hazard_chance: 1, hazards: [rockfall, climb]}
  ocean: {fastest: normal, encounter_distance: 6d6, targets: {forage: 15, navigate: 10, track: 15}, lacks: [water]}
  lake: {fastest: normal, encounter_distance: 6d6, targets: {forage: 15, navigate: 10, track: 15}, gives: [water]}

climates:
  high-altitude: {tags: [thin-air]}

features:
  safe-haven: {name: Safe haven, tags: [haven], text: A long rest can be had here.}

exposures:
  cold: {bare: extreme-cold, clothing: cold-weather-gear, bedding: bedroll}
  heat: {bare: extreme-heat, needs: water}

weather:
  heavy-rain: {douses: true, effects: [{on: [perception], edge: -1}]}
  heavy-snow: {effects: [{on: [perception], edge: -1}]}
  wind: {douses: true}
  fog: {effects: [{on: [perception], edge: -1}]}
  thunderstorm: {douses: true, effects: [{on: [perception], edge: -1}]}
  storm: {douses: true, effects: [{on: [perception], edge: -1}]}
  blizzard: {douses: true, effects: [{on: [perception], edge: -1}]}
  sandstorm: {douses: true, effects: [{on: [perception], edge: -1}]}
  ashfall: {effects: [{on: [perception], edge: -1}]}

seasons:
  nights:
    bright: {effects: [{on: [detect-ambush], bonus: 2}]}
    dark: {effects: [{on: [navigate, detect-ambush], edge: -1}]}
  # 0 °F and 100 °F.
  extremes:
    cold: {name: Extreme cold, icon: 🥶, at_most: -18, exposure: cold, text: Each hour unprotected takes a save.}
    heat: {name: Extreme heat, icon: 🥵, at_least: 38, exposure: heat, text: Each hour without water takes a save.}

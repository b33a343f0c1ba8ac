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
  cold: {by_night: cold}
  frozen: {by_day: cold, by_night: cold}
  high-altitude: {by_night: cold, tags: [thin-air]}
  desert: {by_day: heat}
  volcanic: {by_day: heat}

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

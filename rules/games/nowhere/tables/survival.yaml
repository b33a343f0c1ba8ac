tasks:
  find-water: {name: Find water, part: needs, skill: survival}
  forage: {name: Forage, part: needs, skill: survival}
  gather-fuel: {name: Gather fuel, part: needs, skill: survival, like: forage}
  gather-materials: {name: Gather materials, skill: survival, like: forage}
  find-camp: {name: Find a camp site, attribute: anima, skill: survival, chore: true}
  build-shelter: {name: Build shelter, part: needs, skill: survival}
  start-fire: {name: Start a fire, part: needs, skill: survival, chore: true}
  navigate: {name: Navigate, skill: survival}
  predict-weather: {name: Predict the weather, skill: survival}
  track: {name: Track with Survival, skill: survival, target: 12}
  track-by-eye: {name: Track with Perception, attribute: anima, skill: perception, like: track}
  identify: {name: Identify safe food or water, part: needs, skill: survival}
  avoid-hazard: {name: Avoid a hazard, skill: survival, target: 12}
  detect-ambush: {name: Detect an ambush, attribute: anima, skill: perception, target: 12}
  wake: {name: Wake, attribute: anima, target: 4, chore: true}
  tend-wounds: {name: Tend wounds, attribute: anima, skill: medicine, target: 10}
  study: {name: Study, attribute: umbra, target: 12}
  commune: {name: Commune, attribute: anima, skill: domain-weaving, target: 12}
  map-domain: {name: Map the domain, attribute: umbra, skill: mapping, target: 12}
  study-species: {name: Study species, attribute: umbra, skill: fauna-and-flora, target: 12}
  recover: {name: Throw off illness, target: 12}
  ranged-attack: {name: Ranged attack}
  empathy: {name: Empathy, attribute: anima}
  logic: {name: Logic, attribute: umbra}

# By the `targets` house rule. What is not listed under a setting is the same under `any`.
targets:
  any:
    find-camp: {base: 8, when: {hostile: 2}}
    start-fire: {base: 12, when: {wet: 4, tinderbox: -4}}
    predict-weather: {base: 10, when: {unstable: 4}}
    identify: {base: 8, when: {corrupted: 4}}
  exploration:
    navigate: {base: 8, by_terrain: true, when: {inland: 2}}
    forage: {base: 12, by_terrain: true}
    find-water: {base: 12, by_terrain: true, set_by: {river: 8}}
    build-shelter: {base: 12, by_terrain: true}
  environment:
    navigate: {base: 10, per_severity: 2, adds_difficulty: true, when: {inland: 2}}
    forage: {base: 10, when: {barren: 2, abundant: -2}}
    find-water: {base: 8, when: {desert: 2, volcanic: 4}}
    build-shelter: {base: 12, when: {no-materials: 4}}
    track: {base: 10}

foraging:
  searches:
    food: {task: forage, minutes: 240, finds: 1d3, again: 2, critical: poison}
    water: {task: find-water, minutes: 120, finds: 1d3, most_helpers: 2, helper_dice: 1, fills: true}
    fuel: {task: gather-fuel, minutes: 120, finds: 1d3}
  fresh_miles: 3
  hopeless: 20
  melting_fuel: 1
  boiling_fuel: 1
  boiling_minutes: 60

tracks:
  ways: [track, track-by-eye]
  lowest: 4
  washed_minutes: 60
  follow_minutes: 60
  retry_minutes: 10
  retry_penalty: 4
  by_targets:
    exploration:
      ages:
        fresh: {hours: 0, target: 8}
        recent: {hours: 1, target: 12}
        old: {hours: 6, target: 16}
        ancient: {hours: 24, target: 20}
      when: {soft-ground: -4, hard-ground: 4, rained-on: 8, covered: 4}
    environment:
      per_day: 2
      when: {rain-or-snow: -4, covered: 4}

paces:
  slow: {name: Slow, miles: 15, effects: [{on: [perception, avoid-hazard], dice: 2}]}
  normal: {name: Normal, miles: 24}
  fast: {name: Fast, miles: 30, hazard: forced-march, hurried: true}

roads:
  day_hours: 8
  push_hours: 2
  carrying_speed: 0.5
  dark_speed: 0.5
  lost_hours: 1d6
  lost_trouble: 2
  kit_days: 7
  kit: {tent: 1, tinderbox: 1, rope: 1}
  kit_each: {torch: 3}
  low_days: 2

dungeons:
  turn_minutes: 10
  wandering: 1
  tags: [unsafe, covered]

seasons:
  snow_gives_water: true
  underfoot:
    snow: {speed: 1}
  nights:
    bright: {effects: [{on: [detect-ambush], bonus: 2}]}
    dark: {effects: [{on: [navigate, detect-ambush], bonus: -2}]}

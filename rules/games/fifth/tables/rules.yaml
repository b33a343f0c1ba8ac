# These are the rules of 2024. editions.yaml has what 2014 lays over them.
paces:
  slow: {name: Slow, miles: 18, hourly: 2, effects: [{on: [perception, survival], edge: 1}]}
  normal: {name: Normal, miles: 24, hourly: 3, effects: [{on: [stealth], edge: -1}]}
  fast: {name: Fast, miles: 30, hourly: 4, gallops: true, effects: [{on: [perception, survival, stealth], edge: -1}]}

roads:
  limits_pace: true
  feet_a_level: 5
  gallop_minutes: 60
  acclimatised_days: 30
  lost_hours: 1d6
  low_days: 2
  container: water-cask
  kit: {tent: 1}
  kit_each: {waterskin: 1, bedroll: 1, torch: 3}

foraging:
  once_a_day: true
  adds_attribute: wis
  least: 1
  searches:
    food: {task: forage, minutes: 60, finds: 1d6}
    water: {task: forage, minutes: 60, finds: 1d6, unit: gallon}

tracks:
  by_targets:
    any: {per_day: 1, when: {soft-ground: -5, hard-ground: 5, rained-on: 5, covered: 5}}
  lowest: 5
  highest: 30

body:
  meals_at: night
  appetites: {1: 0.25, 2: 1, 3: 1, 4: 4, 5: 16, 6: 64}
  needs:
    any:
      counted: true
      hunger: [{at: 1, name: hungry, on_sheet: false}]
      thirst: [{at: 1, name: thirsty, on_sheet: false}]
  exhaustion:
    - {at: 1, name: exhausted, on_sheet: false, worsens: true, effects: [{bonus: -2}], text: "Each level is −2 on d20 tests, and <<5 feet|1.5 m>> less Speed."}
    - {at: 6, name: senseless, worsens: true, effects: [{bonus: -2}], collapsed: true, fatal: true}
  severities:
    light: {damage: 1d4}
    serious: {damage: 2d6}

privation: {counts_halves: false, days_without_food: 4}

camping: {fuel: 0, safe_chance: 1, unsafe_chance: 2, watch_hours: 2, watches_a_night: 4, most_watches: 1}

resting:
  short_minutes: 60
  shortest_minutes: 60
  longest_short_minutes: 60
  long_hours: 8
  trance_hours: 4
  hours_between: 16
  gap: 16 hours after the last one ended
  fights_interrupt: true
  needs_a_meal: false
  week_days: 7

spells:
  goodberry: {name: Goodberry, feeds: 10}
  create-food-and-water: {name: Create Food and Water, food: 45, water: 30}
  create-water: {name: Create Water, water: 10}
  tiny-hut: {name: Tiny Hut, shelters: true}

dungeons: {encounter_distance: 2d6}

gear:
  food: {text: A day's rations for one.}
  water: {divides: true, text: <<A gallon is|Four litres are>> a day's drink for one.}
  waterskin: {holds: 0.5, text: Holds <<half a gallon|2 litres>>.}
  water-cask: {name: Water cask, part: needs, also: [cask, keg], holds: 4, text: Holds <<four gallons|16 litres>>.}
  water-barrel: {also: [barrel], holds: 40, text: Holds <<forty gallons|160 litres>>.}
  tent: {text: Shade for the whole party.}
  bedroll: {name: Bedroll, part: needs, text: Keeps extreme cold from one sleeper.}
  cold-weather-gear: {name: Cold-weather gear, part: needs, also: [furs, winter-clothes], text: Keeps extreme cold from one traveller.}
  snowshoes: {text: "A pair each eases a march through snow, and allows a fast pace over tundra."}
  lantern-oil: {burns: 36, text: Six hours' light.}

traits:
  hunger: {name: Days without food, group: burden}
  thirst: {name: Days without water, group: burden}
  sleeplessness: {name: Nights without sleep, group: burden}

body:
  needs:
    any: {counted: true}

checks: {asked: true}
conditions: {}

tasks:
  forage: {name: Forage, part: needs, chance: 60}
  track: {chance: 60}
  navigate: {chance: 90, secret: true}
  detect-ambush: {name: Keep watch, chance: 60, secret: true}
  predict-weather: {chance: 70, secret: true}

# Each point is ten in a hundred, or one step of whatever way a pack rolls the task.
targets:
  any:
    forage: {adds_difficulty: true}
    navigate: {when: {trackless: 1, murky: 1}}

paces:
  normal: {name: Normal, share: 1}
  slow:
    name: Slow
    share: 0.75
    wary: true
    text: Sees trouble from afar.
    effects: [{on: [navigate], bonus: 1}]
  fast:
    name: Fast
    share: 1.25
    hurried: true
    encounter: 2
    effects: [{on: [navigate, detect-ambush], bonus: -1}]

roads:
  day_miles: 24
  mount_speed: 1.5
  lost_hours: 1d4
  sites: 1d3
  kit: {tent: 1}
  kit_each: {torch: 3}

foraging:
  searches:
    food: {task: forage, minutes: 240, finds: 1d4+2, again: 1}
    water: {task: forage, minutes: 120, finds: 2d6, again: 1}
    fuel: {task: forage, minutes: 60, finds: 1d4+1, again: 1}
  hopeless: 999

tracks:
  by_targets:
    any:
      per_day: 1
      when: {soft-ground: -1, hard-ground: 1, rained-on: 1, covered: 1}
  lowest: -999
  highest: 999

resting: {shortest_minutes: 10, longest_short_minutes: 240}

camping: {safe_chance: 1, unsafe_chance: 2, most_watches: 2}

gear:
  fuel: {name: Firewood}
  tent: {text: Shelters the whole party.}

switches:
  rolls: {when_checks: rolled}
  miles:
    name: Miles in a day
    text: at a normal pace, over easy ground
    default: 24
    sets: [roads, day_miles]
    low: 1
    high: 200
    distance_in: imperial
  km:
    name: Kilometres in a day
    text: at a normal pace, over easy ground
    default: 38.6
    sets: [roads, day_miles]
    low: 2
    high: 320
    distance_in: metric
  navigation-chance:
    name: Navigation chance
    text: of keeping to the way for a day, in open land and clear air
    default: 90
    sets: [tasks, navigate, chance]
    low: 1
    high: 100
    unit: "%"
    when_checks: asked
    part: navigation
  foraging-chance:
    name: Foraging chance
    text: of a find in ordinary land, for a plan or when nobody answers
    default: 60
    sets: [tasks, forage, chance]
    low: 1
    high: 100
    unit: "%"
    when_checks: asked
    part: needs
  watch-chance:
    name: Watch chance
    text: of noticing trouble before it arrives
    default: 60
    sets: [tasks, detect-ambush, chance]
    low: 1
    high: 100
    unit: "%"
    when_checks: asked

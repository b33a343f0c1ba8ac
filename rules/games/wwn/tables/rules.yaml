tasks:
  forage: {name: Forage, part: needs, attribute: wis, skill: survive}
  navigate: {name: Navigate, attribute: wis, skill: survive, target: 8}
  track: {name: Track, attribute: wis, skill: survive}
  predict-weather: {name: Predict the weather, attribute: wis, skill: survive}
  find-food: {name: Find food, attribute: wis, skill: survive, like: forage, on_request: false}
  find-water: {name: Find water, attribute: wis, skill: survive, like: forage, on_request: false}
  find-shelter: {name: Find shelter, part: needs, attribute: wis, skill: survive, target: 8}
  find-fire: {name: Find fire, part: needs, attribute: wis, skill: survive, target: 8}
  map-by-notice: {name: Map the route by eye, attribute: wis, skill: notice, target: 8}
  map-by-craft: {name: Map the route by craft, attribute: wis, skill: craft, target: 8}
  find-site: {name: Search for sites, attribute: wis, skill: notice, target: 8}
  detect-ambush: {name: Keep watch, attribute: wis, skill: notice, target: 8}

targets:
  any:
    forage: {base: 9, by_terrain: true}

paces:
  normal: {name: Normal, watches: 2, encounter: 1}
  hustling:
    name: Hustling
    watches: 1
    encounter: 2
    hustles: true
    text: A navigation check each watch, and no foraging.
  cautious:
    name: Cautious
    watches: 4
    encounter: 1
    explores: true
    text: Sees trouble from afar, maps the route, looks for sites and meets one need in camp.
  foraging:
    name: Foraging
    part: needs
    watches: 3
    encounter: 1
    wildlife: 2
    forages: true
    text: Forages on the way for double finds, with advantage on making camp.

roads:
  leg: hex
  watch_hours: 4
  day_hours: 8
  push_hours: 8
  most_watches: 4
  kept_pace_minutes: 240
  free_watches: 2
  stress: 1
  mount_speed: 2
  mount_damage: 1
  lost_hours: 2
  lost_hours_on_map: false
  sites: 3d4
  encounter_minutes: 60
  kit_days: 7
  kit: {tent: 1}
  kit_each: {torch: 3}

foraging:
  searches:
    food: {task: forage, minutes: 240, finds: 1d6, most_helpers: 99, spoils_in_days: 3}
    water: {task: forage, minutes: 240, finds: 1d6, most_helpers: 99}
    fuel: {task: forage, minutes: 240, finds: 1d6, most_helpers: 99}
  full_day: -2
  each_further_day: 1
  adds_skill: survive
  least: 1
  most: 10

tracks:
  by_targets:
    any:
      ages:
        fresh: {hours: 0, target: 6}
        recent: {hours: 1, target: 8}
        old: {hours: 6, target: 10}
        ancient: {hours: 24, target: 12}
      when: {soft-ground: -2, hard-ground: 2, rained-on: 2, covered: 2}
  lowest: 6
  highest: 14
  follow_minutes: 60
  retry_minutes: 10
  retry_penalty: 2

body:
  meals_at: night
  damage: hp
  severities: {light: {damage: 1d4}, serious: {damage: 1d6}}
  raising:
    days: 7
    by: Necromancy
    too_late: "🧟 The week is up. {who} is past raising, and rises as a zombie."

camping:
  safe_chance: 1
  unsafe_chance: 1
  watch_hours: 2
  most_watches: 1

resting:
  short_minutes: 60
  shortest_minutes: 60
  longest_short_minutes: 479
  long_hours: 8

nights:
  sleep_hours: 6
  strain_relief: 1
  privation: {food: [0, 1], water: [2, 3]}
  harsh_strain: 1
  harsh_at: 0
  skipped: [1, 1d4, 1d4+1, 1d6, 1d6+1, 1d8, 1d8+1, 1d10, 1d10+1, 1d12, 1d12+1, 1d20, 1d20+1]
  saves_from: 2
  first_aid: 1d6
  first_aid_strain: 1
  attunements: 3
  spellbooks: [spellbook, spell-book, grimoire]

dungeons:
  turn_minutes: 10
  wandering: 1

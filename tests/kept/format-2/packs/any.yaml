# Lantern and Rope: a small old-school game, as a pack for `/campaign start system:any`.
# Most things are a d20 at or under an ability. Woodcraft is so many chances in six.

traits:
  brawn: {name: Brawn, group: attribute, default: 10, low: 3, high: 18}
  grace: {name: Grace, group: attribute, default: 10, low: 3, high: 18}
  wits: {name: Wits, group: attribute, default: 10, low: 3, high: 18}
  woodcraft: {name: Woodcraft, group: skill, high: 3, way: in-six}
  hp: {name: HP, group: pool, default: 6, high: 99, limit: max-hp, risk: hurt}
  max-hp: {name: Max HP, group: pool, default: 6, low: 1, high: 99}

checks:
  roll: under
  sides: 20
  usual_skill: grace
  ways:
    in-six: {roll: chance, sides: 6, usual_target: 2}
  saves:
    endure: {name: Endure, attributes: [brawn, wits]}

tasks:
  forage: {skill: woodcraft, target: 3}
  track: {skill: woodcraft}
  navigate: {skill: woodcraft, target: 5}
  predict-weather: {attribute: wits}
  detect-ambush: {way: in-six, target: 4}
  force-a-door: {name: Force a door, way: in-six}

roads: {day_miles: 18}

paces:
  forced:
    name: Forced
    share: 1.5
    hurried: true
    encounter: 2
    hazard: blisters

hazards:
  climb: {attribute: brawn}
  venom: {save: endure}
  blisters:
    name: Blisters
    attribute: brawn
    tested: true
    failure: {condition: footsore}
  wasting:
    name: Wasting away
    failure: {damage: 2}

conditions:
  footsore: {name: Footsore, minutes: 1440, effects: [{on: [grace], bonus: -2}]}

body:
  damage: hp
  severities:
    light: {damage: 1d3}
    serious: {damage: 1d6}
  needs:
    any:
      hunger:
        - {at: 2, name: hungry, effects: [{on: [brawn], bonus: -2}]}
        - {at: 5, name: starving, effects: [{on: [brawn], bonus: -4}], hazard: wasting}
      thirst:
        - {at: 1, name: parched, effects: [{bonus: -1}]}
        - {at: 2, name: failing, effects: [{bonus: -2}], hazard: wasting}
        - {at: 5, name: dying of thirst, effects: [{bonus: -2}], hazard: wasting, fatal: true}
      sleeplessness:
        - {at: 1, name: bleary, effects: [{on: [wits, grace], edge: -1}]}

resting:
  short_minutes: 10
  restores: {hp: 1}
  interrupted: {75: 1}

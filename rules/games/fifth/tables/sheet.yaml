traits:
  str: {name: Strength, group: attribute, heading: Abilities, default: 10, average: 10, low: 1, high: 30}
  dex: {name: Dexterity, group: attribute, heading: Abilities, default: 10, average: 10, low: 1, high: 30}
  con: {name: Constitution, group: attribute, heading: Abilities, default: 10, average: 10, low: 1, high: 30}
  int: {name: Intelligence, group: attribute, heading: Abilities, default: 10, average: 10, low: 1, high: 30}
  wis: {name: Wisdom, group: attribute, heading: Abilities, default: 10, average: 10, low: 1, high: 30}
  cha: {name: Charisma, group: attribute, heading: Abilities, default: 10, average: 10, low: 1, high: 30}
  survival: {name: Survival, group: skill, heading: Skills, attribute: wis, whole: true, low: -20, high: 40}
  perception: {name: Perception, group: skill, heading: Skills, attribute: wis, whole: true, low: -20, high: 40}
  stealth: {name: Stealth, group: skill, heading: Skills, attribute: dex, whole: true, low: -20, high: 40}
  athletics: {name: Athletics, group: skill, heading: Skills, attribute: str, whole: true, low: -20, high: 40}
  str-save: {name: Str save, also: [strength-save, str-saving-throw, strength-saving-throw], group: skill, heading: Saves, attribute: str, whole: true, low: -20, high: 40}
  dex-save: {name: Dex save, also: [dexterity-save, dex-saving-throw, dexterity-saving-throw], group: skill, heading: Saves, attribute: dex, whole: true, low: -20, high: 40}
  con-save: {name: Con save, also: [constitution-save, con-saving-throw, constitution-saving-throw], group: skill, heading: Saves, attribute: con, whole: true, low: -20, high: 40}
  speed: {name: Speed, group: attribute, heading: Traits, default: 30, low: 5, high: 200, length_in: <<imperial|metric>>}
  size:
    name: Size
    group: attribute
    heading: Traits
    default: 3
    low: 1
    high: 6
    values: {1: Tiny, 2: Small, 3: Medium, 4: Large, 5: Huge, 6: Gargantuan}
  trance: {name: Trance, also: [elf, high-elf, wood-elf, dark-elf, drow], group: quirk, heading: Traits, flag: true, high: 1}
  cold-resistance: {name: Cold resistance, also: [cold-immunity, resistance-to-cold, resistances-cold], group: quirk, heading: Traits, flag: true, high: 1}
  fire-resistance: {name: Fire resistance, also: [fire-immunity, resistance-to-fire, resistances-fire], group: quirk, heading: Traits, flag: true, high: 1}
  armour:
    name: Medium or heavy armour
    also: [medium-or-heavy-armor, medium-armour, medium-armor, heavy-armour, heavy-armor,
      chain-shirt, scale-mail, breastplate, half-plate, ring-mail, chain-mail, splint, plate]
    group: quirk
    heading: Traits
    flag: true
    high: 1
    each: [{on: [extreme-heat], edge: -1}]
  exhaustion: {name: Exhaustion, group: burden, high: 6, risk: weary}
  hunger: {name: Days without food, group: burden}
  thirst: {name: Days without water, group: burden}
  sleeplessness: {name: Nights without sleep, group: burden}

checks:
  dice: 1
  sides: 20
  whole_totals: true
  example: Wis 14, Con 13, Survival +4, trance
  partial_sheet: true
  usual_skill: survival
  usual_target: 10
  highest_target: 40
  saves:
    str-save: {name: Strength save, attributes: [str]}
    dex-save: {name: Dexterity save, attributes: [dex]}
    con-save: {name: Constitution save, attributes: [con]}
  modifiers:
    - {scores: 1, most: 1, by: -5}
    - {scores: 2 to 3, most: 3, by: -4}
    - {scores: 4 to 5, most: 5, by: -3}
    - {scores: 6 to 7, most: 7, by: -2}
    - {scores: 8 to 9, most: 9, by: -1}
    - {scores: 10 to 11, most: 11, by: 0}
    - {scores: 12 to 13, most: 13, by: 1}
    - {scores: 14 to 15, most: 15, by: 2}
    - {scores: 16 to 17, most: 17, by: 3}
    - {scores: 18 to 19, most: 19, by: 4}
    - {scores: 20 to 21, most: 21, by: 5}
    - {scores: 22 to 23, most: 23, by: 6}
    - {scores: 24 to 25, most: 25, by: 7}
    - {scores: 26 to 27, most: 27, by: 8}
    - {scores: 28 to 29, most: 29, by: 9}
    - {scores: 30, most: 30, by: 10}

tasks:
  forage: {name: Forage, part: needs, attribute: wis, skill: survival}
  navigate: {attribute: wis, skill: survival}
  track: {attribute: wis, skill: survival}
  predict-weather: {attribute: wis, skill: survival, target: 15}
  detect-ambush:
    name: Passive Perception
    attribute: wis
    skill: perception
    on_request: false
    passive: {base: 10, edge: 5, against: 1d20+2, opposed_by: Stealth}
  malnutrition: {name: Malnutrition, save: con-save, target: 10, on_request: false}
  dehydration: {name: Dehydration, save: con-save, target: 15, on_request: false}

targets:
  any:
    forage: {base: 15, by_terrain: true}
    navigate: {base: 10, by_terrain: true}
    track: {base: 15, by_terrain: true}

hazards:
  forced-march: {name: Forced march, save: con-save, target: 11, failure: {scores: {exhaustion: 1}}}
  extreme-cold:
    name: Extreme cold
    save: con-save
    target: 10
    every: 60
    spares: cold-resistance
    failure: {scores: {exhaustion: 1}}
    memory: cold
  extreme-heat:
    name: Extreme heat
    save: con-save
    target: 5
    rises: 1
    every: 60
    spares: fire-resistance
    failure: {scores: {exhaustion: 1}}
    memory: heat
  fall: {name: A fall, ordeal: fall, everyone: false}
  thin-ice: {name: Thin ice, text: White ice gives way to grey., ordeal: thin-ice, everyone: false}
  frigid-water: {name: Frigid water, ordeal: frigid-water, everyone: false}
  # The rest are Wayfare's own, and light enough for a party of first level.
  rockfall:
    name: Rockfall
    text: One pebble bounces past, and then a great many.
    spot: {attribute: wis, skill: perception, target: 13}
    save: dex-save
    target: 10
    failure: {damage: 1d6, damage_type: bludgeoning}
    memory: fall
  climb:
    name: A hard climb
    text: The path ends at a wall of rock, and goes on from the top.
    everyone: false
    attribute: str
    skill: athletics
    target: 10
    failure: {damage: 1d6, damage_type: bludgeoning, text: "{who} leads, and falls <<ten feet|three metres>>."}
    memory: fall
  ford:
    name: Swollen ford
    text: The stepping stones are somewhere under all that.
    everyone: false
    save: str-save
    target: 12
    failure: {damage: 1d4, damage_type: bludgeoning, loses: {food: 1}, text: "{who} is carried onto the rocks."}
  sinkhole:
    name: Sucking mud
    text: The greenest ground here is not ground.
    needs_warmth: true
    everyone: false
    spot: {attribute: wis, skill: survival, target: 13}
    save: str-save
    target: 12
    failure: {delay: 60, text: "{who} sinks to the waist, and has to be roped out."}
    memory: quicksand
  foul-air:
    name: Foul air
    text: Bubbles break in the mire, and a bird drops off its reed.
    spot: {attribute: wis, skill: perception, target: 12}
    save: con-save
    target: 10
    failure: {damage: 1d4, damage_type: poison}
    memory: poison
  venom:
    name: Snakebite
    text: One of the roots moves.
    needs_warmth: true
    everyone: false
    save: con-save
    target: 11
    failure: {damage: 2d4, damage_type: poison}
    memory: poison

ordeals:
  usual_fall: 1d3
  most_fall_dice: 20
  ice_bears: 3d10
  weights: {1: 10, 2: 60, 3: 200, 4: 1000, 5: 4000, 6: 16000}
  immersion: 3d6
  frigid_target: 10

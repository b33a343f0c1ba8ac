# Each costs time or stores, and leaves any injury to the table. Only one traveller is tested, so
# that a hazard is one question and not one for each of the party.
hazards:
  rockfall:
    name: Rockfall
    text: A pebble skips past, and then the whole slope lets go.
    everyone: false
    tested: true
    failure: {severity: serious, delay: 60, text: "{who} is caught under it, and must be dug out."}
    memory: fall
  climb:
    name: A hard climb
    text: The way ends at a rock face, and someone must take a rope up.
    everyone: false
    tested: true
    failure: {severity: serious, delay: 120, text: "{who} falls, and the party must find a way round."}
    memory: fall
  pit:
    name: Hidden pit
    text: The leaves here lie a little too evenly.
    everyone: false
    tested: true
    failure: {severity: light, delay: 30, text: "{who} goes in."}
    memory: fall
  ford:
    name: Flooded ford
    text: The water is chest deep and in a hurry.
    everyone: false
    tested: true
    failure: {delay: 30, loses: {food: 2}, text: "{who} is swept downstream, and comes out a pack lighter."}
  mire:
    name: Mire
    text: The greenest patch of the way is not ground at all.
    needs_warmth: true
    everyone: false
    tested: true
    failure: {delay: 60, loses: {food: 1}, text: "{who} sinks to the waist, and has to be hauled out."}
    memory: quicksand
  thin-ice:
    name: Thin ice
    text: A crack runs out ahead, faster than anyone can walk.
    everyone: false
    tested: true
    failure:
      severity: light
      delay: 60
      loses: {fuel: 1}
      text: "{who} goes through, and must be warmed at once."
    memory: thin-ice
  bad-air:
    name: Bad air
    text: There are dead birds in the hollow, and no smell at all.
    everyone: false
    tested: true
    failure: {severity: light, delay: 60, text: "{who} faints, and is dragged clear."}
    memory: poison
  venom:
    name: Venomous bite
    text: Something was asleep under that stone.
    needs_warmth: true
    everyone: false
    tested: true
    failure: {severity: serious, delay: 60, text: "{who} is bitten."}
    memory: poison
  vermin:
    name: Vermin in the packs
    text: One of the sacks is moving by itself.
    everyone: false
    failure: {loses: {food: 2}, text: "{who} tips out what is left."}

# The house rules print none, so these come only at the GM's word or from a pack's terrain.
# A new character has 6 HP and fails most saves, so what strikes everyone is easy or light.
hazards:
  rockfall:
    name: Rockfall
    text: Grit patters down, and then the slope follows it.
    spot: {attribute: wis, skill: notice, target: 8}
    save: evasion
    failure: {damage: 1d6}
    memory: fall
  pit:
    name: Hidden pit
    text: The ground here was laid by someone with a grudge.
    everyone: false
    spot: {attribute: wis, skill: notice, target: 8}
    save: evasion
    failure: {damage: 1d6, text: "{who} goes in."}
    memory: fall
  climb:
    name: A hard climb
    text: The only way on is up.
    attribute: str
    skill: survive
    target: 6
    failure: {damage: 1d6, text: "{who} comes off the rock."}
    memory: fall
  ford:
    name: Flooded ford
    text: The river is brown, fast and wider than the track expected.
    attribute: str
    skill: survive
    target: 6
    failure: {damage: 1d4, loses: {food: 1}, text: "{who} is swept off their feet."}
  quicksand:
    name: Quicksand
    text: One patch of the way has no tracks on it at all.
    everyone: false
    spot: {attribute: wis, skill: survive, target: 8}
    save: evasion
    failure: {scores: {strain: 1}, delay: 60, text: "{who} has to be dug out."}
    memory: quicksand
  thin-ice:
    name: Thin ice
    text: The ice is black here, and sings underfoot.
    everyone: false
    spot: {attribute: wis, skill: notice, target: 8}
    save: evasion
    failure: {scores: {strain: 2}, text: "{who} goes through, and is hauled out blue."}
    memory: thin-ice
  venom:
    name: Venomous bite
    text: Something small was in the boot first.
    needs_warmth: true
    everyone: false
    save: physical
    failure: {damage: 1d4, scores: {strain: 1}}
    memory: poison
  bad-air:
    name: Bad air
    text: Each breath does less good than the last.
    save: physical
    every: 60
    failure: {scores: {strain: 1}}
    memory: poison
  heat:
    name: Killing heat
    text: The air is too hot to breathe quickly.
    save: physical
    every: 240
    failure: {scores: {strain: 1}, loses: {water: 1}}
    memory: heat
  cold:
    name: Killing cold
    text: Spit crackles before it lands.
    save: physical
    every: 240
    failure: {scores: {strain: 1}}
    memory: cold
  dread:
    name: Old dread
    text: Something was done here that the ground has not got over.
    save: mental
    failure: {scores: {stress: 1}}

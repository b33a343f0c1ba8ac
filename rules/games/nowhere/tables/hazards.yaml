ordeals:
  depths: [ankles, knees, waist, chest, head]
  struggle_penalty: 2
  struggle_stages: 2
  rope_relief: 4
  rounds_under_ice: 3
  drowning_rounds: 5
  grades: {easy: 8, moderate: 12, difficult: 16, sheer: 20}
  usual_feet: 10
  fall_feet: 10
  fall_die: 1d6
  most_fall_dice: 10
  detour_cost: 1
  detour_hours: 1d6

hazards:
  heat:
    name: Extreme heat
    target: 8
    every: 240
    failure: {scores: {forma-wounds: 1}}
    critical: {scores: {forma-wounds: 2, fractures: 1}, text: "{who} is delirious with the heat."}
    memory: heat
  heatstroke:
    name: Heatstroke
    target: 10
    every: 60
    failure: {scores: {forma-wounds: 1}, loses: {water: 1}}
    memory: heat
  searing: {name: Volcanic heat, every: 10, failure: {scores: {forma-wounds: 1}}, memory: heat}
  cold:
    name: Extreme cold
    target: 8
    every: 240
    chill: true
    failure: {scores: {forma-wounds: 1}}
    critical: {scores: {forma-wounds: 1}, digit: true}
    memory: cold
  hypothermia:
    name: Hypothermia
    target: 10
    every: 60
    chill: true
    failure: {scores: {forma-wounds: 1}}
    critical: {scores: {forma-wounds: 1}, digit: true}
    memory: cold
  freezing: {name: Freezing, every: 60, failure: {scores: {forma-wounds: 1}}, memory: cold}
  soaking:
    name: A night in the wet
    target: 8
    failure: {scores: {forma-wounds: 1}}
    memory: storm
  toxic-air:
    name: Toxic air
    text: The air turns yellow and tastes of coins.
    target: 12
    every: 10
    failure: {scores: {forma-wounds: 1}, condition: choking}
    memory: poison

  torrential-rain:
    name: Torrential rain
    target: 8
    only_in: dangerous
    failure: {scores: {forma-wounds: 1}, text: "{who} slips in the downpour."}
    weather: torrential-rain
  sandstorm:
    name: Sandstorm
    target: 12
    every: 60
    failure: {scores: {forma-wounds: 1}}
    weather: sandstorm
  blizzard:
    name: Blizzard
    target: 12
    every: 60
    failure: {scores: {forma-wounds: 1}}
    weather: blizzard
  ash:
    name: Ash cloud
    text: A grey wall of ash rolls over the party.
    target: 12
    every: 60
    failure: {scores: {forma-wounds: 1}, condition: coughing}
  hail: {name: Hail, every: 60, failure: {scores: {forma-wounds: 1}}}
  reality-hail: {name: Reality Hail, every: 60, failure: {scores: {forma-wounds: 1}}}
  time-drizzle: {name: Time Drizzle, every: 60, failure: {scores: {years-aged: 1}}}
  the-watching: {name: The Watching, failure: {scores: {debt: 1}}}

  quicksand:
    name: Quicksand
    text: The ground ahead is a little too smooth.
    everyone: false
    stages: quicksand
    spot: {attribute: anima, skill: survival, target: 10}
    escape: {skill: athletics, target: 12}
    memory: quicksand
  thin-ice:
    name: Thin ice
    text: The snow lies flat here, and something ticks beneath it.
    everyone: false
    stages: ice
    spot: {attribute: anima, skill: perception, target: 12}
    skill: athletics
    target: 12
    escape: {skill: athletics, target: 16}
    memory: thin-ice
  cliff:
    name: Cliff
    text: A wall of rock stands across the way.
    stages: cliff
    skill: athletics
    target: 12
    memory: fall
  fall: {name: Fall, everyone: false, stages: cliff, memory: fall}
  vines:
    name: Strangling vines
    text: The creepers overhead are lowering themselves.
    everyone: false
    stages: snare
    escape: {skill: athletics, target: 12}
    try_minutes: 10
    memory: snare
  paradox-zone:
    name: Paradox zone
    text: The path arrives at the place that it is leaving.
    everyone: false
    stages: snare
    escape: {attribute: anima, skill: domain-weaving, target: 20}
    try_minutes: 10
    memory: snare
  insects:
    name: Venomous insects
    text: A swarm boils out of the undergrowth.
    needs_warmth: true
    target: 8
    failure: {scores: {forma-wounds: 1}}
  reality-tear:
    name: Reality tear
    text: The view splits like old cloth, and something shows through.
    attribute: anima
    target: 16
    everyone: false
    failure: {scores: {fractures: 1}}
    memory: strange-weather
  memory-loss:
    name: Memory loss
    text: The reason for the journey begins to slip.
    attribute: anima
    target: 12
    failure: {condition: forgetful, text: "{who} has forgotten why they came."}
    memory: lost
  the-null:
    name: The Null
    attribute: anima
    target: 12
    every: 360
    failure: {scores: {fractures: 1}}
  avalanche:
    name: Avalanche or rockfall
    text: The slope above lets go.
    skill: survival
    target: 12
    everyone: false
    failure: {scores: {forma-wounds: 1}}
    memory: fall
  ice:
    name: Sheet ice
    text: The way is glazed from side to side.
    skill: athletics
    target: 8
    failure: {scores: {forma-wounds: 1}}
  lava-cracks:
    name: Lava cracks
    text: The crust is no place to run.
    skill: athletics
    target: 12
    failure: {scores: {forma-wounds: 1}}
    memory: fall

  poison:
    name: Poison
    target: 12
    everyone: false
    failure: {scores: {forma-wounds: 2}, condition: poisoned, text: "{who} is poisoned."}
    memory: poison
  forced-march: {name: Fast pace, target: 8, failure: {scores: {forma-wounds: 1}}}
  swimming: {name: Swimming, every: 120, failure: {scores: {exhaustion: 1}}}
  climbing: {name: Climbing for hours, every: 120, failure: {scores: {exhaustion: 1}}}
  lost-sleep: {name: Lost sleep, attribute: anima, target: 8, failure: {scores: {fractures: 1}}}
  starvation: {name: Starvation, failure: {scores: {forma-wounds: 1}}}
  wasting: {name: Wasting from hunger, target: 12, failure: {scores: {forma-wounds: 1}}}
  dehydration: {name: Dehydration, failure: {scores: {forma-wounds: 1}}}
  severe-dehydration: {name: Severe dehydration, failure: {scores: {forma-wounds: 2}}}
  parching: {name: Days without water, target: 12, failure: {scores: {forma-wounds: 2}}}

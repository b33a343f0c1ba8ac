# What the time of year does in every game. Each game adds what a night's light does to its checks.
seasons:
  looks:
    tropical: {spring: plain, summer: plain, autumn: plain, winter: plain}
    volcanic: {spring: plain, summer: scorching, autumn: plain, winter: plain}
    desert: {spring: plain, summer: scorching, autumn: plain, winter: plain}
    arid: {spring: plain, summer: scorching, autumn: plain}
    frozen: {spring: winter, summer: plain, autumn: winter}
  lean_winter: 2
  always_lean: [frozen, tundra]
  underfoot:
    mud: {name: Mud, speed: 0.75, usual_in: [swamp, jungle]}
    snow: {name: Snow, speed: 0.75, gear: snowshoes, usual_in: [tundra]}
    deep-snow:
      {name: Deep snow, speed: 0.5, on_a_road: 0.75, gear: snowshoes, with_gear: 0.75, usual_in: [tundra]}
  through_cloud: 0.4
  nights:
    bright: {name: Bright moon, moonlight: 0.6, icon: 🌕, text: "If the sky stays clear, the watch will have a bright moon."}
    faint: {name: Faint moon, moonlight: 0.15, speed: 0.75, icon: 🌗, text: "It looks like a night of faint moonlight."}
    dark: {name: Dark night, speed: 0.5, icon: 🌑, text: "It looks like a dark night, and a hard one to keep watch in."}

gear:
  snowshoes: {name: Snowshoes, also: [skis], text: A pair each eases a march through snow.}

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
    bright:
      name: Bright moon
      moonlight: 0.6
      icon: 🌕
      text: If the sky stays clear, the watch will have a bright moon.
      views:
        - The moon is so bright that each of you sets out with a shadow.
        - The moon shows everything but the colours.
        - You could read by this moon, if the news were short.
        - The moon comes along, and keeps pace without trying.
    faint:
      name: Faint moon
      moonlight: 0.15
      speed: 0.75
      icon: 🌗
      text: It looks like a night of faint moonlight.
      views:
        - There is just enough moon to see that something is there.
        - By this much moon, you see things best by looking beside them.
        - The moon gives the way out a little at a time.
    dark:
      name: Dark night
      speed: 0.5
      icon: 🌑
      text: It looks like a dark night, and a hard one to keep watch in.
      views:
        - It is so dark that you count each other by voice.
        - You shut your eyes in the dark for a while, and it makes no difference.
        - Whatever there is to see here, the dark is keeping it.

gear:
  snowshoes: {name: Snowshoes, also: [skis], text: A pair each eases a march through snow.}

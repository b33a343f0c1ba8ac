skies:
  natural: [clear, clear, overcast, overcast, light-rain, heavy-rain, thunderstorm, fog, wind, hail,
            extreme, supernatural]
  domain: [memory-rain, probability-fog, echo-wind, rust-storm, time-drizzle, silence-snow,
           emotion-haze, reality-hail, gravity-shift, threshold-thunder, ink-clouds, the-watching]
  rare_from: 10
  rare_stands: 2
  calm: overcast

# Tags: rain washes tracks, wet hinders fires, loud spoils deep rest, murky hides distant hexes,
# and in disorienting weather no march makes any headway.
weather:
  clear:
    name: Clear
    icon: ☀️
    night_icon: 🌌
    text: The sky is rinsed and the horizon sharp.
    effects: [{on: [navigate, morale], bonus: 1}]
  overcast: {name: Overcast, icon: ☁️, text: "A low lid of cloud, and no shadows under it."}
  light-rain:
    name: Light rain
    icon: 🌦️
    night_icon: 🌧️
    text: A thin rain that takes tracks with it within the hour.
    tags: [rain, wet]
    effects: [{on: [ranged-attack], bonus: -1}]
    unsheltered: soaking
  heavy-rain:
    name: Heavy rain
    icon: 🌧️
    text: Rain in ropes. You can see <<100 feet|30 m>>.
    tags: [rain, wet, murky]
    prompt: Streams may be in flood. Is there one in the way?
    effects: [{on: [detect-ambush], bonus: -2}]
    unsheltered: soaking
  thunderstorm:
    name: Thunderstorm
    icon: ⛈️
    text: Thunder walks about overhead, looking for metal.
    tags: [rain, wet, loud]
    effects: [{on: [stealth], bonus: -2}]
    prompt: Lightning is drawn to metal. Who carries the most?
    unsheltered: soaking
  fog:
    name: Fog
    icon: 🌫️
    text: The world ends <<30 feet|9 m>> away.
    tags: [murky]
    effects: [{on: [stealth], bonus: 2}, {on: [detect-ambush], bonus: -2}]
  wind:
    name: Wind
    icon: 💨
    text: Nothing can fly in this, and any fire wants to travel.
    effects: [{on: [ranged-attack], bonus: -2}]
    prompt: Fire spreads in this wind. What is downwind of the party's?
  hail:
    name: Hail
    icon: 🧊
    text: Stones the size of eggs, a Wound an hour for anyone out in them.
    tags: [wet, loud]
    lasts: 1d6
    hazard: hail
    damages_tents: 2
  still-air: {name: Still air, icon: 🕳️, text: "Whatever the sky is doing, it is far above."}
  light-snow:
    name: Light snow
    icon: 🌨️
    text: Fine snow that holds every footprint.
    tags: [snow, wet]
    effects: [{on: [ranged-attack], bonus: -1}]
  heavy-snow:
    name: Heavy snow
    icon: 🌨️
    text: Fat, steady flakes. You can see <<100 feet|30 m>>.
    tags: [snow, wet, murky]
    effects: [{on: [detect-ambush], bonus: -2}]
  thundersnow:
    name: Thundersnow
    icon: 🌩️
    text: Lightning turns the falling snow violet.
    tags: [snow, wet, loud]
    effects: [{on: [stealth], bonus: -2}]
    prompt: Lightning is drawn to metal. Who carries the most?
  dust-haze:
    name: Dust haze
    icon: 🌫️
    text: The air is brown, and the world ends <<30 feet|9 m>> away.
    tags: [murky]
    effects: [{on: [stealth], bonus: 2}, {on: [detect-ambush], bonus: -2}]
  dry-lightning:
    name: Dry lightning
    icon: 🌩️
    text: All the noise of a storm, and not a drop.
    tags: [loud]
    effects: [{on: [stealth], bonus: -2}]
    prompt: Lightning is drawn to metal. Who carries the most?

  torrential-rain:
    name: Torrential rain
    icon: 🌊
    text: The ground runs like a river, and any march is at half speed.
    tags: [rain, wet, loud, murky]
    lasts: 1d6
    speed: 0.5
    underfoot: torrential-rain
    effects: [{on: [perception], dice: -2}, {on: [ranged-attack], dice: -1},
              {on: [detect-ambush], bonus: -2}]
    prompt: This much water can bring a flood, a mudslide or a river where none was.
    unsheltered: soaking
  sandstorm:
    name: Sandstorm
    icon: 🌪️
    text: The desert stands up. You can see <<10 feet|3 m>>.
    tags: [loud, murky, disorienting]
    lasts: 2d6
    hazard: sandstorm
    effects: [{on: [detect-ambush], bonus: -2}]
  blizzard:
    name: Blizzard
    icon: ❄️
    text: White on every side. You can see <<10 feet|3 m>>.
    tags: [snow, wet, loud, murky, disorienting]
    lasts: 2d6
    hazard: blizzard
    effects: [{on: [detect-ambush], bonus: -2}]
  ash:
    name: Ashfall
    icon: 🌋
    text: Warm grey flakes that burn the throat.
    tags: [murky]
    lasts: 1d6
    hazard: ash
    effects: [{on: [detect-ambush], bonus: -2}]

  memory-rain:
    name: Memory Rain
    icon: 💧
    text: Each drop is an afternoon that you had forgotten.
    tags: [rain, wet, strange]
    effects: [{bonus: -1}]
    unsheltered: soaking
  probability-fog:
    name: Probability Fog
    icon: 🎲
    text: Every outcome is close by. Dice explode on 5 and 6, and all 1s and 2s is a disaster.
    tags: [murky, strange]
    explodes_on: [5, 6]
    botches_on: 2
    effects: [{on: [detect-ambush], bonus: -2}]
  echo-wind:
    name: Echo Wind
    icon: 🗣️
    text: The dead are talking, and some of it is true.
    tags: [strange]
    prompt: Whose dead voice is on the wind, and is it a secret or a lie?
  rust-storm:
    name: Rust Storm
    icon: 🟤
    text: Red dust eats at metal. Weapons drop a damage tier.
    tags: [strange]
  time-drizzle:
    name: Time Drizzle
    icon: ⏳
    text: A soft rain, and a year older for each hour in it.
    tags: [rain, wet, strange]
    lasts: 1d6
    hazard: time-drizzle
  silence-snow:
    name: Silence Snow
    icon: 🤫
    text: It settles on every sound. Nobody can speak.
    tags: [snow, strange]
  emotion-haze:
    name: Emotion Haze
    icon: 💗
    text: Every feeling arrives twice its size.
    tags: [strange]
    effects: [{on: [empathy], bonus: 1}, {on: [logic], bonus: -1}]
  reality-hail:
    name: Reality Hail
    icon: ☄️
    text: Doorknobs, coral and bits of other skies, a Wound an hour for anyone out in them.
    tags: [loud, strange]
    lasts: 1d6
    hazard: reality-hail
  gravity-shift:
    name: Gravity Shift
    icon: 🙃
    text: Down points somewhere new each hour.
    tags: [disorienting, strange]
    lasts: 1d6
  threshold-thunder:
    name: Threshold Thunder
    icon: 🚪
    text: With each clap, a door stands briefly open in the air.
    tags: [loud, strange]
    prompt: Where does the nearest portal lead, and what is about to step out?
  ink-clouds:
    name: Ink Clouds
    icon: 🖋️
    text: You can see <<10 feet|3 m>>, and everything that you own is turning black.
    tags: [murky, strange]
    effects: [{on: [detect-ambush], bonus: -2}]
  the-watching:
    name: The Watching
    icon: 👁️
    text: The Count has noticed you.
    tags: [strange]
    onset: the-watching

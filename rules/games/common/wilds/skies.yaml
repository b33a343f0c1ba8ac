# docs/climates.md says what the figures mean, and which real place each climate follows.
skies:
  calm: overcast

climates:
  temperate: {storm: storm}
  arid:
    storm: sandstorm
    normals: {winter_high: 13, summer_high: 40, night_drop: 16, spread: 3, wet_in_winter: 14,
              wet_in_summer: 1, grey: 10, thunder: 25, fog: 3}
  cold:
    storm: storm
    normals: {winter_high: -7, summer_high: 20, night_drop: 8, spread: 4.5, wet_in_winter: 30,
              wet_in_summer: 30, grey: 50}
  frozen:
    storm: storm
    normals: {winter_high: -29, summer_high: 6, night_drop: 6, spread: 4.5, wet_in_winter: 10,
              wet_in_summer: 22, grey: 45, thunder: 0, fog: 35, wind: 3.8}
  desert:
    storm: sandstorm
    normals: {winter_high: 22, summer_high: 45, night_drop: 16, spread: 2.8, wet_in_winter: 2,
              wet_in_summer: 1, grey: 4, thunder: 40, fog: 0, wind: 3.3}
  tropical:
    storm: storm
    normals: {winter_high: 31, summer_high: 32, night_drop: 9, spread: 1.2, wet_in_winter: 38,
              wet_in_summer: 56, grey: 55, thunder: 35, fog: 15, wind: 2.2}
    colours: {hail: thunderstorm}
  volcanic:
    storm: ashfall
    normals: {winter_high: 36, summer_high: 46, night_drop: 12, spread: 2, wet_in_winter: 3,
              wet_in_summer: 3, grey: 35, thunder: 60, fog: 0, wind: 4}
    colours: {hail: thunderstorm}
  high-altitude:
    storm: storm
    normals: {winter_high: -1, summer_high: 22, night_drop: 14, spread: 4, wet_in_winter: 24,
              wet_in_summer: 26, grey: 20, thunder: 55, fog: 15, wind: 3.4}

terrains:
  forest: {shifts: {windier: -0.6, night_drop: 0.9}}
  jungle: {shifts: {windier: -0.4}}
  hills: {shifts: {warmer: -2, windier: 0.3, wet: 1.1}}
  mountains: {shifts: {warmer: -10, windier: 0.6, wet: 1.15, fog: 2}}
  swamp: {shifts: {windier: -0.4, fog: 2.5}}
  coast: {shifts: {warmer: -1, seasons: 0.75, night_drop: 0.75, windier: 0.4, fog: 2.5}}
  ocean:
    shifts: {warmer: -2, seasons: 0.55, night_drop: 0.4, windier: 0.9, fog: 2.5}
    colours: {sandstorm: wind}
  lake:
    shifts: {seasons: 0.9, night_drop: 0.75, fog: 2}
    colours: {sandstorm: wind}
  desert: {shifts: {night_drop: 1.3, wet: 0.4, fog: 0}}
  wastes: {shifts: {night_drop: 1.1, wet: 0.7}}
  urban: {shifts: {warmer: 1, windier: -0.4}}

# Snow thaws into the first kind that is `frozen` into it. No text says how warm it is.
weather:
  clear:
    {name: Clear, icon: ☀️, night_icon: 🌌, cloud: [0, 4], wind: [0, 5], text: The sky is open and the horizon sharp.}
  overcast: {name: Overcast, icon: ☁️, cloud: [5, 8], wind: [0, 5], text: "A low grey lid, with nothing falling from it."}
  light-rain:
    {name: Light rain, icon: 🌦️, night_icon: 🌧️, tags: [rain], frozen: light-snow, wind: [0, 6], text: It beads on wool and blurs tracks.}
  heavy-rain:
    {name: Heavy rain, icon: 🌧️, tags: [rain, murky], frozen: heavy-snow, wind: [0, 6], text: Every rut is a stream.}
  light-snow: {name: Light snow, icon: 🌨️, tags: [snow], wind: [0, 6], text: Small flakes that hold a footprint.}
  heavy-snow: {name: Heavy snow, icon: ❄️, tags: [snow, murky], wind: [0, 6], text: Your tracks fill behind you.}
  wind: {name: Strong wind, icon: 💨, cloud: [0, 8], wind: [6, 8], text: It takes the words out of your mouth.}
  fog: {name: Fog, icon: 🌫️, tags: [murky], wind: [0, 2], text: Whoever leads is only a shape.}
  thunderstorm:
    name: Thunderstorm
    icon: ⛈️
    tags: [rain, murky, loud]
    frozen: heavy-snow
    wind: [4, 8]
    text: The flash and the crack come together.
  hail: {name: Hail, icon: 🧊, tags: [loud], wind: [3, 8], text: It bounces as high as your knee.}
  storm:
    name: Storm
    icon: 🌪️
    tags: [rain, murky, loud]
    frozen: blizzard
    wind: [8, 11]
    text: The rain comes sideways, with bits of the country in it.
  blizzard: {name: Blizzard, icon: 🌨️, tags: [snow, murky, loud], wind: [8, 11], text: Ground and sky are one white.}
  sandstorm:
    {name: Sandstorm, icon: 🌪️, tags: [murky, loud], wind: [7, 10], text: "The sky goes brown, and then goes out."}
  ashfall: {name: Ashfall, icon: 🌋, tags: [murky], text: Grey flakes that do not melt.}

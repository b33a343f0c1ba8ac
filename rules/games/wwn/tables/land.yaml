terrains:
  plains:
    views: [Straight lines in the grass show where a city was., Herds lift their heads as you pass.]
  forest:
    forage: 8
  coast:
    views: [Low tide bares a stair that goes on down., The sand is half ground glass.]
  swamp:
    forage: 8
  jungle:
    forage: 8
  mountains:
    views: [One peak has been cut off flat., Iron rungs lead up a cliff to nothing.]
  desert:
    forage: 12
    dry: true
    treeless: true
  tundra:
    forage: 12
    treeless: true
  volcanic:
    forage: 14
    dry: true
    treeless: true
    views: [Black glass rings underfoot., A vent breathes out at exact intervals.]
  wastes:
    forage: 14
    dry: true
    treeless: true
    views: [Nothing has grown here since the war., Shadows are burnt onto the rocks.]
  urban:
    text: Beds, wells and a market. Time follows the story here.
  ocean: {forage: 12, dry: true, treeless: true}
  lake: {treeless: true}

climates:
  cold: {harsh: true}
  frozen: {harsh: true}

features:
  town: {text: "Beds, wells and a market."}

skies:
  natural: [clear, clear, overcast, overcast, light-rain, heavy-rain, thunderstorm, fog, wind, hail,
            storm, storm]
  prediction: 8

weather:
  clear: {name: Clear, icon: ☀️, text: The sky is rinsed and the horizon sharp.}
  overcast: {name: Overcast, icon: ☁️, text: "A low, mild lid of cloud."}
  light-rain: {name: Light rain, icon: 🌦️, rain: true, text: A thin rain that blurs tracks.}
  heavy-rain: {name: Heavy rain, icon: 🌧️, rain: true, murky: true, text: Rain in ropes.}
  thunderstorm: {name: Thunderstorm, icon: ⛈️, rain: true, harsh: true, text: Thunder walks about overhead.}
  fog: {name: Fog, icon: 🌫️, murky: true, text: The world ends a few paces off.}
  wind: {name: Wind, icon: 💨, text: It finds every gap in a cloak.}
  hail: {name: Hail, icon: 🧊, harsh: true, text: Stones the size of eggs.}
  storm: {name: Storm, icon: 🌪️, rain: true, murky: true, harsh: true, text: No night to be out in.}

# The watches that a pace takes are printed, and some run into the night, so the dark slows nobody.
seasons:
  nights:
    bright: {effects: [{on: [detect-ambush], bonus: 1}]}
    faint: {speed: 1}
    dark: {speed: 1, effects: [{on: [navigate, detect-ambush], bonus: -1}]}

weather:
  thunderstorm: {lasts: 1d6}
  hail: {lasts: 1d2}
  storm: {lasts: 1d6}
  blizzard: {lasts: 1d6}
  sandstorm: {lasts: 1d6}
  ashfall: {lasts: 1d6}
  still: {name: Still air, icon: 🕯️, text: "No sky, and no weather but a drip."}

terrains:
  salt-pan: {name: Salt pan, dry: true, treeless: true, colour: "#eeeeee"}
weather:
  salt-wind: {name: Salt wind, icon: 🧂, murky: true, text: It cracks the lips.}
conditions:
  salt-blind: {name: Salt blind, hinders: [wis]}
gear:
  glow-moss: {name: Glow moss, burns: 12}
paces:
  normal: {name: Steady}

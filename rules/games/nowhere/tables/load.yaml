# The rulebooks give neither weights nor prices, so these are rulings like the common ones.
load:
  carries: 60
  strength: forma
  per_strength: 20
  no_wheels: [swamp, jungle, mountains, volcanic, caverns, distorted]

gear:
  foul-water: {weight: 4}
  damaged-tent: {weight: 20}
  tinderbox: {weight: 1, price: 50}
  cold-weather-gear: {weight: 6, price: 500}
  desert-robes: {weight: 3, price: 200}
  heat-proof-gear: {weight: 10, price: 1000}
  heat-proof-tent: {weight: 30, price: 2000}
  navigators-tools: {weight: 2, price: 2500}
  climbers-kit: {weight: 12, price: 2500}
  chart: {weight: 0, price: 1000}
  machete: {weight: 2, price: 200}
  rope: {weight: 5, price: 100}
  warding-kit: {weight: 3, price: 1500}
  materials: {weight: 2, price: 50}

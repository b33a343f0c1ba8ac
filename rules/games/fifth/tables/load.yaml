parts: {load: true}
switches:
  load:
    default: "on"
    overlays: {"off": {parts: {load: false}}}

load:
  carries: 0
  strength: str
  per_strength: 15
  by_size: {1: 0.5, 4: 2, 5: 4, 6: 8}
  mount_carries: 480
  mounts_have_strength: true
  animals:
    mule: {scores: "Str 14, Large"}
    pony: {scores: Str 15}
    camel: {scores: "Str 15, Large"}
    draft-horse: {scores: "Str 18, Large"}
    horse: {scores: "Str 16, Large"}
  no_wheels: [swamp, jungle, mountains, volcanic, caverns]
  overloads: [{name: Dragging the load, times: 2, miles: 4}]
  coins:
    pp: {name: Platinum piece, worth: 1000, also: [platinum], counted_in: false}
    ep: {name: Electrum piece, worth: 50, also: [electrum], counted_in: false}
  source: >-
    Dragging is put at <<4 miles|6.4 km>> a day. A mount of no known kind or Strength is a riding horse,
    and a mule counts as Large. A day's food weighs what a day's rations do, even if foraged.
    Both editions use 2024's weights and prices.
    The figures for water, fuel, casks, furs and snowshoes, and the places for animals at a vehicle, are Wayfare's own.

gear:
  food: {weight: 2}
  water: {weight: 8}
  waterskin: {weight: 1}
  water-cask: {weight: 6, price: 50}
  water-barrel: {weight: 70}
  bedroll: {weight: 7, price: 100}
  cold-weather-gear: {weight: 5, price: 1000}
  rope: {name: Rope, weight: 5, price: 100}
  tinderbox: {name: Tinderbox, part: needs, weight: 1, price: 50}

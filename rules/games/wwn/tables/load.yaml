# Weights are in points of encumbrance, from sections 2.9, 2.12 and 3.2 of the game's SRD. Stowed and
# Readied items together come to 1½ times Strength, and each overload cuts a Move of 30 by 10.
load:
  unit: {name: Enc, pounds: 5, also: [encumbrance, item, slot]}
  carries: 0
  strength: str
  per_strength: 1.5
  mount_carries: 20
  rider: 15
  riders_stay_laden: true
  overloads:
    - {name: Lightly encumbered, more_each: 6, speed: 0.67}
    - {name: Heavily encumbered, more_each: 12, speed: 0.33}
  coins:
    gp: {counted_in: false}
  purse_each: 200
  source: >-
    Stowed and Readied items are counted together, and the loss of Move slows a march in proportion.
    Every mount is a riding horse, food is packed by the week, and torches and oil are bundled in
    threes. A waterskin counts only for the water in it. The figures for barrels, tents, snowshoes and
    wagons, and what a vehicle weighs and an animal pulls, are Wayfare's own.

gear:
  food: {weight: 0.5714285, price: 7}
  water: {weight: 1}
  fuel: {weight: 4, price: 2}
  waterskin: {weight: 0, price: 10}
  water-barrel: {weight: 4, price: 20}
  tent: {weight: 2, price: 100}
  torch: {weight: 0.3333333, price: 2}
  lantern-oil: {weight: 0.3333333, price: 10}
  snowshoes: {weight: 1, price: 20}
  route-map: {weight: 0}
  cart: {weight: 25, price: 500}
  wagon: {weight: 50, price: 1200}

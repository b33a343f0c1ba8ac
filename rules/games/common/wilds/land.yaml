terrains:
  road: {name: Road, tags: [signposted], colour: "#d8c7a3", symbol: grass}
  plains: {name: Plains, colour: "#c5d68a", symbol: grass}
  forest: {name: Forest, sight: 0, colour: "#74a862", symbol: trees}
  hills: {name: Hills, sight: 2, colour: "#cdb97e", symbol: hills}
  coast: {name: Coast, colour: "#eee5bd", symbol: shore}
  swamp: {name: Swamp, sight: 0, colour: "#86a08a", symbol: reeds}
  jungle: {name: Jungle, climate: tropical, sight: 0, colour: "#3f8a5a", symbol: palms}
  mountains: {name: Mountains, sight: 2, colour: "#a59c94", symbol: peaks}
  desert: {name: Desert, climate: desert, colour: "#efd594", symbol: dunes}
  tundra: {name: Tundra, climate: frozen, colour: "#dfe9ec", symbol: snow}
  volcanic: {name: Volcanic, climate: volcanic, colour: "#80625c", symbol: volcano}
  wastes: {name: Wastes, climate: arid, colour: "#b5a083", symbol: cracks}
  urban: {name: Town, town: true, colour: "#c4a99a", symbol: houses}
  ocean: {name: Ocean, water: true, colour: "#3f76a8", symbol: waves}
  lake: {name: Lake, water: true, colour: "#6aaad6", symbol: ripples}

climates:
  temperate: {name: Temperate}
  arid: {name: Arid}
  cold: {name: Cold}
  frozen: {name: Frozen}
  desert: {name: Desert}
  tropical: {name: Tropical}
  volcanic: {name: Volcanic}
  high-altitude: {name: High altitude}

features:
  river: {gives: [water]}
  dangerous: {name: Dangerous, tags: [unsafe]}

seasons:
  views:
    wastes:
      scorching: [The stones tick with the heat., "What shade there is, a snake has."]
      winter: [The cold has found nothing here to kill., "The wind has grit in it, and now an edge."]
      snow: [Snow has made the place look as if it might have been fields., Nothing has left a track in the snow but you.]

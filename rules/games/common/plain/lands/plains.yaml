encounters:
  plains:
    hollow-riders: {hostile: true}
    stilt-birds: {hostile: true}
    laughing-pack: {hostile: true}
    flattened-ring:
      kind: omen
      name: Something slept here
      needs_warmth: true
      text: The grass is pressed flat in a curl a hundred paces across. It is still warm.
      choice: Do you search the bed, or get clear of it?
      secret: >-
        A dragon is on its way to an old enemy, and too stiff to fly far. It has shed a scale, and
        will be back tonight.
      by_day: true
    scarecrow-line:
      kind: omen
      name: Scarecrows without a field
      text: >-
        Scarecrows stand in a line across the empty grass, all facing north. One has been knocked
        down.
      choice: Do you stand it up again?
      secret: >-
        They are a fence, and it has held for sixty years. What they scare has noticed the gap.
      by_day: true
    stampede:
      kind: hazard
      name: Stampede
      text: Wild cattle come over the rise in a mass, running from something and not looking where.
      passed: >-
        {who} flaps a cloak and roars, and the herd splits around you.
      failed: >-
        {who} is clipped by the last of them and rolled through the dust.
      harm: {severity: serious}
      choice: A calf is left behind, bawling. Do you take it along?
    burrow-town:
      kind: hazard
      name: Burrows
      needs_warmth: true
      text: The turf ahead is riddled with burrows, and fat sentries are whistling from every mound.
      passed: >-
        {who} finds the firm strip where the badger walks.
      failed: >-
        {who} leads you into the thick of it, where every third step goes through.
      harm: {delay: 60}
      choice: One spoil heap is full of blue beads. Do you dig?
      by_day: true

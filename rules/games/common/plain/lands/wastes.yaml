encounters:
  wastes:
    banner-dead: {hostile: true}
    manticore-talk: {hostile: true}
    ghost-harvest:
      kind: omen
      name: The smell of hay
      text: >-
        For a few breaths there is birdsong, and wheat brushes your hands. Then it is dust again,
        and one of you is holding a green ear.
      choice: Do you plant it?
      secret: >-
        The land is under a curse and not dead. If that seed ripens here, the curse ends, and its
        maker will come to see why.
    dust-walker:
      kind: omen
      name: The dust keeps step
      needs_warmth: true
      text: >-
        A dust devil falls in beside you. When you stop it stops, and it has begun to grow
        shoulders.
      choice: Do you speak to it?
      secret: >-
        It is what remains of a herald, and gains a little shape from each word said to it. With
        enough, it can deliver its message.
      by_day: true
    bitter-dust:
      kind: hazard
      name: Bitter dust
      needs_warmth: true
      text: A gust lifts the white crust off the flats and brings it straight at you.
      passed: >-
        {who} has wet rags over every face in time.
      failed: >-
        {who} gets a chestful, and coughs until it hurts to stand.
      harm: {severity: light}
      choice: The wind has stripped a paved road bare. Do you see where it went?
    gully-maze:
      kind: hazard
      name: Maze of gullies
      text: The ground splits into gullies, each too wide to jump and just like the last.
      passed: >-
        {who} climbs a spire and learns the way through by heart.
      failed: >-
        {who} follows the widest, which goes round in a ring.
      harm: {delay: 120}
      choice: Someone has chalked arrows here, all pointing down. Do you look?
      by_day: true

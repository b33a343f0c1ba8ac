encounters:
  mountains:
    griffon-horse: {hostile: true}
    shadow-on-cloud:
      kind: omen
      name: One shadow too many
      text: >-
        Your shadows stand huge on the far wall of the valley. There is one more than there should
        be, and it is pointing.
      choice: Do you look where it points?
      secret: >-
        A guide who died here still tries to bring parties down. The usual path has fallen away
        round the next bend.
      by_day: true
    cold-forge:
      kind: omen
      name: Hammers in the mountain
      text: >-
        Hammers have been ringing deep in the rock for an hour. All at once they stop, and one
        begins to tap, very fast.
      choice: Do you tap back?
      secret: >-
        A dwarf hold has broken into something. Any answer will be taken as a promise of help, and a
        door will open.
    goat-stones:
      kind: hazard
      name: Falling stones
      text: Pebbles skip past, and then something the size of a loaf. Bigger ones are on the way.
      passed: >-
        {who} pulls everyone in under the overhang.
      failed: >-
        {who} is a step short of cover when the big ones arrive.
      harm: {severity: serious}
      choice: One of them has a message tied round it. Do you read it here?
    gone-ledge:
      kind: hazard
      name: Broken ledge
      text: The path is missing for three <<yards|metres>>. It carries on quite cheerfully on the other side.
      passed: >-
        {who} gets across with a rope and makes it fast.
      failed: >-
        {who} tries it twice, and then you all go back and round.
      harm: {delay: 120}
      choice: It was cut away with chisels, from the far side. Do you still want to go on?
      by_day: true

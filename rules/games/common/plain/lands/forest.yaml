encounters:
  forest:
    wolf-winter: {hostile: true}
    nailed-iron:
      kind: omen
      name: Iron on every tree
      text: >-
        A nail has been driven into every tree along a line through the wood. On the far side, no
        birds sing.
      choice: Do you cross, and do you take a nail with you?
      secret: >-
        It is the border of an elf lord's land, agreed by treaty. Each nail drawn gives him another
        <<acre|field>>.
      by_day: true
    small-table:
      kind: omen
      name: A table laid for guests
      text: On a stump stand acorn cups, one for each of you, filled and still steaming.
      choice: Do you drink, or leave something in return?
      secret: >-
        The small folk want a favour and are too proud to ask. Whoever drinks has accepted, and will
        be fetched at the new moon.
    widow-bough:
      kind: hazard
      name: Falling bough
      text: A dead bough as thick as a barrel lets go, high above you.
      passed: >-
        {who} shouts, and it buries itself where you all just were.
      failed: >-
        {who} looks up instead of running, and goes down under the thin end.
      harm: {severity: serious}
      choice: There is a small door in it, and someone is hammering to be let out. Do you oblige?
    closing-briars:
      kind: hazard
      name: Closing briars
      text: The path narrows between briars that were further apart when you started.
      passed: >-
        {who} finds a deer's gap and holds it open for the rest.
      failed: >-
        {who} pushes on to a dead end, and you have to cut your way back.
      harm: {delay: 90}
      choice: Deep in the thorns is a weathercock. Do you mark the place?
      by_day: true

encounters:
  desert:
    sand-swimmers: {hostile: true}
    wet-prints:
      kind: omen
      name: Wet footprints
      text: >-
        Bare footprints cross the sand ahead. They are wet, and a small green shoot stands in each.
      choice: Do you follow them, or trace them back?
      secret: >-
        The spirit of an oasis has walked out on its people. Wherever she is persuaded to sit down,
        there will be a spring.
      by_day: true
    mirage-siege:
      kind: omen
      name: A city in the air
      text: >-
        A mirage shows a white city, clear to the last window. Someone on the wall sees you, and
        starts waving a red cloth.
      choice: Do you wave back?
      secret: >-
        The city is real, and nine days off. From there, the watcher can see what is following the
        party.
      by_day: true
    boot-scorpion:
      kind: hazard
      name: Scorpion
      needs_warmth: true
      text: Something small and straw-coloured has moved into the blankets, and has its tail up.
      passed: >-
        {who} shakes it out at arm's length.
      failed: >-
        {who} finds it by hand, and the arm swells to the elbow.
      harm: {severity: light}
      choice: There is a tiny brand on its back. Who would send such a thing?
    thorn-skin:
      kind: hazard
      name: Leaking waterskin
      text: A thorn has gone through a waterskin, and the sand is drinking behind you.
      passed: >-
        {who} hears the drip and plugs it with wax.
      failed: >-
        {who} enjoys the cool trickle for a <<mile|kilometre>> before wondering about it.
      harm: {loses: {water: 2}}
      choice: Where it fell, the sand has sunk in the shape of steps. Do you go back?
      by_day: true

terrains:
  desert:
    views:
      - The ribs of a ship stand out of the sand.
      - Heat makes towers and unmakes them.
      - Your tracks are the only thing that has happened here today.
      - A beetle has stitched its way over the whole dune.
      - The far rocks float a little above the ground.
      - A camel's bones point the way that it was going.

encounters:
  desert:
    well-riddle:
      name: The price of the well
      text: >-
        A dozen pilgrims sit parched around a full well. A brass head on the rim raises the bucket
        only for a secret it has never heard, and they have run out.
      secret: >-
        It repeats every secret to anyone who asks politely. One pilgrim has held back a murder and
        would sooner die of thirst.
      afar: People slumped around a well, one of them whispering to its rim.
    ice-caravan:
      name: The ice merchant
      text: >-
        A trader with lame camels offers a third of his price to anyone who will help haul a
        dripping block of ice. There is a dark shape inside.
      secret: >-
        The buyer is a prince who collects assassins. This one wakes in two days and still has a
        contract to fill.
      afar: Kneeling camels around a straw-wrapped load that leaves a wet trail.
    dune-street:
      name: A street for an hour
      text: >-
        The wind has bared a street of sealed shops. Looters are running a rope in and offer equal
        shares to anyone who will hold the end.
      secret: >-
        The dune comes back within the hour. They left their last rope holder in one of the shops,
        and she is waiting.
      afar: Roof corners poking from a dune, and figures hurrying down with sacks.
      by_day: true
    salt-legion:
      name: The salted legion
      text: >-
        Mummified soldiers march in a circle worn shoulder deep. Their officer salutes and asks,
        through split lips, whether the party is the relief.
      secret: >-
        Saying yes lets them crumble and leaves their pay chest. It also ends the only thing keeping
        the sleeper in the middle asleep.
      afar: Spear tips going round and round, just above the level of the sand.
    dew-thieves:
      name: Thieves of water
      needs_warmth: true
      text: >-
        Fist-sized beetles have bored into the waterskins and are trundling off, swollen. A nomad
        child hisses at the party to let them go.
      secret: >-
        They lead to a hidden cistern. Her people kill outsiders who see it, unless those outsiders
        arrive as somebody's guests.
      afar: A glittering thread of insects, and a small figure crawling after it.
    sphinx-stale:
      name: The sphinx needs new material
      text: >-
        A sphinx lies across the only pass. Everyone knows her riddle by now, and she will let the
        party through for one that she cannot answer.
      secret: >-
        She must eat those who fail, and has gone off the taste. She will pretend to be stumped by
        almost anything, unless there are witnesses.
      afar: A huge carved lion, whose tail is twitching.
      by_day: true
    last-wish:
      name: One wish left
      text: >-
        A dying merchant clutches a brass bottle, with a genie sitting patiently beside him. He has
        one wish left, has been cheated on two, and begs for help with the wording.
      secret: >-
        He need only ask for water, and is too afraid. The genie goes free if he dies with it
        unspent, and will pay for a delay.
      afar: A man lying in the open, shaded by a column of smoke.
    sand-swimmers:
      name: Fins in the sand
      text: >-
        A family stranded on a flat rock waves at the party to stop walking. Three long ripples in
        the sand have already turned this way.
      secret: >-
        The burrowers hunt by footfall, and would chase a drum or a rolling cask for
        <<miles|leagues>>. The father has been eyeing the grandmother.
      afar: People crowded on one small rock, and the sand circling it.
      by_day: true

sites:
  desert:
    dry-harbour:
      name: A harbour with a lighthouse and no sea
    fog-nets:
      name: A monastery hung with nets for catching dew
    glass-wave:
      name: A breaking wave of green glass
    salt-palace:
      name: A caravan inn carved from rock salt
    locked-oasis:
      name: An oasis under a padlocked grating
    tomb-painted:
      name: A tomb whose painted servants have moved since morning
    well-different:
      name: A well with a different rope for every tribe
    stone-forest:
      name: A stone forest with stone fruit
    colossus-buried:
      name: A colossus buried to the eyebrows
    bazaar-is:
      name: A bazaar that is pitched only at the full moon

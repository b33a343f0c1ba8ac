terrains:
  hills:
    views:
      - Some of the hills are too regular.
      - Smoke rises from a valley that should be empty.
      - Every crest shows you another.
      - A dry wall climbs straight up a slope that nobody could farm.
      - Sheep watch you from places where sheep should not be.
      - Seen from up here, all that walking comes to very little.

encounters:
  hills:
    barrow-lodger:
      name: Turned out of the barrow
      text: >-
        A dried-up king sits outside his tomb in the weather. Robbers have barred it from within,
        and he will pay his arm ring to have them removed.
      secret: >-
        The robbers are children hiding from a slaver. He keeps his word, and has always wanted
        heirs.
      afar: A thin, crowned figure sitting on a stone beside a green mound.
    chalk-giant:
      name: Scouring the giant
      text: >-
        Villagers are hurriedly turfing over a giant cut in the chalk, and beg for more hands. One
        of its arms has moved since they began.
      secret: >-
        Fully bared, it rises to fight any army in the valley. Their priest, who has seen scouts, is
        uncovering the feet.
      afar: A huge white figure on a slope, with people swarming over it.
      by_day: true
    feud-count:
      name: One short of even
      text: >-
        Two clans have met to end a feud, but the count of dead stands at nineteen to eighteen. Both
        chiefs turn to look at the strangers.
      secret: >-
        An adopted outsider would settle it. So would a convincing fake, and both chiefs would
        privately prefer that.
      afar: Two armed crowds facing each other across a row of pebbles.
      by_day: true
    tin-knockers:
      name: Knocking in the tin mine
      text: >-
        A mine owner is walling up a shaft while the miners' wives try to stop her. Someone below is
        tapping the signal for eight alive.
      secret: >-
        Only five went down. Three of them still live, along with the things that learned the code.
      afar: A scuffle at a pithead, around a half-built wall.
    wool-wolf:
      name: The best sheepdog in the hills
      text: >-
        A wolf the size of a pony herds sixty sheep up to the party, drops a bloodied crook and
        whines.
      secret: >-
        The shepherd who raised it lies in a gully with a broken hip. Neighbours are coming to kill
        the wolf and divide the flock.
      afar: A tidy flock on the move, with something large and grey behind it.
    wrong-beacon:
      name: The beacon keeper's doubt
      text: >-
        A boy with a torch thinks he saw the next war beacon flare, just once. Lighting his will
        call three thousand farmers from their harvest, and he asks what to do.
      secret: >-
        Raiders did take the next beacon and smothered it. Four of them are climbing this hill now,
        dressed as pilgrims.
      afar: A small figure with a flame, walking round and round a woodpile.
    giant-sheep:
      name: The giant cannot count
      text: >-
        A hill giant with a tree for a crook says that he is short of sheep, and that the party will
        make up the number. He starts picking them up.
      secret: >-
        None is missing: he cannot get past twelve. Anyone who shows him a tally stick has a friend
        for life, and a hungry one.
      afar: A flock on the skyline, and a shepherd far too big for it.
    dwarf-boundary:
      name: The dwarves have come up wrong
      text: >-
        A trapdoor opens in the turf, and a dwarf with a plumb line asks if this is the inside of
        the duke's treasury. Told that it is not, she asks to hire a guide.
      secret: >-
        The duke owes her clan for a castle, and they are collecting. Her surveyor was bribed, and
        has gone back down to bring in the roof.
      afar: A molehill the size of a haystack, growing.

sites:
  hills:
    chimney-barrow:
      name: A barrow with a smoking chimney
    melted-fort:
      name: A hill fort whose ramparts have melted to glass
    dry-aqueduct:
      name: An aqueduct with a village in its channel
    cheese-crypt:
      name: A royal crypt now used for ripening cheese
    buried-face:
      name: A hillside where a landslip has bared an eye
    signal-tower:
      name: A signal tower whose arms still move
    halfling-village:
      name: A halfling village with every door ajar
    lead-mine:
      name: A lead mine with a chapel at the pithead
    giant-chair:
      name: A giant's chair, worn smooth
    turf-maze:
      name: A turf maze that shepherds go <<miles|far out of their way>> to avoid

# The encounters that lean on this game's rules or its old, worn-out world. They join the common ones.
encounters:
  anywhere:
    sixth-day:
      name: A corpse on its sixth day
      text: >-
        Two sisters drag their dead brother on a hurdle, hunting for a necromancer, and offer their
        farm for a horse. His fingers have started to move.
      secret: >-
        The elder killed him and has been picking wrong turns all week. Raised in time, he could say
        so.
      afar: Two figures hauling a long bundle, stopping often to argue.
    bronze-surveyor:
      name: The bronze surveyor
      text: >-
        A tripod twice a man's height hammers a stake in at the party's feet, then holds out the end
        of a measuring chain and waits.
      secret: >-
        It pays helpers in antique silver. A digging engine follows its stakes a month behind, and
        the line points at a village.
      afar: Something tall on three legs, pacing a straight line and stooping.
    thawed-envoy:
      name: An envoy, somewhat late
      text: >-
        A woman in frost-stiff silks asks the way to a capital nobody has heard of. She carries a
        surrender, and says thousands will die if it is late.
      secret: >-
        She slept nine thousand years. Her seal still stands down the war engines of both sides, and
        she will not part with it.
      afar: A richly dressed walker, steaming faintly and consulting a map.
    fallen-watcher:
      name: Fresh from the sky
      text: >-
        A gold-foiled barrel falls from the sky a bowshot away. Two families arrive with flails, and
        both demand that the party swear who touched it first.
      secret: >-
        The foil is worth a farm. The winners will use the ever-warm core to heat their house, and
        be dead by spring.
      afar: A streak overhead, a thud, and people running toward the smoke.
    glass-pilgrims:
      name: Visitors in glass helmets
      text: >-
        Three many-jointed beings in fogged helmets lay out a knife, an onion and a humming gem.
        They point at the party's packs and sit down.
      secret: >-
        They are stranded, and dying for want of salt. Taking the knife opens a feud; the onion is
        the dearest thing they own.
      afar: Three stooping shapes with shining round heads, spreading a cloth.

  road:
    paving-crew:
      name: The road mends itself
      text: >-
        Stone-backed crawlers are repaving the highway with whatever is nearest. They have started
        on a wine wagon, and the vintner is screaming for help.
      secret: >-
        They leave alone anything on the move. Her husband is hiding from creditors in the third
        cask.
      afar: A row of grey humps across the road and a wagon getting shorter.

  swamp:
    pump-priests:
      name: The pump has stopped
      text: >-
        Priests waist-deep in rising water pray to a silent ancient pump. They need someone small or
        brave to go down its throat with a rope.
      secret: >-
        A crocodile is wedged in the works, alive. The pump restarts the instant it comes free.
      afar: Robed people holding candles above their heads around a rusty tower.

  desert:
    mirror-tower:
      name: The burning glass
      text: >-
        A spot of white heat from a far tower creeps across the sand, fusing it. A scholar pinned
        behind a shrinking rock shouts for help.
      secret: >-
        The tower tracks bright metal. She will not drop the silver astrolabe, which is also the key
        to its door.
      afar: A dazzling point on the horizon, and a smoking line being drawn on the ground.
      by_day: true

  tundra:
    ice-window:
      name: Under the clear ice
      text: >-
        Far down in a frozen lake is a lit room, where someone is holding up a sign. Ivory hunters
        have dug halfway and want help to finish.
      secret: >-
        The sign, in a dead script, begs them to stop. The sealed folk below will pay well to have
        the hole filled.
      afar: A glow in the lake ice, and a heap of chippings beside a windlass.
      by_day: true
    aurora-fishers:
      name: Fishing the sky
      text: >-
        Shamans with copper lines on kites are pulling voices out of the high air. One voice keeps
        asking for a member of the party by name.
      secret: >-
        It is an old sky engine that has mistaken them for its keeper. It will show one true thing
        from above, then expect repairs.
      afar: Kites trailing green sparks over a ring of fur-clad figures.

  coast:
    whale-door:
      name: The door in the whale
      text: >-
        Villagers butchering a stranded whale have uncovered a bronze hatch in its side. They will
        give first pick to whoever opens it before the tide.
      secret: >-
        It is a living ship. The pilot inside is hurt, and the rest of the pod is offshore, watching
        what is done to it.
      afar: A dark bulk on the strand under a storm of gulls.
      by_day: true

  volcanic:
    sacrifice-late:
      name: The mountain's dinner
      text: >-
        Priests carrying a roast ox to the crater have dropped from the fumes. They beg the party to
        take it the last <<mile|kilometre>>, as the ground is already shaking.
      secret: >-
        The eater is a deserter living in an ancient control room. He really does hold the mountain
        down, and he wants to retire.
      afar: Robed figures sprawled on a steep path around a huge platter.

  wastes:
    last-sentry:
      name: Still at war
      text: >-
        A legless war engine drags itself across the path and demands the password. It adds, more
        quietly, that it is allowed to give hints.
      secret: >-
        It is sick of killing but must fire after three wrong answers. The word is its own name,
        stencilled on its back.
      afar: A hulk of metal at the end of a furrow that runs to the horizon.
    vat-orphans:
      name: Born on the same day
      text: >-
        Twelve identical adults, wet and three days old, ask whether the party is their mother. They
        have already learned to use rocks.
      secret: >-
        They were bred as soldiers and will copy for life whatever they are shown this week. More
        hatch every month.
      afar: A file of pale, bare people holding hands.

  dungeon:
    repair-spider:
      name: The mender
      text: >-
        A porcelain spider the size of a calf notices the worst-hurt traveller and unfolds needles,
        wire and a small saw.
      secret: >-
        It heals well, from a diagram of a slightly different species. It restrains patients who
        struggle.

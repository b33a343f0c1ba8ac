encounters:
  anywhere:
    bad-likeness:
      name: A passable likeness
      text: >-
        Bounty hunters compare a rain-blurred poster with each of the party in turn. They settle on
        one, with little conviction, and unpack the irons.
      secret: >-
        They owe money for their gear and must deliver somebody. A lead on the real fugitive would
        do.
      afar: Five armed people passing a sheet of paper around and turning it sideways.
    unpaid-company:
      name: Eleven months unpaid
      text: >-
        Twenty pikemen carry their paymaster in a poultry cage. None of them can read, and they want
        a stranger to tell them what his ledger says.
      secret: >-
        The ledger shows he sent every coin. Their well-loved sergeant, holding it open for the
        party, signed for it all.
      afar: A ragged column of pikes around something carried on poles.
    runaway-shadow:
      name: A shadow seeking work
      text: >-
        A stout man's shadow slides up with nobody attached. It mimes sweeping and keeping watch,
        then lies down hopefully beside the tallest traveller.
      secret: >-
        It fled a sorcerer who used it to strangle people. It serves faithfully, and he can hear
        whatever it hears.
      afar: A dark patch crossing the ground against the wind.
    tooth-buyer:
      name: The tooth buyer
      text: >-
        A cheerful pedlar offers ten silver for any sound tooth, drawn on the spot. Her two silent
        porters have the same face.
      secret: >-
        She grows a servant from each tooth in about a year. The porters' original has been hanged
        for what a third one did.
      afar: A pedlar under a string of pliers, with two porters walking in step.
    child-god:
      name: A god on the run
      text: >-
        A girl of nine, painted gold to the elbows, asks for food and the loan of a hat. Temple
        horns are sounding not far behind her.
      secret: >-
        Her cult buries each god alive at ten. Her one miracle is real: no one can draw a blade
        while she sings.
      afar: A small glinting figure ducking between cover, and banners well behind it.
    mule-wager:
      name: The only mule
      text: >-
        Starving men with good crossbows demand half the party's food. They have a fat mule with
        them, and they step in front of it when anyone looks.
      secret: >-
        The mule is their captain, cursed last spring. They will follow anyone who offers a
        believable cure.
      afar: Thin, armed men on foot, holding a cloak over a mule.
    knight-surety:
      name: A knight who needs a witness
      text: >-
        An old knight is due to fight a duel here and offers her horse to anyone who will stand as
        her second. Her opponent arrives with six crossbowmen.
      secret: >-
        He is her son. She means to lose, and the crossbowmen have been paid by his wife to leave no
        heir or witness.
      afar: A lone armoured figure pacing out a square and kicking stones from it.
      by_day: true
    voice-hounds:
      name: Hounds with borrowed voices
      text: >-
        Someone nearby begs for help, using the same six words each time. Then the same voice starts
        up on the other side.
      secret: >-
        Four hairless hounds repeat their last victim, who is still alive in a hole close by. They
        fear fire and learn new voices quickly.
      afar: Low, pale shapes spreading into a ring while somebody shouts.
    dead-letter:
      name: Postage owing
      text: >-
        A courier with an arrow in her thigh offers her fee to anyone who will finish her round. The
        last parcel is warm and addressed to a gaol.
      secret: >-
        It holds a stone-eating grub meant to free a wrongly jailed midwife. It hatches in three
        days wherever it is.
      afar: Someone with a satchel limping along on a broken spear.
    goblin-bailiffs:
      name: Goblins with a warrant
      text: >-
        Nine goblins step out with nets and a stolen writ, held upside down. They are seizing the
        party's boots for unpaid tax, and have already drawn their knives.
      secret: >-
        The writ is real, and pardons whoever bears it. They have watched human bailiffs at work and
        believe that this is an honest trade.
      afar: Small figures in a huddle, trying on one tall hat in turn.
    ogre-nurse:
      name: The ogre's foundling
      text: >-
        An ogre holds out a screaming baby at arm's length and demands to know what it eats. She has
        tried rocks. Men with boar spears are on her trail.
      secret: >-
        She found it left out to die. The man leading the hunt left it there, and needs her blamed
        before his wife learns the truth.
      afar: Something very large, walking in circles and jiggling a bundle.
    dragon-tithe:
      name: A very small dragon
      text: >-
        A dragon the size of a goat lands in the way and demands tribute in a cracking voice. It has
        a hoard of four spoons and an arrow through one wing.
      secret: >-
        Its mother is following at a distance to see how it manages. She will remember kindness, and
        laughter for much longer.
      afar: A kite-like shape flying badly, and a far bigger one very high up.
    wolf-chain:
      name: Chain me before dark
      text: >-
        A tinker offers all his stock to anyone who will lock him in his own irons tonight and keep
        the key. He asks them to ignore whatever he says later.
      secret: >-
        He is a werewolf, and the irons will hold. His daughter, who steals up each night to free
        him, was bitten last month and has told nobody.
      afar: A man with a handcart, testing a chain link by link.
      by_day: true
    ghoul-manners:
      name: After you
      text: >-
        Five grey, long-nailed people in grave clothes ask which of the party is feeling poorly.
        They are willing to wait, though the youngest is already creeping round behind.
      secret: >-
        A new priest burns the dead, and they are starving. They would leave at once for news of a
        battlefield, and they know every tomb for <<miles|leagues>>.
      afar: Stooped figures in white, keeping pace and sniffing.
    wizard-removal:
      name: The wizard is moving house
      text: >-
        A line of furniture trots by on its own legs. An apprentice, sobbing for breath, offers a
        wand to anyone who can stop the wardrobe.
      secret: >-
        Her master is in the wardrobe, where she locked him. He has earned it, and he alone knows
        the word that halts the rest.
      afar: A procession of square shapes, with one small runner far behind.
    fey-name:
      name: May I have your name
      text: >-
        A gentleman in a coat of leaves is taking names for a ball, and offers a gold acorn for
        each. A woman trailing after him cannot say who she is.
      secret: >-
        He keeps what he is given. He cannot refuse a wager or tell a lie, and her name, which is a
        duchess's, is in his left pocket.
      afar: A tall, green-clad figure bowing to someone who only stares.

sites:
  anywhere:
    lone-stair:
      name: A spiral stair that has outlasted its tower
    stone-hand:
      name: A colossal stone hand with a hut in its palm
    laid-table:
      name: A banquet table, freshly laid, under the open sky
    upward-well:
      name: A well with a ladder and a doormat
    same-name-graves:
      name: Forty graves that all bear the same name
    rain-arch:
      name: An archway with different weather on the far side
    chained-slab:
      name: A slab chained down by several different ages
    gods-dump:
      name: A pit where unwanted idols are left
    burnt-school:
      name: A burnt-out school for sorcerers
    humming-pillar:
      name: A black pillar that hums before storms
    half-house:
      name: A manor sliced cleanly in half
    hermit-column:
      name: A hermit's column with the basket still lowered
    mask-shrine:
      name: A shrine with one mask missing from its wall
    sunk-theatre:
      name: A sunken theatre with seats too large for people
    spare-tomb:
      name: A furnished tomb whose owner drops by to dust
    bell-crater:
      name: A great bell lying in the crater it made
    false-village:
      name: A hamlet of painted fronts with nothing behind
    sword-tree:
      name: A dead tree hung with surrendered swords
    pest-house:
      name: A plague house barred from the inside
    map-floor:
      name: A mosaic map of unfamiliar continents
    dig-camp:
      name: An abandoned dig with the rope still taut

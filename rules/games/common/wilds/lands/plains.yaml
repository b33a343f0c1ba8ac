terrains:
  plains:
    views:
      - Herds lift their heads as you pass.
      - The wind runs ahead of you through the grass.
      - One tree has been in sight since you set out.
      - A lark goes up from under your feet, and keeps going.
      - An old furrow runs dead straight to the horizon.
      - The sky takes up nearly everything.

encounters:
  plains:
    grass-fire:
      name: Ahead of the fire
      needs_warmth: true
      text: >-
        A grass fire is closing fast. The only bare ground is a ring of old paving, already held by
        a drover, her cattle and a wounded lion.
      secret: >-
        There is room if cattle are driven out. She set the fire to kill the lion, and the clan
        whose grazing it was is coming.
      afar: A long line of smoke, with animals running out from under it.
    sail-wagon:
      name: Pirates becalmed
      text: >-
        A wheeled ship stands with slack sails in the grass. Its crew offer a share of their plunder
        for a tow, and keep glancing east.
      secret: >-
        The horse clan they robbed is two hours off. The hold contains the clan's embalmed
        grandmothers.
      afar: A mast and a drooping sail, a very long way from any water.
    hollow-riders:
      name: The grass riders
      text: >-
        Lancers woven from dry grass circle the party on grass horses, carrying real steel. They
        close in on whoever has the most seeds stuck to their clothes.
      secret: >-
        The prairie is guarding a rare grass from export. Combing off every burr satisfies them;
        fire kills them and spreads for <<miles|leagues>>.
      afar: Straw-coloured horsemen who sway together whenever the wind blows.
    spear-harvest:
      name: The spear harvest
      needs_warmth: true
      text: >-
        Farmers ploughing an old battlefield have turned up a rank of clay soldiers. One has opened
        its eyes and is asking who commands here.
      secret: >-
        Sixty will obey the first to answer, until that person retreats from anything. Then they
        carry out the sentence for desertion.
      afar: An abandoned plough team, and rows of heads in the furrows.
      by_day: true
    horse-price:
      name: Guest right
      text: >-
        Riders offer mare's milk and a place at their fire. Their chief admires one of the party's
        weapons at length, and everyone goes quiet.
      secret: >-
        Custom says to give it, then admire something of hers. She hopes they choose her
        troublesome, gifted nephew.
      afar: Felt tents, horse lines and outriders with their bows unstrung.
    stilt-birds:
      name: Killers in the seed grass
      text: >-
        A shepherd stranded on one stilt shouts to stand still. Axe-beaked birds taller than horses
        are stalking through the grass below him.
      secret: >-
        They strike only at movement. He has three of their eggs in his shirt, each worth a year's
        wages.
      afar: A man on top of a pole, and the grass parting around him.
      by_day: true
    centaur-race:
      name: A race for the right of way
      text: >-
        Centaurs bar the way across their grazing, unless someone can beat their champion to a far
        stone. They allow any means, and are already taking bets.
      secret: >-
        The champion is going lame and hides it, since the lame are left behind. She would give a
        great deal for a race that was called off with honour.
      afar: Riders who never dismount, marking out a course.
      by_day: true
    laughing-pack:
      name: The laughing pack
      text: >-
        Hyena-headed raiders rise from the grass on three sides. They want the slowest member of the
        party, and suggest a footrace to settle who that is.
      secret: >-
        Their leader holds her place by never having bled. One scratch, and the rest will turn to
        settle the succession.
      afar: Round ears above the grass, and laughter passed from one side to the other.

sites:
  plains:
    rib-corral:
      name: A cattle pen made from one ribcage
    horse-mound:
      name: A burial mound ringed by stuffed horses
    grass-streets:
      name: A city's street plan showing in the wheat
    lone-gate:
      name: A fortified gate with no wall on either side
    ring-standing:
      name: A ring of standing stones with one newcomer
    sod-village:
      name: A sod village that shows only as chimneys
    battlefield-poppies:
      name: A battlefield where the poppies grow in ranks
    lone-oak:
      name: A lone oak with a parliament's benches round it
    giant-plough:
      name: A giant's plough, left in the furrow
    windmill-turns:
      name: A windmill that turns against the wind

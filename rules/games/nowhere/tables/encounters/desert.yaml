encounters:
  desert:
    mirage-refugee:
      kind: creature
      name: The man from the mirage
      text: >-
        A faint, wavering man asks if you have seen a city with blue domes. He stepped outside its
        walls for a moment, and now it moves away whenever he walks toward it.
      choice: Do you let him travel with you, though he drinks real water and grows more solid?
      secret: >-
        The city comes near only to people dying of thirst. He has worked this out, and is ashamed
        of how often he looks at the waterskins.
    salt-caravan:
      kind: creature
      name: The salt caravan
      text: >-
        White camels kneel around you, and riders made of salt dismount with cups and little knives.
        They ask courteously for anything wet, and they are counting you.
      choice: Do you give up water, draw steel, or threaten to throw it on them?
      secret: >-
        They crave moisture although it eats them away. Tears are their highest currency: one honest
        weeping buys the whole party's passage.
      hostile: true
    retired-sphinx:
      kind: creature
      name: The sphinx who forgot
      text: >-
        A sphinx with a clouded eye lands heavily beside you and asks a riddle. Halfway through she
        loses the thread, but she still intends to eat anyone who gets it wrong.
      choice: Do you bluff an answer, help her finish the riddle, or back away?
      secret: >-
        She accepts any answer given with enough confidence. Pity enrages her, and her claws are as
        good as ever.
      hostile: true
    shade-seller:
      kind: creature
      name: The shade seller
      text: >-
        A girl leads a donkey loaded with folded shade, cut from under trees in a cooler country.
        She will trade a piece of walnut shade for a good knife.
      choice: Do you buy, though something small is plainly asleep in it?
      secret: >-
        The sleeper is a boy who was napping under the walnut. His family has hired trackers, and
        the girl wants him off her hands.
      by_day: true
    glass-field:
      kind: hazard
      name: Lightning glass
      text: >-
        The sand shifts and bares a thicket of glass roots all round you, left by old lightning and
        still humming.
      skill: perception
      target: 12
      passed: >-
        {who} picks out the live ones by their glow and clears a way.
      failed: >-
        {who} brushes one and is thrown flat by a very old bolt.
      harm: {scores: {forma-wounds: 1}}
      choice: One unbroken branch still holds its spark. Who dares to pack it?
    thirsty-sand:
      kind: hazard
      name: The begging sand
      text: A hollow opens in the sand beside your waterskins and purses itself like a mouth.
      skill: athletics
      target: 8
      passed: >-
        {who} snatches the skins up by their straps.
      failed: >-
        {who} wrestles the skins back, sucked flat.
      harm: {loses: {water: 2}}
      choice: >-
        The hollow whispers that it used to be a well and could be again. Do you spare it a cup?
    singing-dune:
      kind: hazard
      name: The dune's one note
      text: The nearest dune begins to drone, so low that it loosens your teeth and your thoughts.
      skill: survival
      target: 12
      passed: >-
        {who} starts a slide on the far slope and puts it out of tune.
      failed: The note lodges in {who}, who can think of little else.
      harm: {scores: {anima-states: 1}}
      choice: Another dune answers from far off, like a mate. Do you risk passing between them?
    buried-army:
      kind: hazard
      name: Spear tips
      text: >-
        What looked like dry reeds are the spear tips of a buried army, still marching slowly under
        the sand across your way.
      skill: athletics
      target: 12
      passed: >-
        {who} darts you through the gap between two companies.
      failed: >-
        {who} misses the gap, and you must wait for the baggage train.
      harm: {delay: 60}
      choice: Their banner pokes out within reach, and they follow wherever it goes. Do you turn it?
      by_day: true
    ark-builder:
      kind: omen
      name: Fresh caulking
      text: >-
        A fishing boat sits on the sand, newly tarred, with its nets mended and ready. A note on the
        mast says, "Back before the tide."
      choice: Do you remember where the boat is, or strip it for wood?
      secret: >-
        The sea that used to be here comes back for one night in a hundred years. The fisherman has
        counted carefully.
    date-stones:
      kind: omen
      name: A row of date stones
      text: >-
        You notice date stones in the sand, one every ten paces, still sticky. The last has
        sprouted, and it is bending toward you as a seedling would toward water.
      choice: Do you dig where you stand, or wonder which of you it is pointing at?
      secret: >-
        A spring is hiding in one traveller's flask to escape the lord who owns it. His dowser is
        close behind.
    colossus-ear:
      kind: omen
      name: The listening colossus
      text: >-
        A stone ear the size of a courtyard lies level with the sand. When you speak, the dunes for
        a <<mile|kilometre>> around go still.
      choice: Do you tell it something, or keep silent until you are well away?
      secret: >-
        A buried ruler is waiting for news that it is safe to rise. It will believe the first thing
        it is told about the world.
    vultures-leave:
      kind: omen
      name: The vultures decline
      text: >-
        The vultures that have followed you all day confer, drop a strip of dried meat at your feet
        and fly off the way you came.
      choice: Do you eat their gift, or follow their example?
      secret: >-
        They are fattening the party for a place two days on, where the wells have failed and they
        prefer to dine.
      by_day: true

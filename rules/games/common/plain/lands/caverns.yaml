terrains:
  caverns:
    name: Underground
    apart: true
    tags: [dark, covered]
    weather: still
    sight: 0
    colour: "#5d5566"
    symbol: cave
    views:
      - Your light goes up, and finds no roof.
      - A drip has been building the same pillar since before there were kings.
      - Blind fish turn toward your footsteps.
      - A warm draught comes from a crack too thin for a hand.
      - The walls glitter, and go dark behind you.
      - Somewhere below, a river is going the other way.

encounters:
  caverns:
    sun-pilgrims:
      name: Looking for the sun
      text: >-
        Pale pilgrims with huge eyes ask whether the party's lantern is the sun. They have walked
        for a year to see it, and are already kneeling.
      secret: >-
        The real one would blind them. Their guide knows that, has led them in circles out of love,
        and begs the party to say yes.
      afar: A line of white figures, each holding the one in front.
    mushroom-moot:
      name: The mushrooms ask for a body
      text: >-
        Walking toadstools ask, in a puff of spores, whether the party has any dead that it is not
        using. They offer light, food and a guide.
      secret: >-
        They learn whatever their soil knew. They already hold the memories of a murdered envoy, and
        would like to tell someone.
      afar: A patch of soft light, shuffling closer.
    ceiling-fishers:
      name: Lines from the roof
      text: >-
        Glowing threads hang across the way, as pretty as a festival. A goblin halfway up one, and
        still rising, offers everything he owns.
      secret: >-
        The worms above reel in whatever struggles, and drop whatever goes limp. He owns a true map,
        and has already promised it to two others.
      afar: A curtain of blue stars, with something kicking in it.
      hostile: true
      by_day: true
    deep-customs:
      name: Anything to declare
      text: >-
        Grey dwarves at an iron gate inspect all goods from above. Wood is a precious substance
        here, and they are staring at the party's tent pegs.
      secret: >-
        The duty is ruinous, but a single spoon would buy the inspector. His clerk is waiting to
        catch him at it.
      afar: A lit gate across the tunnel, and a pair of scales.
      by_day: true
    troll-stuck:
      name: The troll in the squeeze
      text: >-
        A troll is wedged in the only way on, facing the party. He has been there for a month, and
        promises not to eat anyone who gets him out.
      secret: He will keep his word. He is also the only thing holding back a lake.
      afar: A pair of eyes in the passage, and a sound of trickling.
      by_day: true
    spider-silk:
      name: The weaver's commission
      text: >-
        Elves with ash-white eyes and a leashed spider step from the walls. Their lady wants someone
        from the surface for her collection, and they will take a volunteer or choose.
      secret: >-
        They would accept any curiosity that she has not got, such as a bird's egg. To go home with
        nothing is death, and two would sooner desert.
      afar: Threads across the floor, all trembling toward one side.
      hostile: true
    stone-eater:
      name: Something is eating the way back
      text: >-
        A three-legged thing like a boulder with a mouth comes through the wall, sniffing. It wants
        the party's coins, and is not going to ask twice.
      secret: >-
        It is feeding a brood, and likes copper better than gold. Its tunnels run straight to every
        seam and vault for <<miles|leagues>>.
      afar: A grinding in the rock, and dust falling in a moving line.
      hostile: true
    blind-ferry:
      name: The ferry on the black lake
      text: >-
        An eyeless boatwoman will take the party over if they put out every light and keep silent.
        Her fare is a description of the colour green.
      secret: >-
        What lives in the lake is drawn to light. Halfway over, it will ask in a friend's voice for
        someone to strike one.
      afar: Slow oars, somewhere out in the dark.
      by_day: true
    lost-miner:
      name: A long shift
      text: >-
        A miner with a beard to his knees asks whether the shift has ended. He has a sack of rubies,
        and will give half to be shown the way up.
      secret: >-
        He has been down for forty years, and something has been feeding him. It is fond of him, and
        is just behind.
      afar: A very small light, and someone whistling the same four bars.
    hand-wall:
      kind: omen
      name: A wall of hands
      text: >-
        Hundreds of red handprints cover the rock, each with a finger missing. At the end is a clean
        space, a pot of wet paint and a flint.
      choice: Does anyone add theirs?
      secret: >-
        It is a treaty with what lives further in. Paint alone is enough, with one finger folded:
        that is how all the others did it.
      by_day: true
    cave-breath:
      kind: omen
      name: The cave breathes in
      text: >-
        The draught has been in your faces for hours. It stops, and begins to blow the other way.
      choice: Do you hurry, or wait for it to turn?
      secret: >-
        A great door has been opened, far ahead, for the first time in an age. It will stand open
        for three days.
    daylight-below:
      kind: omen
      name: Birdsong
      text: >-
        Quite clearly, from a shaft that goes straight down, come birdsong and a smell of cut grass.
      choice: Do you drop something in?
      secret: >-
        An exiled druid has made a country down there. Whatever falls in is taken as a gift or an
        attack, and answered in kind.
      by_day: true
    bad-air:
      kind: hazard
      name: Stale air
      text: Your light burns low and blue, and everyone has begun to yawn.
      passed: >-
        {who} knows what that means, and drives you all up to higher ground.
      failed: >-
        {who} sits down for a moment, and is dragged out by the collar with a splitting head.
      harm: {severity: light}
      choice: There were others sitting down there, with full packs. Do you go back?
    tight-squeeze:
      kind: hazard
      name: Tight squeeze
      text: The passage closes to a slot that has to be taken sideways, breathing out.
      passed: >-
        {who} finds the knack, and talks the others through.
      failed: >-
        {who} sticks fast, and has to be unpacked, greased and pulled.
      harm: {delay: 90}
      choice: Something on the far side helped. Do you thank it?
      by_day: true

sites:
  caverns:
    city-carved:
      name: A city carved in one hanging stalactite
    forest-mushrooms:
      name: A forest of mushrooms with a woodcutter's hut
    black-beach:
      name: A black beach with a boat drawn up
    geode-fitted:
      name: A geode fitted out as a chapel
    dwarf-road:
      name: A dwarf road with its lamps still lit
    roots-great:
      name: The roots of a great tree, with a door in them
    waterfall-has:
      name: A waterfall that has turned to stone, with a shape inside
    market-nobody:
      name: A market where nobody shows a light
    painted-sky:
      name: A painted sky on a cavern roof
    bridge-made:
      name: A bridge made from one spine

encounters:
  tundra:
    antler-lodgers:
      kind: creature
      name: The village in the antlers
      text: >-
        A reindeer walks up with a tiny village built in its antlers, lamps lit. The mayor hails you
        through a straw: shedding season is days away, and they need somewhere to move.
      choice: Does anyone offer a hat or a pack frame to eighty very small people?
      secret: >-
        They are superb menders and dreadful gossips. One family means to stay behind and has been
        sabotaging every plan to leave.
    thawed-mammoth:
      kind: creature
      name: The thawed mammoth
      text: >-
        A mammoth tears its hind legs out of a melting bank, an ancient spear still in its side. As
        far as it knows, the hunt is still on and you are the hunters.
      choice: Do you scatter, finish the hunt, or try to get the spear out?
      secret: >-
        The hunters are thawing in the same bank, about an hour behind. The mammoth charges anyone
        who holds something long.
      hostile: true
    warmth-borrower:
      kind: creature
      name: The neighbour who borrows
      text: >-
        A woman in summer clothes, with frost on her eyes, asks to borrow a little warmth and holds
        out a cup. Behind her a fox stands frozen in mid-step.
      choice: Do you each give a little, refuse her, or follow to see where she takes it?
      secret: >-
        Refused, she takes all of one person's heat. She pours it into a cradle under the snow,
        where a living baby has lasted since autumn.
      hostile: true
    goose-straggler:
      kind: creature
      name: The grounded goose
      text: >-
        A man with feathers coming through his sleeves is running up and down, flapping. His wife
        and the rest of the flock left yesterday, and his change has stuck halfway.
      choice: Do you help him to finish becoming a goose, or talk him into wintering as a man?
      secret: >-
        He cannot rise while he keeps the key to their house, which he has swallowed. She is
        circling back for him at great risk.
      by_day: true
    lemming-tide:
      kind: hazard
      name: Lemmings
      text: >-
        The ground turns brown and starts to move. A great many lemmings are coming, eating as they
        run.
      skill: athletics
      target: 8
      passed: >-
        {who} holds the provisions overhead until they have passed.
      failed: >-
        {who} trips, and the bag is empty before it can be picked up.
      harm: {loses: {food: 2}}
      choice: One lemming is going the other way with great conviction. Do you see what it knows?
    sweat-freeze:
      kind: hazard
      name: The wind turns
      text: >-
        A mild spell has left everyone damp. Now the wind swings north, and your clothes begin to
        stiffen like boards.
      skill: survival
      target: 12
      passed: >-
        {who} has everyone beat the ice out before it sets.
      failed: >-
        {who} has to burn precious wood to thaw you loose.
      harm: {loses: {fuel: 2}}
      choice: A spare coat has frozen upright and taken a few steps. Do you let it go?
    tussock-miles:
      kind: hazard
      name: Tussocks
      text: >-
        The way ahead is all knee-high tussocks, each on a wobbling neck, with icy water in between.
        Some of them duck.
      skill: athletics
      target: 12
      passed: >-
        {who} finds a rhythm and strides over the tops.
      failed: >-
        {who} falls at every third step for a <<mile|kilometre>>.
      harm: {scores: {exhaustion: 1}}
      choice: One tussock turns out to be a fur hat with a chart in its lining. Do you keep it?
      by_day: true
    frost-heave:
      kind: hazard
      name: The ground gives back
      text: The frozen earth groans and starts pushing up everything ever buried here, points first.
      skill: perception
      target: 12
      passed: >-
        {who} sees the moss bulge and moves you all aside.
      failed: >-
        {who} finds an antler harpoon the hard way.
      harm: {scores: {forma-wounds: 1}}
      choice: A child's grave has come up too, toys and all. Do you bury it again?
    aurora-hook:
      kind: omen
      name: A line from the lights
      text: >-
        A green thread hangs down from the northern lights, bright enough to see at any hour. On the
        end of it, at head height, is a hot buttered roll.
      choice: Do you leave it, steal the bait, or tie something else on?
      secret: >-
        Someone up there is fishing. They throw back anything small, and those thrown back have seen
        the whole country from above.
    stone-man-coat:
      kind: omen
      name: The stone man's coat
      text: >-
        A marker of piled stones has been dressed in a fine fur coat, with mittens. Bare human
        footprints lead away from it, and they get deeper as they go.
      choice: Do you take the coat, or leave the stones warm?
      secret: >-
        A traveller traded places with the marker to rest awhile. Without the coat he will die
        before it comes back.
    wolves-escort:
      kind: omen
      name: An escort
      text: >-
        Seven wolves take up places around you at a civil distance, all facing outward. When you
        move, they keep formation.
      choice: Do you feed your guard, or try to slip away from it?
      secret: >-
        Something is coming that grows with each person it eats. The wolves have no love for the
        party, but cannot afford to let it get bigger.
    three-suns:
      kind: omen
      name: Three suns
      text: >-
        Two false suns stand beside the true one. Toward noon the middle one dims, and the one on
        the left carries on as if nothing had happened.
      choice: Do you steer by the new sun, or trust your own reckoning?
      secret: >-
        A pretender has taken the sky here. The true sun has come down in disguise and will be
        asking for a place at someone's fire.
      by_day: true

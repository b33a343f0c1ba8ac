encounters:
  plains:
    grass-pike:
      kind: creature
      name: Grass pike
      needs_warmth: true
      text: >-
        A long ripple circles you in the grass, against the wind. A green fin shows, and a shepherd
        stranded on a nearby boulder shouts to get off the ground.
      choice: Do you crowd onto her boulder, mow a clearing, or throw the thing something to chase?
      secret: >-
        It swims only in standing grass and flounders on stubble. The shepherd's lamb is alive
        inside it and can be heard at close range.
      hostile: true
    scarecrow-levy:
      kind: creature
      name: The scarecrow levy
      text: >-
        A dozen scarecrows hop into a ring around you, scythes lashed to their arms. Their sergeant
        says they are short of men, and has brought spare poles.
      choice: Do you fight the draft, prove yourselves unfit, or offer to parley with the crows?
      secret: >-
        They reject anyone a bird will land on. The field they defend went back to grass long ago,
        and the crows would gladly make peace.
      hostile: true
    horizon-mender:
      kind: creature
      name: The horizon mender
      text: >-
        A woman with a needle as long as an oar asks one of you to put a finger on a knot. The
        thread runs from the knot to the edge of the sky, which is flapping.
      choice: Who holds the knot while she goes for her scissors, and for how long?
      secret: >-
        She took over the same way, eleven years ago, and longs to see her children. She does mean
        to come back. A heavy stone would do.
    last-bison:
      kind: creature
      name: The whole herd
      text: >-
        One old bison plods toward you, raising the dust and thunder of ten thousand. She stops at a
        fence of a single rope, hung with a farm family's washing.
      choice: Do you take down the rope and let her through the farm, or try to turn her?
      secret: >-
        Her dead herd walks with her and still has its weight. This is their last migration; any
        detour means she dies short of the calving ground.
      by_day: true
    stubble-fire:
      kind: hazard
      name: Running fire
      needs_warmth: true
      text: A knee-high line of flame comes through the grass, driving hares before it.
      skill: survival
      target: 12
      passed: >-
        {who} burns a patch first, and you all stand safe on the black.
      failed: >-
        {who} has to drown the smouldering packs with drinking water.
      harm: {loses: {water: 2}}
      choice: The fire is heading for a distant hayrick. Do you try to signal the farm?
    too-much-sky:
      kind: hazard
      name: Too much sky
      text: The last cloud clears, and up begins to feel a great deal like down.
      skill: perception
      target: 8
      passed: >-
        {who} fixes on a single thistle until the feeling passes.
      failed: >-
        {who} clings to the grass, certain of falling, and stays shaken.
      harm: {scores: {anima-states: 1}}
      choice: Someone's hat did fall, and hangs far overhead. Do you try to fish it back?
    marmot-town:
      kind: hazard
      name: Marmot town
      needs_warmth: true
      text: >-
        The turf rings hollow, and sentries whistle on every side. You are walking on the roofs of a
        large town.
      skill: athletics
      target: 8
      passed: >-
        {who} finds the main beams and leads you lightly across.
      failed: >-
        {who} goes through a ceiling and wrenches a knee.
      harm: {scores: {forma-wounds: 1}}
      choice: An elderly marmot follows you with a bill for the noise. Do you settle it?
      by_day: true
    tent-wind:
      kind: hazard
      name: A young wind
      text: >-
        A half-grown wind seizes a blanket with someone's belongings tangled in it and runs off,
        looking back to see if you will follow.
      skill: athletics
      target: 12
      passed: >-
        {who} feints left and falls on the blanket.
      failed: >-
        {who} gets it back only when the wind is bored of running.
      harm: {scores: {exhaustion: 1}}
      choice: The wind is still at your heels, whining. Do you let it tag along?
    door-in-grass:
      kind: omen
      name: A knock from the open air
      text: >-
        A door frame stands alone in the grass with its door bolted, and someone is knocking
        politely. From behind, you can see that nobody is there.
      choice: Do you draw the bolt, or ask who it is?
      secret: >-
        The whole plain is someone's locked room, and the owner has come home. Unanswered, they will
        fetch a locksmith.
    kite-line:
      kind: omen
      name: The tethered line
      text: >-
        A kite string rises from an iron peg until it is lost to sight. A note slides down it: "Is
        it safe to come down yet?"
      choice: What answer do you send up?
      secret: >-
        A village went aloft to escape a plague. Told yes, it lands within a day, still carrying the
        plague and very grateful.
    mown-circle:
      kind: omen
      name: One stroke
      needs_warmth: true
      text: >-
        With a long hiss, all the grass for a <<mile|kilometre>> to your left falls over, cut at
        ankle height. Far off there is the sound of a whetstone.
      choice: >-
        Do you keep to the stubble where there is no cover, or the grass that is still to be cut?
      secret: >-
        A giant is making hay and takes one stroke a day. She is short-sighted, and would be
        horrified to hurt anyone.
    lark-stuck:
      kind: omen
      name: The stuck lark
      needs_warmth: true
      text: >-
        A skylark hangs just overhead with its wings still, holding a single note. Under it the dew
        has not dried since some other morning.
      choice: Do you nudge the bird loose, or leave this one morning as it is?
      secret: >-
        Someone nearby is to be hanged at noon, and a friend has pinned the morning. Freeing the
        lark starts the clock.
      by_day: true

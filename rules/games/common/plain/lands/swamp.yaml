encounters:
  swamp:
    hydra-vote: {hostile: true}
    corpse-candles:
      kind: omen
      name: Candles on the water
      text: >-
        Small flames rise from the mire and line up two by two, as for a funeral. They leave a gap
        about as long as one of you.
      choice: Do you bare your heads, or break the line?
      secret: >-
        They walk the route of a death that is still to come. It leads to a rotten footbridge, which
        could be mended.
    sunk-bell:
      kind: omen
      name: The bell under the mud
      text: >-
        A bell tolls beneath you, and rings spread on every pool. It strikes thirteen, and then,
        after some thought, once more.
      choice: Do you sound the mud for it?
      secret: A sunken parish rings once for each day until the next flood. It has never been wrong.
    false-lawn:
      kind: hazard
      name: Floating turf
      needs_warmth: true
      text: After <<miles|kilometres>> of mud, here is a smooth green lawn with flowers on it.
      passed: >-
        {who} throws a stick, and the lawn swallows it.
      failed: >-
        {who} strides out, and is hauled back at length, short of a boot.
      harm: {delay: 90}
      choice: The rope has brought up someone else's satchel. Do you open it?
      by_day: true
    leech-rain:
      kind: hazard
      name: Leeches
      needs_warmth: true
      text: A soft pattering starts in the leaves, and the drops have begun to crawl.
      passed: >-
        {who} gets everyone under a blanket and out from the trees.
      failed: >-
        {who} finds the last of them an hour later, as fat as a thumb.
      harm: {severity: light}
      choice: Healers pay well for the striped ones. Who will carry the jar?

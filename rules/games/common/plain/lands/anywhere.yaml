encounters:
  anywhere:
    voice-hounds: {hostile: true}
    mule-wager: {hostile: true}
    goblin-bailiffs: {hostile: true}
    ghoul-manners: {hostile: true}
    crow-count:
      kind: omen
      name: The crows keep count
      text: >-
        One crow for each of you settles close by. After a moment another lands, and the rest
        shuffle along to make room.
      choice: Do you call out to whoever that one is for?
      secret: Someone has been following the party for two days, and is nearly out of food.
      by_day: true
    warm-coin:
      kind: omen
      name: A coin from next year
      text: >-
        A bright new coin lies on the ground. It is dated next year, and the head on it is not the
        one who rules now.
      choice: Who keeps it?
      secret: >-
        The plotters have struck their money early. A courier is retracing her steps, and must
        silence anyone who has seen it.
      by_day: true
    own-cairn:
      kind: omen
      name: A grave made ready
      text: >-
        Someone has dug a neat grave and left the spade. On the marker are the first two letters of
        one of your names.
      choice: Do you fill it in, or finish the word?
      secret: A seer paid for it, and she is right about half the time. Her address is on the spade.
      by_day: true
    far-horn:
      kind: omen
      name: A horn, three times
      text: >-
        A horn sounds three times, a long way off. A second answers from the other side of you, and
        breaks off in the middle.
      choice: Do you answer in its place?
      secret: >-
        Two halves of an escort are trying to meet. Whoever sounds the third note will be taken for
        friends, and handed the prisoner.
    all-one-way:
      kind: omen
      name: Everything is leaving
      needs_warmth: true
      text: >-
        Mice, beetles and a snake go past your feet, all in one direction, and none of them troubles
        the others.
      choice: Do you look for what they are leaving?
      secret: >-
        Something old has turned over underground, a <<mile|kilometre>> back along their line. It
        has opened a way down.
    red-thread:
      kind: omen
      name: The red thread
      text: >-
        A red thread runs past at knee height, out of sight both ways. As you watch, it is tugged
        twice.
      choice: Do you tug back?
      secret: >-
        A girl tied it to her bedpost before going after her stolen brother. Two tugs mean that she
        wants to be pulled home.
    split-sack:
      kind: hazard
      name: Split sack
      text: Something has been gnawing at the food bag, and the seam picks the worst moment to go.
      passed: >-
        {who} feels the weight shift and gets both arms under it.
      failed: >-
        {who} turns round to see a long trail of supper, and birds all along it.
      harm: {loses: {food: 2}}
      choice: The culprit is asleep at the bottom, in a tiny collar. Do you keep it?
      by_day: true
    old-snare:
      kind: hazard
      name: Snare
      text: A loop of wire lies hidden across the way, set for something about your size.
      passed: >-
        {who} sees the peg and springs it with a stick.
      failed: >-
        {who} is whipped off both feet and dragged a good way.
      harm: {severity: light}
      choice: A bell is ringing somewhere. Do you wait to see who comes?
      by_day: true
    stopper-imp:
      kind: hazard
      name: Stopper thief
      text: >-
        A thing like a bald squirrel is going along the waterskins, pulling out the stoppers and
        tucking them in its cheeks.
      passed: >-
        {who} gets it by the scruff, and it spits them out one by one.
      failed: >-
        {who} grabs, misses, and kneels on a full skin.
      harm: {loses: {water: 2}}
      choice: It has dropped a stopper of cut crystal. Do you follow it home for the bottle?
    stray-sod:
      kind: hazard
      name: Walking in circles
      text: You pass a split stone with a rag on it. A little later you pass it again.
      passed: >-
        {who} has everyone turn their coats inside out, and the way comes straight.
      failed: >-
        {who} is sure of the way, and you see that stone five more times.
      harm: {delay: 60}
      choice: Someone under it is giggling. Do you lift it?
      by_day: true

encounters:
  swamp:
    leech-doctor:
      kind: creature
      name: The visiting physician
      needs_warmth: true
      text: >-
        A leech as tall as a heron, carrying a small black bag, asks whether anyone is unwell. It
        can draw off grief as easily as blood, and it charges nothing.
      choice: Does anyone offer an arm, and what do they ask to be rid of?
      secret: >-
        It is honest, but nearly full. One more sorrow will burst it, and everyone near will get a
        share of forty years of patients.
    bog-bridegroom:
      kind: creature
      name: The bog's bridegroom
      text: >-
        A leather-brown man with a cord round his neck rises from the peat. He was given to the
        marsh for a good harvest, his term is up, and he is looking you over for a successor.
      choice: Do you fight him, offer a substitute, or tell him what became of the fields?
      secret: >-
        The village he died for moved away the next year. Proof of even one thriving descendant
        would let him lie down.
      hostile: true
    ferry-jaw:
      kind: creature
      name: The free ferry
      text: >-
        A long mossy raft waits at the only open channel, with a bench on it and a sign reading
        FREE. The old woman with the pole stays carefully at the very back.
      choice: Do you ride, wade, or ask her why the raft has nostrils?
      secret: >-
        The crocodile takes one passenger per crossing and she gets the luggage. It has her son's
        boat penned up and she wants a way out.
      hostile: true
      by_day: true
    wisp-apprentice:
      kind: creature
      name: The apprentice wisp
      text: >-
        A dim marsh light bobs up and asks if you would mind being led astray, only a little. Its
        examiner is watching from the reeds, and this is its third try.
      choice: Do you pretend to be lured, and how far do you take the act?
      secret: >-
        It keeps failing because it cannot help finding the safe path. If it fails again it will be
        snuffed, unless someone hires it as a guide.
    marsh-belch:
      kind: hazard
      name: Marsh breath
      needs_warmth: true
      text: >-
        The mud swells into a dome as big as a cottage. It smells of old eggs and is about to burst.
      skill: survival
      target: 12
      passed: >-
        {who} gets every flame covered and every head down.
      failed: >-
        {who} is too slow with a spark and is scorched by the blast.
      harm: {scores: {forma-wounds: 1}}
      choice: The mud has heaved up a sealed coffin. Do you look inside?
    spawn-in-skins:
      kind: hazard
      name: Frogspawn
      needs_warmth: true
      text: Small gold frogs are all over your baggage, working at the stoppers of the waterskins.
      skill: perception
      target: 12
      passed: >-
        {who} finds the last of them before it gets in.
      failed: >-
        {who} misses a few, and the skins are solid with spawn.
      harm: {loses: {water: 2}}
      choice: One tadpole in a puddle by the bags has a human face. Do you bring it along?
    sunken-causeway:
      kind: hazard
      name: The sunken causeway
      needs_warmth: true
      text: >-
        The plank road dips under black water. Somebody has moved the marker poles to grow beans up.
      skill: survival
      target: 12
      passed: >-
        {who} feels out the planks with bare feet.
      failed: >-
        {who} leads you from one bean row to the next.
      harm: {delay: 120}
      choice: Do you put the poles back for the next traveller and ruin the crop?
      by_day: true
    eel-migration:
      kind: hazard
      name: The eels cross
      needs_warmth: true
      text: >-
        Eels come overland in a wave, knee deep and all going one way, carrying off whatever is
        loose.
      skill: athletics
      target: 8
      passed: >-
        {who} stands astride the baggage and lets them part.
      failed: >-
        {who} wades after the baggage and hauls it back against the flow.
      harm: {scores: {exhaustion: 1}}
      choice: They have left their pool empty, with stairs going down. Do you mark the place?
    smoke-from-water:
      kind: omen
      name: Smoke from the water
      text: >-
        Chimney smoke rises from the middle of a pool, with a smell of baking. A rope ladder has
        just been thrown up from below and lies across the reeds.
      choice: Do you climb down a rung, or lower something to say hello?
      secret: >-
        A drowned hamlet has carried on as usual. Its roof of water is starting to leak, and it
        needs someone who understands air.
    herons-stilts:
      kind: omen
      name: Higher stilts
      text: >-
        A family hurries about under a stilt house, lashing on new legs three times the length of
        the old. Even the herons nearby are standing on sticks.
      choice: Do you look for high ground, or trade some help for a place on their ladder?
      secret: >-
        The marsh breathes in once a generation and out again two days later. It breathed in
        yesterday.
    frogs-rehearse:
      kind: omen
      name: The frog chorus
      needs_warmth: true
      text: >-
        The frogs fall into rhythm and repeat a conversation they have overheard. Two voices are
        agreeing on where to wait for you, and one has a cough.
      choice: Do you change your plans, or say something for the frogs to carry back?
      secret: >-
        The pair are real and a day away. One wants to rob the party; the one with the cough hopes
        to warn them.
    clean-linen:
      kind: omen
      name: Clean linen
      needs_warmth: true
      text: >-
        Spotless washing hangs between two dead trees, with no footprints in the mud below. There is
        one long white shirt in each of your sizes, and one is still wet.
      choice: Do you take the shirts, or dirty the wet one?
      secret: >-
        The washer prepares shrouds for those at risk. Whoever the wet one fits cannot drown until
        it has dried.
      by_day: true

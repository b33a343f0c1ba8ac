terrains:
  swamp:
    views:
      - A drowned statue points the way with no fingers.
      - The frogs stop all at once.
      - Your footprints fill before you have left them.
      - A heron lets you get very close, and then is a stump.
      - Bubbles keep pace with you along the bank.
      - Every tree stands in its own reflection.

encounters:
  swamp:
    peat-witness:
      name: A witness from the peat
      text: >-
        Turf cutters have dug up a leathery woman with a cord round her neck. She wants a name
        carried to the nearest magistrate, and they want her put back.
      secret: >-
        The killer is four centuries dead, but her claim to the land is good. She would be a far
        kinder landlord than the present one.
      afar: Diggers standing well back from a trench with their spades raised.
      by_day: true
    leech-doctor:
      name: The leech wife's stock
      needs_warmth: true
      text: >-
        A woman in a punt sells leeches fat with other people's memories. One is labelled with the
        way into a drowned treasury, and she takes payment in kind.
      secret: >-
        The route is true and ends with the donor drowning. She chooses which memory to take, and
        she takes good ones.
      afar: A punt hung with jars, poling slowly closer.
    moving-isle:
      name: The island is leaving
      needs_warmth: true
      text: >-
        A family's hut and bean rows are sliding away on the back of a vast turtle. The mother, left
        on the bank, begs for help turning it.
      secret: >-
        It is off to lay eggs and will dive within the hour. It follows the smell of burning onions.
      afar: A small farm moving steadily through the reeds.
    frog-parley:
      name: Rent for the causeway
      text: >-
        Wide-mouthed marsh folk rise on both sides of the only dry path. They ask for every piece of
        iron the party carries, to be returned at the far end.
      secret: >-
        They mean it. The thing under the causeway smells iron, and they ferry it round by a long
        way.
      afar: Pairs of eyes in the water along a raised path, and a waiting raft.
      by_day: true
    lantern-guide:
      name: An honest marsh light
      text: >-
        A bobbing light spells out in the air that it is sorry about the others and knows a safe
        way. It asks only to be carried in a lantern.
      secret: >-
        It is sincere, and wants to see a town. Its jealous kin will follow and try to drown whoever
        carries it.
      afar: One pale light drawing loops over the water, with dimmer ones hanging back.
    hag-godmother:
      name: The hag wants a godparent
      text: >-
        A hag in her best shawl needs a respectable person to stand at a naming, today, and offers
        one curse lifted or laid. The baby looks entirely human.
      secret: >-
        It was fairly bought, from parents who now want it back. A godparent has the right to take
        it away for schooling, and she has forgotten that.
      afar: A hut on legs, hung with bunting.
    hydra-vote:
      name: The hydra is divided
      text: >-
        Five heads rise from the pool. Three are for eating the party, one is against, and one would
        like to hear both sides while the body wades closer.
      secret: >-
        It acts on a simple majority. The head that is against has been asking strangers to cut it
        off, since two of its opinion would grow back.
      afar: Several thick, swaying stems, which seem to be arguing.
    lizard-eggs:
      name: A loan of warmth
      text: >-
        Lizard folk, slow and grey with cold, ask the party to carry six eggs inside their shirts as
        far as the next island. Someone has put out their hatching fire.
      secret: >-
        Eel catchers did it, and lie in wait on the way. The eggs will hatch early, and take their
        bearers for kin.
      afar: Scaled figures huddled round a heap that has stopped steaming.

sites:
  swamp:
    belfry-mooring:
      name: A drowned belfry with boats tied to it
    dry-circle:
      name: A dry garden that the water stands back from
    stilt-library:
      name: A library on stilts, sinking a shelf a year
    coffin-village:
      name: An eel fishers' village built of coffin lids
    mired-siege:
      name: A siege train sunk to the axles
    gas-temple:
      name: A temple lit by burning marsh gas
    witch-hut:
      name: A witch's hut, up on its legs and asleep
    plank-road:
      name: A plank road that ends at a knocker on a post
    heronry-masts:
      name: A heronry in the masts of a lost fleet
    island-bog:
      name: An island of bog oak idols, freshly buttered

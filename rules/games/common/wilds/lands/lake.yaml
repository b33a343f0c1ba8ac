terrains:
  lake:
    views:
      - The far shore hangs upside down in the water.
      - A fish jumps, and the rings go on for a long time.
      - Reeds tick along the side.
      - A cowbell carries from <<miles|far>> away.
      - You can see the bottom, and then you cannot.
      - A diver goes under, and comes up behind you.

encounters:
  lake:
    sword-return:
      name: The lady has too many swords
      text: >-
        An arm rises from the water and offers a sword, then another, then a third. A voice asks the
        party to take them all, and to ask people to stop.
      secret: >-
        Each makes its bearer the rightful ruler of somewhere. All of those places have rulers at
        present.
      afar: Something flashing, out on the water, over and over.
    kelpie-ride:
      name: A horse in the shallows
      text: >-
        A beautiful wet horse wades out with two laughing children on its back, and room for more.
        The children cannot lift their hands.
      secret: >-
        It is a kelpie, and dives when it has a full load. Whoever gets its bridle off commands it.
      afar: A white horse standing where the water should be too deep.
    monster-keepers:
      name: The monster's keepers
      text: >-
        Two boatmen ask for help refloating a monster made of barrels, before the pilgrims come.
        Something has bitten it in half.
      secret: >-
        Their village lives on the fake. The real one has put up with it for years, and objects only
        to the new face.
      afar: Humps in the water, and men hitting them with mallets.
      by_day: true
    ferry-dead:
      name: The ferryman's afternoon off
      text: >-
        A hooded ferryman asks the party to take one passenger across for him, as he is overloaded.
        She is pale and dry, and has two coins ready.
      secret: >-
        She is dead, and will ask to be put off at the wrong shore. If she is, she lives, and he
        comes for the difference.
      afar: A boat very low in the water, full of people sitting still.
    old-pike:
      name: Grandfather pike
      text: >-
        A pike longer than the boat takes hold of an oar. An old woman in a coracle screams at the
        party to leave it alone, because it is hers to kill.
      secret: >-
        It swallowed her husband's ring, with the hand. Neither she nor the fish would long outlive
        the feud.
      afar: A tiny boat being towed in circles.
    swan-brothers:
      name: Six swans and a deadline
      text: >-
        A silent girl in a skiff holds up five shirts of nettles and half of a sixth, and points at
        the sun. Swans are dragging more nettles to the party.
      secret: >-
        The shirts turn her brothers back at sunset, if she has not spoken. The youngest would much
        prefer to stay a swan, and has been unpicking his.
      afar: A small boat mobbed by swans.
      by_day: true
    nixie-mill:
      name: The nixie's rent
      text: >-
        A green-haired child climbs over the side and says that the lake is owed one person a year.
        The town has not paid, and she wonders whether the party would take a message.
      secret: >-
        The bargain says only a living soul, and she would be glad of a puppy. The mayor has been
        using it to get rid of his critics.
      afar: Someone sitting on the water, swinging her legs.
    stilt-toll:
      name: The floating market
      text: >-
        Reed islands paddle up on all sides, and everyone on them has something to sell. A bride on
        one offers her dowry for a place in the party's boat.
      secret: >-
        The groom is a decent man on the next island, about to make the same offer. Their mothers
        command forty canoes.
      afar: A patch of shore that is getting closer by itself.
      by_day: true

sites:
  lake:
    village-stilts:
      name: A village on stilts with its ladders drawn up
    island-lake:
      name: An island with a lake with an island
    drowned-forest:
      name: A drowned forest hung with lost nets
    pleasure-barge:
      name: A pleasure barge, moored since the old king died
    nunnery-reached:
      name: A nunnery reached by stepping stones
    tower-only:
      name: A tower with only its top floor above water
    beaver-dam:
      name: A beaver dam with battlements
    floating-garden:
      name: A floating garden that follows the sun
    rock-chain:
      name: A rock with a chain and an empty collar
    boathouse-glass:
      name: A boathouse with a glass boat in it

# Animals by land, shown to the party without stopping the journey.
wildlife:
  anywhere:
    ring-crow:
      name: Trading crow
      text: A crow drops a finger ring at your feet and stares hard at the food bag.
    saddled-stray:
      name: Stray mule
      text: A mule wanders by with its saddle slipped under its belly and one stirrup cut away.
    numbered-hare:
      name: Numbered hare
      text: A fat hare sits up to look at you, showing a row of tiny numerals that grows in its fur.
    waiting-kites:
      name: Patient kites
      text: Carrion kites wheel low over one spot ahead, and none of them is willing to land yet.
    copper-wasps:
      name: Copper wasps
      needs_warmth: true
      text: Wasps are building a nest out of chewed copper, flying it in from somewhere close.
    three-leg-dog:
      name: Three-legged dog
      text: >-
        A lame dog in a good collar trots ahead of you, then makes a wide detour around nothing you
        can see.

  road:
    rut-geese:
      name: Booted geese
      text: A dozen geese with their feet tarred for market are walking there with no drover.
    paving-adders:
      name: Adders on the paving
      text: Adders lie heaped on a single paving slab that stays warm in all weathers.
    grain-doves:
      name: Gorged doves
      text: >-
        Doves too full to fly peck along a trail of spilled barley that turns sharply off the road.
    verge-boar:
      name: Boar in the ditch
      text: A boar is rooting at a patch of freshly turned earth and has got hold of a sleeve.

  plains:
    parting-herd:
      name: Parting antelope
      needs_warmth: true
      text: >-
        A running herd of antelope splits around a circle of ordinary grass and closes again beyond
        it.
    bead-marmots:
      name: Digging marmots
      needs_warmth: true
      text: Plump marmots kick blue glass beads out of their burrows along with the dirt.
    dancing-bustard:
      name: Courting bustard
      needs_warmth: true
      text: A bustard as heavy as a sheep is dancing with its head buried in its own feathers.
    shell-oxen:
      name: Plated oxen
      text: Armoured wild oxen have formed a ring around their calves, all facing away from you.

  forest:
    drunk-elk:
      name: Drunken elk
      needs_warmth: true
      text: A bull elk, reeling from fermented windfalls, is picking fights with trees.
    axe-bird:
      name: Mimic thrush
      text: A thrush sings the sound of an axe, a falling tree and a man shouting to run.
    larder-cat:
      name: Lynx's larder
      text: >-
        Half a deer hangs fresh in the fork of a beech, and a tufted ear twitches on the branch
        above.
    wire-squirrel:
      name: Nesting squirrels
      text: >-
        Squirrels are lining a drey with strips of cloth of gold, fetched from a hole among the
        roots.

  hills:
    lick-goats:
      name: Goats at a wall
      text: Wild goats jostle to lick a bank where the turf has slipped from white, salty brickwork.
    sexton-badger:
      name: Badger's spoil heap
      text: A badger backs out of a hillside dragging a jawbone with silver teeth.
    heather-grouse:
      name: Flushed grouse
      text: Grouse burst from the heather on the next slope, then again a little nearer.
    vanishing-ram:
      name: Ram in the thorns
      text: >-
        A fat unmarked ram is caught by the horns in a thorn bush and has been bleating for some
        time.

  swamp:
    heron-ford:
      name: Wading heron
      needs_warmth: true
      text: A heron crosses a deep black pool in a dead straight line, wet only to the ankles.
    eel-march:
      name: Eels on the march
      needs_warmth: true
      text: Hundreds of eels are leaving one pond and crossing the mud to get to any other.
    garden-croc:
      name: Mossy crocodile
      needs_warmth: true
      text: Ducks have laid a fine clutch of eggs on a mossy log that has nostrils.
    spark-catfish:
      name: Sparking catfish
      needs_warmth: true
      text: >-
        A whiskered fish rolls in the shallows with a blue flash, and smaller fish float up all
        round it.

  desert:
    wet-grouse:
      name: Sandgrouse
      text: Sandgrouse pass low overhead with their breast feathers still dripping.
    glass-tortoise:
      name: Scratched tortoise
      needs_warmth: true
      text: An old tortoise plods by with part of a map scratched into its shell.
    sand-swimmer:
      name: Ripple in the dune
      text: >-
        A long ripple follows a hopping mouse across the dune, and then there is only the ripple.
    honeypot-ants:
      name: Honey ants
      needs_warmth: true
      text: >-
        A big-eared fox is digging up ants swollen with syrup, and has found more than it can eat.

  jungle:
    drill-parrots:
      name: Drilling parrots
      text: >-
        Green parrots call out a sentry's challenge in a dead language, and others give the reply.
    picky-monkeys:
      name: Choosy monkeys
      text: >-
        Monkeys are stripping a tree of its ugly brown fruit and leaving the lovely red ones next
        door alone.
    full-python:
      name: Sated python
      text: >-
        A python lies too full to move, with the outline of a round shield showing through its side.
    clay-tapir:
      name: Tapir at the bank
      text: >-
        A tapir with a festering wound rolls in blue river clay, and its older scars have healed
        very cleanly.

  mountains:
    bone-dropper:
      name: Bone vulture
      text: >-
        A bearded vulture drops a thighbone on the rocks beside you, with a shackle still attached.
    ibex-stair:
      name: Climbing ibex
      text: Ibex trot up a sheer face at an even pace, as though there were steps.
    hay-pikas:
      name: Haymaking pikas
      needs_warmth: true
      text: >-
        Pikas have laid out heaps of fever herb to dry, and are suddenly rushing it all under cover.
    moth-bear:
      name: Bear on the scree
      needs_warmth: true
      text: >-
        A bear is turning over boulders for moths and sending them bounding down across your path.

  tundra:
    lame-reindeer:
      name: Straggling reindeer
      text: >-
        A lame reindeer lags behind its herd, and the wolves following have stopped to see what you
        do.
    thaw-fox:
      name: Fox at the thaw
      text: A white fox tugs at the trunk of some huge beast melting out of a frozen bank.
    steam-ptarmigan:
      name: Huddled ptarmigan
      text: Ptarmigan crowd a perfectly square patch of ground where the snow does not settle.
    still-bear:
      name: Bear at the ice hole
      text: >-
        A white bear lies beside a seal's breathing hole, and has just lifted its nose in your
        direction.

  coast:
    otter-hammer:
      name: Otter with a tool
      text: A sea otter is cracking clams on its chest with a small golden idol.
    herring-boil:
      name: Driven herring
      text: >-
        Herring are flinging themselves onto the beach by the bucketful to escape something in the
        bay.
    collared-shag:
      name: Ringed cormorant
      text: >-
        A cormorant with a fisherman's ring round its neck lands beside you and coughs up a mullet.
    cliff-puffins:
      name: Puffins in the cliff
      needs_warmth: true
      text: Puffins fly into a crack at the foot of the cliff and come out of the turf far inland.

  volcanic:
    ash-fowl:
      name: Ash fowl
      text: >-
        A big-footed hen is burying her eggs in warm cinders, where some of the older ones have
        cooked.
    iron-snails:
      name: Iron snails
      text: Snails with shells of real iron graze round a vent, every one of them pointing north.
    ember-newts:
      name: Ember newts
      text: Red newts crawl out of a fissure in a hurry, setting light to the dry grass as they go.
    soda-flamingos:
      name: Fussy flamingos
      text: Flamingos crowd one end of a steaming lake, and clean white bones line the other.

  wastes:
    mirror-lizards:
      name: Twinned lizards
      needs_warmth: true
      text: Two lizards a <<yard|metre>> apart make exactly the same movements, and only one casts a shadow.
    ticking-crickets:
      name: Ticking crickets
      needs_warmth: true
      text: >-
        Crickets tick slowly in the slag, and much faster whenever you step toward the low ground.
    six-leg-goat:
      name: Six-legged goat
      text: >-
        A sleek six-legged goat sniffs at five bright pools in turn and drinks from the dirtiest.
    cable-worms:
      name: Cable worms
      text: >-
        Blind worms as thick as a wrist are stripping a buried cable, which leads off toward a
        mound.

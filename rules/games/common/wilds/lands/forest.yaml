terrains:
  forest:
    views:
      - Roots have a colonnade by the throat.
      - The light comes down green and smells of rot.
      - A woodpecker stops to let you go by.
      - Last year's leaves are over your ankles.
      - A fallen trunk takes longer to go round than a house.
      - Old blazes on the bark have grown up out of reach.

encounters:
  forest:
    bark-tithe:
      name: The bark tithe
      text: >-
        Woodcutters are binding a volunteer to an oak whose bark has already closed over his ankles.
        He has changed his mind and says so to the party.
      secret: >-
        The oak takes a tenant for one year and keeps wolves off in return. Last year's man is fine
        and due out once this one is in.
      afar: A ring of people in garlands around one enormous tree.
    antler-hunt:
      name: The quarry asks a favour
      text: >-
        A man with antlers strapped to his skull begs to swap cloaks. Hounds are baying, and he says
        he need only last one more hour.
      secret: >-
        Outlasting the hunt earns a pardon. He burned a barn with six people in it, and their kin
        are the hunters.
      afar: An antlered figure running on two legs, with horns blowing behind.
    bee-hermit:
      name: The hive in the hermit
      needs_warmth: true
      text: >-
        A placid woman with honeycomb between her ribs asks to be carried to a better clearing. A
        bear has been visiting, and is on its way.
      secret: >-
        The swarm does her thinking now. Its honey closes wounds, and it is looking for a second
        home for a young queen.
      afar: A seated figure in a haze of bees, and claw marks on the trees.
    silk-bridge:
      name: A very convenient bridge
      text: >-
        A white rope bridge spans a ravine. A pack pony stands in the middle, quite still, with
        bulging saddlebags and all four feet stuck.
      secret: >-
        The spider underneath is old and will haggle for livestock. Only every second strand is
        sticky.
      afar: A pale bridge among the trees, with an animal halted halfway.
      by_day: true
    cold-kiln:
      name: The charcoal burners' guest
      text: >-
        Charcoal burners sit on a smoking mound and talk loudly over the thumping inside it. They
        would be obliged for some more wood.
      secret: >-
        Inside is a shape-stealer, nearly dead. It will plead in the voice of their foreman, whom it
        ate.
      afar: Sooty figures on top of a turf mound, stamping out leaks of smoke.
      by_day: true
    orchard-warden:
      name: The last gardener
      text: >-
        A moss-hung automaton with shears for hands declares the party's spear shafts and bows to be
        stolen cuttings, and asks for their return.
      secret: >-
        The whole forest was once its flower bed. Anyone who plants something is staff, and may see
        the seed vault.
      afar: A stretch of wild trees clipped into perfect cubes, and a sound of snipping.
    dryad-graft:
      name: A cutting from the dryad
      text: >-
        A dryad with a woodman's red cross on her brow asks the party either to stop the fellers or
        to carry a slip of her somewhere safe. The axes are in earshot.
      secret: >-
        The fellers need her timber for a dyke that will save their village. The slip would live,
        but would remember nothing.
      afar: A woman standing very straight among marked trees.
    wolf-winter:
      name: The wolves have a plan
      text: >-
        A limping wolf crosses the path, rather too slowly, and looks back. The undergrowth on both
        sides is very still.
      secret: >-
        A dozen more wait for the party to split. They learned this from a poacher's ghost who runs
        with them, and who would stop if he were buried.
      afar: Grey backs slipping between the trunks, and a man's shape among them.
      by_day: true

sites:
  forest:
    lost-tollhouse:
      name: A toll house with the road long gone
    lifted-chapel:
      name: A chapel carried aloft by growing oaks
    amber-quarry:
      name: An amber quarry with figures in the rock face
    iron-grove:
      name: A grove of iron trees dropping rust
    trophy-lodge:
      name: A hunting lodge with one blank trophy plaque
    cradle-glade:
      name: A glade of cradles hanging from the boughs
    cottage-fence:
      name: A cottage with a fence of bones and a tidy garden
    hollow-oak:
      name: A hollow oak with a stair inside
    elf-road:
      name: An elf road, roofed with living branches
    pool-hunters:
      name: A pool where hunters leave their first arrow

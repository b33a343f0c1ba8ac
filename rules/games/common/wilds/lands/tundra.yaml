terrains:
  tundra:
    views:
      - Cairns mark the way. Some have boots.
      - The wind has nothing to blow but you.
      - Reindeer pour over a ridge for most of an hour.
      - The tallest tree for <<miles|leagues>> comes up to your shin.
      - A white fox follows, in case one of you drops.
      - The ground creaks like a stair.

encounters:
  tundra:
    left-elder:
      name: Left with three sticks
      text: >-
        An old woman sits alone by a tiny fire, where her clan left her by custom. She says they
        have gone the wrong way and she could use a lift.
      secret: >-
        She is right: they are heading over rotten ice. Bringing her back shames the chief, who will
        want satisfaction.
      afar: A speck of fire, and sledge tracks leading away from it.
    mammoth-house:
      name: The house on the mammoth
      text: >-
        A mammoth with a hut on its back plods up and kneels for passengers. The door is banging,
        and supper is still on the boil inside.
      secret: >-
        The family is clinging under its belly hair, hiding from the white thing that has crawled
        into their bed.
      afar: A shaggy beast with a smoking chimney and nobody driving.
    warm-stranger:
      name: The warm man
      text: >-
        A naked man strolls through the snow in a circle of melt, trailed by freezing refugees. He
        begs the party to make them let him sleep.
      secret: >-
        He swallowed an ancient heat stone, and it cools when he rests. Some of his followers have
        started discussing knives.
      afar: A moving plume of steam with a crowd shuffling inside it.
    sled-wolves:
      name: A team without a driver
      text: >-
        Nine sled dogs arrive with a frozen tax collector still upright at the rail. Hungry herders
        arrive just after and claim the load.
      secret: >-
        The furs were theirs. His list also names who informed on them, and the informer is the one
        reaching for it.
      afar: A sledge running in wide curves, with people on skis behind.
    frost-giant-child:
      name: Lost, and <<nine feet|three metres>> tall
      text: >-
        A frost giant's child has lost her mitten and her way, and her howling is bringing down
        snow. Trappers with a sledge and chains are offering her sweets.
      secret: >-
        Her father is an hour off, and will flatten whoever is holding her hand unless she speaks
        up. The trappers want her to trade for their own stolen children.
      afar: A big figure sitting in the snow, and small ones edging toward it.
    white-bear:
      name: The bear that has been following
      text: >-
        A white bear rises from what was a drift, close enough to smell. A broken harpoon stands in
        its shoulder, with a line trailing away.
      secret: >-
        It has hunted people ever since. The harpooner is still on the other end of the line, alive,
        and too stubborn to let go.
      afar: A drift with a black nose, a little nearer each time.
    fire-beggar:
      name: A place at the fire
      text: >-
        A barefoot woman with frost on her eyes asks to be invited to get warm. She offers to keep
        the wind off the party for as long as she stays.
      secret: >-
        She froze here years ago, and puts out any fire that she sits by. If someone gives her their
        own coat, she can finally lie down.
      afar: Someone walking over the snow and leaving it smooth.
    winter-wolf-tax:
      name: The white wolf's bargain
      text: >-
        A wolf with smoking-cold breath speaks from a rise. It will guide the party to shelter if
        they will lift the latch of one reindeer pen, a thing that paws cannot do.
      secret: >-
        The herders have its cubs in that pen, and are raising them for the fur. It means to kill
        everyone there afterward, and can be bargained down.
      afar: A wolf sitting in plain view, waiting like someone with an appointment.

sites:
  tundra:
    tusk-hall:
      name: A winter hall built of tusks
    cairn-line:
      name: A line of man-shaped cairns, all pointing
    frozen-fleet:
      name: Three ships in the ice, joined by tunnels
    antler-maze:
      name: A maze of stacked antlers
    longship-ice:
      name: A longship on the ice, a month from any sea
    hot-spring:
      name: A hot spring ringed with sleeping apes
    frost-giant:
      name: A frost giant's larder, neatly labelled
    trapper-hut:
      name: A trapper's hut barred against the north side only
    mammoth-standing:
      name: A mammoth standing whole in a bank of blue ice
    shaman-pole:
      name: A shaman's pole hung with frozen bells

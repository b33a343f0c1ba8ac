terrains:
  mountains:
    views:
      - A stone that you kicked loose is still falling.
      - An eagle passes below you.
      - The summit turns out to be a shoulder.
      - Meltwater runs under the rocks, heard and never seen.
      - Iron rungs lead up a cliff to nothing.
      - Your voices come back late, and from the wrong side.

encounters:
  mountains:
    silent-pass:
      name: The silent pass
      text: >-
        Monks in felt slippers hold up a slate asking for total quiet under the hanging snow. Behind
        them, a traveller is going into labour.
      secret: >-
        The safe hut is a <<mile|kilometre>> on. The men following her know about the snow and have
        brought a horn.
      afar: A huddle of people beneath a huge cornice, talking with their hands.
    nest-ransom:
      name: Raised in the eyrie
      text: >-
        A half-wild youth drops from a ledge and offers a jewelled helmet for a cooked meal.
        Overhead, something with a <<forty-foot|twelve-metre>> wingspan is calling.
      secret: >-
        He was taken as a baby and is heir to a valley. The bird will kill to keep him, and he has
        not decided.
      afar: A great bird circling a crag, and someone climbing down it very fast.
    cut-rope:
      name: The end of the rope
      text: >-
        A climber, ashen, says she had to cut her partner loose yesterday and asks for company going
        down. A voice is calling her name from a crevasse.
      secret: >-
        He is alive, and she cut the rope with no need to. His pack has the map; hers has the gems.
      afar: One figure sitting in the snow with a short length of rope.
    sky-ore:
      name: Ore that falls upward
      text: >-
        Miners are hanging from a net of floating ore that is slowly lifting their mule. They scream
        for the party to grab the trailing line.
      secret: >-
        Three more people would hold it. The load is stolen from the keel of a hanging monastery,
        which has begun to tilt.
      afar: A cluster of rocks in the air, with legs kicking under it.
    giant-chess:
      name: The giant's move
      text: >-
        A grey giant blocks the ledge, brooding over a board game with boulders for pieces. He will
        shift when he has found a good move, and welcomes advice.
      secret: >-
        His opponent across the valley died years ago. He half knows it, and will throw whoever says
        so bluntly.
      afar: A crag shaped like a seated man, which scratches its chin.
      by_day: true
    breath-toll:
      name: Air for sale
      text: >-
        Masked highlanders sell bladders of air at the mouth of a tunnel, swearing the far half is
        poison. A merchant who refused has just walked in with his children.
      secret: >-
        The poison is real and lies waist deep. The merchant will be fine; the children need to be
        carried.
      afar: A stall hung with pale balloons beside a perfectly round hole.
      by_day: true
    griffon-horse:
      name: The griffon's price
      text: >-
        A griffon drops onto the path and screams at the party's baggage. It wears the rags of a
        saddle, and the girth has grown into its flesh.
      secret: >-
        It is mad with pain, and attacks whatever smells of leather. Cut free, it will lead the way
        to its rider's bones and her dispatches.
      afar: Something with wings and a tail, rubbing itself against a crag.
    dwarf-wake:
      name: Bearers wanted
      text: >-
        Three old dwarves have carried a stone coffin as far as they can. It must reach the summit
        by sunset, and they offer the dead man's axe for fresh shoulders.
      secret: >-
        He is not dead, only tired of being king, and two of them know it. The third is his heir,
        and has brought mortar.
      afar: Short figures sitting on a long box, passing a flask.
      by_day: true

sites:
  mountains:
    cut-summit:
      name: A peak sheared flat and paved
    hanging-cells:
      name: A prison of cages bolted to a cliff
    glacier-army:
      name: A glacier with a baggage train inside
    weeping-dam:
      name: A cracked dam with a shrine at every leak
    unfinished-king:
      name: A half-carved emperor, still in scaffolding
    dwarf-gate:
      name: A dwarf gate with the key left in it
    hospice-dogs:
      name: A hospice whose dogs still go out each night
    dragon-old:
      name: A dragon's old lair, let to goatherds
    rope-bridge:
      name: A rope bridge between two hermits who do not speak
    tarn-crown:
      name: A tarn with a crown plainly visible on the bottom

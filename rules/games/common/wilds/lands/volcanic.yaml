terrains:
  volcanic:
    views:
      - Black glass rings underfoot.
      - The ground is warm through your boots.
      - One fern has got a start in the cinders.
      - Old lava lies in coils, like dropped rope.
      - Everything tastes faintly of eggs.
      - The mountain clears its throat.

encounters:
  volcanic:
    lava-ditch:
      name: Whose side of the ridge
      text: >-
        Vine growers are digging to turn a slow lava flow and will pay anyone with arms. The new
        channel points at a hamlet down the slope.
      secret: They say the hamlet is empty. It houses their lepers, whom nobody has told.
      afar: A glowing tongue on the slope, and a line of diggers ahead of it.
    forge-egg:
      name: An egg in the forge
      text: >-
        A smith at an open vent begs for anything that burns. The fire is sinking, and the stone egg
        she has tended for six years has begun to crack.
      secret: >-
        The hatchling will bond to the warmest thing nearby and eat its weight in coal daily. She
        will not forgive a rival.
      afar: A figure throwing furniture into a smoking crack.
    ash-casts:
      name: The hollow townsfolk
      text: >-
        Ash statues of fleeing people stand along the path. A man is pouring plaster into one, and
        the others have turned their heads toward him.
      secret: >-
        They want bodies, and plaster will serve. He sells them as garden ornaments, knowing that
        they walk after a month.
      afar: A grey crowd frozen in mid-stride, and one man with a bucket.
    bath-truce:
      name: The truce of the baths
      text: >-
        Bandits and the soldiers hunting them are soaking in the same hot spring, under an old
        truce. Each side quietly offers money to have the other's weapons moved.
      secret: >-
        The attendant has seen the water level drop and left. The pool erupts in a quarter of an
        hour.
      afar: Steam, bare shoulders and two well-separated stacks of spears.
      by_day: true
    dead-hollow:
      name: The hollow of easy pickings
      text: >-
        A dip in the cinders holds dead birds, a dead mule and two merchants with full purses. A
        child on top of the mule's load is crying to be fetched.
      secret: >-
        Heavy, scentless gas fills the dip to chest height and is rising. A lowered flame shows its
        edge.
      afar: A hollow littered with still shapes, and one small one moving.
      by_day: true
    salamander-cold:
      name: The salamander is going out
      text: >-
        A salamander lies stranded on cooling rock, dull red and fading. It begs to be carried to
        the lava, half a <<mile|kilometre>> off, by any means that the party can bear.
      secret: >-
        It was thrown out for telling the villages when eruptions were due. It knows the date of the
        next.
      afar: A glow on the path, pulsing more and more slowly.
      by_day: true
    kobold-god:
      name: Volunteers for the dragon
      text: >-
        Kobolds with ropes and a large bottle of sauce surround the party. Their dragon has not
        touched its food for a year, and they are trying new things.
      secret: >-
        It is dead. Their priest works the jaw with a pole, and will do anything for a stranger who
        can get him out of this.
      afar: Small, scaly figures laying a very long table.
    fire-giant-nail:
      name: The giant needs small hands
      text: >-
        A fire giant has dropped her wedding ring down a crack too narrow for her finger. She offers
        to reforge any blade, and her husband is due home.
      secret: >-
        She threw it there, and with reason. It binds her to obey him, and she half hopes to be told
        that it cannot be reached.
      afar: A huge figure lying on her side, with one eye to the ground.
      by_day: true

sites:
  volcanic:
    spared-house:
      name: A cottage that the lava went around
    obsidian-mirror:
      name: An obsidian cliff polished into a mirror
    sulphur-baths:
      name: An emperor's bathhouse crusted with sulphur
    ash-roofs:
      name: Rooftops in the ash, one with a new trapdoor
    vineyard-thriving:
      name: A vineyard thriving inside a crater
    giant-anvil:
      name: A giant's anvil, still too hot to touch
    shrine-runners:
      name: A shrine on runners, for dragging out of the way
    phoenix-nest:
      name: A phoenix's nest, with last time's shell
    bridge-chains:
      name: A bridge of chains over a red river
    hall-six:
      name: A hall of six-sided pillars that hum

terrains:
  wastes:
    views:
      - The mud has cracked into plates that rock as you tread.
      - Nothing moves but dust, and that without much interest.
      - A dead orchard still stands in its rows.
      - A riverbed goes by, with a jetty.
      - Even the flies have turned back.
      - White salt marks where the last water lay down.

encounters:
  wastes:
    slow-blast:
      name: The slow explosion
      text: >-
        A dome of white fire stands over a ruin, growing <<an inch|a finger’s breadth>> a year. Just
        inside its reach lies an open coffer, and a scavenger has her sleeve caught.
      secret: >-
        Whatever enters slows almost to a stop. It has her fingers too, and she is hiding that until
        someone agrees to pull.
      afar: A motionless bubble of flame, with a figure leaning away from it.
      by_day: true
    green-acre:
      name: One green <<acre|field>>
      text: >-
        A neat farm stands amid the slag. The couple there offer supper and beds, asking only that
        guests bury their own nail parings and spit in the field.
      secret: >-
        The soil lives on human leavings, and it is failing. They have agreed to ask for more from
        the next guests, and dread it.
      afar: A square of vivid green, with a thread of chimney smoke.
      by_day: true
    rust-wind:
      name: The red wind
      text: >-
        Scavengers in wooden armour are hastily burying their knives. They offer room in the pit for
        a fee, and point at a red cloud.
      secret: >-
        The cloud does eat metal. The pit has a tunnel at the bottom, where their children are
        waiting with sacks.
      afar: A low red cloud, and people digging with great urgency.
    own-tracks:
      name: Tomorrow's survivor
      text: >-
        A burned stranger wearing a party member's cloak, patch for patch, gasps a warning against
        the blue door and asks for water.
      secret: >-
        Time is frayed here. He robbed that cloak from a corpse next month, and he will not readily
        admit who made the corpse.
      afar: A staggering figure who flickers, and whose clothes look familiar.
    banner-dead:
      name: The dead want a result
      text: >-
        Two ranks of skeletons rise on either hand and dress their lines. Each sends a herald to ask
        which side the party is on, and says that there are only two.
      secret: >-
        They have fought daily for three centuries, because both standards fell at once. They would
        all lie down if either were raised, even their enemy's.
      afar: Rows of rusty points coming up out of the ground.
    basilisk-herd:
      name: The blind goatherd's pet
      text: >-
        A blind woman among very lifelike statues asks for help finding her lizard, which has
        slipped its hood. Something is scratching behind the nearest rock.
      secret: >-
        It is a basilisk, and all that keeps raiders from her well. Its spit undoes the stone, and
        she knows just what some of these people are worth.
      afar: A crowd standing quite still, and one person feeling her way through it.
      by_day: true
    rain-seller:
      name: A cloud on a string
      text: >-
        A pedlar leads a small, thin raincloud on a cord, and sells it by the minute. Farmers who
        have paid for a week are following him with hoes.
      secret: >-
        He stole it young, and its mother is the reason that no rain falls here: she is away looking
        for it. Freed, it would fetch her.
      afar: One low cloud moving at a walk, with people behind it.
    manticore-talk:
      name: The manticore would like a chat
      text: >-
        A manticore settles just out of reach and asks for gossip. It lobs a tail spike whenever it
        is bored, and it bores easily.
      secret: >-
        It has eleven spikes left, and is a coward without them. It knows what blighted this land,
        and cannot resist correcting a wrong account.
      afar: A lion's shape on a rock, with its chin on its paws like a man.

sites:
  wastes:
    shadow-wall:
      name: A wall of burnt-in shadows that change places
    hanging-rubble:
      name: A shattered citadel that has yet to fall down
    mercury-lake:
      name: A quicksilver lake with a ferry
    clean-house:
      name: A spotless white house with a lamp in the window
    wizard-tower:
      name: A wizard's tower, melted like a candle
    dry-sea:
      name: A dry sea bed with one boat at anchor
    city-gate:
      name: A city gate ploughed round with salt
    dragon-skeleton:
      name: A dragon's skeleton with a camp in the skull
    well-gives:
      name: A well that gives only warm sand
    garden-wall:
      name: A garden wall with one living rose

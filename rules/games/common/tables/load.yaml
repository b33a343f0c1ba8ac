# Weights are in pounds and prices in the smallest coin. All of this is Wayfare's own ruling, for
# games whose books are silent. The others lay their own over it.
switches:
  load:
    name: Load
    default: "off"
    options:
      "on": stores have a weight and a price, and the party has a purse
      "off": the party carries anything, and restocks for nothing
    overlays: {"on": {parts: {load: true}}}

load:
  carries: 100
  mount_carries: 400
  animals:
    mule: {name: Mule, also: [pack-mule, donkey]}
    pony: {name: Pony}
    camel: {name: Camel}
    draft-horse: {name: Draft horse, also: [draught-horse, pack-horse]}
    horse: {name: Horse, also: [riding-horse]}
  rider: 180
  pull: 5
  no_wheels: [swamp, jungle, mountains, volcanic]
  manhandled_speed: 0.25
  overloads:
    - {name: Heavy load, times: 1.5, speed: 0.75}
    - {name: Crushing load, times: 2, speed: 0.5}
  coins:
    gp: {name: Gold piece, worth: 100, also: [gold, g]}
    sp: {name: Silver piece, worth: 10, also: [silver, s]}
    cp: {name: Copper piece, worth: 1, also: [copper, c]}
  purse_each: 1500
  source: All of these numbers are Wayfare's own. A pack can change them.

gear:
  food: {weight: 2, price: 50}
  water: {weight: 4, price: 0}
  fuel: {weight: 5, price: 2}
  waterskin: {weight: 0.5, price: 20}
  water-barrel: {weight: 30, price: 200}
  tent: {weight: 20, price: 200}
  torch: {weight: 1, price: 1}
  lantern-oil: {weight: 1, price: 10}
  snowshoes: {weight: 4, price: 200}
  cart: {name: Cart, weight: 200, price: 1500, drawn_by: 1}
  wagon: {name: Wagon, also: [waggon], weight: 400, price: 3500, drawn_by: 4}

topics:
  load:
    name: Load, coin and caches
    also: [weight, encumbrance, capacity, cart, wagon, purse, price, money, cache, restock]
    parts: [load]
    comes_last: true
    lines:
      - >-
        /supplies cache leaves stores in a hex for whoever comes there later, with load on or off.
        Food that spoils does so there too. With no map, the GM says when the party is back.
      - >-
        {% if house_rules.load == "on" %}A person carries
        {% if load.carries %}{{ load.carries | weight }}{{ ", and" if load.strength }}{% endif %}
        {% if load.strength %}{{ load.per_strength | weight }} for each point of {{ traits[load.strength].name }}{% endif %}
        {%- for size, times in load.by_size.items() if "size" in traits %}, ×{{ times }} if {{ traits.size.written(size) }}{% endfor %}.
        A mount carries {{ load.mount_carries | weight }}
        {{- ", unless its sheet gives another " ~ traits[load.strength].name if load.mounts_have_strength and load.strength }}.
        {% endif %}
      - >-
        {% if house_rules.load == "on" %}An animal in harness pulls {{ load.pull }} times what it carries,
        vehicle included.{% endif %}
      - |
        {% if house_rules.load == "on" %}A party that has more than it can carry is slowed, and past the last of these cannot move:
        {% for one in load.overloads %}
        • {{ one.name }}, up to {% if one.times > 1 %}{{ one.times }} times its capacity{% endif %}
          {{ "and" if one.times > 1 and one.more_each }}
          {% if one.more_each %}{{ one.more_each | weight }} more for each bearer{% endif %}
          → {% if one.miles %}{{ units.distance(one.miles) }} a day{% else %}speed ×{{ one.speed }}{% endif %}
        {% endfor %}{% endif %}
      - |
        {% if house_rules.load == "on" %}Weights and prices{% if load.unit %}, where 1 {{ load.unit.name }} is about {{ units.weight(load.unit.pounds) }}{% endif %}:
        {% for item in gear.values() if item.weight is not none and not item.vessel and parts.has(item.part) %}
        • {{ item.name }}: {{ item.weight | weight }}{% if item.price %}, {{ item.price | money }}{% endif %}
        {% endfor %}{% endif %}
    rulings:
      - >-
        {% if house_rules.load == "on" %}{{ load.source }}{% endif %}
      - >-
        {% if house_rules.load == "on" %}The party shares one load, and only the stores count: not coin, nor what
        is on a character's own sheet. Whoever is down carries nothing, and adds no weight.{% endif %}
      - >-
        {% if house_rules.load == "on" %}A rider takes {{ load.rider | weight }} of a mount's capacity
        {{- ", and still carries their own share" if load.riders_stay_laden }}. A party that could not ride with
        its load, or that has a vehicle, walks.{% endif %}
      - >-
        {% if house_rules.load == "on" %}A vehicle with no animal is only weight. Off the road in
        {{ load.no_wheels | words }} terrain it must be manhandled, at speed ×{{ load.manhandled_speed }}.{% endif %}
      - >-
        {% if house_rules.load == "on" %}A kit is packed for fewer days if a week's would slow the party. Foragers
        keep what would not slow it, and always a day's need. Whoever is benched or moved takes their own
        kit, if the rest can spare it.{% endif %}
      - >-
        {% if house_rules.load == "on" %}Each player's character adds {{ load.purse_each | money }} to the purse, and
        takes it out on retiring. Players buy gear in a settlement. Elsewhere, and for coin, the GM must agree.{% endif %}

topics:
  map:
    name: The map
    lines:
      - "A map is optional. Its hexes are {{ units.distance(12) }} across unless the GM uses /map scale, and each sets the terrain, climate and domain."
      - "/travel to takes the quickest route by what the party knows, and /travel direction strikes out."
      - "A party knows the hexes that it has visited, seen, scouted or been told of. It sees this many hexes away:"
      - |
        {% for land in terrains | rows %}
        • {{ land.name }}: {{ land.sight }}
        {% endfor %}
      - "Murky weather, such as fog, hides all but the party's own hex. A scout in camp charts the six around it, and finds one of its own hex's sites."
    rulings:
      - "Progress through a hex carries over between days. Turning more than 60° means walking back first."
      - "Along a road there is no navigation, and the going is never slower than plains. Open water blocks the way, unless a road crosses it or the party has a boat."
      - >-
        Navigation is rolled in secret, once a day and on entering new terrain. A failure costs its
        hours, which only the GM is told. The party also misses its next hex to the left or right,
        or its next two on a critical.
      - >-
        On a map of another scale, each hex of sight, scouting or straying counts as
        {{ units.distance(12) }}, and as no more than three of the map's hexes. Among smaller hexes,
        new terrain calls for navigation only {{ units.distance(12) }} after the last roll.
      - "A lost party's map shows where it believes it is. A later success, a road, a landmark, unexpected water or a party that knows the way puts it right."
      - "Each party has its own clock. Two meet in the same true hex, once the earlier has waited up to the later's time."
      - "A party that splits shares its stores by the number of people, rounded down for those who leave. With load on, what one half cannot carry goes with the other."
      - "Another party's trail has its real age, and the real rain since. Nobody finds a trail from their own future."

  dungeons:
    name: Dungeons
    also: [turn, light, torch, wandering]
    lines:
      - >-
        The chapters have no dungeon turns, so all of these rules are Wayfare's own. /dungeon takes
        the party in, spends turns, lights a flame and brings the party out.
    rulings:
      - >-
        A turn is {{ dungeons.turn_minutes | time }}. At the end of each, something wanders by on
        {{ dungeons.wandering }} in six, which the encounters house rule makes rarer or more common.
      - >-
        Dungeons have their own encounters, whatever the land above. Omens and small hazards settle
        themselves; for a creature the turns stop, and the GM reads it first.
      - >-
        A torch burns for {{ gear.torch.burns }} turns and a measure of lantern oil for
        {{ gear["lantern-oil"].burns }}, with a warning one turn before the end. One is lit on
        entering, a torch first. Each newcomer brings {{ roads.kit_each.torch }} torches. The GM
        decides what darkness costs.
      - >-
        A dungeon is shelter from all weather, heat and cold, but has nothing to forage. Meals fall
        due as usual.
      - >-
        A rest there is unsafe, and the wandering checks go on through it, unless the GM calls the
        room safe. That holds until the party spends another turn or leaves.

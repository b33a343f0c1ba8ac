topics:
  boats:
    name: Boats and rivers
    also: [boat, ship, vessel, sailing, downstream, afloat]
    comes_last: true
    lines:
      - >-
        With a boat in the stores, a journey crosses lakes and the sea, and goes down a river where
        that is quicker. The current adds {{ units.distance(boating.current) }} an hour, and no boat is rowed against it.
      - |
        Afloat, the party goes at the vessel's speed, whatever pace was ordered:
        {% for item in gear.values() if item.vessel %}
        • {{ item.name }}: {{ units.distance(item.vessel.mph) }} an hour{{ ", day and night" if item.vessel.crewed }}, room for {{ item.vessel.room }}
          {%- if house_rules.load == "on" %}
          {%- if item.carries %} and {{ item.carries | weight }}{% endif %}
          {%- if item.price %}, {{ item.price | money }}{% endif %}{% endif %}.
          {% if not item.carries_itself %}Carried overland{% if house_rules.load == "on" and item.weight %}, at {{ item.weight | weight }}{% endif %}.{% endif %}
          {{ "No rivers." if not item.vessel.rivers }}
        {% endfor %}
      - >-
        With no map, the GM puts the party on the water with /gm scene: a lake or the ocean as the
        terrain, or “downstream” added to any other.
    rulings:
      - "{{ boating.source }}"
      - >-
        Everyone must fit, in one boat or several, and a mount takes the room of {{ boating.mount_room }}.
        {% if house_rules.load == "on" %}Afloat, the party carries its own load and the boats' cargo, and no
        more. A cart is cargo.{% endif %}
      - >-
        A vessel that is not carried is moored, as a cache, where the party walks away from it. A mount
        can tow a river boat upstream at walking pace.
      - >-
        The party works a small boat for a day's march, and camps aboard or on the bank. A ship gives shelter, and its
        crew holds the course while the party sleeps, so its day of /travel runs to the next morning. It lies still
        for /camp and /rest.
      - >-
        On open water with no boat that holds it, a party makes {{ units.distance(boating.adrift) }} an hour until it lands.
      - >-
        A river flows to the sea, or else to a lake, or else to its lowest end. The GM sees which way, and can
        reverse it, with /map edit. Nobody gets lost on one.

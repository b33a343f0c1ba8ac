topics:
  seasons:
    name: Seasons and the moon
    also: [winter, summer, snow, mud, moon, moonlight, daylight, sunrise, sunset, snowshoes]
    lines:
      - >-
        With a calendar, the season sets the hours of daylight, the moon lights the night, and mud
        and snow slow a march. /calendar use chooses one.
    rulings:
      - >-
        A march waits for sunrise and ends at sunset, unless it is pushed or was set to run into the
        night. There is always light from 10:00 to 14:00, and a long day adds no hours to a march.
      - |
        What lies underfoot multiplies the speed, but not on water or under a roof of rock:
        {% for ground in seasons.underfoot.values() if ground.speed != 1 %}
        • {{ ground.name }}: ×{{ ground.speed }}, and ×{{ ground.on_a_road }} on a road or in a town.
          {% if ground.gear %}With {{ gear[ground.gear].name | lower }} for everyone, at least ×{{ ground.with_gear }}.{% endif %}
          {% if ground.usual_in %}It makes no difference in {{ ground.usual_in | words }}.{% endif %}
        {% endfor %}
      - >-
        Tracks that were made in mud or snow are on soft ground, unless the GM says otherwise.
        {% if seasons.snow_gives_water %}Lying snow can be melted as ice is.{% endif %}
      - >-
        Winter makes a search for food {{ seasons.lean_winter }} harder, except underground, in a
        climate that has no winter, and in {{ seasons.always_lean | words }} lands, which are lean all year.
      - |
        Cloud lets {{ seasons.through_cloud * 100 }}% of the moonlight through. From sunset to sunrise, the share
        of a full moon that gets through decides the night:
        {% for night in seasons.nights.values() %}
        • {{ night.name }}{% if night.moonlight %}, from {{ night.moonlight * 100 }}%{% endif %}:
          {% if night.speed != 1 %}Speed ×{{ night.speed }}.{% endif %} {{ night.effects_text }}
          {% if night.speed == 1 and not night.effects %}No effect.{% endif %}
        {% endfor %}
      - >-
        {% for extreme in seasons.extremes.values() if not extreme.exposure %}
        {{ extreme.name }},
        {% if extreme.at_most < 100 %}{{ units.temperature(extreme.at_most) }} or below,
        {% else %}{{ units.temperature(extreme.at_least) }} or above,{% endif %} is left to the GM.
        {% endfor %}

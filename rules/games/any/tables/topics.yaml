# Each reads true of a game that a pack has defined, too.
topics:
  checks:
    name: Checks
    also: [chance, luck, made-it, failed]
    lines:
      - >-
        {% if checks.asked %}
        Your own game settles every check. When the wilderness calls for one, Wayfare asks who must
        make it. Roll as your rules say, and press Made it or Failed.
        {% elif checks.usual_skill %}
        Unless it says otherwise, a check is {{ tables.how_rolled(tables.trial_of(checks.usual_skill)) }}.
        {% endif %}
      - >-
        {% if checks.asked %}Where nobody can be asked, in secret or in a plan, the party's luck decides:
        {% else %}These are rolled:{% endif %}
      - |
        {% for task in tasks | rows %}
        • {{ task.name }}: {% if checks.asked %}{{ tables.target_of(task) }}%
          {%- else %}{{ tables.how_rolled(task) }}{% endif %}{{ ", in secret" if task.secret }}
        {% endfor %}
      - >-
        {% if checks.modifiers %}An attribute adds:
        {% for band in checks.modifiers %}{{ band.by | signed }} up to {{ band.most }}{{ "." if loop.last else "," }}
        {% endfor %}{% endif %}
      - >-
        {% if checks.asked %}Hard land, foul weather and haste move a chance by 10 at a step. The GM
        sets the chances with /campaign settings, and can define a whole game with /campaign homebrew.
        {% else %}Advantage rolls one die more and drops the worst. Disadvantage drops the best.{% endif %}
  travel:
    name: Travel
    parts: [encounters]
    also: [pace, miles, km, push, mounts]
    lines:
      - "A day's march is {{ roads.day_hours }} hours. Pushing on adds {{ roads.push_hours }}."
      - |
        {% for pace in paces | rows %}
        • {{ pace.name }}: {{ units.distance(pace.miles_a_day(roads)) }}, with an encounter on
          {{ pace.encounter }} in 6. {{ pace.text }}
          {% if pace.hazard %}At the day's end: {{ hazards[pace.hazard].name | lower }}.{% endif %}
          {% for effect in pace.effects if checks.asked and effect.bonus %}
          {{ (effect.bonus * 10) | signed }}% to
          {% for task in effect.on %}{{ tasks[task].name | lower if task in tasks else task | words }}
          {%- if not loop.last %} and {% endif %}{% endfor %}.
          {% else %}{{ pace.effects_text }}{% endfor %}
        {% endfor %}
      - >-
        With a mount for everyone, a hurried pace is {{ roads.mount_speed }} times as fast. Underground,
        a party with no light goes at {{ roads.dark_speed }} times its speed.
  lands:
    name: Lands
    also: [terrain, speed]
    lines:
      - "The land sets the speed, and gives some things for nothing. A road undoes any slowing."
      - |
        {% for land in terrains | rows if not land.town %}
        • {{ land.name }}: ×{{ land.speed }}
          {%- if land.gives %}, free {{ land.gives | map("replace", "fuel", "firewood") | list }}{% endif %}
          {%- if "trackless" in land.tags %}, trackless{% endif %}
          {%- if land.hazard_chance %}, a hazard on {{ land.hazard_chance }} in 6{% endif %}
        {% endfor %}
      - A town has all that a party needs.
  navigation:
    name: Getting lost
    also: [lost, map, navigate, navigation, guide]
    parts: [navigation]
    lines:
      - >-
        Keeping to the way is rolled {{ "in secret" if tasks.navigate.secret }} each day, and on coming
        to a new kind of land:
        {{ tasks.navigate.chance ~ "%" if checks.asked else tables.how_rolled(tasks.navigate) }}.
        Trackless land and murky weather each make it harder. A road or a guide needs no roll.
      - >-
        Failing wastes {{ roads.lost_hours }} hours. On a map the party also strays into the wrong hex,
        and only the GM is told.
  needs:
    name: Food, water and sleep
    also: [hunger, thirst, starvation, sleeplessness, rations, exhaustion]
    parts: [needs, sleep]
    lines:
      - >-
        At {{ body.meals_at }} everyone eats {{ body.food }} food and drinks 1 water, or
        {{ climates.desert.water_need }} in a desert. Short stores go to whoever has gone longest
        without. Mounts graze.
      - >-
        Wayfare counts each day without food or water, and each {{ body.sleepless_hours }} hours without
        sleep.
        {% if body.needs.any.meals_to_recover == 1 %}A meal, a drink or a night's sleep ends the count.
        {% else %}A drink, a night's sleep or {{ body.needs.any.meals_to_recover }} meals running end the
        count.{% endif %}
      - |
        {% set needs = body.needs.any %}
        {% if not (needs.hunger or needs.thirst or needs.sleeplessness) %}
        What going without does to anyone is for your own game to say.
        {% endif %}
        {% for key, stages in [("hunger", needs.hunger), ("thirst", needs.thirst),
          ("sleeplessness", needs.sleeplessness), ("exhaustion", body.exhaustion)] %}
        {% for stage in stages %}
        • {{ traits[key].name }} {{ stage.at }}: {{ stage.name }}. {{ stage.effects_text }}
          {% if stage.worsens %}It adds up with each more.{% endif %}
          {% if stage.hazard %}{{ hazards[stage.hazard].name }}, each time.{% endif %}
          {% if stage.speed != 1 %}Speed ×{{ stage.speed }}.{% endif %}
          {% if not stage.can_run %}No hurrying.{% endif %}
          {% if stage.collapsed %}Must be carried.{% endif %}
          {% if stage.fatal %}The GM is asked whether they die.{% endif %}
        {% endfor %}{% endfor %}
  foraging:
    name: Foraging
    also: [hunting, firewood]
    parts: [needs]
    lines:
      - "A search is one check, and is harder on poor land or on ground searched already that day:"
      - |
        {% for item, search in foraging.searches.items() %}
        • {{ gear[item].name }}: {{ search.minutes | time }}, for {{ search.finds }}
        {% endfor %}
      - Errands from one halt overlap. /party orders can send foragers out whenever stores run low.
  tracking:
    name: Tracking
    also: [trail, tracks]
    lines:
      - >-
        One check follows a trail for {{ tracks.follow_minutes | time }}. Another look at a lost one takes
        {{ tracks.retry_minutes | time }}.
      - >-
        Soft ground makes it easier. Hard ground, rain, a careful quarry and each day that has passed
        make it harder.
  weather:
    name: Weather
    lines:
      - >-
        {% if skies.natural %}It is rolled at 08:00 and 20:00: {{ skies.natural | faces }}.{% else %}It changes at
        08:00 and 20:00, and follows the climate, the season and the land. Fronts take days to pass.{% endif %}
        A temperature is the day's high or the night's low.
      - >-
        Murk hides distant hexes and makes the way harder to keep, and rain spoils tracks.
      - A forecast is rolled in secret, and a wrong one sounds just as sure.
  rest:
    name: Camp and rest
    also: [camp, sleep, watch, watches, healing, night]
    lines:
      - >-
        A night's rest takes {{ resting.long_hours }} hours, and a short one
        {{ resting.short_minutes | time }} unless you say otherwise.
      - |
        {% for name, gains in [("A night", resting.restores), ("A short rest", resting.short_restores)] if gains %}
        • {{ name }}: {% for key, by in gains.items() %}{{ by | signed }} {{ traits[key].name }}
          {{- "." if loop.last else "," }} {% endfor %}
        {% else %}
        What a rest restores is for your own game to say.
        {% endfor %}
      - >-
        A fire burns {{ camping.fuel }} firewood. With no tent, or in a dangerous place, something finds
        the camp on {{ camping.unsafe_chance }} nights in 6{% if camping.safe_chance %}, and otherwise on
        {{ camping.safe_chance }}{% endif %}.
      - >-
        Each player says in /camp how many watches of {{ camping.watch_hours }} hours they will keep. The
        watch may hear trouble coming, and the GM says whether the party sleeps on.
  dreams:
    name: Dreams
    also: [nightmare]
    parts: [dreams]
    lines:
      - >-
        Whoever sleeps the night through may dream, on a d6: {{ resting.dreams | faces }}. Only their player
        and the GM see it.
      - /dream anchors says what a character's dreams are made of, and /dream limits what must stay out.
  hazards:
    name: Hazards
    parts: [hazards]
    also: [trap]
    lines:
      - "Rough land springs these, and so can the GM with /hazard. On a failure:"
      - |
        {% for hazard in hazards | rows %}
        {% set harm = hazard.failure %}
        • {{ hazard.name }}
          {%- if not (hazard.tested or hazard.target or hazard.save) %}, with no check
          {%- elif not checks.asked %}, {{ tables.how_rolled(hazard) }}{% endif %}:
          {% if harm.severity %}A {{ harm.severity }} hurt.{% endif %}
          {% if harm.damage %}{{ harm.damage }} damage.{% endif %}
          {% for trait, by in harm.scores.items() %}{{ by | signed }} {{ traits[trait].name }}.{% endfor %}
          {% if harm.condition %}{{ conditions[harm.condition].name }}.{% endif %}
          {% for item, lost in harm.loses.items() %}{{ gear[item].name }} {{ -lost | signed }}.{% endfor %}
          {% if harm.delay %}{{ harm.delay | time }} off a march.{% endif %}
        {% endfor %}
      - >-
        {% for name, harm in body.severities.items() if harm.damage %}A {{ name }} hurt is
        {{ harm.damage }} damage. {% endfor %}
        {% if not body.severities %}The GM says what a hurt does.{% endif %}
  dungeons:
    name: Dungeons
    also: [torch, light, turn]
    lines:
      - >-
        A turn is {{ dungeons.turn_minutes | time }}, and something wanders by on
        {{ dungeons.wandering }} in 6, by night too unless the GM calls the room safe.
      - >-
        A torch burns for {{ gear.torch.burns }} turns, and a flask of oil for
        {{ gear["lantern-oil"].burns }}.

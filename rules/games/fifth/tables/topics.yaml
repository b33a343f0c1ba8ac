topics:
  checks:
    name: Checks and the sheet
    also: [save, ability, score, advantage, character]
    lines:
      - A check or a save is a d20 plus a bonus, against a DC. Advantage takes the better of two dice and
        disadvantage the worse, and together they cancel.
      - "A name is enough to join. Give whatever else matters, like this: {{ checks.example }}."
      - An ability is a score from 1 to 30, or a modifier with its sign, such as Dex +3.
      - Survival, Perception, Stealth, Athletics and the Str, Dex and Con saves are the whole bonus, as on
        your own sheet. Each starts at its ability's modifier, and moves when that does.
      - The sheet also takes Speed, a size such as Small, and the words trance, cold resistance, fire
        resistance, and medium or heavy armour.
      - You can paste from your own sheet. Passive Perception sets the Perception bonus, and six bare numbers
        are the abilities in order. The reply lists whatever was left out.
      - Hit points, Hit Dice and spell slots stay on your own sheet. Wayfare says what damage to take, and
        which rest was earned.
    rulings:
      - >-
        A new character has {{ traits.str.default }} in each ability, is Medium, has a Speed of
        {{ traits.speed.written(traits.speed.default) }}, and brings supplies for {{ roads.kit_days }} days.
      - When the party as a whole needs a check, its best member who can stand makes it.
      - A total given to /check is the whole total, and nothing is added to it.
  travel:
    name: Travel
    also: [pace, speed, mount, gallop, march, altitude]
    lines:
      - "A day's march is {{ roads.day_hours }} hours."
      - |
        {% for pace in paces | rows %}
        • {{ pace.name }}: {{ units.distance(pace.miles) }} a day
          {%- if pace.hourly %}, or {{ units.distance.shown(pace.hourly) }} an hour{% endif %}.
          {{ pace.effects_text | replace("detect ambush", "passive Perception") }} {{ pace.text }}
        {% endfor %}
      - >-
        {% if house_rules.edition == "2024" %}Each terrain has a fastest pace, which a road raises by a step.
        If anyone is down to half their Speed or less, the pace is slow.{% endif %}
      - >-
        {% if house_rules.edition == "2014" %}A fast pace is
        {{ paces.fast.effects[0].bonus | signed }} to passive Perception, and no pace gives advantage or
        disadvantage. Only a slow one allows stealth, as the GM is reminded at an encounter. Difficult terrain halves the distance.{% endif %}
      - >-
        Each hour past {{ roads.day_hours }} ends with a Constitution save, or 1 Exhaustion. The DC is
        {{ hazards["forced-march"].target }} for the first, and rises by 1 for each after it. /travel with
        “push” marches on.
      - "Mounts can go twice as fast for {{ roads.gallop_minutes | time }}, and then need a rest."
      - >-
        At high altitude each hour of travel counts as two, until {{ roads.acclimatised_days }} days have
        been spent there.
    rulings:
      - The daily figure rules within the day's march, and the hourly one beyond it.
      - The party keeps the pace ordered wherever it can. Effects follow the pace that it really kept, and
        last until it camps.
      - >-
        {% if house_rules.edition == "2014" %}Forest, jungle, swamp, mountains, volcanic land and tundra are difficult
        terrain, except on a road. Carrying someone halves the distance.{% endif %}
      - A party with a mount for everyone gallops by itself when a fast pace is ordered. Only the mounts'
        Speed can then slow it. Riders and mounts all make the saves of a forced march.
      - High altitude is a climate. Days there add up and are never lost, and the party goes by its least
        acclimatised member.
      - Each person or mount who can stand can carry one who cannot.
  terrain:
    name: Terrain
    also: [land, distance]
    lines:
      - "Each land has DCs to forage, navigate and search, and a distance at which encounters begin:"
      - |
        {% for land in terrains | rows %}
        • {{ land.name }}: {{ land.targets.get("forage", targets.any.forage.base) }},
          {{ land.targets.get("navigate", targets.any.navigate.base) }} and
          {{ land.targets.get("track", targets.any.track.base) }}
          {%- if land.encounter_distance %}; {{ land.encounter_distance }} × {{ units.length(10) }}{% endif %}
          {%- if roads.limits_pace %}; {{ land.fastest }} pace at most{% endif %}
          {%- if land.speed != 1 %}; distance × {{ land.speed }}{% endif %}.
        {% endfor %}
    rulings:
      - Both editions use these numbers. A road counts as grassland, jungle as forest, wastes as desert,
        volcanic land as mountains, and a dungeon as underground.
      - Tundra allows a fast pace if everyone has snowshoes or skis. With no map and no boat, open water is crossed at a normal pace.
  navigation:
    name: Navigation and tracking
    also: [lost, map, tracks]
    parts: [navigation]
    lines:
      - Navigating and tracking are Wisdom (Survival), against the terrain's navigation or search DC.
    rulings:
      - >-
        The navigator rolls each day and in each new terrain, except on a road or with a guide. Failing
        loses {{ roads.lost_hours }} hours. On a map the roll is secret, and the party also strays.
      - >-
        A trail is {{ tracks.by_targets.any.per_day | signed }} for each day of its age, and
        {{ tracks.by_targets.any.when | signed }}. The DC stays from {{ tracks.lowest }} to
        {{ tracks.highest }}. It is rolled again after {{ tracks.follow_minutes | time }}, or after
        {{ tracks.retry_minutes | time }} if it was lost.
  needs:
    name: Food and water
    also: [hunger, thirst, starvation, dehydration, malnutrition, rations]
    parts: [needs]
    lines:
      - >-
        A day takes a ration of food (<<a pound|0.5 kg>> as eaten) and <<a gallon|a ration (4 litres)>> of water.
        Someone Tiny needs {{ body.appetites[1] }} of each,
        Large {{ body.appetites[4] }}, Huge {{ body.appetites[5] }} and Gargantuan {{ body.appetites[6] }}.
      - >-
        {% if house_rules.edition == "2024" %}Under half the food takes a DC {{ tasks.malnutrition.target }}
        Constitution save, or 1 Exhaustion. None at all costs 1 on day {{ privation.days_without_food + 1 }},
        and on each day after. Under half the water costs 1.{% endif %}
      - >-
        {% if house_rules.edition == "2014" %}Each day without food past {{ privation.days_without_food }}
        plus the Constitution modifier, or past 1 if that is more, costs 1 Exhaustion. Half rations count as
        half a day, and a full day's food ends the count.{% endif %}
      - >-
        {% if house_rules.edition == "2014" %}Hot weather takes {{ units.volume(climates.desert.water_need) }}.
        Half the water takes a DC {{ tasks.dehydration.target }} Constitution save, or 1 Exhaustion, and less
        allows no save. It is 2 levels for someone who is exhausted already.{% endif %}
      - Exhaustion from hunger or thirst stays until a full day's food or water is had.
    rulings:
      - The day's meal falls due when the party beds down, or at 08:00 if it never does. Nobody goes short
        in a town, a river or lake fills the containers, and mounts graze.
      - Short stores give everyone half before anyone has more, starting with whoever has gone longest
        without. Scraps of food are served only to someone whom a day of nothing would exhaust.
      - >-
        {% if house_rules.edition == "2014" %}Desert, tropical and volcanic climates are hot.{% endif %}
      - >-
        A waterskin holds {{ units.volume(gear.waterskin.holds) }}, so a kit carries its water in casks of
        {{ units.volume.shown(gear["water-cask"].holds) }}. A fire needs no fuel.
  foraging:
    name: Foraging
    parts: [needs]
    lines:
      - Foraging is Wisdom (Survival), against the terrain's DC.
    rulings:
      - >-
        Each character can try once a day. One success finds {{ foraging.searches.food.finds }} plus the
        Wisdom modifier in rations of food, and as many <<gallons|rations>> of water on a second
        roll. Each is at least {{ foraging.least }}.
      - >-
        It takes {{ foraging.searches.food.minutes | time }}, which does not come off the march. With the
        order to forage, everyone tries each morning that stores are under {{ roads.low_days }} days.
      - The sea gives no water, and a dungeon gives nothing.
  spells:
    name: Spells in camp
    parts: [needs]
    also: [magic]
    lines:
      - "Choose them in camp, or for every night with /party nights:"
      - |
        {% for spell in spells | rows %}
        • {{ spell.name }}:
          {% if spell.feeds %}feeds {{ spell.feeds }}{% endif %}
          {%- if spell.food %}{{ units.weight(spell.food) }} of food and {% endif %}
          {%- if spell.water %}{{ units.volume(spell.water) }} of water{% endif %}
          {%- if spell.shelters %}shelter from the weather, the heat and the cold{% endif %}.
        {% endfor %}
    rulings:
      - Wayfare takes your word that you have the spell and the slot. A caster must be on their feet.
      - What is conjured is used before the stores. Spare water goes into the containers, and spare food
        does not keep. A berry is no drink.
      - The hut is cast again as needed, and so stands as long as the camp. Creatures can still find it.
  exhaustion:
    name: Exhaustion
    parts: [sleep]
    also: [death, sleeplessness]
    lines:
      - >-
        {% if house_rules.edition == "2024" %}{{ body.exhaustion[0].text }} A long rest removes one.{% endif %}
      - >-
        {% if house_rules.edition == "2014" %}The levels add up.
        {% for stage in body.exhaustion[:4] %}{{ stage.at }}: {{ stage.text }} {% endfor %}
        5: Speed is 0. A long rest removes one, given some food and drink.{% endif %}
      - "Level {{ traits.exhaustion.high }} is death."
    rulings:
      - The GM confirms any death. Someone who is spared must be carried until they lose a level.
      - A night without sleep is counted, and does no harm beyond the rest that was missed.
  weather:
    name: Weather, heat and cold
    parts: [needs]
    also: [climate, temperature]
    lines:
      - >-
        Each hour of extreme cold, {{ units.temperature(seasons.extremes.cold.at_most) }} or below, takes a DC {{ hazards["extreme-cold"].target }} Constitution save, or 1
        Exhaustion. Cold resistance passes, and so does a bedroll in camp.
      - >-
        Each hour of extreme heat, {{ units.temperature(seasons.extremes.heat.at_least) }} or above, without
        water takes one too, from DC {{ hazards["extreme-heat"].target }}
        and rising by {{ hazards["extreme-heat"].rises }}. Medium or heavy armour gives disadvantage, and fire
        resistance passes.
      - |
        {% for kind in weather | rows("consequences") %}
        • {{ kind.name }}: {{ kind.consequences }}
        {% endfor %}
    rulings:
      - Both editions use these rules. Fog, ashfall and storms hide as much as heavy rain does.
      - The only open flame that weather puts out is the camp's fire. What the dark then costs is for the GM to say.
      - The day's high holds from 08:00 to 20:00, and the night's low for the rest. Cold-weather
        gear passes the save. A town, a dungeon or a Tiny Hut keeps out both heat and cold, and mounts mind neither.
      - The party has water while it holds
        half a day's drink for one. A tent in camp is shade enough, and each hour of relief takes 1 off the DC.
      - >-
        {% if skies.natural %}The weather is rolled at 08:00 and 20:00: {{ skies.natural | faces }}.{% else %}The weather changes at
        08:00 and 20:00, and follows the climate, the season and the land. Fronts take days to pass.{% endif %}
        A temperature is the day's high or the night's low.
      - "Predicting it is Wisdom (Survival) against DC {{ tasks['predict-weather'].target }}, in secret."
  rest:
    name: Rest
    also: [sleep, trance, gritty, haven, camp, interruption]
    lines:
      - >-
        A short rest takes {{ resting.short_minutes | time }}. A night's rest takes {{ resting.long_hours }}
        hours, with at most {{ camping.watch_hours }} on watch. A trance takes {{ resting.trance_hours }} hours.
      - >-
        {% if house_rules.edition == "2024" %}A long rest can begin {{ resting.gap }}. Each fight or injury
        adds an hour to it, and an hour of it counts as a short rest.{% endif %}
      - >-
        {% if house_rules.edition == "2014" %}There is one long rest in 24 hours. A fight does not break it,
        but an hour's exertion starts it again.{% endif %}
      - >-
        {% if house_rules.resting == "gritty" %}A short rest takes {{ resting.short_minutes | time }}, and a
        long rest {{ resting.week_days }} days.{% endif %}
      - >-
        {% if house_rules.resting == "safe-haven" %}Only a night in a safe haven is a long rest. Any other is
        a short one.{% endif %}
    rulings:
      - Each ordinary night counts, whatever the gap since the last. It begins at 22:00 and runs to 08:00 at least.
      - When something finds the camp, the GM says whether there was a fight. In both editions, a night that
        is given up after a short rest's time counts as one.
      - >-
        {% if house_rules.resting == "gritty" %}The days are counted from the last march, dungeon turn or
        hour's exertion. /rest with “days” passes them.{% endif %}
      - >-
        {% if house_rules.resting == "safe-haven" %}Every town is a haven. The GM makes another with /gm scene
        and the feature “Safe haven”, which holds until the party marches on.{% endif %}
  encounters:
    name: Encounters and watches
    also: [watch, ambush, surprise, perception]
    parts: [encounters]
    lines:
      - >-
        Passive Perception is {{ tasks["detect-ambush"].passive.base }} plus the Perception bonus, and
        {{ tasks["detect-ambush"].passive.edge }} more or less for advantage or disadvantage.
    rulings:
      - >-
        A day's march has an encounter on {{ paces.normal.encounter }} in 6, and a night outdoors on
        {{ camping.safe_chance }} in 6, or {{ camping.unsafe_chance }} with no shelter or in a dangerous place.
        The GM is told how far off it begins.
      - >-
        Whoever is on watch, or the sharpest on the road, notices a creature if their passive Perception
        reaches its Stealth roll of {{ tasks["detect-ambush"].passive.against }}.
      - >-
        A night has {{ camping.watches_a_night }} watches, and each character keeps one. Someone with trance
        keeps a second if nobody else would.
  hazards:
    name: Hazards
    also: [falling, ice, damage]
    parts: [hazards]
    lines:
      - "A fall is 1d6 bludgeoning damage for each {{ units.length(10) }}, up to {{ ordeals.most_fall_dice }}d6."
      - "Thin ice bears {{ ordeals.ice_bears }} × {{ units.weight(10) }}."
      - >-
        Frigid water is harmless for as many minutes as the Constitution score. Each minute after takes a DC
        {{ ordeals.frigid_target }} Constitution save, or 1 Exhaustion. Cold resistance passes.
    rulings:
      - >-
        Unless /hazard gives “{{ units.length.name }}” or “hours”, a fall is {{ ordeals.usual_fall }} ×
        {{ units.length(10) }}, and getting out of the water takes {{ ordeals.immersion }} minutes. With a
        pack, someone Small weighs {{ units.weight(ordeals.weights[2]) }}, Medium
        {{ units.weight.shown(ordeals.weights[3]) }} and Large {{ units.weight.shown(ordeals.weights[4]) }}.
      - >-
        A mishap on the way does {{ body.severities.light.damage }} damage, or
        {{ body.severities.serious.damage }} if it is serious.
      - >-
        Swamp, jungle, mountains, volcanic land and caves spring one of these on
        {{ terrains.swamp.hazard_chance }} day in 6, and /hazard springs any:
      - |
        {% for hazard in hazards | rows if hazard.target and not hazard.failure.scores %}
        {% set harm = hazard.failure %}
        • {{ hazard.name }}: DC {{ hazard.target }}
          {% if hazard.save %}{{ checks.saves[hazard.save].name }}{% elif hazard.skill %}{{ traits[hazard.skill].name }}{% else %}check{% endif %}
          {%- if harm.damage %}, or {{ harm.damage }} {{ harm.damage_type or "" }} damage{% endif %}
          {%- if harm.delay %}, or {{ harm.delay | time }} lost{% endif %}.
          {% if hazard.spot %}Spotted on {{ hazard.spot.target }}.{% endif %}
        {% endfor %}
  dreams:
    name: Dreams
    also: [nightmare]
    parts: [dreams]
    lines:
      - A character who sleeps the night through may dream. Only their player and the GM see it.
    rulings:
      - "Dreams change no score, and come in a trance too. Each sleeper rolls a d6: {{ resting.dreams | faces }}."
  dungeons:
    name: Dungeons
    also: [torch, light]
    lines:
      - >-
        A torch burns for {{ (gear.torch.burns * dungeons.turn_minutes) | time }}, and a flask of oil for
        {{ (gear["lantern-oil"].burns * dungeons.turn_minutes) | time }}.
    rulings:
      - >-
        A turn is {{ dungeons.turn_minutes | time }}, and something wanders by on {{ dungeons.wandering }} in 6.
        The checks go on through a rest, unless the GM calls the room safe.
  licence:
    name: Licence
    also: [license, srd, attribution]
    lines:
      - >-
        This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the
        Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative
        Commons Attribution 4.0 International License, available at
        https://creativecommons.org/licenses/by/4.0/legalcode.
      - >-
        This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of
        the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The
        SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at
        https://creativecommons.org/licenses/by/4.0/legalcode.

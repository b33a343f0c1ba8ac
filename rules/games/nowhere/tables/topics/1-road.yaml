topics:
  tests:
    name: Tests
    also: [check, dice, roll]
    lines:
      - "Every test gathers its own modifiers and shows them. /check rolls any skill, attribute or task and gives the exact odds."
      - "A miss by {{ checks.critical_margin }} or more is a critical failure."
    rulings:
      - "The chapters never say how to roll. Roll a d6 for each point of attribute and skill, never fewer than one, and reach the TN with their sum."
      - >-
        {% if house_rules.dice == "exploding" %}
        A {{ checks.explodes_on.exploding }} is rolled again and added.
        {% endif %}
      - >-
        {% if house_rules.dice == "plain" %}
        No die explodes, except in Probability Fog.
        {% endif %}
      - "Failing with nothing but ones is also critical."
      - "“1 Reverie” and a point of Essence are points of Reach. “Veil 4” is TN 4."
      - "Extra dice change the pool, and a bare number the total. Advantage and disadvantage roll the pool twice."
      - >-
        /check uses TN {{ checks.usual_target }} when nothing else applies, and takes a sum rolled
        by hand.
      - >-
        The attributes are Forma, Anima, Umbra and Reverie, each {{ traits.forma.default }} by
        default. Skills run to {{ traits.survival.high }}; Survival, Athletics and Perception start
        at {{ traits.survival.default }}.
      - "Harm from the land falls on Forma. Wounds, Fractures, Drift, Debt and morale are counted, and the GM is alerted at limits set in /campaign settings. Morale changes no roll, and nobody dies unless the GM says so."
      - "Where the chapters name no attribute or TN for a task, Wayfare chooses:"
      - |
        {% for task in tasks | rows %}
        • {{ task.name }}: {{ task.test }}
        {% endfor %}

  travel:
    name: Travel
    also: [pace, speed]
    lines:
      - |
        {% for pace in paces | rows %}
        • {{ pace.name }} pace: {{ units.distance(pace.miles) }} a day. {{ pace.effects_text }}
        {% endfor %}
      - >-
        A fast day ends with a test: {{ hazards["forced-march"].summary }}.
      - "Marching past {{ roads.day_hours }} hours brings 1 Exhaustion."
    rulings:
      - >-
        A day's march is {{ roads.day_hours }} hours. Pace, terrain, weather and exhaustion
        multiply, and the slowest member sets the speed.
      - >-
        Pushing on adds {{ roads.push_hours }} hours, or goes on to the destination. Each full
        {{ roads.push_hours }} hours past the limit brings 1 more
        Exhaustion.
      - "The fast pace is tested once a day, however short the march."
      - >-
        The slow pace's dice help to spot a hazard or an ambush. At a halt they last only if the
        pace was kept for {{ roads.kept_pace_minutes | time }}, and they end at camp.
      - >-
        A journey camps each night, and marches after dark only when pushed. It stops once to warn
        of missing gear, deadly land or a day's shortage.
      - >-
        Anyone on their feet can carry one who has collapsed, at ×{{ roads.carrying_speed }} speed.
        When too few can walk and there is no recovering where they are, the GM is asked what
        becomes of them. Those who stagger on need no navigation roll that day.
      - >-
        With the standing order to forage, the party searches before setting out when it has under
        {{ roads.low_days }} days of something.

  terrain:
    name: Terrain
    lines:
      - |
        {% for land in terrains | rows %}
        • {{ land.name }}: {{ land.zone }} zone, speed ×{{ land.speed }}
          {%- if land.good_going %}, ×{{ land.good_going }} on good going{% endif %}
          {%- if land.transport %}, ×{{ land.transport }} with hired transport{% endif %}
          {%- if land.speed_without and land.needs_gear -%}
            , and ×{{ land.speed_without }} again with no {{ land.needs_gear | words }}
          {%- endif %}
          {%- if land.or_skill %} or {{ land.or_skill }} skill{% endif %}.
          {{ land.effects_text }} {{ land.text }}
        {% endfor %}
    rulings:
      - "Speeds are the Exploration chapter's. The Environment chapter's faster ones apply on good going, and hired transport replaces the town's speed."
      - "Speeds that neither chapter gives, and the cost of missing gear, are Wayfare's. A road spares the need for gear."
      - >-
        Desert, jungle, tundra and volcanic land bring their own climate. Mountains and tundra are
        cold wherever
        the climate brings no heat or cold of its own.
      - >-
        A march through caverns burns lantern oil or torches. With neither, it goes at
        ×{{ roads.dark_speed }} speed again.
      - "The GM can add these to any place with /gm scene:"
      - |
        {% for feature in features | rows %}
        • {{ feature.name }}: {{ feature.text }}
        {% endfor %}

  domains:
    name: Domains
    lines:
      - |
        {% for domain in domains | rows %}
        • {{ domain.name }}: {{ domain.zone }} zone, {{ domain.terrain }}, {{ domain.climate }}.
          Navigation TN {{ domain.navigation }}. Hazards: {{ domain.hazards | words }}.
          {{ domain.text }} {{ domain.effects_text }}
        {% endfor %}
      - >-
        In The Null: {{ hazards["the-null"].summary }}.
    rulings:
      - "A domain's navigation TN and hazards replace its terrain's. Every domain has unstable weather."
      - >-
        The Ashen Wastes are arid, and their curse raises the need to
        {{ domains["ashen-wastes"].water_need }} water a day. Frost Preservation makes a day's food
        ×{{ domains["frozen-expanse"].food_factor }}.
      - "A party in The Null waits out each night awake."

  navigation:
    name: Navigation
    parts: [navigation]
    also: [lost, getting-lost]
    lines:
      - >-
        The navigator tests Survival each day, and on entering new terrain. Failure loses
        {{ roads.lost_hours }} hours and may bring trouble. A critical failure loses the day, and
        brings a hazard or an enemy.
      - >-
        {% if house_rules.targets == "environment" %}
        The TN is {{ targets.environment.navigate.base }},
        {{ targets.environment.navigate.per_severity | signed }} for each level of climate severity,
        plus the terrain:
        {% endif %}
      - |
        {% if house_rules.targets == "environment" %}
        {% for land in terrains | rows("difficulty") %}
        • {{ land.name }} {{ land.difficulty | signed }}
        {% endfor %}
        {% endif %}
      - >-
        Inland from a strange beach the TN is
        {{ targets.exploration.navigate.when.inland | signed }}.
    rulings:
      - >-
        {% if house_rules.targets == "exploration" %}
        The TN is {{ targets.exploration.navigate.base }}, unless the terrain has its own:
        {% endif %}
      - |
        {% if house_rules.targets == "exploration" %}
        {% for land in terrains | rows if "navigate" in land.targets %}
        • {{ land.name }} {{ land.targets.navigate }}
        {% endfor %}
        {% endif %}
      - >-
        There is no roll on a road or in town, nor with a guide or a chart outside distorted land. A
        chart covers one terrain or domain: the first that it is needed in. A domain's own TN always
        wins.
      - >-
        Navigator's Tools: {{ gear["navigators-tools"].effects_text }} Whoever has most dice
        navigates, unless /party orders names someone.
      - >-
        Lost hours come off that day's march, on a map too. Trouble comes on
        {{ roads.lost_trouble }} in six. After a critical failure, hazard and enemy are equally
        likely where the land has hazards.

  weather:
    name: Weather
    lines:
      - "Natural weather: {{ skies.natural | faces }}."
      - "Supernatural weather: {{ skies.domain | faces }}."
      - |
        {% for sky in weather | rows %}
        • {{ sky.name }}{% if sky.lasts %} ({{ sky.lasts }} hours){% endif %}:
          {{ sky.text }} {% if "disorienting" in sky.tags %}No way can be kept.{% endif %}
          {{ sky.effects_text }}
        {% endfor %}
      - >-
        Predicting the next weather is TN {{ targets.any["predict-weather"].base }}
        ({{ targets.any["predict-weather"].when | signed }}).
    rulings:
      - "Weather changes at 08:00 and 20:00, and all parties share its dice."
      - >-
        Unstable land, the domains and /weather roll use the tables as they are. Elsewhere a roll of
        {{ skies.rare_from }} or more stands only on {{ skies.rare_stands }} in six, and is
        otherwise {{ skies.calm }}.
      - >-
        Rain is snow in a frozen climate, in a temperate winter, and in a cold or high one's every
        season but summer. In tame land it stands only on {{ climates.desert.rain_stands }} in six
        in a desert, and {{ climates.arid.rain_stands }} in an arid or volcanic climate. Fog is dust
        in all three. Extreme weather is the climate's own storm, and a blizzard in a temperate winter.
      - >-
        Hail is wind in a desert, rain in the tropics and ash on a volcano. Nothing but ash falls on
        the Ashen Wastes. Only supernatural weather that needs no sky reaches caverns.
      - >-
        Harmful weather with no length in the chapters lasts {{ weather.hail.lasts }} hours, and
        shelter stops it. A party with shelter hunkers down and loses the hours, unless its orders
        are to brave storms.
      - >-
        Hail tears a tent in use, or fells a lean-to, on {{ weather.hail.damages_tents }} in six.
        The Watching strikes once. Gravity Shift stops all headway.
      - >-
        All weather that shortens sight helps an ambusher as fog does. Half of all {{ skies.calm }}
        weather is fog on the coast and in the mountains.
      - "Lightning, floods, portals and the like go to the GM as a prompt."
      - "A failed prediction names the wrong weather just as surely. Each character gets one reading, and only the GM sees the roll."

  climate:
    name: Climate, heat and cold
    parts: [needs]
    lines:
      - |
        {% for climate in climates | rows %}
        • {{ climate.name }}: severity {{ climate.severity }}, {{ climate.water_need }} water a day,
          and its storm is {{ climate.storm | words }}. {{ climate.text }}
        {% endfor %}
      - >-
        Partly protected from heat: {{ hazards.heat.summary }}. Unprotected:
        {{ hazards.heatstroke.summary }}.
      - >-
        Partly protected from cold: {{ hazards.cold.summary }}. Unprotected:
        {{ hazards.hypothermia.summary }}.
      - >-
        Unprotected in a frozen climate: {{ hazards.freezing.summary }}. In a volcanic one:
        {{ hazards.searing.summary }}.
    rulings:
      - "The Exploration chapter's test is for the partly protected, and the Environment chapter's for the unprotected. Nobody takes both."
      - >-
        On the march, the right clothing is full protection, except for someone who goes thirsty in
        the heat. In camp it takes shelter, and in the cold a fire too; any one of shelter, fire or
        clothing is partial.
      - >-
        Four hours at a halt count as being in camp, and it takes an hour's march to start them
        afresh. Time towards the next test wears off as fast as it built up.
      - >-
        A march in the heat from 11:00 to 15:00 is only partly protected, however dressed. The party
        lies up in its shelter through those hours and finishes later, unless it pushes on or has
        orders to brave storms.
      - >-
        Sleeping without shelter in rain or in the tropics is tested once a night:
        {{ hazards.soaking.summary }}.
      - >-
        Nothing replaces heat-proof gear in volcanic land, and only a heat-proof tent shelters a
        camp there. When there is too little clothing, those who joined first wear it.
      - >-
        {{ body.frostbite_failures }} failed cold tests in one exposure bring frostbite until it is
        tended: {{ conditions.frostbite.effects_text }} A finger or toe is lost only if the GM
        confirms it: {{ traits["lost-fingers"].each }} or {{ traits["lost-toes"].each }}.

  hazards:
    name: Hazards
    parts: [hazards]
    lines:
      - "The road brings hazards, and the GM can spring any with /hazard."
      - |
        {% for hazard in hazards | rows("summary") %}
        • {{ hazard.name }}: {{ hazard.summary }}.
        {% endfor %}
      - >-
        Poison lasts {{ conditions.poisoned.minutes | time }}:
        {{ conditions.poisoned.effects_text }} Choking lasts until fresh air:
        {{ conditions.choking.effects_text }}
    rulings:
      - "Each day's march rolls once for a hazard, against the worst land that it crosses:"
      - |
        {% for land in terrains | rows if land.hazard_chance and land.hazards %}
        • {{ land.name }}, {{ land.hazard_chance }} in six: {{ land.hazards | words }}
        {% endfor %}
      - >-
        A domain rolls on at least {{ domains["the-null"].hazard_chance }} in six.
      - "The costs of avalanches, sheet ice and lava cracks are Wayfare's. Lava cracks catch those who take volcanic land at a fast pace."
      - >-
        Coughing lasts {{ conditions.coughing.minutes | time }}, and a lost memory
        {{ conditions.forgetful.minutes | time }}. Neither changes a roll.

  ordeals:
    name: Quicksand, thin ice, vines and cliffs
    lines:
      - >-
        Quicksand is spotted with {{ hazards.quicksand.spot.test }}. A victim sinks in stages
        ({{ ordeals.depths }}) and rises with {{ hazards.quicksand.escape.test }}. Struggling is TN
        {{ ordeals.struggle_penalty | signed }}, and a rope takes off {{ ordeals.rope_relief }}.
      - >-
        Thin ice is spotted with {{ hazards["thin-ice"].spot.test }}, and leapt from with
        {{ hazards["thin-ice"].test }}. Getting out is {{ hazards["thin-ice"].escape.test }}, and
        drowning begins after {{ ordeals.rounds_under_ice }} rounds.
      - "Someone who is drowning has {{ ordeals.drowning_rounds }} rounds."
      - >-
        Vines hold until {{ hazards.vines.escape.test }}, and a paradox zone until
        {{ hazards["paradox-zone"].escape.test }}.
      - >-
        A cliff is Athletics against its grade: {{ ordeals.grades }}. Climber's Kit:
        {{ gear["climbers-kit"].effects_text }} Going round costs {{ ordeals.detour_cost }} Reverie.
      - >-
        A fall is {{ ordeals.fall_die }} Wounds for each {{ units.length(ordeals.fall_feet) }}, up to
        {{ ordeals.most_fall_dice }} dice.
    rulings:
      - "Quicksand follows the Environment chapter, and thin ice the Exploration chapter. The best spotter rolls for everyone, but a character whom the GM names has already stepped in."
      - >-
        In quicksand each roll rises or sinks one stage, and a successful struggle rises
        {{ ordeals.struggle_stages }}. A rescuer who pulls by hand makes the roll, and is dragged in
        on a failure.
      - "Each try at vines or a paradox takes {{ hazards.vines.try_minutes | time }}."
      - >-
        A cliff is {{ units.length(ordeals.usual_feet) }} and TN {{ hazards.cliff.target }} unless the GM
        says otherwise. A detour takes {{ ordeals.detour_hours }} hours, which come off any march
        that is left that day.
      - "Only whole lengths of a fall count. The GM confirms its Wounds, and the end of a drowning."

  needs:
    name: Hunger and thirst
    parts: [needs]
    also: [starvation, dehydration, food, water]
    lines:
      - >-
        A day takes {{ body.food }} food each, and water by the climate. Swamp, desert and jungle
        take ×{{ terrains.swamp.food_factor }} food and at least {{ terrains.swamp.water_need }}
        water.
      - |
        {% if house_rules.needs == "environment" %}
        {% for stage in body.needs.environment.hunger | rows %}
        • Day {{ stage.at }} without food: {{ stage.name }}. {{ stage.effects_text }}
          {% if stage.worsens %}That grows each day.{% endif %}
          {% if stage.hazard %}Brings {{ stage.hazard }}.{% endif %}
        {% endfor %}
        {% endif %}
      - |
        {% if house_rules.needs == "environment" %}
        {% for stage in body.needs.environment.thirst | rows %}
        • Day {{ stage.at }} without water: {{ stage.name }}. {{ stage.effects_text }}
          {% if stage.hazard %}Brings {{ stage.hazard | words }}.{% endif %}
        {% endfor %}
        {% endif %}
      - >-
        {% if house_rules.needs == "environment" %}
        Starvation is {{ hazards.starvation.summary }} a day. Dehydration is
        {{ hazards.dehydration.summary }}, and {{ hazards["severe-dehydration"].summary }} when
        severe. {{ body.needs.environment.meals_to_recover }} meals end hunger.
        {% endif %}
      - |
        {% if house_rules.needs == "exploration" %}
        {% for stage in body.needs.exploration.hunger | rows %}
        • Day {{ stage.at }} without food: {{ stage.name }}. {{ stage.effects_text }}
          {% if stage.hazard %}Tested daily.{% endif %}
        {% endfor %}
        {% endif %}
      - |
        {% if house_rules.needs == "exploration" %}
        {% for stage in body.needs.exploration.thirst | rows %}
        • Day {{ stage.at }} without water: {{ stage.name }}. {{ stage.effects_text }}
          {% if stage.hazard %}Tested daily.{% endif %}
        {% endfor %}
        {% endif %}
      - >-
        {% if house_rules.needs == "exploration" %}
        The test for hunger is {{ hazards.wasting.summary }}. For thirst it is
        {{ hazards.parching.summary }}.
        {% endif %}
    rulings:
      - "Needs fall due at noon. Whole rations go to whoever has gone longest without, and a short ration counts as none."
      - "Nobody goes short of food, water or shelter in a settlement."
      - >-
        A meal holds hunger where it is, and a second on the next day takes a day off it. So two
        meals in three days do no harm, and one in four still starves. Only
        {{ body.needs.environment.meals_to_recover }} in a row lift its penalty.
      - "A water ration is one waterskin, and the party carries only what its containers hold. The need is the highest of climate, terrain and domain."
      - "Extra food is owed only for days spent marching. A day's water ends thirst, and /supplies use gives someone a meal or a drink at once."
      - >-
        {% if house_rules.needs == "environment" %}
        In a hot climate a dry day counts as {{ body.needs.environment.hot_thirst_days }}; hunger
        runs no faster. The GM decides whether thirst kills.
        {% endif %}
      - >-
        Appetite multiplies a member's needs, and is 0 for those who do not eat. Only the GM can set
        it.

  exhaustion:
    name: Exhaustion
    parts: [sleep]
    also: [fatigue, tired]
    lines:
      - |
        {% for band in body.exhaustion | rows %}
        • From {{ band.at }}: {{ band.name }}. {{ band.effects_text }} Speed ×{{ band.speed }}.
          {% if band.collapsed %}Unconscious until rested.{% endif %}
        {% endfor %}
      - "It comes from marching on, a missed night, a desperate camp, and long swims or climbs. A long rest eases it."
    rulings:
      - "Each band replaces the last, but the loss of speed stays. A fast pace is beyond anyone who is spent."
      - >-
        {{ body.sleepless_hours }} hours awake bring both {{ body.sleepless_exhaustion }} Exhaustion
        and a test: {{ hazards["lost-sleep"].summary }}.
      - "Swimming or climbing brings {{ hazards.swimming.summary }}."

  foraging:
    name: Forage, water and fuel
    parts: [needs]
    lines:
      - >-
        Food takes {{ foraging.searches.food.minutes | time }} and yields
        {{ foraging.searches.food.finds }} rations.
        A critical failure is poison: {{ hazards.poison.summary }}.
      - >-
        Water takes {{ foraging.searches.water.minutes | time }}. Success fills every skin,
        failure finds only foul water, and a critical failure finds none.
      - >-
        {% if house_rules.targets == "environment" %}
        Food is TN {{ targets.environment.forage.base }}
        ({{ targets.environment.forage.when | signed }}). Water is TN
        {{ targets.environment["find-water"].base }}
        ({{ targets.environment["find-water"].when | signed }}).
        {% endif %}
      - >-
        Where the climate is frozen, {{ foraging.melting_fuel }} fuel melts a day's ice with no
        roll.
      - >-
        Telling what is safe is TN {{ targets.any.identify.base }}
        ({{ targets.any.identify.when | signed }}).
    rulings:
      - >-
        {% if house_rules.targets == "exploration" %}
        Food is TN {{ targets.exploration.forage.base }} and water TN
        {{ targets.exploration["find-water"].base }}, or
        {{ targets.exploration["find-water"].set_by.river }} by a river or lake, unless the terrain
        has its own:
        {% endif %}
      - |
        {% if house_rules.targets == "exploration" %}
        {% for land in terrains | rows if "forage" in land.targets %}
        • {{ land.name }}: food {{ land.targets.forage }}
          {%- if "find-water" in land.targets %}, water {{ land.targets["find-water"] }}{% endif %}
        {% endfor %}
        {% endif %}
      - >-
        Errands from one halt overlap. Each further search for food that day within
        {{ units.distance(foraging.fresh_miles) }} is TN {{ foraging.searches.food.again | signed }}. Water is
        sought there once, with a die more for each of up to
        {{ foraging.searches.water.most_helpers }} helpers. Volcanic land has
        no food or water.
      - >-
        Fuel takes {{ foraging.searches.fuel.minutes | time }} against the food TN, and yields
        {{ foraging.searches.fuel.finds }}.
      - >-
        A failed search for water finds {{ foraging.searches.water.finds }} foul skins, and all
        jungle and sea water is foul. A camp fire boils it, or else
        {{ foraging.boiling_minutes | time }}, {{ foraging.boiling_fuel }} fuel and a test to light
        the fire.
      - >-
        Drinking foul water is a poison test, so it is served only to someone whom thirst would
        otherwise harm that day.
      - "Only in corrupted land must what is found be identified."

  tracking:
    name: Tracking
    lines:
      - |
        {% if house_rules.targets == "exploration" %}
        {% for age in tracks.by_targets.exploration.ages | rows %}
        • {% if age.hours %}From {{ age.hours }} h old:{% endif %} TN {{ age.target }}
        {% endfor %}
        {% endif %}
      - >-
        {% if house_rules.targets == "exploration" %}
        The TN changes: {{ tracks.by_targets.exploration.when | signed }}.
        {% endif %}
      - >-
        {% if house_rules.targets == "environment" %}
        The TN is {{ targets.environment.track.base }},
        {{ tracks.by_targets.environment.per_day | signed }} for each day of age,
        {{ tracks.by_targets.environment.when | signed }}.
        {% endif %}
      - >-
        Following takes a new roll after {{ tracks.follow_minutes | time }}. A lost trail can be
        sought again in {{ tracks.retry_minutes | time }}, at TN
        {{ tracks.retry_penalty | signed }}.
    rulings:
      - >-
        The tracker rolls the better of Survival and Perception. The TN is never below
        {{ tracks.lowest }}, and the penalty for a second look does not pile up.
      - >-
        Typing /track again for a lost trail is that second look, whoever takes it. Tracks exactly
        on the edge of two ages count as the older.
      - >-
        The real weather decides whether tracks were rained on, unless the command says.
        {{ tracks.washed_minutes | time }} of rain washes them away, and falling snow makes the
        ground soft.

  gear:
    name: Gear, shelter and fire
    parts: [needs]
    lines:
      - >-
        {% if house_rules.targets == "environment" %}
        Building a shelter is TN {{ targets.environment["build-shelter"].base }}
        ({{ targets.environment["build-shelter"].when | signed }}).
        {% endif %}
      - >-
        {% if house_rules.targets == "exploration" %}
        Building a shelter is TN {{ terrains.forest.targets["build-shelter"] }} in forest,
        {{ terrains.plains.targets["build-shelter"] }} on plains,
        {{ terrains.desert.targets["build-shelter"] }} in desert and
        {{ terrains.tundra.targets["build-shelter"] }} on tundra.
        {% endif %}
      - >-
        Starting a fire is TN {{ targets.any["start-fire"].base }}
        ({{ targets.any["start-fire"].when | signed }}).
      - >-
        Finding a camp site is TN {{ targets.any["find-camp"].base }}
        ({{ targets.any["find-camp"].when | signed }}).
    rulings:
      - >-
        {% if house_rules.targets == "exploration" %}
        In other terrain a shelter is TN {{ targets.exploration["build-shelter"].base }}.
        {% endif %}
      - >-
        A newcomer brings what they need for {{ roads.kit_days }} days in the land where the party
        stands, and takes the unused days' share if they leave sooner. Outfit party, or restocking
        in town, tops the stores up.
      - "A tent, a cave or a settlement is shelter with no roll."
      - |
        {% for item in gear | rows("text") %}
        • {{ item.name }}: {{ item.text }}
        {% endfor %}

  encounters:
    name: Encounters
    parts: [encounters]
    lines:
      - "An encounter is a creature, a small hazard or an omen. Hazards and omens settle themselves. For a creature the journey stops, and the GM reads it first."
    rulings:
      - >-
        {% if house_rules.encounters == "normal" %}
        Each day's march has one on {{ paces.normal.encounter }} in six.
        {% endif %}
      - >-
        {% if house_rules.encounters == "rare" %}
        Each day's march has one on {{ paces.normal.encounter }} in twelve.
        {% endif %}
      - >-
        {% if house_rules.encounters == "common" %}
        Each day's march has one on {{ paces.normal.encounter }} in three.
        {% endif %}
      - >-
        {% if house_rules.encounters == "none" %}
        They come only when the GM asks.
        {% endif %}
      - "The same setting scales the trouble that finds a party that is lost or sleeping unsafely."
      - >-
        When a creature is hostile, the best lookout rolls {{ tasks["detect-ambush"].test }} in
        secret, and the GM is told who has surprise.
      - "The tables are Wayfare's own, and what a party met lately is passed over. /table can put the GM's in their place."

topics:
  checks:
    name: Checks and saves
    lines:
      - >-
        A check is 2d6, plus a skill, plus an attribute's modifier. It usually needs
        {{ checks.usual_target }}. Skills run from 0 to {{ traits.heal.high }}, and an untrained one counts
        as {{ traits.heal.low }}.
      - |
        {% for band in checks.modifiers | rows %}
        • A score of {{ band.scores }} gives {{ band.by | signed }}.
        {% endfor %}
      - >-
        A save is a d20 that must reach {{ checks.save_base }}, less the character's level and the
        better of two modifiers. A 1 always fails and a 20 always passes.
      - Physical uses Strength or Constitution, Evasion uses Dexterity or Intelligence, and Mental uses
        Wisdom or Charisma.
    rulings:
      - Advantage rolls 3d6 and keeps the best two, or the better of two d20s. Disadvantage is the
        reverse, and one of each cancels out.
      - >-
        A new character is level {{ traits.level.default }}, with {{ traits.str.default }} in each
        attribute, {{ traits.hp.default }} HP, and Survive and Notice at
        {{ traits.survive.default }}. They bring supplies for {{ roads.kit_days }} days and
        {{ roads.kit_each.torch }} torches.
      - When the party as a whole needs a check, its best member who can stand rolls it.
  time:
    name: Time
    lines:
      - "A day is six watches of {{ roads.watch_hours }} hours. In a town, time follows the story."
    rulings:
      - Watches are counted from midnight.
      - >-
        Nobody goes short in a town, and the party sleeps through its nights as the GM passes time.
        On a map, it leaves the town as soon as it sets out.
      - The day's food and water fall due when the party beds down, or at 08:00 if it never does.
  travel:
    name: Travel
    parts: [navigation, encounters]
    also: [lost, navigation, pace]
    lines:
      - A hex is {{ units.distance(12) }} across. /travel crosses one, and the watches that takes depend on the pace.
      - |
        {% for pace in paces | rows %}
        • {{ pace.name }}: a {{ pace.watches }}-watch hex, with an encounter on {{ pace.encounter }}
          in 6. {{ pace.text }}
        {% endfor %}
      - >-
        After {{ roads.free_watches }} watches of hustling, any travel costs {{ roads.stress }}
        Stress an hour until the party sleeps.
      - >-
        With a mount for everyone, hustling is {{ roads.mount_speed }} times as fast. Past those
        watches, each mount takes {{ roads.mount_damage }} damage for each hour of it.
      - "An encounter takes {{ roads.encounter_minutes | time }} unless the GM says otherwise."
    rulings:
      - >-
        A journey of days marches {{ roads.day_hours // roads.watch_hours }} watches a day, or up to
        {{ roads.most_watches }} if told to. A single hex is finished the same day if it fits in
        that many, and by 02:00. Nobody marches after dark unless pushed, or on a day of more watches
        than usual.
      - Progress through a hex carries over. The built-in terrains do not change the time it takes, and
        a homebrew terrain's speed does.
      - >-
        Encounter chances are for each hex, and come halfway across it. The chance is that of the
        riskiest pace used in the hex. Wildlife has its own die, {{ paces.foraging.wildlife }} in 6
        once a foraging pace is used.
      - >-
        A pace's benefits need the whole hex at that pace. A party that camps part way across has
        them that night if it has used no other pace in the hex, and kept to this one for
        {{ roads.kept_pace_minutes | time }} that day.
      - On a map, a party that turns back walks the <<miles|distance>> again. Each hex's worth of walking to and fro
        has its own chance of an encounter.
      - >-
        On a map with hexes of another size, “a hex” in these rules still means
        {{ units.distance(12) }} of marching, counted on from one command to the next. Paces,
        encounters, foraging and exploring go by that, and /travel covers that far.
      - The best at Wisdom/Notice rolls in secret to see a hostile encounter coming. A cautious party
        needs no roll.
      - >-
        Only hustling calls for navigation, which is Wisdom/Survive against {{ tasks.navigate.target }},
        and is not rolled on a road, with a guide or along a route that the party has mapped.
        Failing loses {{ roads.lost_hours }} hours of that watch. On a map it is secret, and veers
        into a neighbouring hex instead.
      - Someone at 0 HP, helpless or collapsed can be carried by one other person or by a mount. A party
        that carries anyone cannot hustle.
  exploring:
    name: Exploring a hex
    lines:
      - For each hex crossed cautiously, the best at Wisdom/Craft or Wisdom/Notice tries for a route
        map, and the best at Wisdom/Notice looks for a site.
      - "A hex that the GM has not marked holds {{ roads.sites }} sites."
    rulings:
      - >-
        A route map needs {{ tasks["map-by-notice"].target }} and a site {{ tasks["find-site"].target }}. On a map, a route
        map also charts the hexes around and shows a lost party its mistake. While the party holds
        one, it cannot lose its way between hexes that it has mapped. A route map that is handed to
        another party shows them all of those hexes.
      - On a map of another scale, a hex's sites are in proportion to its area, from 1 to 12.
      - Both are rolled as a hex is finished, in the hex that the party has come to. Going cautiously to
        where it already is explores that hex again, for the same time and the same chance of encounter.
        A crossing that it broke off for this is taken up where it was left.
      - Cautious travel meets the need chosen in /camp, or else one that the camp lacks, water first.
        If nothing is lacking, it saves the day's food.
  foraging:
    name: Foraging
    parts: [needs]
    lines:
      - >-
        Half a day's search is Wisdom/Survive against the land. A full day changes that by
        {{ foraging.full_day | signed }}, and each further day in one hex by
        {{ foraging.each_further_day | signed }}.
      - |
        {% for land in terrains | rows %}
        • {{ land.name }}: {{ land.forage }}
        {% endfor %}
      - >-
        It finds {{ foraging.searches.food.finds }} units plus the foragers' total Survive, from
        {{ foraging.least }} to {{ foraging.most }}. A unit is a day's food or water for one, or a
        night's firewood.
      - "Foraged food spoils in {{ foraging.searches.food.spoils_in_days }} days."
    rulings:
      - >-
        Half a day is {{ foraging.searches.food.minutes | time }}. Water is free except in desert, wastes,
        volcanic land and at sea, and wood is free except there and on tundra or a lake. A river
        gives water anywhere. Skins are refilled where water is free, but wood to carry away takes a
        search.
      - Swamp and jungle count as woods, tundra and ocean as desert, volcanic land as wastes, and the
        rest as scrub. Foraged food is eaten first.
      - Any hustling bars foraging until the party has slept.
      - >-
        A foraging pace rolls once a hex, with everyone helping. Until the party sleeps, it
        doubles food and water after the cap, but not firewood.
      - The days of food that the party is shown leave out what will spoil before it can be eaten.
      - Nobody forages in a dungeon. While an encounter waits for the GM, no player can go foraging.
  tracking:
    name: Tracking
    lines:
      - Wisdom/Survive, against a difficulty set by the age of the tracks.
      - |
        {% for name, age in tracks.by_targets.any.ages.items() %}
        • {{ name | capitalize }}{% if age.hours %}, from {{ (age.hours * 60) | time }}{% endif %}:
          {{ age.target }}
        {% endfor %}
      - "It changes with the conditions: {{ tracks.by_targets.any.when | signed }}."
    rulings:
      - >-
        All of these numbers are Wayfare's. The difficulty stays from {{ tracks.lowest }} to
        {{ tracks.highest }}. A trail is rolled again after {{ tracks.follow_minutes | time }}, and
        a lost one after {{ tracks.retry_minutes | time }}.
  weather:
    name: Weather
    lines:
      - Weather changes no roll, but it can make a night harsh, wash out tracks or hide distant hexes.
    rulings:
      - >-
        {% if skies.natural %}It is rolled at 08:00 and 20:00: {{ skies.natural | faces }}.{% else %}It changes at
        08:00 and 20:00, and follows the climate, the season and the land. Fronts take days to pass.{% endif %}
        A temperature is the day's high or the night's low.
      - A night is harsh in a cold or frozen climate, or with a storm, a thunderstorm or hail at 22:00,
        or whenever the party lies down if that is later or by day. So is one that is then
        {{ units.temperature(nights.harsh_at) }} or below. No night in a dungeon is harsh.
      - >-
        Predicting the next weather is Wisdom/Survive against {{ skies.prediction }}, rolled in
        secret.
  camp:
    name: Camp and privation
    parts: [needs]
    also: [starvation, hunger, thirst]
    lines:
      - A camp needs food, water, shelter and fire. Any lack blocks that night's recovery.
      - >-
        No food costs {{ nights.privation.food[0] }} System Strain on the first day, and
        {{ nights.privation.food[1] }} on each after. No water costs {{ nights.privation.water[0] }}, then
        {{ nights.privation.water[1] }}. No shelter or no fire costs {{ nights.harsh_strain }}, on a harsh
        night only.
      - Strain cannot pass Constitution. Privation beyond that forces a Physical save, which leaves the
        character helpless on a pass and dying on a failure.
    rulings:
      - >-
        For each need that is not supplied, someone rolls Wisdom/Survive, against
        {{ tasks["find-shelter"].target }} for shelter and fire and against the land's foraging difficulty for
        food and water. Success provides for everyone that night. A party that does not camp gets no
        such roll.
      - Short stores go, in whole rations, to whoever has gone longest without. A tent is shelter for
        all, and mounts graze.
      - A ship gives both shelter and fire. In a small boat on open water, neither can be found.
      - >-
        In /camp each player says whether they will stand guard for {{ camping.watch_hours }} hours,
        and presses Ready. Those who do not say fill the rota. A turn on guard costs no recovery.
      - Going without in camp forces at most one save a day. The helpless get up after a night with every need met. The
        GM confirms any death.
  rest:
    name: Rest
    also: [sleep, healing, recovery]
    lines:
      - >-
        A short rest takes {{ resting.short_minutes | time }}. In a dangerous place someone must
        stand sentry, and gets no rest.
      - >-
        Whoever rested can give first aid, prepare spells, translate one
        spell, and attune to or give up one item, up to {{ nights.attunements }} plus Magic.
      - >-
        First aid heals {{ nights.first_aid }} plus Heal for {{ nights.first_aid_strain }} Strain,
        and fails at the maximum.
      - >-
        A night's rest takes {{ resting.long_hours }} hours, {{ nights.sleep_hours }} of them asleep, and
        allows all that too. Warm and fed, a character regains HP equal to their level, unless
        Frail, and loses {{ nights.strain_relief }} Strain. Indoors in a town they lose Stress equal
        to their level.
    rulings:
      - >-
        A night begun with /camp, from 16:00 on or after a day's march runs until 08:00 at least,
        and its sleep begins at 22:00. Sleep brings recovery once from one 08:00 to the next, and a
        sleep by day only 24 hours after the last.
      - An extended rest is so many idle days, with a night's rest after each.
      - >-
        A night outside a town has an encounter on {{ camping.unsafe_chance }} in 6. Whoever is on guard
        rolls Wisdom/Notice against {{ tasks["detect-ambush"].target }} to hear it coming, and the
        GM says whether the party sleeps on. A rest that is interrupted does no good unless it was long enough
        already.
      - Dungeons are dangerous, and so is any place that the GM marks so. /party nights names standing
        sentries.
      - >-
        First aid can be given again and again until time passes. Untrained in Magic, the limit on
        attuned items is {{ nights.attunements }}.
      - >-
        A spell is translated only from an attuned spellbook: an item attuned to as one, or with
        “spellbook” or “grimoire” in its name.
      - The Frail still lose Strain and Stress. The GM sets and ends Frail with /gm adjust.
  dreams:
    name: Dreams
    parts: [dreams]
    also: [nightmare]
    lines:
      - A character who sleeps the night through may dream. Only their player and the GM see it.
    rulings:
      - >-
        Dreams are Wayfare's own, and change no score. Each sleeper rolls a d6:
        {{ resting.dreams | faces }}. The dreams of one command arrive together.
      - >-
        The house rule “dreams” can hold each one for the GM to review, or turn the die off. A dream
        that the GM sends comes either way, at once or with the next night's rest.
      - A short rest or a broken night brings none, and neither hirelings nor mounts dream.
  hazards:
    name: Hazards
    parts: [hazards]
    also: [trap]
    lines:
      - "A hazard comes at the GM's word with /hazard, or from a homebrew terrain. These are ready:"
      - |
        {% for hazard in hazards | rows %}
        {% set harm = hazard.failure %}
        • {{ hazard.name }}, for {{ "everyone" if hazard.everyone else "one" }}
          {%- if hazard.every %}, every {{ hazard.every | time }}{% endif %}:
          {% if hazard.save %}{{ checks.saves[hazard.save].name }}.
          {% elif hazard.target %}a check against {{ hazard.target }}.
          {% else %}no roll.{% endif %}
          {% if harm.damage %}{{ harm.damage }} damage.{% endif %}
          {% for trait, by in harm.scores.items() %}{{ by | signed }} {{ traits[trait].name }}.{% endfor %}
          {% for item, lost in harm.loses.items() %}{{ gear[item].name }} {{ -lost | signed }}.{% endfor %}
          {% if harm.delay %}{{ harm.delay | time }} of a march lost.{% endif %}
          {% if hazard.spot %}Spotted on {{ hazard.spot.target }}.{% endif %}
        {% endfor %}
    rulings:
      - >-
        All of these are Wayfare's. The harm comes on a failure. A climb or a ford is
        Strength/Survive, since the sheet has no Exert.
      - >-
        The best lookout rolls Wisdom/Notice to spot one, or Wisdom/Survive for quicksand, and
        success leads everyone round. Someone whom the GM names has already stepped in.
      - >-
        Someone brought to 0 HP is mortally wounded, and play waits while the table settles it. The
        GM says whether they are stabilised, at 1 HP and Frail, only knocked out, or dead. For one
        who was Frail already, the GM is reminded that this is death.
      - >-
        Heat, cold and bad air count as privation. A failure that leaves Strain at its maximum forces
        a Physical save: helpless on a pass, dying on a failure. From any other hazard, Strain past
        the maximum is lost.
  sleeplessness:
    name: Skipped nights
    parts: [sleep]
    also: [fatigue, exhaustion]
    lines:
      - "Each night skipped in a row costs both Stress and Strain: {{ nights.skipped }}."
      - >-
        From night {{ nights.saves_from }}, each also calls for a Physical and a Mental save.
        Failing one gives disadvantage with its attributes, and failing both means collapse.
    rulings:
      - A night counts as skipped after 24 hours awake. One roll gives both Stress and Strain, and
        Strain past the maximum is lost.
      - Physical hinders Strength, Dexterity and Constitution, and Mental the other three. Collapse takes
        both failures on one night, and the collapsed skip no more. A night's rest ends all of these.
  dungeons:
    name: Dungeons
    lines:
      - >-
        A turn is {{ dungeons.turn_minutes | time }}, and something wanders by on
        {{ dungeons.wandering }} in 6.
      - "A torch burns for {{ gear.torch.burns }} turns."
    rulings:
      - >-
        A flask of lantern oil burns for {{ gear["lantern-oil"].burns }} turns. A torch, or else a lantern, is lit on
        entering, and lights are spent on leaving.
      - A wanderer takes as many turns as the GM spends on it, and no other comes while the GM decides.
      - Lights burn and wanderers come however the time is spent. The party is warned a turn before a
        light fails.
      - The checks go on through the night, unless the GM calls the room safe. It stays safe until the
        party takes another turn.
      - A dungeon gives no free water, wood or shelter, even under a town.
      - A party can leave while something is coming, and /map place also takes it out.
  death:
    name: Death
    lines:
      - >-
        The dead can be raised for {{ body.raising.days }} days. The GM is told when that
        runs out, and warned on reviving someone later.
      - Meanwhile /character stand-in rolls a d30 for someone to play.
    rulings:
      - A stand-in is a new character with 14 in one attribute and 1 in one skill. It is only for a
        player whose character has died, and who has no other in the party.

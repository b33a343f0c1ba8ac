topics:
  camp:
    name: Camp
    parts: [needs]
    lines:
      - >-
        /camp looks for a site, raises shelter and lights a fire, which takes
        {{ camping.setup_minutes | time }}. The site is Anima + Survival against
        {{ targets.any["find-camp"].base }} ({{ targets.any["find-camp"].when.hostile | signed }} in
        hostile land); a failure leaves the night unsafe.
      - >-
        A fire burns {{ camping.fuel }} fuel a night. Lighting it is Survival against
        {{ targets.any["start-fire"].base }} ({{ targets.any["start-fire"].when.wet | signed }} in
        the wet, {{ targets.any["start-fire"].when.tinderbox | signed }} with a tinderbox). Building
        a shelter is a Survival test that takes {{ camping.shelter_minutes | time }}.
      - >-
        • Desperate, with no shelter or fire: rest does ×{{ camping.qualities.desperate.rate }} as
        much good, and adds {{ camping.qualities.desperate.exhaustion }} Exhaustion.
      - >-
        • Basic, with shelter or a fire: a long rest removes {{ camping.qualities.basic.relief }}
        Exhaustion. {{ camping.qualities.basic.ambush }} to notice an ambush.
      - >-
        • Comfortable, with both: {{ camping.qualities.comfortable.wounds | signed }} Wound healed,
        and {{ camping.qualities.comfortable.relief }} Exhaustion removed.
      - >-
        • Fortified, with wards and every watch kept as well:
        {{ camping.qualities.fortified.wounds | signed }} Wounds healed, and attackers have
        disadvantage. The next day, {{ conditions["slept-safe"].effects_text }}
      - "• Bastion, a permanent stronghold: full recovery."
      - >-
        The night resolves when everyone is ready or has standing orders (/party nights), when the
        GM says so, or at the deadline given to /camp.
    rulings:
      - >-
        Whoever is best at each task rolls it. A tent needs no roll; without one, the party tries
        once to build a shelter, and the panel offers more tries. Another try at the fire takes
        {{ camping.relight_minutes | time }}.
      - >-
        Wards take a warding kit, which is not used up, and a further
        {{ camping.wards_minutes | time }}.
      - >-
        In a settlement or a Bastion, camp takes no time, rolls or fuel. In volcanic land a fire
        takes no roll or fuel.
      - >-
        A fire alone allows only light rest. A Desperate camp removes no Exhaustion, adds its own
        once, and gives disadvantage to notice an ambush.
      - >-
        {% if house_rules.rest == "rest" %}
        The camp's extra Wounds go to heavy and deep rest only.
        {% endif %}
      - >-
        {% if house_rules.rest == "exploration" %}
        Under this campaign's rest rule, the camp heals no extra Wounds.
        {% endif %}
      - >-
        Fortified's extra Wounds replace Comfortable's. An unbroken long rest in a Bastion clears
        all Wounds, States, Fractures and Exhaustion, and refills Reach and Imagination.
      - >-
        /camp always runs to the next morning, whenever it is made. A camp that nobody sleeps in
        goes cold after a day.
      - "When everyone has collapsed, nobody finds a site, builds a shelter or lights a fire."

  activities:
    name: Camp activities
    lines:
      - "Before a long rest, each character can do one of these."
      - |
        {% for activity in camping.activities | rows %}
        • {{ activity.name }}: {{ activity.text }}
        {% endfor %}
      - >-
        Foraging finds {{ camping.forage }} rations. Tending heals {{ camping.tended_wounds }}
        Wound. A hot meal gives {{ conditions["hot-meal"].effects_text }} Scouting gives
        {{ conditions.scouted.effects_text }} Watching all night gives
        {{ camping.all_night_bonus | signed }} to notice an ambush.
    rulings:
      - >-
        Activities come before sleep, in any rest mode, and take no time of their own. They happen
        once in a camp, or once a day in an extended rest, and an interruption does not undo them.
      - >-
        Tending is Medicine against {{ tasks["tend-wounds"].target }}. It goes to the chosen
        patient, or else the worst hurt, and also cures frostbite.
      - >-
        Study is Umbra against {{ tasks.study.target }}, and Commune is Domain Weaving against
        {{ tasks.commune.target }}. A success hands the GM a question to answer.
      - >-
        Cooking uses no extra food. A hot meal and a scouted route help the whole party for
        {{ conditions.scouted.minutes | time }}, and two cooks or scouts are no better than one. On
        a map, a scout also reveals the hexes around the camp.
      - >-
        Crafting mends a damaged tent first, in time for that night. Any other work uses 1 lot of
        materials a session, and the GM says what it makes. In an extended rest, a further lot goes
        into a major project each day.
      - >-
        Foraging in camp has the same target and risks as foraging by day. Gathering has that target
        too, and finds {{ camping.forage }} lots of materials.

  downtime:
    name: Downtime
    lines:
      - "A light rest, short or long, leaves room for one of these."
      - |
        {% for pastime in camping.downtime | rows %}
        • {{ pastime.name }}: {{ pastime.text }}
        {% endfor %}
      - >-
        Drift falls by {{ camping.drift_relief }} each time. Every {{ camping.species_per_drift }}
        species count once, as do each domain's map and each long meditation.
    rulings:
      - >-
        Documenting a species is Fauna and Flora against {{ tasks["study-species"].target }}. Each
        rest finds at most one, from those that live in the terrain or the domain.
      - >-
        The same test finds a documented species again where it lives, and gathers 1 lot of
        materials from it.
      - >-
        Mapping is rolled against {{ tasks["map-domain"].target }}, inside a domain. A map takes
        {{ camping.sessions_per_map }} successes, and each character finishes each domain once.
      - >-
        A session of mapping takes {{ camping.downtime.mapping.session_minutes | time }}, and one of
        study, craft or training {{ camping.downtime.train.session_minutes | time }}. Shorter rests
        add up to a session, and no rest holds more than one.
      - "Meditation needs a long rest, and no roll."
      - "Training and shared stories change no score. The GM decides what they earn."
      - >-
        Downtime can go with a camp activity and with watches. It is lost if the rest is
        interrupted or gives no benefit.

  rest:
    name: Rest
    also: [sleep, healing, recovery]
    lines:
      - >-
        A short rest lasts {{ resting.shortest_minutes }} to {{ resting.short_minutes }} minutes,
        and {{ resting.short_per_day }} a day do any good.
      - >-
        {% if house_rules.rest == "rest" %}
        • Short, light: {{ resting.regimes.rest.short.light.reach.points }} Reach,
        {{ resting.regimes.rest.short.light.states.points }} State and
        {{ resting.regimes.rest.short.light.imagination }} Imagination.
        {% endif %}
      - >-
        {% if house_rules.rest == "rest" %}
        • Short, heavy: the same, but Reach and a State for every attribute.
        {% endif %}
      - >-
        {% if house_rules.rest == "rest" %}
        For a long rest, roll a d6: {{ resting.regimes.rest.even_hours }} hours if even,
        {{ resting.regimes.rest.odd_hours }} if odd.
        {% endif %}
      - >-
        {% if house_rules.rest == "rest" %}
        • Long, light: one attribute's Reach, one attribute's States, and
        {{ resting.regimes.rest.long.light.imagination }} Imagination.
        {% endif %}
      - >-
        {% if house_rules.rest == "rest" %}
        • Long, heavy: all Reach, {{ resting.regimes.rest.long.heavy.wounds }} Wound and
        {{ resting.regimes.rest.long.heavy.imagination }} Imagination. Heavy rest needs shelter, and
        no danger close by.
        {% endif %}
      - >-
        {% if house_rules.rest == "rest" %}
        • Deep: all Reach, States and Imagination, and
        {{ resting.regimes.rest.long.deep.wounds_each }} Wound of each attribute, for
        {{ resting.regimes.rest.long.deep.drift }} Drift. It also needs quiet, and lasts
        {{ resting.deep_hours }} hours plus a d6 that rolls again and adds on a
        {{ resting.deep_again_on }}.
        {% endif %}
      - >-
        {% if house_rules.rest == "exploration" %}
        It heals {{ resting.regimes.exploration.short.light.wounds }} Wound and restores
        {{ resting.regimes.exploration.short.light.reverie }} Reverie.
        {% endif %}
      - >-
        {% if house_rules.rest == "exploration" %}
        A long rest lasts {{ resting.regimes.exploration.even_hours }} or
        {{ resting.regimes.exploration.odd_hours }} hours. It heals as many Wounds as the sleeper
        has Forma, restores all Reverie, and somewhere safe mends a Fracture.
        {% endif %}
      - >-
        {% if house_rules.rest == "environment" %}
        It restores {{ resting.regimes.environment.short.light.reach.points }} Reach.
        {% endif %}
      - >-
        {% if house_rules.rest == "environment" %}
        A long rest lasts {{ resting.regimes.environment.even_hours }} hours, restores all Reach and
        heals {{ resting.regimes.environment.long.light.wounds }} Wound.
        {% endif %}
      - >-
        An extended rest takes whole days in a Comfortable camp or better. Each heals
        {{ resting.extended_wounds }} Wounds, and gives a chance to throw off a disease or a poison.
      - "Imagination granted beyond its maximum raises the maximum for good."
    rulings:
      - >-
        The rulebooks give three versions of rest. The rest house rule chooses one; the daily
        limits, the camp's effect on Exhaustion and extended rest apply under all three.
      - >-
        A long rest taken after a day's march, or from 16:00 on, is that night's: it runs until
        morning or until the last sleeper wakes, and each night does good once. A long rest by day
        does good only 24 hours after the last.
      - >-
        /gm time with sleeping lets the party sleep from 22:00, and a sleep that it cuts into goes
        on with the next wait. In a settlement the party sleeps unasked.
      - >-
        {% if house_rules.rest == "rest" %}
        Each character has their own mode and length. With no order it is heavy under shelter and
        light without; an order that cannot be kept becomes the next lighter mode.
        {% endif %}
      - >-
        {% if house_rules.rest == "rest" %}
        A dungeon is obviously dangerous, and allows only light rest until the GM calls the room safe.
        Hostile or unsafe land bars deep rest, as does loud weather in the hours of sleep. Mounts
        never take it. A heavy long rest removes no States, as printed.
        {% endif %}
      - >-
        {% if house_rules.rest == "rest" %}
        A heavy or deep long rest in a Comfortable camp or better also mends a Fracture, if nothing
        disturbs the night.
        {% endif %}
      - >-
        Where only some attributes recover, the player's choice comes first and then whichever
        needs it most. Rest never raises the Imagination maximum.
      - >-
        A day of extended rest heals its own Wounds or the night's, whichever is more. The test
        against illness is Forma against {{ tasks.recover.target }}. It can last
        {{ resting.longest_stay }} days, and ends early when fuel, food or water runs out.
      - >-
        Going {{ body.sleepless_hours }} hours without sleep gives both
        {{ body.sleepless_exhaustion }} Exhaustion and the test against a Fracture.

  interruption:
    name: Interrupted rest
    lines:
      - >-
        When something finds the party, the rest pauses at that hour, and the GM chooses whether it
        goes on. /gm interrupt makes the next rest pause, or ends one that is paused.
      - >-
        {% if house_rules.rest == "rest" %}
        The benefit depends on how much was slept. {{ resting.regimes.rest.bands }}
        {% endif %}
      - >-
        {% if house_rules.rest == "environment" %}
        The benefit depends on how much was slept. {{ resting.regimes.environment.bands }}
        {% endif %}
      - >-
        {% if house_rules.rest == "exploration" %}
        A rest that is cut short gives no benefit at all. Nor does it to a sleeper whom a hazard
        harms.
        {% endif %}
      - >-
        {% if house_rules.rest == "rest" %}
        A broken sleep brings no dream, but deep rest still adds its Drift.
        {% endif %}
    rulings:
      - >-
        Each sleeper's share is measured against their own length of rest, from when the party lay
        down. Someone who has already slept theirs out is not interrupted.
      - >-
        A share is taken of what the rest would have restored, and rounded down. Exactly on a
        boundary, the better share applies.
      - >-
        {% if house_rules.rest == "environment" %}
        The shares are borrowed from the Rest chapter.
        {% endif %}
      - >-
        A rest that gave nothing can be started again in the same camp. One that gave a share has
        used up that night's benefit, so going back to bed only passes the time.
      - "A disturbed night mends no Fracture, even if the party sleeps on."
      - "An interruption also ends a journey or an extended rest."

  watches:
    name: Watches and unsafe rest
    lines:
      - >-
        A night has {{ camping.watches_a_night }} watches of {{ camping.watch_hours }} hours. In an
        unsafe place, something comes on a d6 of {{ camping.unsafe_chance }} or less.
      - "Whoever is on watch then may notice it. With nobody on watch, it is a surprise."
      - >-
        {% if house_rules.rest == "rest" %}
        A heavy sleeper wakes on an Anima test against {{ tasks.wake.target }}.
        {% endif %}
    rulings:
      - >-
        A rest is unsafe in hostile land, without shelter, on a badly chosen site, or where the GM
        says so with /gm scene. The die is rolled once a night, for a random hour, and never for a
        short rest. The encounters house rule makes it rarer or more common.
      - Nobody can rest in toxic air, or in volcanic land without gear for it. A journey ends there.
      - >-
        In hostile or unsafe land, enough of those who have chosen no way to rest stay alert to fill
        the watch, the least hurt first.
      - "Omens and small hazards settle themselves; only creatures pause the rest."
      - >-
        Each character can keep up to {{ camping.most_watches }} watches. In an unsafe camp, those
        who can and have made no choice fill the gaps. On a longer night the rota starts again.
      - >-
        {% if house_rules.rest == "rest" %}
        Only light rest allows a watch, and keeping any makes the Imagination regained
        ×{{ camping.watch_imagination }}. Noise does not wake a deep sleeper.
        {% endif %}
      - >-
        Noticing an ambush is Perception against {{ tasks["detect-ambush"].target }}, rolled by the
        best of those on watch. In a short rest, everyone resting lightly is on watch.
      - "Someone who watches all night covers every watch, makes that roll, and misses their sleep."

  dreams:
    name: Dreams
    parts: [dreams]
    lines:
      - >-
        {% if house_rules.rest == "rest" %}
        Light rest brings no dreams. In the other modes the GM chooses, or a d6 does.
        {% endif %}
      - >-
        {% if house_rules.rest == "rest" %}
        • Heavy: {{ resting.regimes.rest.long.heavy.dream_die }}.
        {% endif %}
      - >-
        {% if house_rules.rest == "rest" %}
        • Deep: {{ resting.regimes.rest.long.deep.dream_die }}.
        {% endif %}
      - >-
        {% if house_rules.rest == "exploration" %}
        This campaign's rest rule rolls for no dreams, but the GM can send them.
        {% endif %}
      - >-
        {% if house_rules.rest == "environment" %}
        This campaign's rest rule rolls for no dreams, but the GM can send them.
        {% endif %}
      - >-
        A dream goes to its dreamer and the GM; the party learns only that there was one. It draws
        on /dream anchors, the road and the GM's omens. Some return, and some come true.
      - >-
        Answer writes back to the GM, Share tells the party, and /dream journal keeps them all.
        /dream limits privately rules out themes, or nightmares altogether.
    rulings:
      - >-
        The die is rolled unless the GM has used /dream choose or left a dream waiting. Only the
        sleeper can see how it fell.
      - >-
        A dream changes no score, so neither do a player's limits. Deep rest makes dreams longer,
        and Drift makes them stranger.
      - >-
        Every night has its die, and the dreams of one command arrive together. Hirelings and
        mounts do not dream.

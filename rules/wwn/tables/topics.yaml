topics:
  checks:
    name: Checks and saves
    lines:
      - A check is 2d6, plus a skill, plus an attribute's modifier. It usually needs {checks.usual}.
        An untrained skill counts as {traits.heal.low}.
      - "Modifiers, from each score up: {checks.modifiers}."
      - A save is a d20 that must reach {checks.save_base}, less the character's level and the better
        of two modifiers. A 1 always fails and a 20 always passes.
      - "each checks.saves: {name}: {attributes}."
    rulings:
      - Advantage rolls 3d6 and keeps the best two, or the better of two d20s. Disadvantage is the
        reverse, and one of each cancels out.
      - A new character is level {traits.level.default}, with {traits.str.default} in each attribute,
        {traits.hp.default} HP, and Survive and Notice at {traits.survive.default}.
  time:
    name: Time
    lines:
      - A day is six watches of {roads.watch_hours} hours, counted from midnight.
      - In a town, time follows the story. Nobody goes hungry or misses sleep there.
    rulings:
      - The day's food and water fall due when the party beds down, or at 08:00 if it never does.
  travel:
    name: Travel
    lines:
      - A hex is 12 miles across. /travel crosses one, and the watches that takes depend on the pace.
      - "each paces: {name}: {watches} a hex, with an encounter on {encounter} in 6. {text}"
      - After {roads.free_watches} watches of hustling, any travel costs {roads.stress} Stress an hour
        until the party sleeps.
      - With a mount for everyone, hustling is {roads.mount_speed} times as fast. Past those watches,
        each mount takes {roads.mount_damage} damage for each hour of it.
      - An encounter takes {roads.encounter_minutes:time} unless the GM says otherwise.
    rulings:
      - A journey of days marches {roads.usual_watches} watches a day, or up to {roads.most_watches} if
        told to. Progress through a hex carries over, and terrain does not change it.
      - Encounter chances are for each hex, and come halfway across it. Wildlife has its own die,
        {paces.foraging.wildlife} in 6 at a foraging pace.
      - Navigation is Wisdom/Survive against {roads.navigation}, and is not rolled on a road or with a
        guide. Failing wastes the watch; on a map it is secret, and veers into a neighbouring hex.
  exploring:
    name: Exploring a hex
    lines:
      - For each hex crossed cautiously, the best at Wisdom/Craft or Wisdom/Notice tries for a route
        map, and the best at Wisdom/Notice looks for a site.
      - A hex that the GM has not marked holds {roads.sites} sites.
    rulings:
      - A route map needs {roads.route_map} and a site {roads.discovery}. On a map, a route map also
        charts the hexes around, and shows a lost party its mistake.
      - Cautious travel meets the first need that the camp lacks, or the one chosen in /camp.
  foraging:
    name: Foraging
    lines:
      - Half a day's search is Wisdom/Survive against the land. A full day changes that by
        {foraging.full_day:signed}, and each further day in one hex by {foraging.each_further_day:signed}.
      - "each terrains: {name}: {forage}"
      - It finds {foraging.finds} units plus the foragers' total Survive, from {foraging.least} to
        {foraging.most}. A unit is a day's food or water for one, or a night's firewood.
      - Foraged food spoils in {foraging.spoils_in_days} days, so it is eaten first.
    rulings:
      - Half a day is {foraging.half_day_hours} hours. Water is free except in desert, wastes, volcanic
        land and at sea, and wood is free except there and on tundra or a lake.
      - A foraging pace rolls once a hex. It multiplies food and water by {foraging.pace_factor} after
        the cap, but not firewood.
  tracking:
    name: Tracking
    lines:
      - "Wisdom/Survive, against a difficulty set by the tracks' age in hours: {tracks.by_age}."
      - "It changes with the conditions: {tracks.when}."
    rulings:
      - All of these numbers are Wayfare's. The difficulty stays from {tracks.easiest} to
        {tracks.hardest}. A trail is rolled again after {tracks.follow_minutes:time}, and a lost one
        after {tracks.retry_minutes:time}.
  weather:
    name: Weather
    lines:
      - The weather is a d12, rolled at 08:00 and 20:00. It changes no roll.
      - Storms, thunderstorms, hail, and cold or frozen climates make a night harsh.
    rulings:
      - Predicting the next spell is Wisdom/Survive against {skies.prediction}, rolled in secret.
  camp:
    name: Camp and privation
    lines:
      - A camp needs food, water, shelter and fire. For each that is not supplied, someone rolls
        Wisdom/Survive, against {nights.camping} for shelter and fire and against the land's foraging
        difficulty for food and water.
      - "System Strain for going without, on the first day and on each after: food {nights.hunger},
        water {nights.thirst}. No shelter or no fire costs {nights.harsh_strain} on a harsh night."
      - Any lack blocks that night's recovery.
      - Strain cannot pass Constitution. Privation beyond that forces a Physical save, which leaves the
        character helpless on a pass and dying on a failure.
    rulings:
      - A tent is shelter for all, and mounts graze. The helpless get up after a night with every need
        met. The GM confirms any death.
  rest:
    name: Rest
    lines:
      - A short rest takes {nights.short_minutes:time}. In a dangerous place someone must stand sentry,
        and gets no rest.
      - Whoever rested can give first aid, prepare spells, translate {nights.translations} spell, and
        attune to or give up one item, up to {nights.attunements} plus Magic.
      - First aid heals {nights.first_aid} plus Heal for {nights.first_aid_strain} Strain, and fails at
        the maximum.
      - A night's rest takes {nights.hours} hours and allows all that too. Warm and fed, a character
        regains HP equal to their level, unless Frail, and loses {nights.strain_relief} Strain. Indoors
        in a town they lose Stress equal to their level.
    rulings:
      - A night outside a town has an encounter on {nights.encounter} in 6. The GM says whether the
        party sleeps on; an interrupted night restores nothing.
      - A night does good once from one 08:00 to the next. Untrained in Magic, the limit is
        {nights.attunements} items.
  sleeplessness:
    name: Skipped nights
    lines:
      - "Each night skipped in a row costs both Stress and Strain: {nights.skipped}."
      - From night {nights.saves_from}, each also calls for a Physical and a Mental save. Failing one
        gives disadvantage with its attributes, and failing both means collapse.
    rulings:
      - A night counts as skipped after 24 hours awake. One roll gives both Stress and Strain.
      - Physical hinders Strength, Dexterity and Constitution, and Mental the other three. A night's
        sleep ends both.
  dungeons:
    name: Dungeons
    lines:
      - A turn is {dungeons.turn_minutes:time}, and something wanders by on {dungeons.wandering} in 6.
      - A torch burns for {gear.torch.burns} turns, and a flask of lantern oil for {gear.lantern-oil.burns}.
    rulings:
      - Lights burn and wanderers come however the time is spent, except that a night's rest has only
        its one check. The party is warned a turn before a light fails.
  death:
    name: Death
    lines:
      - The dead can be raised for {dungeons.resurrection_days} days. The GM is told when that runs out.
      - Meanwhile /character stand-in rolls a d30 for someone to play.
    rulings:
      - A stand-in is a new character with one good attribute and one trained skill.

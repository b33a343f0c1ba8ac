topics:
  travel:
    name: Travel
    lines:
      - "A day's march is {roads.day_hours} hours."
      - "each paces: {name}: {miles} miles a day. {effects_text}"

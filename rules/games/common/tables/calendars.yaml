calendars:
  gregorian:
    name: Gregorian
    week: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    months:
      - {name: January, days: 31}
      - {name: February, days: 28, leap: {every: [4, 400], but_not: 100}}
      - {name: March, days: 31}
      - {name: April, days: 30}
      - {name: May, days: 31}
      - {name: June, days: 30}
      - {name: July, days: 31}
      - {name: August, days: 31}
      - {name: September, days: 30}
      - {name: October, days: 31}
      - {name: November, days: 30}
      - {name: December, days: 31}
    seasons:
      - {name: Spring, month: March, day: 20}
      - {name: Summer, month: June, day: 21}
      - {name: Autumn, month: September, day: 22}
      - {name: Winter, month: December, day: 21}
    # The mean month, counted from the new moon of 6 January 2000 at 18:14.
    moons: [{name: The Moon, cycle: 29.530589, shift: 730124.76}]
    starts: {year: 2000, month: April, day: 15}

  # Every month begins on a Firstday, so a date tells its weekday.
  drovers:
    name: The Drovers' Year
    week: [Firstday, Ploughday, Millday, Midweek, Forgeday, Marketday, Restday]
    months:
      - {name: Thaw, days: 28}
      - {name: Lambing, days: 28}
      - {name: Blossom, days: 28}
      - {name: Drovetide, days: 7, festival: true}
      - {name: Shearing, days: 28}
      - {name: Haytime, days: 28}
      - {name: Swelter, days: 28}
      - {name: Sheaftide, days: 7, festival: true}
      - {name: Gleaning, days: 28}
      - {name: Russet, days: 28}
      - {name: Salting, days: 28}
      - {name: Lanterntide, days: 7, festival: true}
      - {name: Rime, days: 28}
      - {name: Deepsnow, days: 28}
      - {name: Wolfmonth, days: 28}
      - {name: Hearthtide, days: 7, festival: true}
      - {name: Year's End, days: 1, festival: true, outside_week: true}
      - {name: Stray Day, days: 0, leap: {every: 4}, festival: true, outside_week: true}
    seasons:
      - {name: Spring, month: Thaw, sunrise: "06:00", sunset: "18:00"}
      - {name: Summer, month: Shearing, sunrise: "03:45", sunset: "20:15"}
      - {name: Autumn, month: Gleaning, sunrise: "06:00", sunset: "18:00"}
      - {name: Winter, month: Rime, sunrise: "08:30", sunset: "15:30"}
    moons:
      - {name: The Ewe, cycle: 29.5, shift: 9}
    starts: {year: 412, month: Lambing, day: 15}

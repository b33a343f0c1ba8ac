starting_calendar: drovers

# The 2024 table of vehicles. Room is its crew and passengers together, and a ton is 2,000 lb.
boating:
  source: >-
    The canoe, the raft and the room that a mount takes are Wayfare's own. A vessel's room is its crew
    and passengers together, and only those that need hirelings run for 24 hours. Wind is left to the GM.

gear:
  rowboat: {weight: 100, price: 5000, carries: 0, vessel: {mph: 1.5, room: 4}}
  keelboat: {price: 300000, carries: 1000, vessel: {mph: 1, room: 7}}
  sailing-ship: {price: 1000000, carries: 200000, vessel: {mph: 2, room: 40}}
  warship: {name: Warship, weight: 0, price: 2500000, carries_itself: true, carries: 400000, vessel: {mph: 2.5, room: 120, rivers: false, crewed: true}}
  longship: {name: Longship, weight: 0, price: 1000000, carries_itself: true, carries: 20000, vessel: {mph: 3, room: 190, rivers: false, crewed: true}}
  galley: {name: Galley, weight: 0, price: 3000000, carries_itself: true, carries: 300000, vessel: {mph: 4, room: 80, rivers: false, crewed: true}}

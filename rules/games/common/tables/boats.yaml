# Wayfare's own rulings, for games whose books are silent. The others lay their own over them.
boating:
  heights: {ocean: 0, coast: 2, swamp: 2, hills: 4, mountains: 5, volcanic: 5}
  source: This game's books give no vessels, so all of these numbers are Wayfare's own. A pack can change them.

features:
  afloat: {name: Afloat}
  downstream: {name: Going downstream, tags: [signposted]}

gear:
  canoe: {name: Canoe, also: [kayak], weight: 60, price: 2500, carries: 100, vessel: {mph: 2, room: 2}}
  rowboat: {name: Rowboat, also: [boat, rowing-boat, dinghy, skiff], weight: 100, price: 5000, carries: 300, vessel: {mph: 1.5, room: 4}}
  raft: {name: Raft, weight: 0, price: 500, carries_itself: true, carries: 500, vessel: {mph: 0.5, room: 8}}
  keelboat: {name: Keelboat, also: [barge, riverboat], weight: 0, price: 300000, carries_itself: true, carries: 1000, vessel: {mph: 1, room: 7}}
  sailing-ship: {name: Sailing ship, also: [ship, sailboat], weight: 0, price: 1000000, carries_itself: true, carries: 200000, vessel: {mph: 2, room: 40, rivers: false, crewed: true}}

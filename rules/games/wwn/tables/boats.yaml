# The common rulings, in points of encumbrance and on a silver standard.
gear:
  canoe: {weight: 7, price: 250, carries: 12}
  rowboat: {weight: 12, price: 500, carries: 36}
  raft: {price: 50, carries: 60}
  keelboat: {price: 30000, carries: 125}
  sailing-ship: {price: 100000, carries: 25000}

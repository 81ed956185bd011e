format: 1
game: puzzle
name: first-cloud
idea: balance
ground: {left: -60, right: 60}
supply:
  - {name: cloud, piece: white-cloud}
  - {name: foal, piece: foal}
goal: tower
solution:
  - {name: cloud, drop_at: 0}
  - {name: foal, drop_at: 0}

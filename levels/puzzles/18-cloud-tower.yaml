format: 1
game: puzzle
name: cloud-tower
idea: balance
ground: {left: -32, right: 32}
supply:
  - {name: blue-cloud, piece: blue-cloud}
  - {name: foal, piece: foal}
  - {name: plank, box: [70, 10]}
  - {name: white-cloud, piece: white-cloud}
goal: {star: [14, 100]}
solution:
  - {name: white-cloud, drop_at: 0}
  - {name: plank, drop_at: 0}
  - {name: blue-cloud, drop_at: 0}
  - {name: foal, drop_at: 0}

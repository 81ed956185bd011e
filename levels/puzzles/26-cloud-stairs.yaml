format: 1
game: puzzle
name: cloud-stairs
idea: overhang
ground: {left: -150, right: 0}
supply:
  - {name: cloud, piece: blue-cloud}
  - {name: first, box: [110, 14]}
  - {name: second, box: [110, 14]}
  - {name: third, box: [110, 14]}
goal: {reach: 76}
solution:
  - {name: first, drop_at: -42}
  - {name: second, drop_at: -22}
  - {name: third, drop_at: 8}
  - {name: cloud, drop_at: 50}

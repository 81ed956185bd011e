format: 1
game: puzzle
name: cloud-sandwich
idea: wide-base
ground: {left: -36, right: 36}
supply:
  - {name: board, box: [70, 10]}
  - {name: foal, piece: foal}
  - {name: plank, box: [110, 14]}
  - {name: white-cloud, piece: white-cloud}
goal: {shake: 0.3}
solution:
  - {name: plank, drop_at: 0}
  - {name: white-cloud, drop_at: 0}
  - {name: board, drop_at: 0}
  - {name: foal, drop_at: 0}

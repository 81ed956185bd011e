format: 1
game: puzzle
name: little-stool
idea: balance
ground: {left: -22, right: 22}
supply:
  - {name: foal, piece: foal}
  - {name: plank, box: [80, 14]}
goal: tower
solution:
  - {name: plank, drop_at: 0}
  - {name: foal, drop_at: 0}

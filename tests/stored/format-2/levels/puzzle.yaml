format: 1
game: puzzle
supply:
  - {name: block, box: [60, 20]}
  - {name: ball, circle: {radius: 12}}
goal: tower
solution:
  - {name: block, drop_at: 0}
  - {name: ball, drop_at: 0}

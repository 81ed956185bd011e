format: 1
game: puzzle
name: chick
idea: balance
ground: {left: -16, right: 16}
supply:
  - {name: chick, piece: chick}
  - {name: plank, box: [200, 14]}
goal: {star: [78, 84]}
solution:
  - {name: plank, drop_at: 0}
  - {name: chick, drop_at: 76}

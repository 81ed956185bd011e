format: 1
game: puzzle
name: diving-board
idea: counterweight
ground: {left: -130, right: 0}
supply:
  - {name: foal, piece: foal}
  - {name: plank, box: [180, 10]}
  - {name: unicorn, piece: unicorn}
goal: {reach: 87}
solution:
  - {name: plank, drop_at: -12}
  - {name: unicorn, drop_at: -62}
  - {name: foal, drop_at: 66}

format: 1
game: puzzle
name: diving-board
idea: counterweight
ground: {left: -130, right: 0}
supply:
  - {name: cloud, piece: white-cloud}
  - {name: plank, box: [160, 10]}
  - {name: unicorn, piece: unicorn}
goal: {reach: 93}
solution:
  - {name: plank, drop_at: -10}
  - {name: unicorn, drop_at: -54}
  - {name: cloud, drop_at: 58}

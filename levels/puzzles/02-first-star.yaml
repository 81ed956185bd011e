format: 1
game: puzzle
name: first-star
idea: balance
ground: {left: -100, right: 100}
supply:
  - {name: block, box: [150, 30]}
  - {name: unicorn, piece: unicorn}
goal: {star: [0, 62]}
solution:
  - {name: block, drop_at: 0}
  - {name: unicorn, drop_at: 0}

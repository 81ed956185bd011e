format: 1
game: puzzle
name: first-star
idea: balance
ground: {left: -100, right: 100}
supply:
  - {name: block, box: [110, 30]}
  - {name: unicorn, piece: unicorn}
goal: {star: [22, 90]}
solution:
  - {name: block, drop_at: 0}
  - {name: unicorn, drop_at: 0}

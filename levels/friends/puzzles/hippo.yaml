format: 1
game: puzzle
name: hippo
idea: counterweight
ground: {left: -100, right: 0}
supply:
  - {name: hippo, piece: hippo}
  - {name: plank, box: [170, 12]}
  - {name: unicorn, piece: unicorn}
goal: {star: [92, 60]}
solution:
  - {name: plank, drop_at: -10}
  - {name: hippo, drop_at: -68}
  - {name: unicorn, drop_at: 42}

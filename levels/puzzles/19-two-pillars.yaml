format: 1
game: puzzle
name: two-pillars
idea: bridging
ground: {left: -70, right: 70}
supply:
  - {name: left, box: [26, 60]}
  - {name: plank, box: [130, 12]}
  - {name: right, box: [26, 60]}
  - {name: unicorn, piece: unicorn}
goal: {star: [33, 145]}
solution:
  - {name: left, drop_at: -42}
  - {name: right, drop_at: 42}
  - {name: plank, drop_at: 0}
  - {name: unicorn, drop_at: 0}

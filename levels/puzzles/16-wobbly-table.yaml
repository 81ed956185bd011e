format: 1
game: puzzle
name: wobbly-table
idea: wide-base
ground: {left: -32, right: 32}
supply:
  - {name: foal, piece: foal}
  - {name: plank, box: [180, 14]}
  - {name: unicorn, piece: unicorn}
goal: {shake: 0.3}
solution:
  - {name: plank, drop_at: 0}
  - {name: unicorn, drop_at: -30}
  - {name: foal, drop_at: 62, flip: true}

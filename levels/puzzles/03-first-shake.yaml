format: 1
game: puzzle
name: first-shake
idea: wide-base
ground: {left: -160, right: 160}
supply:
  - {name: foal, piece: foal}
  - {name: unicorn, piece: unicorn}
goal: {shake: 0.2}
solution:
  - {name: unicorn, drop_at: -45}
  - {name: foal, drop_at: 60, flip: true}

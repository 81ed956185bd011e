format: 1
game: puzzle
name: first-shake
idea: wide-base
ground: {left: -120, right: 120}
supply:
  - {name: unicorn, piece: unicorn}
  - {name: foal, piece: foal}
goal: {shake: 0.2}
solution:
  - {name: unicorn, drop_at: -45}
  - {name: foal, drop_at: 60, flip: true}

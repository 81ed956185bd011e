format: 1
game: puzzle
name: crab
idea: nesting
ground: {left: -40, right: 40}
supply:
  - {name: crab, piece: crab}
  - {name: ball, circle: {radius: 20}}
goal: {shake: 0.35}
solution:
  - {name: crab, drop_at: 0}
  - {name: ball, drop_at: 0}

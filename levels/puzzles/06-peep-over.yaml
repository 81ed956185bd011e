format: 1
game: puzzle
name: peep-over
idea: overhang
ground: {left: -150, right: 0}
supply:
  - {name: foal, piece: foal}
  - {name: plank, box: [130, 14]}
goal: {reach: 42}
solution:
  - {name: plank, drop_at: -16}
  - {name: foal, drop_at: -40}

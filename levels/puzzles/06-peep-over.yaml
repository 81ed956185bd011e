format: 1
game: puzzle
name: peep-over
idea: overhang
ground: {left: -200, right: 0}
supply:
  - {name: cloud, piece: white-cloud}
goal: {reach: 28}
solution:
  - {name: cloud, drop_at: -7}

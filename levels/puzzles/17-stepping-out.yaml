format: 1
game: puzzle
name: stepping-out
idea: overhang
ground: {left: -150, right: 0}
supply:
  - {name: lower, box: [110, 16]}
  - {name: upper, box: [110, 16]}
goal: {reach: 59}
solution:
  - {name: lower, drop_at: -34}
  - {name: upper, drop_at: 10}

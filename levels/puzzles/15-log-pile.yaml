format: 1
game: puzzle
name: log-pile
idea: nesting
ground: {left: -63, right: 63}
pieces:
  - {box: [12, 22], at: [-57, 11], fixed: true}
  - {box: [12, 22], at: [57, 11], fixed: true}
supply:
  - {name: left, circle: {radius: 22}}
  - {name: right, circle: {radius: 22}}
  - {name: top, circle: {radius: 22}}
goal: {star: [0, 82]}
solution:
  - {name: left, drop_at: -25.5}
  - {name: right, drop_at: 25.5}
  - {name: top, drop_at: 0}

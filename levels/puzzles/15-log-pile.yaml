format: 1
game: puzzle
name: log-pile
idea: nesting
ground: {left: -60, right: 60}
pieces:
  - {box: [12, 22], at: [-54, 11], fixed: true}
  - {box: [12, 22], at: [54, 11], fixed: true}
supply:
  - {name: left, circle: {radius: 22}}
  - {name: right, circle: {radius: 22}}
  - {name: top, circle: {radius: 22}}
goal: {star: [0, 84]}
solution:
  - {name: left, drop_at: -24}
  - {name: right, drop_at: 24}
  - {name: top, drop_at: 0}

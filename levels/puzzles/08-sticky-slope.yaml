format: 1
game: puzzle
name: sticky-slope
idea: friction
ground: {left: -70, right: 70}
pieces:
  - {polygon: [[-70, 0], [70, 0], [-70, 42]], at: [0, 0], fixed: true}
supply:
  - {name: ice, box: [30, 22], friction: 0.05}
  - {name: rubber, box: [40, 22], friction: 1}
goal: all
solution:
  - {name: rubber, drop_at: 25}
  - {name: ice, drop_at: -14}

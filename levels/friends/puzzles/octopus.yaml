format: 1
game: puzzle
name: octopus
idea: friction
ground: {left: -70, right: 70}
pieces:
  - {name: rock, polygon: [[-70, 0], [70, 0], [70, 88]], at: [0, 0], colour: '#b9b2d8', fixed: true}
supply:
  - {name: octopus, piece: octopus}
  - {name: box, box: [36, 18]}
goal: {star: [-22, 118]}
solution:
  - {name: octopus, drop_at: 5, angle: 30}
  - {name: box, drop_at: -15, angle: 30}

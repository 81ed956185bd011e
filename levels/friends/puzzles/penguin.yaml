format: 1
game: puzzle
name: penguin
idea: friction
ground: {left: -112, right: 122}
pieces:
  - {name: slope, polygon: [[-110, 0], [110, 0], [110, 4], [-110, 32]], at: [0, 0], colour: '#eef7ff', fixed: true}
  - {name: igloo, polygon: [[100, 4], [110, 4], [110, 72], [26, 72], [26, 62], [100, 62]], at: [0, 0], colour: '#cfe9fb', fixed: true}
supply:
  - {name: penguin, piece: penguin}
goal: {star: [86, 30]}
solution:
  - {name: penguin, drop_at: -16}

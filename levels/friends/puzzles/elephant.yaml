format: 1
game: puzzle
name: elephant
idea: bridging
ground: {left: -50, right: 50}
pieces:
  - {name: tent, polygon: [[-19, 0], [19, 0], [0, 28]], at: [0, 0], colour: '#f58fb5', fixed: true}
supply:
  - {name: elephant, piece: elephant}
  - {name: foal, piece: foal}
goal: {star: [8, 108]}
solution:
  - {name: elephant, drop_at: 9}
  - {name: foal, drop_at: -4}

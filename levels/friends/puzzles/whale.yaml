format: 1
game: puzzle
name: whale
idea: counterweight
ground: {left: -105, right: 50}
pieces:
  - {name: rock, polygon: [[-102, 0], [-62, 0], [-66, 24], [-98, 24]], at: [0, 0], colour: '#b9b2d8', fixed: true}
supply:
  - {name: whale, piece: whale}
  - {name: pearl, circle: {radius: 15}, density: 4, colour: '#fff4fa'}
goal: {star: [12, 67]}
solution:
  - {name: whale, drop_at: 0}
  - {name: pearl, drop_at: -20}

format: 1
game: puzzle
name: mouse
idea: wide-base
ground: {left: -66, right: 66}
pieces:
  - {name: hill, polygon: [[-66, 0], [66, 0], [66, 44]], at: [0, 0], colour: '#9fdc9a', fixed: true}
supply:
  - {name: mouse, piece: mouse}
  - {name: candle, box: [20, 75], colour: '#f7a8c9'}
goal: {star: [0, 132]}
solution:
  - {name: mouse, drop_at: 0, angle: 15}
  - {name: candle, drop_at: 0}

format: 1
game: puzzle
name: hedgehog
idea: balance
ground: {left: -112, right: 122}
pieces:
  - {name: burrow, polygon: [[100, 0], [110, 0], [110, 66], [20, 66], [20, 56], [100, 56]], at: [0, 0], colour: '#9fdc9a', fixed: true}
supply:
  - {name: hedgehog, piece: hedgehog}
  - {name: ramp, polygon: [[0, 0], [80, 0], [0, 16]], colour: '#f3a98c'}
goal: {star: [84, 22]}
solution:
  - {name: ramp, drop_at: -70}
  - {name: hedgehog, drop_at: -60}

format: 1
game: puzzle
name: giraffe
idea: balance
ground: {left: -45, right: 45}
supply:
  - {name: giraffe, piece: giraffe}
  - {name: crate, box: [70, 30], colour: '#f3cf9b'}
goal: {star: [14, 154]}
solution:
  - {name: crate, drop_at: 0}
  - {name: giraffe, drop_at: 3}

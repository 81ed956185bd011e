format: 1
game: puzzle
name: dachshund
idea: bridging
ground: {left: -80, right: 80}
pieces:
  - {name: left, box: [30, 60], at: [-61, 30], colour: '#f3a98c', fixed: true}
  - {name: right, box: [30, 60], at: [61, 30], colour: '#f3a98c', fixed: true}
supply:
  - {name: dachshund, piece: dachshund}
  - {name: foal, piece: foal}
goal: {star: [8, 140]}
solution:
  - {name: dachshund, drop_at: 10}
  - {name: foal, drop_at: -5}

format: 1
game: puzzle
name: little-bridge
idea: bridging
ground: {left: -75, right: 75}
pieces:
  - {box: [30, 60], at: [-55, 30], fixed: true}
  - {box: [30, 60], at: [55, 30], fixed: true}
supply:
  - {name: foal, piece: foal}
  - {name: plank, box: [130, 12]}
goal: {star: [4, 117]}
solution:
  - {name: plank, drop_at: 0}
  - {name: foal, drop_at: -10}

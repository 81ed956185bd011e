format: 1
game: puzzle
name: long-bridge
idea: bridging
ground: {left: -110, right: 110}
pieces:
  - {box: [50, 80], at: [-85, 40], fixed: true}
  - {box: [50, 80], at: [85, 40], fixed: true}
supply:
  - {name: cloud, piece: white-cloud}
  - {name: foal, piece: foal}
  - {name: left, box: [80, 14]}
  - {name: middle, box: [96, 12]}
  - {name: right, box: [80, 14]}
  - {name: twin, piece: foal}
goal: {star: [0, 134]}
solution:
  - {name: left, drop_at: -72}
  - {name: right, drop_at: 72}
  - {name: foal, drop_at: -92}
  - {name: twin, drop_at: 92, flip: true}
  - {name: middle, drop_at: 0}
  - {name: cloud, drop_at: 0}

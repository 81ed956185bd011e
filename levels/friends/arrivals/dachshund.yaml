format: 1
ground: {left: -150, right: 150}
pieces:
  - {box: [24, 50], at: [-118, 25], fixed: true}
  - {box: [24, 50], at: [0, 25], fixed: true}
  - {box: [24, 50], at: [118, 25], fixed: true}
  - {name: cloud, piece: white-cloud, at: [-59, 100]}
  - {name: dachshund, piece: dachshund, at: [66, 95]}

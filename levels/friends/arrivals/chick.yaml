format: 1
ground: {left: -190, right: 190}
pieces:
  - {box: [34, 40], at: [-75, 20], fixed: true}
  - {box: [34, 40], at: [75, 20], fixed: true}
  - {box: [140, 12], at: [-75, 46]}
  - {box: [140, 12], at: [75, 46]}
  - {name: cloud, piece: white-cloud, at: [-125, 68]}
  - {name: chick, piece: chick, at: [125, 85]}

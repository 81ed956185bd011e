format: 1
ground: {left: -175, right: 175}
pieces:
  - {polygon: [[-170, 0], [170, 0], [170, 46], [40, 8], [-40, 8], [-170, 46]], at: [0, 0], fixed: true}
  - {name: cloud, piece: white-cloud, at: [130, 56], angle: 16}
  - {name: penguin, piece: penguin, at: [-120, 56], angle: -16}

format: 1
ground: {left: -190, right: 190}
pieces:
  - {polygon: [[-125, 0], [125, 0], [0, 85]], at: [0, 0], fixed: true}
  - {name: cloud, piece: white-cloud, at: [-50, 75], angle: 34}
  - {name: octopus, piece: octopus, at: [55, 82], angle: -34}

format: 1
ground: {left: -110, right: 110}
pieces:
  - {name: cloud-0, piece: white-cloud, at: [-45, 15]}
  - {name: cloud-1, piece: white-cloud, at: [-45, 45]}
  - {name: cloud-2, piece: white-cloud, at: [-45, 75]}
  - {name: giraffe, piece: giraffe, at: [50, 75]}

format: 1
ground: {left: -130, right: 130}
pieces:
  - {polygon: [[-19, 0], [19, 0], [0, 28]], at: [-65, 0], fixed: true}
  - {polygon: [[-19, 0], [19, 0], [0, 28]], at: [50, 0], fixed: true}
  - {name: cloud, piece: white-cloud, at: [-75, 60]}
  - {name: elephant, piece: elephant, at: [59, 70]}

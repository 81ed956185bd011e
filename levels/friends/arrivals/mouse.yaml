format: 1
ground: {left: -160, right: 160}
pieces:
  - {polygon: [[-60, 0], [60, 0], [60, 40]], at: [-50, 0], fixed: true}
  - {polygon: [[-60, 0], [60, 0], [60, 40]], at: [85, 0], fixed: true}
  - {name: mouse, piece: mouse, at: [80, 37], angle: 18.4}
  - {box: [20, 75], at: [-35, 70]}
  - {box: [20, 75], at: [85, 96]}

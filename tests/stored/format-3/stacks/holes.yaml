format: 1
friction: 0.5
pieces:
  - {name: frame, box: [80, 40], holes: [[[10, -10], [30, -10], [30, 10], [10, 10]]], at: [0, 20], colour: "#cd853f"}
  - {name: roly, circle: {radius: 20}, centre: [0, -8], at: [100, 20]}
  - {name: tile, polygon: [[0, 0], [4, 0], [0, 3]], width: 20, drop_at: -30}

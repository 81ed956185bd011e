format: 1
ground: {left: -130, right: 130}
pieces:
  - {polygon: [[-20, 0], [20, 0], [3, 16], [-3, 16]], at: [0, 0], fixed: true}
  - {box: [220, 10], at: [0, 21.6], angle: 8, friction: 2}
  - {name: unicorn, piece: unicorn, drop_at: -66, angle: 8}
  - {name: hippo, piece: hippo, at: [60, 54], angle: 8}

format: 1
ground: {left: -100, right: 100}
pieces:
  - {name: whale, piece: whale, at: [0, 42], angle: -50}

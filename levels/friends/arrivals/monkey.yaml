format: 1
ground: {left: -90, right: 90}
pieces:
  - {circle: {radius: 5}, at: [0, 125], fixed: true}
  - {name: monkey, piece: monkey, at: [32, 100]}

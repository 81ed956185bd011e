format: 1
friction: 0.5
ground: {left: -200, right: 150, friction: 0.8}
meta: {by: Zoë, tries: 3}
pieces:
  - {name: post, box: [20, 40], at: [-100, 20], fixed: true}
  - {name: base, box: [20, 80], at: [0, 10], angle: 90, density: 2, friction: 0.7}
  - {name: roof, polygon: [[-30, 0], [30, 0], [0, 30]], drop_at: 5, colour: blue}
  - {piece: foal, drop_at: 100, flip: true}

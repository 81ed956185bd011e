format: 1
units: cm
depth: 2
pieces:
  - {name: plank, box: [20, 1], mass: 30, drop_at: 0}
  - {name: ball, circle: {radius: 1.5}, drop_at: -5}
  - {name: roof, svg: toys.svg#roof, drop_at: 4}
loads:
  - {on: plank, at: [9, 1], newtons: [0, -0.1]}

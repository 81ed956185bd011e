# Five blocks, not quite in line, and a roof.
format: 1
pieces:
  - {box: [50, 30], drop_at: 0}
  - {box: [50, 30], drop_at: 3}
  - {box: [50, 30], drop_at: -2}
  - {box: [50, 30], drop_at: 4}
  - {box: [50, 30], drop_at: 1}
  - {name: roof, polygon: [[-25, 0], [25, 0], [0, 30]], drop_at: 1}

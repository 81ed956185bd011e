format: 1
friction: 0.5
ground: {castle: {outline: [[-110, 0], [110, 0], [110, 50], [-110, 50]], colour: green}}
pieces:
  - {name: cube, box: [30, 30], at: [-40, 65]}
  - {name: cloud, piece: white-cloud, at: [50, 62.020078863]}

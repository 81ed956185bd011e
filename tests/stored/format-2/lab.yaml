format: 1
friction: 0.5
pieces:
  - {name: ball, circle: {radius: 15}, at: [-50, 15]}
  - {name: drawn, polygon: [[-30, 0], [30, 0], [30, 30], [-30, 30]], at: [20, 0], ink: ["red 30 50,50 950,50 500,450"]}

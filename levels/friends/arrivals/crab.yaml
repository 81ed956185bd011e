format: 1
ground: {left: -200, right: 200}
pieces:
  - {name: cloud, piece: white-cloud, drop_at: -60}
  - {name: crab, piece: crab, drop_at: 60}
  - {circle: {radius: 20}, at: [-90, 90]}
  - {circle: {radius: 20}, at: [55, 130]}

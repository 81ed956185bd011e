format: 1
game: puzzle
name: ball-bridge
idea: bridging
ground: {left: -90, right: 90}
pieces:
  - {polygon: [[-24, 0], [24, 0], [24, 34], [0, 18], [-24, 34]], at: [-55, 0], fixed: true}
  - {polygon: [[-24, 0], [24, 0], [24, 34], [0, 18], [-24, 34]], at: [55, 0], fixed: true}
supply:
  - {name: foal, piece: foal}
  - {name: left, circle: {radius: 18}}
  - {name: plank, box: [150, 12]}
  - {name: right, circle: {radius: 18}}
goal: {star: [0, 104]}
solution:
  - {name: left, drop_at: -55}
  - {name: right, drop_at: 55}
  - {name: plank, drop_at: 0}
  - {name: foal, drop_at: 0}

format: 1
game: puzzle
name: roly-poly
idea: friction
ground: {left: -90, right: 90}
pieces:
  - {polygon: [[-90, 0], [90, 0], [90, 10], [-90, 42]], at: [0, 0], fixed: true}
supply:
  - {name: ball, circle: {radius: 24}, density: 0.3}
  - {name: stopper, box: [40, 30], friction: 1}
goal: {star: [-42, 90]}
solution:
  - {name: stopper, drop_at: 0}
  - {name: ball, drop_at: -42}

format: 1
game: puzzle
name: ice-lolly
idea: friction
ground: {left: -34, right: 34}
supply:
  - {name: foal, piece: foal}
  - {name: ice, box: [58, 26], friction: 0.05}
  - {name: mat, box: [56, 10], friction: 1}
  - {name: tray, polygon: [[-42, 0], [42, 0], [42, 24], [34, 24], [34, 10], [-34, 10], [-34, 24],
     [-42, 24]], friction: 1}
goal: {shake: 0.15}
solution:
  - {name: tray, drop_at: 0}
  - {name: ice, drop_at: 0}
  - {name: mat, drop_at: 0}
  - {name: foal, drop_at: 0}

format: 1
game: puzzle
name: ice-rink
idea: friction
ground: {left: -70, right: 70}
pieces:
  - {polygon: [[-70, 0], [70, 0], [-70, 30]], friction: 0.05, at: [0, 0], fixed: true}
supply:
  - {name: foal, piece: foal}
  - {name: rubber, polygon: [[-45, 19.3], [45, 0], [45, 30], [-45, 30]], friction: 2}
goal: {star: [19, 80]}
solution:
  - {name: rubber, drop_at: 10}
  - {name: foal, drop_at: 5}

format: 1
game: puzzle
name: egg-cup
idea: nesting
ground: {left: -16, right: 16}
supply:
  - {name: ball, polygon: [[17, 0], [15.7, 6.5], [12, 12], [6.5, 15.7], [0, 17], [-6.5, 15.7],
     [-12, 12], [-15.7, 6.5], [-17, 0], [-15.7, -6.5], [-12, -12], [-6.5, -15.7], [0, -17],
     [6.5, -15.7], [12, -12], [15.7, -6.5]]}
  - {name: cup, polygon: [[-30, 0], [30, 0], [30, 30], [22, 30], [10, 10], [-10, 10], [-22, 30],
     [-30, 30]]}
goal: {shake: 0.2}
picture: true
solution:
  - {name: cup, drop_at: 0}
  - {name: ball, drop_at: 0}

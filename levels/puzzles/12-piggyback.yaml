format: 1
game: puzzle
name: piggyback
idea: nesting
ground: {left: -26, right: 16}
supply:
  - {name: ball, polygon: [[13, 0], [12, 5], [9.2, 9.2], [5, 12], [0, 13], [-5, 12], [-9.2, 9.2],
     [-12, 5], [-13, 0], [-12, -5], [-9.2, -9.2], [-5, -12], [0, -13], [5, -12], [9.2, -9.2],
     [12, -5]]}
  - {name: unicorn, piece: unicorn}
goal: {shake: 0.2}
solution:
  - {name: unicorn, drop_at: 0}
  - {name: ball, drop_at: -12}

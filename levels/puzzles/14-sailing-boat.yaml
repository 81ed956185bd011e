format: 1
game: puzzle
name: sailing-boat
idea: nesting
ground: {left: -26, right: 26}
supply:
  - {name: boat, polygon: [[0, 0], [30, 24], [45, 24], [45, 34], [-45, 34], [-45, 24], [-30, 24]]}
  - {name: cradle, polygon: [[-35, 0], [35, 0], [35, 34], [30, 34], [0, 10], [-30, 34], [-35, 34]]}
  - {name: unicorn, piece: unicorn}
goal: {star: [33, 117]}
picture: true
solution:
  - {name: cradle, drop_at: 0}
  - {name: boat, drop_at: 0}
  - {name: unicorn, drop_at: 0}

format: 1
game: puzzle
name: unicorn-palace
idea: bridging
ground: {left: -62, right: 62}
supply:
  - {name: arch, polygon: [[-55, 0], [-35, 0], [-35, 30], [-25, 42], [25, 42], [35, 30], [35, 0],
     [55, 0], [55, 56], [-55, 56]]}
  - {name: board, box: [84, 10]}
  - {name: cloud, piece: white-cloud}
  - {name: left, box: [24, 44]}
  - {name: plank, box: [130, 12]}
  - {name: right, box: [24, 44]}
  - {name: unicorn, piece: unicorn}
goal: {star: [33, 219]}
picture: true
solution:
  - {name: arch, drop_at: 0}
  - {name: left, drop_at: -38}
  - {name: right, drop_at: 38}
  - {name: plank, drop_at: 0}
  - {name: cloud, drop_at: 0}
  - {name: board, drop_at: 0}
  - {name: unicorn, drop_at: 0}

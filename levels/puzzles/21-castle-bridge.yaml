format: 1
game: puzzle
name: castle-bridge
idea: bridging
ground: cloud-castle
supply:
  - {name: left, box: [40, 24]}
  - {name: plank, box: [220, 12]}
  - {name: right, box: [40, 24]}
  - {name: unicorn, piece: unicorn}
goal: {star: [47, 209]}
picture: true
solution:
  - {name: left, drop_at: -90}
  - {name: right, drop_at: 90}
  - {name: plank, drop_at: 0}
  - {name: unicorn, drop_at: 14}

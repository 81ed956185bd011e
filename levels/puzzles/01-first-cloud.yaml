format: 1
game: puzzle
name: first-cloud
idea: balance
ground: {left: -150, right: 150}
supply:
  - {name: cloud, piece: white-cloud}
  - {name: foal, piece: foal}
goal: all
solution:
  - {name: cloud, drop_at: -50}
  - {name: foal, drop_at: 50}

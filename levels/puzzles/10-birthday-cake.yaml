format: 1
game: puzzle
name: birthday-cake
idea: wide-base
ground: {left: -55, right: 55}
supply:
  - {name: foal, piece: foal}
  - {name: large, box: [100, 26]}
  - {name: middle, box: [76, 26]}
  - {name: small, box: [52, 26]}
goal: {star: [14, 123]}
picture: true
solution:
  - {name: large, drop_at: 0}
  - {name: middle, drop_at: 0}
  - {name: small, drop_at: 0}
  - {name: foal, drop_at: 0}

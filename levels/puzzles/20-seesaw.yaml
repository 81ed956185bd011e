format: 1
game: puzzle
name: seesaw
idea: counterweight
ground: {left: -24, right: 24}
supply:
  - {name: cloud, piece: blue-cloud}
  - {name: foal, piece: foal}
  - {name: plank, box: [190, 16]}
  - {name: twin, piece: foal}
goal: tower
solution:
  - {name: plank, drop_at: 0}
  - {name: cloud, drop_at: 0}
  - {name: foal, drop_at: -62}
  - {name: twin, drop_at: 62, flip: true}

format: 1
game: puzzle
name: balancing-act
idea: counterweight
ground: {left: -20, right: 20}
supply:
  - {name: foal, piece: foal}
  - {name: plank, box: [270, 16]}
  - {name: twin, piece: foal}
  - {name: unicorn, piece: unicorn}
goal: tower
solution:
  - {name: plank, drop_at: 0}
  - {name: foal, drop_at: -46}
  - {name: unicorn, drop_at: 50, flip: true}
  - {name: twin, drop_at: -110}

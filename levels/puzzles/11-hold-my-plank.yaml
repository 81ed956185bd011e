format: 1
game: puzzle
name: hold-my-plank
idea: counterweight
ground: {left: -130, right: 0}
pieces:
  - {name: plank, box: [190, 10], at: [-20, 5]}
supply:
  - {name: foal, piece: foal}
  - {name: unicorn, piece: unicorn}
goal: {star: [68, 60]}
solution:
  - {name: unicorn, drop_at: -70}
  - {name: foal, drop_at: 48}

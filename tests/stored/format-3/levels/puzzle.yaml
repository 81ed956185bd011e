format: 3
game: puzzle
supply:
  - {name: wide, box: [80, 20]}
  - {name: narrow, box: [40, 20]}
goal: tower
picture: true
solution:
  - {name: wide, drop_at: 0}
  - {name: narrow, drop_at: 0}

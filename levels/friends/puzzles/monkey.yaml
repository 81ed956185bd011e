format: 1
game: puzzle
name: monkey
idea: balance
ground: {left: -70, right: 70}
pieces:
  - {name: trunk, box: [22, 120], at: [-35, 60], colour: '#c9976f', fixed: true}
  - {name: twig, circle: {radius: 5}, at: [0, 130], colour: '#c9976f', fixed: true}
supply:
  - {name: monkey, piece: monkey}
goal: {star: [2, 70]}
solution:
  - {name: monkey, drop_at: 32}

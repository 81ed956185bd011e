# The plank's centre is beyond the table. The steel weight holds it down, and the foal too.
format: 1
ground: {left: -200, right: 0}
pieces:
  - {name: plank, box: [200, 10], drop_at: 30}
  - {name: weight, box: [30, 20], drop_at: -50, density: 7.85}
  - {name: foal, piece: foal, drop_at: 100}

# Block k from the top may jut out by 1/(2k) of its length. These go 95% of the way,
# which puts the top block wholly beyond the table.
format: 1
ground: {left: -200, right: 0}
pieces:
  - {box: [50, 15], drop_at: -21.04}
  - {box: [50, 15], drop_at: -16.29}
  - {box: [50, 15], drop_at: -10.35}
  - {box: [50, 15], drop_at: -2.44}
  - {box: [50, 15], drop_at: 9.44}
  - {box: [50, 15], drop_at: 33.19}

format: 1
castle:
  outline:
  - [-110.0, 0.0]
  - [110.0, 0.0]
  - [110.0, 50.0]
  - [0.0, 44.0]
  - [-110.0, 50.0]
  colour: green

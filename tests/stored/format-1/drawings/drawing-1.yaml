format: 1
piece:
  outline:
  - [-30.0, 0.0]
  - [30.0, 0.0]
  - [26.0, 22.0]
  - [-26.0, 22.0]
  colour: yellow

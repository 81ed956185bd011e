format: 2
artist: fox
piece:
  outline:
  - [-30.0, 0.0]
  - [30.0, 0.0]
  - [30.0, 30.0]
  - [-30.0, 30.0]
  colour: pink
  ink: ['red fill 50,50 950,50 500,450', 'red 30 50,50 950,50 500,450 50,50', 'black 45 500,200']

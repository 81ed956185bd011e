format: 1
game: stacking
extends: standard
pieces: {unicorn: 2}

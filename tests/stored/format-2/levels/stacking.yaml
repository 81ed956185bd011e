format: 2
game: stacking
extends: standard
hand: real
skip_empty: true
retry_falls: true

# A short game with no storms, so it cannot be lost. A piece that falls is tried again.
format: 2
game: stacking
name: first-game
tiles: {white_cloud: 2, blue_cloud: 2, unicorn: 4, crystal: 4}
backs: {storm: 0, sun: 4}  # one for each cloud tile
die: [1, 1, 2, 2, 3, star]
pieces: {white_cloud: 3, blue_cloud: 3, unicorn: 4}
crystals: 5
storms_to_lose: never
stack_rosalie: true
castle: cloud-castle
hand: gentle  # gentle, free, wobble or real
skip_empty: true
retry_falls: true

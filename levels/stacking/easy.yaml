# One more storm is allowed, and Rosalie need not be stacked.
format: 2
game: stacking
name: easy
tiles: {white_cloud: 4, blue_cloud: 4, unicorn: 3, crystal: 5}
backs: {storm: 4, sun: 4}  # one for each cloud tile
die: [1, 1, 2, 2, 3, star]
pieces: {white_cloud: 5, blue_cloud: 5, unicorn: 4}
crystals: 10
storms_to_lose: 4
stack_rosalie: false
castle: cloud-castle
hand: gentle  # gentle, free, wobble or real
skip_empty: false

# The second storm ends it, and the hand wobbles.
format: 2
game: stacking
name: hard
tiles: {white_cloud: 4, blue_cloud: 4, unicorn: 3, crystal: 5}
backs: {storm: 4, sun: 4}  # one for each cloud tile
die: [1, 1, 2, 2, 3, star]
pieces: {white_cloud: 5, blue_cloud: 5, unicorn: 4}
crystals: 10
storms_to_lose: 2
stack_rosalie: true
castle: cloud-castle
hand: wobble  # gentle, free, wobble or real
skip_empty: false

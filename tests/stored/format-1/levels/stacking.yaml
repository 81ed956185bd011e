format: 1
game: stacking
name: Zoë's castle
tiles: {white_cloud: 2, blue_cloud: 2, unicorn: 1, crystal: 3}
backs: {storm: 1, sun: 3}
die: [1, 2, 3, star]
pieces: {white_cloud: 2, blue_cloud: 3, unicorn: 1}
crystals: 4
storms_to_lose: never
stack_rosalie: false
castle: cloud-castle
hand: wobble
white_cloud: {outline: [[-30, 0], [30, 0], [26, 22], [-26, 22]], colour: yellow}

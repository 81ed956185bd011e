# The purple die: up to three steps.
format: 1
game: smashy
name: medium
pairs:
  feather_arrow: 3
  cumulus_cannon: 2
  rain_bow: 2
  cloudy: 2
  unicorn_horn: 1
  rainbow_tornado: 1
  rainbow_royals: 1
  freeze_wand: 1
  glitter_guard: 1
  wall_of_fluff: 2
  sparkle_wand: 2
  glitter_hole: 2
path: {columns: 7, rows: 6}  # a space for each tile, the Mountain and the Gate
die: [1, 2, 2, 3, rock, thunder]
die_colour: purple  # blue, purple or yellow
hp: 12
shields: 0
walls: 0

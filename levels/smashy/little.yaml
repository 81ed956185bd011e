# A middling path, with the first rocks, the first Thunder and some special tiles.
format: 1
game: smashy
name: little
pairs:
  feather_arrow: 2
  cumulus_cannon: 1
  rain_bow: 1
  cloudy: 1
  unicorn_horn: 1
  rainbow_royals: 1
  freeze_wand: 1
  wall_of_fluff: 1
  sparkle_wand: 1
  glitter_hole: 1
path: {columns: 6, rows: 4}  # a space for each tile, the Mountain and the Gate
die: [1, 1, 2, rock, thunder, taunt]
die_colour: blue  # blue, purple or yellow
hp: 8
shields: 0
walls: 1

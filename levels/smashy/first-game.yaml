# A short path, a slow Smashy, no rocks and no Thunder, for the youngest.
format: 1
game: smashy
name: first-game
pairs:
  feather_arrow: 2
  cumulus_cannon: 1
  rain_bow: 1
  cloudy: 1
  unicorn_horn: 1
  wall_of_fluff: 1
path: {columns: 4, rows: 4}  # a space for each tile, the Mountain and the Gate
die: [1, 1, 1, 2, taunt, taunt]
die_colour: blue  # blue, purple or yellow
hp: 6
shields: 0
walls: 2

format: 1
game: smashy
name: Short path
pairs: {feather_arrow: 1, rainbow_royals: 1, freeze_wand: 1, glitter_guard: 1, sparkle_wand: 1}
path: {columns: 4, rows: 3}
die: [1, 2, rock, thunder, taunt]
die_colour: purple
hp: 5
shields: 2
walls: 1

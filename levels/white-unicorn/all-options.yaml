# The standard game with all four optional rules.
format: 1
game: white-unicorn
name: all-options
extends: standard
cave_stars: true
challenge: true
flying: true
troll_block: true

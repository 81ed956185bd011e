# A base to extend: the large map with kind dice, kind trolls, and no need for an exact roll.
format: 1
game: white-unicorn
name: short
extends: standard
tasks: dice
stop_early: true  # at a fountain, or before an obstacle
die: [0, 1, 3, 4, 5, 5]
winning_faces: [1, 3, 4, 5]
coin: [unicorn, unicorn, unicorn, blank]
cards: {exchange: 0, fountain: 6}
troll_cards: {lose_coin: 0, lose_wings: 0, lose_gem: 0, lose_fireball: 0}

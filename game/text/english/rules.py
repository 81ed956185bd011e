"""The picture pages of the rules: one sentence for each panel."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "button.rules": "How to play",
    "rules.stacking.roll": "Roll the die, and Rosalie hops along.",
    "rules.stacking.stack": "On a cloud or a unicorn, stack that piece.",
    "rules.stacking.crystal": "On a crystal, put one in the castle.",
    "rules.stacking.fall": "If something falls, turn over a cloud tile.",
    "rules.stacking.lose": "Too many storms, and the game is over.",
    "rules.stacking.win": "Place all the crystals and unicorns, and you all win!",
    "rules.smashy.roll": "Roll the die, and Smashy stomps along.",
    "rules.smashy.flip": "Then turn over two tiles.",
    "rules.smashy.miss": "Not a pair? They turn back. Remember them!",
    "rules.smashy.match": "A pair takes his cubes, or pushes him back.",
    "rules.smashy.lose": "Don't let him through the Rainbow Gate!",
    "rules.smashy.win": "Take all his cubes, and you all win!",
    "rules.unicorn.roll": "Roll the die, and walk either way.",
    "rules.unicorn.fountains": "Win the four treasures at the fountains.",
    "rules.unicorn.cards": "A unicorn space gives you a helpful card.",
    "rules.unicorn.trolls": "Roll the troll, and you move the trolls.",
    "rules.unicorn.obstacles": "Coin, wings and gem open the way.",
    "rules.unicorn.win": "Drop the fireball into the volcano first, and you win!",
}

"""A hint takes the keys' focus with it. Smashy's own tests hold its half of this."""

import pygame

from cloudcastle.game.protocol import Tasks
from support import unicorn_player


def test_confirm_takes_the_hinted_move_wherever_the_focus_was(window):
    table = window.open_game("white-unicorn", "standard", bots=(None, None), tasks=Tasks.DICE)

    def options():
        return window.scene.table.options

    unicorn_player.play_until(window, lambda view: view.phase == "move" and len(options()) > 2)
    hint, steps = table.hint_thought()(), len(table.session.steps)
    while window.app.controls.focus.key != "pause":
        window.key(pygame.K_TAB)
    window.key(pygame.K_h)
    window.until(lambda: window.scene.board.hint)
    window.key(pygame.K_RETURN)
    window.until(lambda: len(table.session.steps) > steps)
    assert table.session.steps[steps].action == hint

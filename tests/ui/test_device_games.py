"""Each game, from the menu to its end, with one device alone."""

import pytest

from support import smashy_player, unicorn_player
from support.devices import Gamepad, Keyboard, Mouse, Touch
from support.stacking_player import on_screen

LONG_FRAME_S = 1.0
MOST_PICKS = 400

NEXT_PICK = {
    "stacking": lambda window: window.cues[0].key,
    "smashy": lambda window: smashy_player.next_pick(window, matching=True),
    "white-unicorn": unicorn_player.next_pick,
}


def place_on_the_hint(window, device):
    board = window.scene.board
    device.pick("hint")
    window.until(lambda: board.holding.hinted)
    window.frame(dt=LONG_FRAME_S)
    device.let_go_at(on_screen(window, board.holding.hinted[:2]))


@pytest.mark.parametrize("driver", [Mouse, Touch, Keyboard, Gamepad])
@pytest.mark.parametrize("game", NEXT_PICK)
def test_a_game_is_won_from_the_menu(window, game, driver):
    device = driver(window)
    for key in (game, ("level", "first-game"), "play"):
        device.pick(key)
    table = window.scene.table
    for _ in range(MOST_PICKS):
        window.until(lambda: window.cues, dt=LONG_FRAME_S)
        if table.is_over:
            break
        if "task" in window.targets:
            unicorn_player.Hand(window, device).play()
            continue
        device.pick(NEXT_PICK[game](window))
        if window.app.canvas.in_hand:
            place_on_the_hint(window, device)

    assert table.summary()["won"]
    device.pick("home")
    assert game in window.targets

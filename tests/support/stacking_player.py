"""Plays Cloud Stacking in a window as a person would, with the pointer."""

from cloudcastle.game.rules.stacking.state import Phase

PLACING = (Phase.STACK, Phase.ROSALIE)
WATCHING_S = 0.5  # a frame of an animation that nobody looks at
OVER_THE_EDGE = (126, 190)  # the castle ends at 115


def open_game(window, level="standard", bots=(None,), seed=1, **setup):
    return window.open_game("stacking", level, bots, seed, **setup)


def on_screen(window, point_mm):
    board = window.scene.board
    return board.pieces.camera.to_screen(point_mm)


def play_until(window, *phases, place=None):
    """Picks whatever glows until one of these phases waits for a person, or the game ends."""
    while True:
        window.until(lambda: window.cues, dt=WATCHING_S)
        phase = window.scene.board.shown.phase
        if phase in (*phases, Phase.OVER):
            return
        window.pick(window.cues[0].key)
        if phase in PLACING:
            (place or place_on_hint)(window)


def pick_up_a_piece(window):
    play_until(window, *PLACING)
    window.pick(window.cues[0].key)
    window.wait(0.5)
    return window.scene.board.holding


def switch_on_the_xray(window):
    for key in ("pause", "xray", "play"):
        window.pick(key)


def let_go_at(window, point_mm):
    window.click(on_screen(window, point_mm))
    window.until(lambda: window.cues, dt=WATCHING_S)


def place_on_hint(window):
    board = window.scene.board
    window.pick("hint")
    window.until(lambda: board.holding.hinted or board.remark)
    window.wait(0.4)
    let_go_at(window, (board.holding.hinted or (0, board.pieces.top_mm + 30))[:2])


def place_over_the_edge(window):
    let_go_at(window, OVER_THE_EDGE)

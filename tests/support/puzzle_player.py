"""Plays puzzles in a window as a person would."""

from cloudcastle.game.puzzles import TRAIL, load_puzzle
from support.devices import Mouse

LONG_FRAME_S = 0.5


def first_with(goal):
    return next(name for name in TRAIL if isinstance(load_puzzle(name).goal, goal))


def open_trail(window):
    window.stage.go_home()
    window.frame()
    window.pick("puzzles")
    window.until(lambda: not window.scene.moving, dt=LONG_FRAME_S)


def open_puzzle(window, name):
    open_trail(window)
    while "previous-page" in window.targets:
        Mouse(window).pick("previous-page")
    while ("stone", name) not in window.targets:
        Mouse(window).pick("next-page")
    Mouse(window).pick(("stone", name))
    return window.scene.bench


def on_screen(window, point_mm):
    bench = window.scene.bench
    return bench.pieces.camera.to_screen(point_mm[:2])


def wait_for_rest(window):
    bench = window.scene.bench
    window.frame()
    window.until(
        lambda: not (bench.busy or (bench.hand and bench.hand.letting_go)), dt=LONG_FRAME_S
    )


def drop(window, name, point_mm):
    Mouse(window).pick(("piece", name))
    window.wait(1, dt=LONG_FRAME_S)
    Mouse(window).let_go_at(on_screen(window, point_mm))
    wait_for_rest(window)


def take_a_hint(window, device):
    device.pick("hint")
    wait_for_rest(window)
    window.wait(1.5, dt=LONG_FRAME_S)
    return window.scene.bench.hand.hinted


def follow_a_hint(window, device):
    if "shake" in window.targets:
        device.pick("shake")
    else:
        device.let_go_at(on_screen(window, take_a_hint(window, device)))
    wait_for_rest(window)


def solve(window, device):
    for _ in range(len(window.scene.puzzle.pieces) + 1):
        if window.scene.solved_s is None:
            follow_a_hint(window, device)

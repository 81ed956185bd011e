"""The ways into the window from the command line."""

import io
import os
from pathlib import Path

import pygame

from cloudcastle.game.replay import Replay
from cloudcastle.game.table import Table
from cloudcastle.game.ui.app import App
from cloudcastle.game.ui.kit.canvas import Canvas, blank
from cloudcastle.game.ui.scenes.games import SCREENS
from cloudcastle.game.ui.scenes.play.live import LiveScene
from cloudcastle.game.ui.scenes.play.watch import StillScene, WatchScene


def open_menu() -> None:
    app = App()
    app.stage.go_home()
    app.run()


def open_game(table: Table) -> None:
    app = App()
    app.stage.show(LiveScene(app.stage, table, SCREENS[table.game.name]))
    app.run()


def open_replay(replay: Replay, size: tuple[int, int]) -> None:
    app = App(size)
    app.stage.show(WatchScene(app.stage, replay, SCREENS[replay.table.game.name]))
    app.run()


def draw_game(table: Table, size: tuple[int, int], path: Path) -> None:
    """Needs no display."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    app = App((1, 1))
    try:
        canvas = Canvas(blank(size))
        StillScene(app.stage, table, SCREENS[table.game.name]).draw(canvas)
        canvas.finish()
        png = io.BytesIO()
        pygame.image.save(canvas.screen, png, "png")
        path.write_bytes(png.getvalue())
    finally:
        app.close()

"""The ways into the window from the command line."""

from contextlib import closing
from pathlib import Path

from cloudcastle.game.lab.build import Build
from cloudcastle.game.runs.replay import Replay
from cloudcastle.game.table import Table
from cloudcastle.game.ui.app import App
from cloudcastle.game.ui.render.offscreen import png_canvas
from cloudcastle.game.ui.routes import ROUTES, SCREENS
from cloudcastle.game.ui.scenes.play.watch import StillScene
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.userdata.files import home


def open_menu() -> None:
    App().run()


def open_game(table: Table) -> None:
    App().run(lambda stage: stage.go("game", table=table))


def open_lab(build: Build | None) -> None:
    App().run(lambda stage: stage.go("lab", build=build))


def open_replay(replay: Replay, size: tuple[int, int]) -> None:
    App(size).run(lambda stage: stage.go("replay", replay=replay))


def draw_game(table: Table, size: tuple[int, int], path: Path) -> None:
    """Needs no display."""
    with png_canvas(size, path) as canvas:
        stage = Stage(home(), ROUTES)
        with closing(stage):
            StillScene(stage, table, SCREENS[table.game.name]).draw(canvas)

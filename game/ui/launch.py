"""The ways into the window from the command line."""

from contextlib import closing
from pathlib import Path

from cloudcastle.game.lab.build import Build
from cloudcastle.game.runs.replay import Replay
from cloudcastle.game.table import Table
from cloudcastle.game.ui.app import App
from cloudcastle.game.ui.render.offscreen import png_canvas
from cloudcastle.game.ui.scenes.games import SCREENS
from cloudcastle.game.ui.scenes.lab.scene import LabScene
from cloudcastle.game.ui.scenes.menu import MenuScene
from cloudcastle.game.ui.scenes.play.live import LiveScene
from cloudcastle.game.ui.scenes.play.watch import StillScene, WatchScene
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.userdata.files import home


def open_menu() -> None:
    App().run()


def open_game(table: Table) -> None:
    App().run(lambda stage: LiveScene(stage, table, SCREENS[table.game.name]))


def open_lab(build: Build | None) -> None:
    def opening(stage: Stage) -> LabScene:
        lab = LabScene(stage)
        if build:
            lab.sandbox.open(build)
        return lab

    App().run(opening)


def open_replay(replay: Replay, size: tuple[int, int]) -> None:
    App(size).run(lambda stage: WatchScene(stage, replay, SCREENS[replay.table.game.name]))


def draw_game(table: Table, size: tuple[int, int], path: Path) -> None:
    """Needs no display."""
    with png_canvas(size, path) as canvas:
        stage = Stage(home(), MenuScene)
        with closing(stage.jobs):
            StillScene(stage, table, SCREENS[table.game.name]).draw(canvas)

"""Every scene that another may ask for, by name, and the board that shows each game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.runs.replay import Replay
from cloudcastle.game.table import Table
from cloudcastle.game.ui.board import Board
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.offscreen import png_bytes
from cloudcastle.game.ui.render.surfaces import opaque
from cloudcastle.game.ui.scenes.album import AlbumScene
from cloudcastle.game.ui.scenes.drawing import samples
from cloudcastle.game.ui.scenes.drawing.scene import DrawingScene
from cloudcastle.game.ui.scenes.drawing.table import TableScene
from cloudcastle.game.ui.scenes.lab import cover as lab_cover
from cloudcastle.game.ui.scenes.lab.scene import LabScene
from cloudcastle.game.ui.scenes.menu import MenuScene
from cloudcastle.game.ui.scenes.parents.corner import parents_gate
from cloudcastle.game.ui.scenes.play.live import LiveScene
from cloudcastle.game.ui.scenes.play.watch import WatchScene
from cloudcastle.game.ui.scenes.puzzles import cover as puzzles_cover
from cloudcastle.game.ui.scenes.puzzles.trail import TrailScene
from cloudcastle.game.ui.scenes.rules import RulesScene
from cloudcastle.game.ui.scenes.setup import SetupScene
from cloudcastle.game.ui.scenes.smashy.board import SmashyBoard
from cloudcastle.game.ui.scenes.stacking.board import StackingBoard
from cloudcastle.game.ui.scenes.unicorn.board import UnicornBoard
from cloudcastle.game.ui.stage import Routes, Stage
from cloudcastle.game.ui.widgets.animation import Timeline
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.game.userdata.error_log import log_error

SCREENS: dict[str, type[Board[Any]]] = {
    "stacking": StackingBoard,
    "smashy": SmashyBoard,
    "white-unicorn": UnicornBoard,
}
_PHOTO_SCREEN_PX = 1920, 1200
_PASTIME_COVERS = {
    "puzzles": puzzles_cover.draw_cover,
    "lab": lab_cover.draw_cover,
    "drawing": samples.draw_cover,
}


def _cover(name: str) -> Callable[[Canvas, FRect], None]:
    return _PASTIME_COVERS.get(name) or SCREENS[name].draw_cover


def take_owed_photos(stage: Stage) -> None:
    """Of the wins whose party was cut short, in this run or an earlier one."""
    for path, save in stage.photos.owed().items():
        try:
            table = Table.from_save(save)
            board = SCREENS[save.game](stage, table, Timeline(), lambda _: None)
            photo = board.photograph(Canvas(opaque(_PHOTO_SCREEN_PX)))
        except Exception as error:  # one bad photo must not keep her from the menu
            log_error(stage.home, error)
        else:
            stage.photos.keep(path, partial(png_bytes, photo))


def _menu(stage: Stage) -> MenuScene:
    take_owed_photos(stage)
    return MenuScene(stage)


def _setup(stage: Stage, game: str, **preset: Any) -> SetupScene:
    return SetupScene(stage, GAMES[game], SCREENS[game], **preset)


def _game(stage: Stage, table: Table, continued: Path | None = None) -> LiveScene:
    return LiveScene(stage, table, SCREENS[table.game.name], continued)


def _game_with(stage: Stage, drawing: Drawing) -> LiveScene:
    """Cloud Stacking as it was last set up."""
    return _game(stage, _setup(stage, "stacking").lay_table(drawing))


def _replay(stage: Stage, replay: Replay) -> WatchScene:
    return WatchScene(stage, replay, SCREENS[replay.table.game.name])


ROUTES = Routes(
    {
        "menu": _menu,
        "setup": _setup,
        "game": _game,
        "game-with-drawing": _game_with,
        "replay": _replay,
        "rules": RulesScene,
        "puzzles": TrailScene,
        "lab": LabScene,
        "drawing": DrawingScene,
        "drawing-table": TableScene,
        "album": AlbumScene,
        "parents": parents_gate,
    },
    _cover,
)

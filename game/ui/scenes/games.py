"""The board that shows each game of the catalog."""

from typing import Any

from cloudcastle.game.ui.scenes.play.board import Board
from cloudcastle.game.ui.scenes.smashy.board import SmashyBoard
from cloudcastle.game.ui.scenes.stacking.board import StackingBoard
from cloudcastle.game.ui.scenes.unicorn.board import UnicornBoard

SCREENS: dict[str, type[Board[Any]]] = {
    "stacking": StackingBoard,
    "smashy": SmashyBoard,
    "white-unicorn": UnicornBoard,
}

"""The castle of blocks, and the Walls of Fluff and the shields that guard it."""

import math
from collections.abc import Iterable
from typing import Literal

from pygame import Vector2

from cloudcastle.game.rules.smashy.state import Smashy
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.tumble import Block
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease
from cloudcastle.physics.model import Outline, Pose

Defence = Literal["wall", "shield"]

HALF_WIDTH = 120

_ROOF = Outline.around_centre(((-30, 0), (30, 0), (0, 54)))
_FLUFF = Outline.box(46, 29)
_FLUFF_LAYERS = ("pink", "blue", "pink", "face", "blue")
_SHIELD = Outline.around_centre(((0, -26), (20, -6), (20, 22), (-20, 22), (-20, -6)))
_ROOM_FOR_WALLS, _ROOM_FOR_SHIELDS = 104, 200


def _stone(name: str, width: float, height: float, x: float, bottom: float) -> Block:
    pose = Pose(x, bottom + height / 2)
    return Block(f"smashy/block-{name}", width + 4, Outline.box(width, height), pose)


def _roof(name: str, x: float, bottom: float) -> Block:
    return Block(f"smashy/block-{name}", 66, _ROOF, Pose(x, bottom + 18))


def _wing(side: int) -> list[Block]:
    floors = enumerate(("window", "tower", "window"))
    return [
        *(_stone(name, 48, 48, 95 * side, 48 * floor) for floor, name in floors),
        _roof("roof", 95 * side, 144),
        *(_stone("brick", 38, 36, 51.5 * side, bottom) for bottom in (0, 36)),
        _stone("merlon", 24, 20, 50 * side, 96),
    ]


_MIDDLE = (
    _stone("door", 64, 72, 0, 0),
    _stone("lintel", 140, 24, 0, 72),
    _stone("keep", 56, 56, 0, 96),
    _roof("spire", 0, 152),
)
BLOCKS = sorted((*_wing(-1), *_MIDDLE, *_wing(1)), key=lambda block: block.pose.y)


class Defences:
    """A count is fractional while its last token arrives. That one is the first to be breached."""

    def __init__(self, view: Smashy, timeline: Timeline, sounds: Sounds) -> None:
        self._timeline, self._sounds = timeline, sounds
        self.match(view)

    def match(self, view: Smashy) -> None:
        self.counts: dict[Defence, float] = {"wall": view.walls, "shield": view.shields}

    def add(self, defence: Defence, count: int) -> Script:
        """One at a time, so that a child can count along."""
        for _ in range(count):
            start = self.counts[defence]
            self._sounds.play("pick", 0.7)
            for share in self._timeline.over(0.5):
                self.counts[defence] = start + share
                yield

    def blocks(self, defence: Defence, index: int) -> list[Block]:
        count = max(1, math.ceil(self.counts[defence]))
        if defence == "shield":
            x = -95 + index * min(48, _ROOM_FOR_SHIELDS / count)
            return [Block("smashy/shield", 64, _SHIELD, Pose(x, 30))]
        x = -HALF_WIDTH - 32 - index * min(52, _ROOM_FOR_WALLS / count)
        return [
            Block(
                f"smashy/fluff-{name}", 54, _FLUFF, Pose(x + 3 * (-1) ** layer, 29 * (layer + 0.5))
            )
            for layer, name in enumerate(_FLUFF_LAYERS)
        ]

    def draw(self, canvas: Canvas, origin: Vector2, zoom: float = 1.0) -> None:
        for defence, count in self.counts.items():
            for index in range(math.ceil(count)):
                there = ease(count - index)
                above = origin - (0, 120 * (1 - there))
                draw_blocks(canvas, self.blocks(defence, index), above, zoom, there)


def draw_blocks(
    canvas: Canvas, blocks: Iterable[Block], origin: Vector2, zoom: float = 1.0, alpha: float = 1.0
) -> None:
    for block in blocks:
        block.draw(canvas, origin, zoom, alpha)

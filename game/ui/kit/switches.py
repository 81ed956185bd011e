"""The two switches that a child may flip. They show how they stand."""

from functools import partial

from pygame.typing import Point

from cloudcastle.game.ui.kit.canvas import Canvas
from cloudcastle.game.ui.kit.scene import Stage
from cloudcastle.game.ui.kit.widgets import BUTTON, button

_PICTURES = {  # while the setting is false, and while it is true
    "muted": ("sound-on", "sound-off"),
    "full_screen": ("full-screen", "windowed"),
}


def switch(canvas: Canvas, stage: Stage, setting: str, centre: Point, size: float = BUTTON) -> None:
    picture = _PICTURES[setting][getattr(stage.settings, setting)]
    button(canvas, picture, centre, partial(stage.toggle, setting), size=size, key=setting)

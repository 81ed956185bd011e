"""Buttons that flip a setting and show how it stands."""

from functools import partial

from pygame import Vector2
from pygame.typing import Point

from cloudcastle.game.text import say
from cloudcastle.game.ui.kit.canvas import Canvas
from cloudcastle.game.ui.kit.scene import Stage
from cloudcastle.game.ui.kit.widgets import BUTTON, button, caption

_LOOKS_S = (1.5, 2.5, 4.0, 6.0)
_PICTURES = {  # while the setting is false, and while it is true
    "muted": ("sound-on", "sound-off"),
    "full_screen": ("full-screen", "windowed"),
    "second_chances": ("second-chances-off", "second-chances-on"),
}


def switch(canvas: Canvas, stage: Stage, setting: str, centre: Point, size: float = BUTTON) -> None:
    if setting == "look_s":
        button(canvas, "look", centre, partial(_look_longer, stage), size=size, key=setting)
        below = Vector2(centre) + (0, size * 0.36)
        caption(canvas, say("setting.seconds", n=stage.settings.look_s), below, 220, 17)
        return
    picture = _PICTURES[setting][getattr(stage.settings, setting)]
    button(canvas, picture, centre, partial(stage.toggle, setting), size=size, key=setting)


def _look_longer(stage: Stage) -> None:
    longer = (seconds for seconds in _LOOKS_S if seconds > stage.settings.look_s)
    stage.settings.look_s = next(longer, _LOOKS_S[0])
    stage.save_settings()

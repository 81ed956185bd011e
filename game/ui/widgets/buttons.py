"""Buttons, and the glow of whatever is next to do."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect, Vector2
from pygame.typing import Point

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, Repeats, box
from cloudcastle.game.ui.widgets.animation import wave
from cloudcastle.game.userdata.settings import SettingsStore

BUTTON = 68
POINTED_SCALE = 1.1
CHIP_HEIGHT = 64
_PICTURES = {  # while the setting is false, and while it is true
    "muted": ("sound-on", "sound-off"),
    "full_screen": ("full-screen", "windowed"),
}


def row(centre: Point, count: int, step: float) -> list[Vector2]:
    return [Vector2(centre) + ((index - (count - 1) / 2) * step, 0) for index in range(count)]


def glow(canvas: Canvas, centre: Point, width: float) -> None:
    """Goes behind the thing to do next."""
    canvas.picture(svg.halo(palette.GLOW), centre, width, scale=0.88 + 0.12 * wave(canvas.time_s))


def liveliness(canvas: Canvas, key: Hashable, cue: bool) -> float:
    """The scale of a target: it swells under the pointer, and breathes if it is next."""
    if canvas.pointed == key:
        return POINTED_SCALE
    return 1 + 0.07 * wave(canvas.time_s) if cue else 1.0


def pickable(
    canvas: Canvas,
    key: Hashable,
    picture: str,
    area: FRect,
    pick: Callable[[], object],
    label: str,
    cue: bool = False,
    repeats: Repeats = Repeats.NEVER,
) -> None:
    if cue:
        glow(canvas, area.center, area.width * 1.6)
    canvas.picture(picture, area.center, area.width, scale=liveliness(canvas, key, cue))
    canvas.target(key, area, pick, label, cue, repeats)


def button(
    canvas: Canvas,
    name: str,
    centre: Point,
    pick: Callable[[], object] | None,
    *,
    size: float = BUTTON,
    cue: bool = False,
    key: Hashable = None,
    repeats: Repeats = Repeats.NEVER,
) -> None:
    """Without `pick` it is drawn faint."""
    if pick is None:
        canvas.picture(f"buttons/{name}", centre, size, alpha=0.3)
    else:
        area = box(centre, size)
        pickable(canvas, key or name, f"buttons/{name}", area, pick, f"button.{name}", cue, repeats)


def chip(
    canvas: Canvas,
    key: Hashable,
    words: str,
    area: FRect,
    pick: Callable[[], object],
    *,
    chosen: bool = False,
    size: float = 22,
) -> None:
    edge = palette.INK if chosen else palette.GOLD if canvas.pointed == key else palette.WHITE
    canvas.panel(area, 22, palette.YELLOW if chosen else palette.LILAC, edge, opacity=1)
    room = area.width - 16
    if " " in words and canvas.text_size(words, size).x > 1.1 * room:
        for line, down in zip(words.split(" ", 1), (-11, 11), strict=True):
            canvas.text(line, Vector2(area.center) + (0, down), 20, room, lines=1)
    else:
        canvas.text(words, area.center, size, room, lines=1)
    if chosen:
        canvas.picture("buttons/yes", Vector2(area.topright) + (-8, 4), 28)
    canvas.target(key, area, pick, "parents.key")


def switch(
    canvas: Canvas, store: SettingsStore, setting: str, centre: Point, size: float = BUTTON
) -> None:
    picture = _PICTURES[setting][getattr(store.value, setting)]
    button(canvas, picture, centre, partial(store.toggle, setting), size=size, key=setting)

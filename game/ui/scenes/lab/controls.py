"""The lab's buttons for time, the table and the hand."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from cloudcastle.game.lab.sandbox import STEEPEST_DEG, Sandbox
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.hand.held_piece import HeldPiece
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, Repeats, box
from cloudcastle.game.ui.scenes.lab.cards import draw_choice_picture
from cloudcastle.game.ui.scenes.lab.layout import TOOL, Layout

Pick = Callable[[], object]


def draw_bars(canvas: Canvas, layout: Layout, sandbox: Sandbox, step: Pick) -> None:
    for first, *_, last in layout.bars:
        canvas.panel(
            box((first + last) / 2, last.x - first.x + TOOL + 18, TOOL + 16), radius=44, opacity=1
        )
    tool = partial(widgets.button, canvas, size=TOOL)
    has_pieces = bool(sandbox.build.file.pieces)
    tool("undo", layout.undo, sandbox.undo if sandbox.can_undo else None)
    tool("clear", layout.clear, sandbox.clear if has_pieces else None)

    picture, waits = "play" if sandbox.paused else "pause", sandbox.paused and not sandbox.held
    tool(picture, layout.pause, sandbox.toggle_pause, cue=waits, key="run")
    tool("step", layout.step, step, repeats=Repeats.WHILE_HELD)
    tool("slow", layout.slow, sandbox.toggle_slow)
    if sandbox.slow:
        canvas.picture("buttons/yes", layout.slow + Vector2(TOOL * 0.34), TOOL * 0.44)

    for name, place, way in (
        ("tilt-left", layout.tilt_left, 1),
        ("tilt-right", layout.tilt_right, -1),
    ):
        can_go_on = way * sandbox.tilt_deg < STEEPEST_DEG
        tilt = partial(sandbox.tilt_by, way) if can_go_on else None
        tool(name, place, tilt, repeats=Repeats.WHILE_HELD)
    tool("level", layout.level, sandbox.level if sandbox.tilt_deg else None)
    if sandbox.tilt_deg:
        _draw_figure(canvas, f"{abs(sandbox.tilt_deg)}\N{DEGREE SIGN}", layout.level + (0, 32))
    tool("shake", layout.shake, sandbox.shake)
    hand = "hand-real" if sandbox.real_hand else "hand-free"
    widgets.button(canvas, hand, layout.real_hand, sandbox.toggle_real_hand, key="hand")


def draw_hand_buttons(canvas: Canvas, layout: Layout, hand: HeldPiece, away: Pick) -> None:
    hand.draw_buttons(canvas, (layout.turn_left, layout.flip, layout.turn_right), TOOL + 4)
    widgets.button(canvas, "put-away", layout.put_away, away, size=TOOL + 4)


def draw_setting(
    canvas: Canvas, key: str, picture: str, centre: Vector2, pick: Pick, figure: str = ""
) -> None:
    """Shows how something is set, and opens the card that changes it."""
    area = box(centre, 88)
    canvas.panel(area, radius=26, edge=palette.GOLD if canvas.pointed == key else palette.WHITE)
    draw_choice_picture(canvas, picture, centre, 72, widgets.liveliness(canvas, key, False))
    canvas.target(key, area, pick, f"button.{key}")
    if figure:
        _draw_figure(canvas, figure, centre + (0, 48))


def _draw_figure(canvas: Canvas, figure: str, centre: Vector2) -> None:
    canvas.panel(
        box(centre, canvas.text_size(figure, 19).x + 22, 26), fill=palette.WHITE, opacity=1
    )
    canvas.text(figure, centre, 19)

"""Each player's treasures, cards and next goal."""

from pygame import Vector2

from cloudcastle.game.protocol import Seat
from cloudcastle.game.rules.unicorn.kingdom import Treasure
from cloudcastle.game.rules.unicorn.state import Princess, Task
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.unicorn.layout import Layout

TREASURE = 38
CARD = 36


def goal_picture(task: Task) -> str:
    return "white-unicorn/goal-volcano" if task is Task.VOLCANO else f"white-unicorn/{task}"


def draw_panel(
    canvas: Canvas,
    layout: Layout,
    index: int,
    seat: Seat,
    princess: Princess,
    goal: str,
    moves: bool,
) -> None:
    area = layout.panel(index)
    corner = Vector2(area.topleft)
    if moves:
        canvas.panel(area, radius=28, fill=palette.YELLOW, edge=palette.INK, opacity=1)
    else:
        canvas.panel(area, radius=28, opacity=1)
    widgets.portrait(canvas, seat, corner + (36, 40), 70, 1.0 if moves else 0.8)
    canvas.picture("white-unicorn/thought", corner + (92, 32), 58)
    canvas.picture(goal, corner + (94, 28), TREASURE, scale=0.8)
    for number, card in enumerate(princess.cards):
        place = layout.card(index, number)
        canvas.picture(f"white-unicorn/card-{card}", place, CARD, degrees=10 - 10 * number)


def draw_treasures(
    canvas: Canvas, layout: Layout, index: int, princess: Princess, toll_is_paid: bool
) -> None:
    """What she lacks is faint. What she no longer needs has a tick."""
    settled = {Treasure.COIN: toll_is_paid, Treasure.GEM: princess.paid_dragon}
    for number, treasure in enumerate(Treasure):
        place, picture = layout.treasure(index, number), f"white-unicorn/{treasure}"
        if treasure in princess.treasures:
            canvas.picture(picture, place, TREASURE)
        else:
            canvas.picture(picture, place, TREASURE, scale=0.7, alpha=0.25)
        if settled.get(treasure):
            canvas.picture("buttons/yes", place + (8, 8), 24)

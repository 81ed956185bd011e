"""The options as things to click: glowing spaces on the map, and a tray of pictures."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Vector2

from cloudcastle.game.protocol import Action, Roll, Seat
from cloudcastle.game.rules.unicorn import moves
from cloudcastle.game.rules.unicorn.state import WhiteUnicorn
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.unicorn.layout import SPACE, Layout
from cloudcastle.game.ui.scenes.unicorn.panels import goal_picture

ITEM = 96

_SHARED_SPACE_STEP = 44

Picker = Callable[[Action], None]


def spots(view: WhiteUnicorn, layout: Layout, options: Sequence[Action]) -> dict[Action, Vector2]:
    """Where each option is clicked. Its target's key is the action itself."""
    by_space: dict[str, list[Action]] = defaultdict(list)
    in_tray = []
    for option in options:
        if isinstance(option, moves.Move | moves.MoveTroll):
            by_space[option.to].append(option)
        elif not isinstance(option, Roll | moves.TrySkill):
            in_tray.append(option)
    found: dict[Action, Vector2] = {option: layout.die for option in options if option == Roll()}
    for space, sharing in by_space.items():
        centre = layout.on_map(view.setup.kingdom.named[space].at)
        found.update(
            zip(sharing, widgets.row(centre, len(sharing), _SHARED_SPACE_STEP), strict=True)
        )
    if by_space:  # the tray would hide the spaces
        return found | dict.fromkeys(in_tray, layout.die)
    in_the_north = view.setup.kingdom.named[view.princesses[view.seat].space].at[1] < 0
    tray = layout.on_map((0, 250 if in_the_north else -230))
    return found | dict(zip(in_tray, widgets.row(tray, len(in_tray), ITEM + 26), strict=True))


def draw_spaces(canvas: Canvas, places: dict[Action, Vector2], pick: Picker) -> None:
    for option, place in places.items():
        if isinstance(option, moves.Move | moves.MoveTroll):
            scale = widgets.liveliness(canvas, option, cue=True)
            canvas.picture(svg.halo(palette.GLOW), place, SPACE * 2, alpha=0.45)
            ring = svg.ring(SPACE + 8, SPACE + 8, palette.DEEP_PINK)
            canvas.picture(ring, place, SPACE + 20, scale=scale)
            if isinstance(option, moves.MoveTroll):
                canvas.picture(f"white-unicorn/troll-{option.troll}", place, 34)
            canvas.target(option, box(place, 76), partial(pick, option), "thing.space", cue=True)


def draw_tray(
    canvas: Canvas,
    layout: Layout,
    places: dict[Action, Vector2],
    seats: Sequence[Seat],
    pick: Picker,
) -> None:
    items = {
        option: place
        for option, place in places.items()
        if not isinstance(option, moves.Move | moves.MoveTroll | Roll)
    }
    if not items:
        return
    areas = [box(place, ITEM + 44, ITEM + 62) for place in items.values()]
    if layout.die not in items.values():
        canvas.panel(areas[0].unionall(areas), opacity=1)
    for option, place in items.items():
        picture, label = _look(option, seats, any(isinstance(o, moves.PlayCard) for o in items))
        # At the start of a turn the cards wait quietly beside the die.
        cue = not (isinstance(option, moves.PlayCard) and Roll() in places)
        widgets.pickable(
            canvas, option, picture, box(place, ITEM), partial(pick, option), label, cue
        )
        if badge := _BADGES.get(type(option)):
            canvas.picture(badge, place + (34, 44), 48)


_BADGES: dict[type[Action], str] = {
    moves.Discard: "buttons/discard",
    moves.PlayCard: "buttons/play",
    moves.TryDice: "buttons/play",
    moves.Take: "buttons/yes",
}


def _look(option: Action, seats: Sequence[Seat], beside_a_card: bool) -> tuple[str, str]:
    """Its picture and the id of its name."""
    match option:
        case moves.PlayCard(card):
            return f"white-unicorn/card-{card}", f"card.{card}"
        case moves.Discard(card):
            return f"white-unicorn/card-{card}", "button.discard"
        case moves.TryDice(task):
            return goal_picture(task), "button.try"
        case moves.Take(treasure):
            return f"white-unicorn/{treasure}", "button.take"
        case moves.ChooseRival(seat):
            return f"characters/{seats[seat].character}", f"character.{seats[seat].character}"
    return ("buttons/keep", "button.keep") if beside_a_card else ("buttons/no", "button.no")

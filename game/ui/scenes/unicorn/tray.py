"""The options that are no space, as a tray of pictures."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import product

from pygame import FRect

from cloudcastle.game.protocol import Action, Seat
from cloudcastle.game.rules.unicorn import moves
from cloudcastle.game.rules.unicorn.state import Phase, WhiteUnicorn
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.unicorn.layout import Layout
from cloudcastle.game.ui.scenes.unicorn.panels import goal_picture
from cloudcastle.game.ui.scenes.unicorn.sites import sites_for

ITEM = 96

_ITEM_STEP = ITEM + 26


@lru_cache(4)
def clear_area(
    layout: Layout, view: WhiteUnicorn, width: float, height: float, by_her_pawn: bool = False
) -> FRect:
    """Where a panel hides least: no troll, nor the volcano's mouth, and if it can no space."""
    kingdom = view.setup.kingdom
    sites = sites_for(layout, kingdom)
    precious = [(box(sites.mouth, 80, 60), 1000), (box(sites.crystal, 60, 80), 4)]
    precious += [(box(sites.places[name] - (0, 26), 64, 84), 1000) for name in view.trolls]
    precious += [(box(sites.places[name] - (0, 26), 64, 84), 60) for name in view.occupied]
    precious += [(box(cave, 70), 20) for cave in sites.caves.values()]
    if by_her_pawn:
        pawn, left = sites.places[view.princess.space] - (0, 26), layout.panel(0).right
        room = FRect(left, layout.horizon, layout.size.x - left, layout.size.y - layout.horizon)
        aside, below = width / 2 + 44, height / 2 + 60
        middles = [pawn + (x, y) for y in (0, -below, below) for x in (aside, -aside, 0)]
    else:
        precious += [
            (box(at, 60), 1 if kingdom.depth[name] else 3) for name, at in sites.places.items()
        ]
        room = FRect((0, 0), layout.size)
        spots = product((0, 70, -70, 140, -140, 280, -280), (120, 80, 160, 40, 250, 0, -230))
        middles = [layout.on_map(at) for at in spots]
    areas = (box(middle, width, height).clamp(room) for middle in middles)
    return min(areas, key=lambda area: sum(cost for one, cost in precious if area.colliderect(one)))


def draw_tray(
    canvas: Canvas,
    layout: Layout,
    view: WhiteUnicorn,
    items: Sequence[Action],
    seats: Sequence[Seat],
    pick: Callable[[Action], None],
    cued: Sequence[Action],
) -> None:
    if view.phase is Phase.FLY:  # a tray would hide the spaces
        places = [layout.die]
    else:
        by_her_pawn = any(isinstance(one, moves.TryDice | moves.Take) for one in items)
        area = clear_area(layout, view, _ITEM_STEP * len(items) + 18, ITEM + 62, by_her_pawn)
        canvas.panel(area, opacity=1)
        places = widgets.row(area.center, len(items), _ITEM_STEP)
    for option, place in zip(items, places, strict=True):
        picture, label = _look(option, seats, any(isinstance(o, moves.PlayCard) for o in items))
        widgets.pickable(
            canvas, option, picture, box(place, ITEM), partial(pick, option), label, option in cued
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

"""The moves on offer, on the map: lit spaces, what they lead to, and footprints that count."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from cloudcastle.game.protocol import Action
from cloudcastle.game.rules.unicorn.choices import troll_ways
from cloudcastle.game.rules.unicorn.goals import goal, needs
from cloudcastle.game.rules.unicorn.kingdom import Kind
from cloudcastle.game.rules.unicorn.moves import Move, MoveTroll
from cloudcastle.game.rules.unicorn.routes import Route, routes
from cloudcastle.game.rules.unicorn.state import Phase, Task, WhiteUnicorn
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.unicorn.landscape import WATER
from cloudcastle.game.ui.scenes.unicorn.layout import SPACE
from cloudcastle.game.ui.scenes.unicorn.panels import goal_picture
from cloudcastle.game.ui.scenes.unicorn.sites import Sites
from cloudcastle.game.ui.widgets.animation import wave

LIT_EDGE = "#b8286b"  # dark enough to stand out without its colour

_STRIDE = 44
_LIT = f'stroke="{LIT_EDGE}" stroke-width="7"'
_QUIET = f'fill-opacity="0.7" stroke="{palette.INK}" stroke-width="2.5" stroke-dasharray="7 6"'
_LARGE_PADS = {Kind.DISC: 164, Kind.BRIDGE: 156, Kind.DRAGON: 150}
_BUBBLE, _OVER_A_STONE = 66, 62


class Way(NamedTuple):
    action: Move | MoveTroll
    route: Route  # from where the walker stands; empty for a flight
    prize: str | None = None  # a picture of what happens there
    towards: Task | None = None  # her nearest goal from there


def ways(view: WhiteUnicorn, options: Sequence[Action]) -> Iterator[Way]:
    walks = routes(view, view.steps) if view.phase is Phase.MOVE else {}
    for option in options:
        if isinstance(option, Move):
            route = (view.princess.space, *walks[option.to]) if walks else ()
            towards = goal(view.placing(view.seat, option.to), view.seat)
            yield Way(option, route, _prize(view, option.to), towards)
        elif isinstance(option, MoveTroll):
            route = (view.trolls[option.troll], *troll_ways(view, option.troll)[option.to])
            caught = option.to in view.occupied
            yield Way(option, route, f"troll-{option.troll}" if caught else None)


def counted(view: WhiteUnicorn, route: Route) -> dict[str, int]:
    """The step on which she comes to each space. A tunnel's second mouth costs none."""
    other_mouth, counts, steps = view.setup.kingdom.other_mouth, {}, 0
    for here, there in pairwise(route):
        steps += other_mouth.get(here) != there
        counts[there] = steps
    return counts


def _prize(view: WhiteUnicorn, name: str) -> str | None:
    setup = view.setup
    space, needed = setup.kingdom.named[name], needs(view, view.seat)
    if space.treasure and space.treasure in needed:
        fountain = setup.kingdom.fountains[space.treasure]
        if name == fountain or (setup.cave_stars and fountain not in view.occupied):
            return space.treasure
    if space.kind is Kind.UNICORN and view.deck:
        return "card-back"
    return "goal-volcano" if space.kind is Kind.VOLCANO and not needed else None


def draw_pad(canvas: Canvas, view: WhiteUnicorn, sites: Sites, way: Way, is_good: bool) -> None:
    """The light that goes under a space on offer."""
    place, kind = sites.places[way.action.to], view.setup.kingdom.named[way.action.to].kind
    width = _LARGE_PADS.get(kind, 1.55 * SPACE * sites.scale)
    if is_good:
        widgets.glow(canvas, place, width + 64)
    scale = widgets.liveliness(canvas, way.action, is_good)
    fill = WATER if kind is Kind.BRIDGE else palette.WHITE
    pad = f'<ellipse rx="46" ry="40" fill="{fill}" {_LIT if is_good else _QUIET}/>'
    canvas.picture(svg.document(100, 90, pad), place, width, scale=scale)


def bubble_place(view: WhiteUnicorn, sites: Sites, way: Way) -> Vector2:
    """Over the space, or beside the head of one who stands there."""
    taken = way.action.to in (*view.occupied, *view.trolls)
    offset = Vector2(-46, -_OVER_A_STONE) if taken else Vector2(0, -_OVER_A_STONE)
    return sites.places[way.action.to] + offset * sites.scale


def draw_bubble(canvas: Canvas, view: WhiteUnicorn, sites: Sites, way: Way, is_good: bool) -> None:
    """What a move gives; else what it leads nearer to, as a thought; else only footprints."""
    size = _BUBBLE * sites.scale * (1 if is_good else 0.8)
    at = bubble_place(view, sites, way) - (0, 5 * wave(canvas.time_s) if is_good else -8)
    if is_good and way.towards and not way.prize:
        canvas.picture("white-unicorn/thought", at + (0.1 * size, 0), 1.2 * size)
        canvas.picture(goal_picture(way.towards), at + (0.15 * size, -0.1 * size), 0.55 * size)
        return
    picture = way.prize or "footprints"
    canvas.picture("white-unicorn/bubble", at, size)
    width = size * (0.72 if picture in (*Task, "goal-volcano") else 0.5)
    canvas.picture(f"white-unicorn/{picture}", at - (0, size / 11), width)


def draw_footprints(canvas: Canvas, view: WhiteUnicorn, sites: Sites, route: Route) -> None:
    counts = counted(view, route)
    for here, there in pairwise(route):
        if counts.get(here, 0) == counts[there]:
            continue
        start, end = sites.places[here], sites.places[there]
        room = start.distance_to(end) - SPACE * sites.scale
        count, heading = max(1, round(room / _STRIDE)), -(end - start).as_polar()[1]
        for number in range(count):
            at = start.move_towards(end, SPACE * sites.scale / 2 + room * (number + 0.5) / count)
            canvas.picture(svg.halo(palette.WHITE), at, 58)
            canvas.picture("white-unicorn/footprints", at, 40, degrees=round(heading / 5) * 5)


def draw_counts(canvas: Canvas, view: WhiteUnicorn, sites: Sites, route: Route) -> None:
    for name, count in counted(view, route).items():
        if count:
            at = sites.places[name] + Vector2(22, 20) * sites.scale
            canvas.picture(svg.dot(palette.WHITE, palette.DEEP_PINK), at, 36 if count < 10 else 48)
            canvas.text(str(count), at, 22)

"""The moves on offer, on the map: lit spaces, what they lead to, and footprints that count."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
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
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.unicorn import stones
from cloudcastle.game.ui.scenes.unicorn.layout import SPACE
from cloudcastle.game.ui.scenes.unicorn.panels import goal_picture
from cloudcastle.game.ui.scenes.unicorn.sites import Sites
from cloudcastle.game.ui.widgets.animation import wave

REACH = 80

_STRIDE = 44
LIT_EDGE = "#b8286b"  # dark enough to stand out without its colour
PAD = svg.document(
    100, 90, f'<ellipse rx="46" ry="40" fill="#fff" stroke="{LIT_EDGE}" stroke-width="7"/>'
)
_LARGE_PADS = {Kind.DISC: 164, Kind.DRAGON: 150}


class Way(NamedTuple):
    action: Move | MoveTroll
    route: Route  # from where the walker stands; empty for a flight
    prize: str | None = None  # a picture of what waits there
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
            yield Way(option, route)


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


def draw_spaces(
    canvas: Canvas,
    view: WhiteUnicorn,
    sites: Sites,
    offered: Sequence[Way],
    advised: Sequence[Action],
    pick: Callable[[Action], None] | None,
) -> None:
    """Each stone is drawn again over its light, so that it still looks like itself."""
    for way in offered:
        place, scale = sites.places[way.action.to], widgets.liveliness(canvas, way.action, True)
        if way.action in advised:
            widgets.glow(canvas, place, 2.4 * SPACE)
        kind = view.setup.kingdom.named[way.action.to].kind
        if kind is Kind.BRIDGE:
            canvas.picture(svg.ring(124, 124, LIT_EDGE), place, 136, scale=scale)
        else:
            canvas.picture(PAD, place, _LARGE_PADS.get(kind, 1.5 * SPACE), scale=scale)
    for way in offered:
        place = sites.places[way.action.to]
        stones.draw_space(canvas, view.setup.kingdom, way.action.to, place)
        if pick:
            area = box(place, REACH)
            canvas.target(way.action, area, partial(pick, way.action), "thing.space", cue=True)


def draw_prizes(
    canvas: Canvas, sites: Sites, offered: Sequence[Way], advised: Sequence[Action]
) -> None:
    """What a space gives stands over it. A move that only leads nearer has a thought bubble."""
    for way in offered:
        if way.towards and way.action in advised and not way.prize:
            at = sites.places[way.action.to] + (18, -54)
            canvas.picture("white-unicorn/thought", at, 64)
            canvas.picture(goal_picture(way.towards), at + (3, -5), 30)
        elif way.prize:
            size = 44 if way.prize == "card-back" else 64
            at = sites.places[way.action.to] + (0, -30 - size / 2 - 5 * wave(canvas.time_s))
            if way.prize == "goal-volcano":  # beside its mouth
                at += -50, 30
            canvas.picture("white-unicorn/bubble", at, size)
            width = size * (0.48 if way.prize == "card-back" else 0.72)
            canvas.picture(f"white-unicorn/{way.prize}", at - (0, size / 11), width)


def draw_footprints(canvas: Canvas, view: WhiteUnicorn, sites: Sites, route: Route) -> None:
    counts = counted(view, route)
    for here, there in pairwise(route):
        if counts.get(here, 0) == counts[there]:
            continue
        start, end = sites.places[here], sites.places[there]
        room = start.distance_to(end) - SPACE
        count, heading = max(1, round(room / _STRIDE)), -(end - start).as_polar()[1]
        for number in range(count):
            at = start.move_towards(end, SPACE / 2 + room * (number + 0.5) / count)
            canvas.picture(svg.halo(palette.WHITE), at, 58)
            canvas.picture("white-unicorn/footprints", at, 40, degrees=round(heading / 5) * 5)


def draw_counts(canvas: Canvas, view: WhiteUnicorn, sites: Sites, route: Route) -> None:
    for name, count in counted(view, route).items():
        if count:
            at = sites.places[name] + Vector2(22, 20)
            canvas.picture(svg.dot(palette.WHITE, palette.DEEP_PINK), at, 36)
            canvas.text(str(count), at, 22)

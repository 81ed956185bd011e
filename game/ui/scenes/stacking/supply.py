"""The shelves, where the pieces that are due glow."""

from collections.abc import Callable, Iterable
from functools import partial

from cloudcastle.game.protocol import Action
from cloudcastle.game.rules.stacking.moves import Place
from cloudcastle.game.rules.stacking.state import ROSALIE, Setup
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.stacking.layout import SHELF, Layout
from cloudcastle.game.ui.scenes.stacking.pieces import Pieces, likeness
from cloudcastle.game.ui.widgets.animation import wave


def draw_supply(
    canvas: Canvas,
    layout: Layout,
    setup: Setup,
    pieces: Pieces,
    offers: Iterable[Action],
    pick_up: Callable[[str], object],
) -> None:
    for shelf in layout.shelves:
        canvas.picture("stacking/shelf", shelf + (0, 15), SHELF)
    due = {
        pieces.top_of_pile(offer.piece): offer.piece
        for offer in offers
        if isinstance(offer, Place) and offer.piece != pieces.held
    }
    for name in pieces.at_home():
        seen = pieces.home(name)
        if name in due:
            key, cue = ("piece", due[name]), pieces.held is None
            if cue:
                widgets.glow(canvas, seen.centre, 170)
                seen = seen._replace(centre=seen.centre - (0, 10 * wave(canvas.time_s)))
            label = f"thing.{likeness(setup, name)}"
            reach = box(seen.centre + (0, 10), 124, 110)
            canvas.target(key, reach, partial(pick_up, due[name]), label, cue)
        elif name == ROSALIE:
            canvas.picture(svg.halo(palette.WHITE), seen.centre - (0, 6), 92, alpha=0.7)
        pieces.draw(canvas, name, seen)

"""The shelves, where the pieces that are due glow."""

from collections.abc import Callable, Iterable
from functools import partial

from cloudcastle.game.protocol import Action
from cloudcastle.game.rules.stacking.moves import Place
from cloudcastle.game.rules.stacking.state import ROSALIE, Face, Setup
from cloudcastle.game.ui import widgets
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
        if name in due and pieces.held is None:
            widgets.glow(canvas, pieces.home(name).centre, 110 if name == ROSALIE else 170)
    for name in pieces.at_home():
        seen = pieces.home(name)
        if name in due:
            key, cue = ("piece", due[name]), pieces.held is None
            if cue:
                seen = seen._replace(centre=seen.centre - (0, 10 * wave(canvas.time_s)))
            label = f"thing.{likeness(setup, name)}"
            reach = box(seen.centre + (0, 10), 124, 110)
            if name != ROSALIE and setup.piece(name).face is not Face.UNICORN:  # the whole pile
                reach.union_ip(box((seen.centre.x, layout.shelves[0].y - 20), 124, 70))
            canvas.target(key, reach, partial(pick_up, due[name]), label, cue)
        pieces.draw(canvas, name, seen)

"""The card of what is still needed to win: each outline is coloured in when it is in place."""

from pygame import Vector2

from cloudcastle.game.rules.stacking.state import ROSALIE, Face, Stacking
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.stacking.pieces import Pieces, picture_of
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.pieces import draw_piece, silhouette


def draw_goal(canvas: Canvas, view: Stacking, pieces: Pieces, crystals: int) -> None:
    centre, setup = pieces.layout.goal, view.setup
    in_place = {piece.name for piece in view.standing} & set(pieces.poses)
    canvas.panel(box(centre, 252, 100), 28, edge=palette.GOLD, opacity=0.9)
    unicorns = [piece.name for piece in setup.pieces if piece.face is Face.UNICORN]
    needed = dict(zip(unicorns, widgets.row(centre - (0, 14), len(unicorns), 58), strict=True))
    gems = widgets.row(centre + (-22 * setup.stack_rosalie, 29), setup.crystals, 19)
    for index, place in enumerate(gems):
        canvas.picture("stacking/crystal" if index < crystals else "stacking/no-crystal", place, 22)
    if setup.stack_rosalie:
        needed[ROSALIE] = Vector2(gems[-1].x + 36, centre.y + 29)
    for name, place in needed.items():
        done = name in in_place
        picture = picture_of(setup, name) if done else silhouette(pieces.outlines[name], 3)
        draw_piece(canvas, picture, Sighting(place, 0.62 if name == ROSALIE else 0.5))

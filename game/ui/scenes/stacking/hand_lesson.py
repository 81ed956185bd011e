"""A card on which a hand shows what it does, before a player first uses it."""

import math

from pygame import Vector2

from cloudcastle.game.protocol import Hand
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.faces import Mood, draw_with_mood
from cloudcastle.game.ui.stacks.pieces import draw_glove, draw_piece, silhouette
from cloudcastle.game.ui.widgets.animation import ease
from cloudcastle.physics.engine.hand import swayed
from cloudcastle.physics.files.outlines import named_outlines
from cloudcastle.physics.model import Pose

LESSON_S = 4.0
LET_GO, LANDED = 0.55, 0.64  # shares of the lesson

_HELD, _SEAT, _BASE = Pose(0, 78), Pose(0, 33), Pose(0, 12)
_PUSHED_FROM = Pose(-88, 10)


def draw_lesson(canvas: Canvas, centre: Vector2, hand: Hand, character: str, share: float) -> None:
    canvas.panel(box(centre, 520, 350), 48, palette.BLUE, opacity=1)
    canvas.picture(f"buttons/hand-{hand}", centre - (200, 115), 84)
    camera, outline = Camera(centre + (0, 124), 2.0), named_outlines()["blue-cloud"]
    canvas.picture("stacking/shelf", camera.origin + (0, 18), 440)
    glove, piece, base = _poses(hand, share)
    draw_with_mood(canvas, "pieces/white-cloud", camera.sight(base), Mood.UP)
    if hand is not Hand.REAL and share < LANDED:
        draw_piece(canvas, silhouette(outline), camera.sight(_SEAT))
    falling = hand in (Hand.FREE, Hand.WOBBLE) and LET_GO < share < LANDED + 0.1
    mood = Mood.GASP if falling else Mood.GIGGLE if share > LANDED else Mood.DOWN
    draw_with_mood(canvas, "pieces/blue-cloud", camera.sight(piece), mood)
    draw_glove(canvas, outline, camera.sight(glove), character)


def _poses(hand: Hand, share: float) -> tuple[Pose, Pose, Pose]:
    """Of the glove, its piece, and the piece below."""
    if hand is Hand.REAL:
        piece = _PUSHED_FROM._replace(x=_PUSHED_FROM.x + 70 * ease(share / LANDED))
        return piece, piece, _BASE._replace(x=max(0, piece.x + 72))
    if hand is Hand.GENTLE:
        piece = _HELD.towards(_SEAT, ease((share - 0.15) / (LANDED - 0.15)))
        return piece.moved(dy=30 * ease((share - LANDED) / 0.2)), piece, _BASE
    glove = swayed(_HELD, 1.45 * LESSON_S * min(share, LET_GO)) if hand is Hand.WOBBLE else _HELD
    fallen = min(1.0, max(0.0, (share - LET_GO) / (LANDED - LET_GO))) ** 2
    rocking = 0.15 * math.sin(70 * (share - LANDED)) * max(0.0, 1 - 5 * (share - LANDED))
    return glove, glove.towards(_SEAT, fallen).moved(turn=rocking * (fallen == 1)), _BASE

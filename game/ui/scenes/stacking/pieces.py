"""The wooden pieces: on their shelves, on the castle, and flying between the two."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache

import numpy as np

from cloudcastle.game.referee.stacking import castle_of, inexact, outline_of
from cloudcastle.game.rules.stacking.state import ROSALIE, UNICORNS, Face, Setup, Stacking
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render.canvas import LEAST_HEIGHT, LEAST_WIDTH, Canvas
from cloudcastle.game.ui.scenes.stacking.layout import Layout, layout_for
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.castle import draw_castle
from cloudcastle.game.ui.stacks.piece_set import PieceSet
from cloudcastle.game.ui.widgets.animation import Timeline, approach
from cloudcastle.physics.model import Outline, Piece, Pose

HEADROOM_MM = 115.0  # to hold a unicorn over the top

_SHELF_UNITS_A_MM = {Face.WHITE_CLOUD: 1.4, Face.BLUE_CLOUD: 1.4, Face.UNICORN: 1.12}
_PILE_HEIGHT = 72  # from the lowest cloud of a full pile to the highest
_SHELF_SLOT = 64
_PILED_ROOM = np.array((120, 64))  # a drawn piece is shown no larger


def likeness(setup: Setup, name: str) -> str:
    """What a piece looks like and is called: all the clouds of a colour are alike."""
    if setup.piece(name).drawn:
        return "drawing"
    return name if name in (*UNICORNS, ROSALIE) else setup.piece(name).outline


def picture_of(setup: Setup, name: str, startled: bool = False) -> str:
    if own := (piece := setup.piece(name)).drawn:
        mood = "startled" if startled else ""
        return crayon_art.shape_picture(outline_of(piece).corners, own.colour, False, mood, own.ink)
    look = "foal" if name == ROSALIE else likeness(setup, name)
    return f"pieces/{look}-oops" if startled else f"pieces/{look}"


@lru_cache(64)
def _top(outline: Outline, pose: Pose) -> float:
    return Piece("", outline, pose).top


@lru_cache(64)
def _lowest_and_fitting_scale(outline: Outline) -> tuple[float, float]:
    extent = np.ptp(outline.points, axis=0)
    return float(outline.points[:, 1].min()), float((_PILED_ROOM / extent).min())


class Pieces(PieceSet[Layout]):
    def __init__(
        self,
        view: Stacking,
        timeline: Timeline,
        sounds: Sounds,
        rosalie: Callable[[Layout], Sighting],
    ) -> None:
        self._setup = view.setup
        self._rosalie_at_home = rosalie
        outlines = {piece.name: outline_of(piece) for piece in view.setup.pieces}
        poses = {piece.name: inexact(piece.pose) for piece in view.standing}
        super().__init__(outlines, poses, layout_for(LEAST_WIDTH, LEAST_HEIGHT), timeline, sounds)
        self._piles = {face: view.supply(face) for face in Face if face.is_cloud}
        self._full_piles = Counter(piece.face for piece in view.setup.pieces)
        self._castle = castle_of(view.setup.castle)
        self._height_mm = self._wanted_height_mm = self._height_to_show(view)

    @property
    def zooming(self) -> bool:
        return self._height_mm != self._wanted_height_mm

    @property
    def camera(self) -> Camera:
        return self.layout.camera(self._castle.recess_width, self._height_mm)

    def update(self, dt: float) -> None:
        self._height_mm = approach(self._height_mm, self._wanted_height_mm, dt, 6, 0.5)

    def at_home(self) -> Iterator[str]:
        """The pieces in the supply, each pile from the bottom up; and Rosalie on her tile."""
        names = [*(name for pile in self._piles.values() for name in pile)]
        names += [piece.name for piece in self._setup.pieces if piece.face not in self._piles]
        return filter(self.is_at_home, names)

    def home(self, name: str) -> Sighting:
        layout = self.layout
        face = self._setup.piece(name).face
        if face is None:
            return self._rosalie_at_home(layout)
        scale = _SHELF_UNITS_A_MM[face]
        lowest, fitting = _lowest_and_fitting_scale(self.outlines[name])
        if face is Face.UNICORN:
            shelf, right = divmod(UNICORNS.index(name), 2)
            foot = layout.shelves[1 + shelf] + (_SHELF_SLOT if right else -_SHELF_SLOT, 0)
        else:
            scale = min(scale, fitting)
            right, pile = face is Face.BLUE_CLOUD, self._piles[face]
            layer = pile.index(name) if name in pile else len(pile)
            rise = layer * _PILE_HEIGHT / max(4, self._full_piles[face] - 1)
            foot = layout.shelves[0] + (
                (_SHELF_SLOT if right else 8 - _SHELF_SLOT) + layer % 2 * 6,
                -rise,
            )
        return Sighting(foot + (0, lowest * scale), scale, flip=bool(right))

    def top_of_pile(self, name: str) -> str:
        """The piece that a person reaches for when this one is due."""
        face = self._setup.piece(name).face
        return self._piles[face][-1] if face is not None and face.is_cloud else name

    def keep_in_sight(self, view: Stacking) -> None:
        self._wanted_height_mm = self._height_to_show(view)

    def draw_site(self, canvas: Canvas) -> None:
        camera = self.camera
        draw_castle(canvas, self._setup.castle, camera)
        self.draw_standing(canvas, camera)

    def picture(self, name: str) -> str:
        return picture_of(self._setup, name, name in self._startled)

    @property
    def top_mm(self) -> float:
        tops = (_top(self.outlines[name], pose) for name, pose in self.poses.items())
        return max([*tops, *(y for _, y in self._castle.corners)])

    def _height_to_show(self, view: Stacking) -> float:
        return self.top_mm + (0 if view.outcome else HEADROOM_MM)

    def _leave_pile(self, name: str) -> None:
        for pile in self._piles.values():
            if name in pile:
                pile.remove(name)

    def _join_pile(self, name: str) -> None:
        face = self._setup.piece(name).face
        if face is not None and face.is_cloud and name not in self._piles[face]:
            self._piles[face].append(name)

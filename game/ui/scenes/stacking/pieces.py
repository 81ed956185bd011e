"""The wooden pieces: on their shelves, on the castle, and flying between the two."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache

import numpy as np
from pygame import Vector2

from cloudcastle.game.referee.stacking import castle_of, inexact, outline_of
from cloudcastle.game.rules.stacking.state import ROSALIE, UNICORNS, Face, Phase, Setup, Stacking
from cloudcastle.game.ui.render.canvas import LEAST_HEIGHT, LEAST_WIDTH, Canvas
from cloudcastle.game.ui.scenes.stacking.layout import Layout, layout_for
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.faces import Mood
from cloudcastle.game.ui.stacks.piece_set import PieceSet
from cloudcastle.game.ui.stacks.pieces import piece_at
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease
from cloudcastle.physics.engine.world import Knock
from cloudcastle.physics.model import Outline, Piece, Pose, Stack

_GLOVE_MM = 50.0  # room for the hand, over the piece that is due
_SKY_MM = 40.0
_MOVE_IN_S = 0.4
_PUFF_S = 0.5
_PUFFING_MM_S = 250.0

_SHELF_UNITS_A_MM = {Face.WHITE_CLOUD: 1.4, Face.BLUE_CLOUD: 1.4, Face.UNICORN: 1.12}
_ROSALIE_ON_A_SHELF = 1.7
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
        stage: Stage,
        rosalie: Callable[[Layout], Sighting],
    ) -> None:
        self._setup = view.setup
        self._rosalie_at_home = rosalie
        outlines = {piece.name: outline_of(piece) for piece in view.setup.pieces}
        poses = {piece.name: inexact(piece.pose) for piece in view.standing}
        super().__init__(outlines, poses, layout_for(LEAST_WIDTH, LEAST_HEIGHT), timeline, stage)
        self._piles = {face: view.supply(face) for face in Face if face.is_cloud}
        self._full_piles = Counter(piece.face for piece in view.setup.pieces)
        self._castle = castle_of(view.setup.castle)
        self.near, self._height_mm = self._view_for(view)
        self.zoom, self.indoors = 1.0, False
        self._rosalie_is_due = view.phase is Phase.ROSALIE
        self._puffs: list[
            tuple[Vector2, float]
        ] = []  # where in the world, and the share that is over
        self.examine()

    @property
    def moving(self) -> bool:
        return bool(self._puffs or self.feelings.reading)

    @property
    def camera(self) -> Camera:
        usual = self.layout.camera(self._castle.recess_width, self._height_mm, self.near)
        return Camera(usual.origin, usual.units_a_mm * self.zoom)

    def update(self, dt: float) -> None:
        self.feelings.update(dt)
        self._puffs = [
            (at, done + dt / _PUFF_S) for at, done in self._puffs if done + dt / _PUFF_S < 1
        ]

    def show_motion(self, poses: Mapping[str, Pose], knocks: Iterable[Knock], dt: float) -> None:
        """What lands outside the recess lands softly, in the clouds."""
        hard = []
        for knock in knocks:
            piece = Piece(knock.piece, self.outlines[knock.piece], poses[knock.piece])
            x, y = piece.points[piece.points[:, 1].argmin()].tolist()
            is_low = y < self._castle.recess_depth + 3
            if is_low and knock.speed_mm_s > _PUFFING_MM_S:
                self._puffs = [*self._puffs[-5:], (Vector2(x, y), 0.0)]
            if is_low and abs(x) > self._castle.recess_width / 2:
                self._sounds.play("puff", min(1.0, knock.speed_mm_s / 900))
            else:
                hard.append(knock)
        super().show_motion(poses, hard, dt)

    def poke(self, at: Vector2) -> bool:
        seen = {name: self.home(name) for name in self.at_home()}
        near = [
            n
            for n in seen
            if at.distance_to(seen[n].centre) < 0.8 * self.outlines[n].radius * seen[n].units_a_mm
        ]
        standing = piece_at(self.standing, at, self.camera)
        name = (
            standing.name
            if standing
            else min(near, key=lambda n: at.distance_to(seen[n].centre), default=None)
        )
        if name:
            self.tickle(name)
        return bool(name)

    def tickle(self, name: str) -> None:
        self.feelings.react([name], Mood.GIGGLE)
        self._sounds.play("giggle")

    @property
    def standing(self) -> tuple[Piece, ...]:
        return tuple(Piece(name, self.outlines[name], pose) for name, pose in self.poses.items())

    def go_indoors(self) -> Script:
        """The unicorns go in at the gate, and the clouds go home."""
        for name in self.at_home():
            if name in (*UNICORNS, ROSALIE):
                self._flights.launch(name, self.home(name))
        self.indoors = True
        yield from self.rearrange({})

    def at_home(self) -> Iterator[str]:
        """The pieces in the supply, each pile from the bottom up; and Rosalie on her tile."""
        names = [*(name for pile in self._piles.values() for name in pile)]
        names += [piece.name for piece in self._setup.pieces if piece.face not in self._piles]
        return (name for name in names if self.is_at_home(name) and not self._is_indoors(name))

    def home(self, name: str) -> Sighting:
        layout = self.layout
        face = self._setup.piece(name).face
        if self._is_indoors(name):
            return Sighting(self.camera.to_screen((0, 18)), 0.2)
        if face is None:  # she waits on a shelf while the circle is small
            on_shelf = Sighting(layout.shelves[1] - (0, 36), _ROSALIE_ON_A_SHELF, flip=True)
            return self._rosalie_at_home(layout).flown(on_shelf, self.near * self._rosalie_is_due)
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

    def frame(self, view: Stacking) -> Script:
        """Moves the view in for a placement, and out after it. In between it holds still."""
        self.examine()
        (near, height_mm), start = self._view_for(view), (self.near, self._height_mm)
        self._rosalie_is_due |= view.phase is Phase.ROSALIE
        if near != self.near or abs(height_mm - self._height_mm) > 1:
            for share in self._timeline.over(0 if self._settings.reduced_motion else _MOVE_IN_S):
                self.near, self._height_mm = Vector2(start).lerp((near, height_mm), ease(share))
                yield
        self._rosalie_is_due = view.phase is Phase.ROSALIE

    def draw_puffs(self, canvas: Canvas) -> None:
        for at, done in () if canvas.calm else self._puffs:
            for way in (-1, 0, 1):
                place = self.camera.to_screen(at) + Vector2(70 * way, -26 + 14 * abs(way)) * ease(
                    done
                )
                canvas.picture(
                    "scenery/puff", place, 70, scale=round(0.4 + 0.6 * done, 1), alpha=2 - 2 * done
                )

    def picture(self, name: str) -> str:
        return picture_of(self._setup, name, name in self._startled)

    @property
    def top_mm(self) -> float:
        tops = (_top(self.outlines[name], pose) for name, pose in self.poses.items())
        return max([*tops, *(y for _, y in self._castle.corners)])

    def _view_for(self, view: Stacking) -> tuple[float, float]:
        """How near it is, and the height that it shows."""
        if view.phase not in (Phase.STACK, Phase.ROSALIE):
            return 0.0, self.top_mm + _SKY_MM
        due = ROSALIE if view.phase is Phase.ROSALIE else view.supply(view.rosalie_tile.face)[0]
        return 1.0, self.top_mm + float(np.ptp(self.outlines[due].points[:, 1])) + _GLOVE_MM

    def examine(self) -> None:
        self.feelings.examine(Stack(self._castle.ground, self.standing))

    def _is_indoors(self, name: str) -> bool:
        return self.indoors and name in (*UNICORNS, ROSALIE)

    def _leave_pile(self, name: str) -> None:
        for pile in self._piles.values():
            if name in pile:
                pile.remove(name)

    def _join_pile(self, name: str) -> None:
        face = self._setup.piece(name).face
        if face is not None and face.is_cloud and name not in self._piles[face]:
            self._piles[face].append(name)

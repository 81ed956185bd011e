"""The wooden pieces: on their shelves, on the castle, and flying between the two."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pygame import Vector2
from pygame.math import lerp

from cloudcastle.game.referee.stacking import castle_of, inexact, outline_of, piece_of
from cloudcastle.game.rules.stacking.state import ROSALIE, UNICORNS, Face, Setup, Stacking
from cloudcastle.game.ui.render.canvas import LEAST_HEIGHT, LEAST_WIDTH, Canvas
from cloudcastle.game.ui.scenes.stacking.layout import Layout, View, layout_for
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.faces import Mood
from cloudcastle.game.ui.stacks.piece_set import PieceSet
from cloudcastle.game.ui.stacks.pieces import piece_at
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease, hump
from cloudcastle.physics.engine.world import Knock
from cloudcastle.physics.model import Outline, Piece, Point, Pose, Stack

_SPARE_MM = 20.0  # over the tallest piece that can come
_EASED_MM = 30.0  # more, whenever the view must ease out, so that it seldom must
_BESIDE_THE_CARD = 1.22  # at the end, the stack keeps clear of the ending's card
_EASE_S = 0.6
_PUFF_S, _JOLT_S = 0.6, 0.3
_PUFFING_MM_S, _HARDEST_MM_S = 350.0, 1800.0

_SHELF_UNITS_A_MM = {Face.WHITE_CLOUD: 1.4, Face.BLUE_CLOUD: 1.4, Face.UNICORN: 1.1}
_PILE_HEIGHT = 64  # from the lowest cloud of a full pile to the highest
_SHELF_SLOT = 64
_BESIDE_THE_PILES, _WAITING = Vector2(-142, 4), 0.6  # where a second friend waits, and how small
_PILED_ROOM = np.array((120, 64))  # a drawn piece is shown no larger


def likeness(setup: Setup, name: str) -> str:
    """What a piece looks like and is called: all the clouds of a colour are alike."""
    if setup.piece(name).drawn:
        return "drawing"
    return name if name in (*UNICORNS, ROSALIE) else setup.piece(name).outline


def picture_of(setup: Setup, name: str) -> str:
    if own := (piece := setup.piece(name)).drawn:
        return crayon_art.shape_picture(outline_of(piece).corners, own.colour, False, own.ink)
    look = "foal" if name == ROSALIE else likeness(setup, name)
    return f"pieces/{look}"


@lru_cache(64)
def _top(outline: Outline, pose: Pose) -> float:
    return Piece("", outline, pose).top


@lru_cache(64)
def _lowest_and_fitting_scale(outline: Outline) -> tuple[float, float]:
    extent = np.ptp(outline.points, axis=0)
    return float(outline.points[:, 1].min()), float((_PILED_ROOM / extent).min())


class _Puff(NamedTuple):
    at: Point
    force: float  # from 0 to 1
    is_low: bool
    age_s: float = 0.0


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
        self.sky_mm = 0.0  # what must be in sight above the stack
        self.frame_at_once(view)
        self._eased, self.indoors = 1.0, False
        self._puffs: list[_Puff] = []
        self.examine()

    @property
    def moving(self) -> bool:
        return bool(self._puffs or self.feelings.reading)

    @property
    def camera(self) -> Camera:
        scales = map(self.layout.scale_for, (self._old_view, self._view))
        return Camera(self.layout.foot, lerp(next(scales), next(scales), self._eased))

    @property
    def hush(self) -> float:
        """How far the view has gone into a close-up."""
        return lerp(self._old_view.close_up, self._view.close_up, self._eased)

    @property
    def jolt(self) -> float:
        """How hard the table has just been hit."""
        shares = ((puff.force, puff.age_s / _JOLT_S) for puff in self._puffs if puff.is_low)
        return max((force * hump(min(1.0, share)) for force, share in shares), default=0.0)

    def update(self, dt: float) -> None:
        self.feelings.update(dt)
        self._puffs = [p._replace(age_s=p.age_s + dt) for p in self._puffs if p.age_s < _PUFF_S]

    def show_motion(self, poses: Mapping[str, Pose], knocks: Iterable[Knock], dt: float) -> None:
        """A hard knock throws up stars, and on the board a puff of cloud."""
        knocks = list(knocks)
        knock = max(knocks, key=lambda knock: knock.speed_mm_s, default=None)
        if knock and knock.speed_mm_s > _PUFFING_MM_S:
            points = self.outlines[knock.piece].at(poses[knock.piece])
            x, y = points[points[:, 1].argmin()].tolist()
            force, is_low = min(1.0, knock.speed_mm_s / _HARDEST_MM_S), y < 6
            self._puffs = [*self._puffs[-3:], _Puff((x, y), force, is_low)]
        super().show_motion(poses, knocks, dt)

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
        return tuple(
            piece_of(self._setup.piece(name)).at(pose) for name, pose in self.poses.items()
        )

    def go_indoors(self) -> Script:
        """The unicorns and friends go in at the gate, and the clouds go home."""
        for name in self.at_home():
            if self._shelters(name):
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
            if self._setup.piece(name).is_invited and name in pile[:-1]:  # not under another
                foot = layout.shelves[0] + _BESIDE_THE_PILES - (0, 40 * (len(pile) - layer - 2))
                return Sighting(foot + (0, lowest * fitting * _WAITING), fitting * _WAITING)
            layer -= sum(self._setup.piece(one).is_invited for one in pile[:layer])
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

    def frame_at_once(self, state: Stacking) -> None:
        self._view = self._old_view = self._view_for(state)

    def frame(self, state: Stacking) -> Script:
        """Eases out if the stack needs the room, and comes back from a close-up."""
        self.examine()
        wanted, now = self._view_for(state), self._view
        needed_mm = max(self.sky_mm, wanted.height_mm - _EASED_MM)
        if now.close_up or state.outcome:
            yield from self.look_at(wanted)
        elif needed_mm > now.height_mm or wanted.reach_mm > now.reach_mm:
            height_mm = max(wanted.height_mm, now.height_mm)
            yield from self.look_at(View(height_mm, max(wanted.reach_mm, now.reach_mm)))

    def look_at(self, view: View) -> Script:
        old = self._old_view = self._view
        self._view = view
        is_same = self.layout.scale_for(old) == self.layout.scale_for(view)
        at_once = self._settings.reduced_motion or (is_same and old.close_up == view.close_up)
        for share in self._timeline.over(0 if at_once else _EASE_S):
            self._eased = ease(share)
            yield

    def draw_puffs(self, canvas: Canvas) -> None:
        for at, force, is_low, age_s in () if canvas.calm else self._puffs:
            done, origin = min(1.0, age_s / _PUFF_S), self.camera.to_screen(at)
            spread, fading = (40 + 90 * force) * math.sqrt(done), 2 - 2 * done
            for way in (-1, 1) if is_low else ():
                place, size = (
                    origin + (spread * way, -20 * done),
                    (0.5 + force) * (0.4 + 0.4 * done),
                )
                canvas.picture("scenery/puff", place, 90, scale=round(size, 1), alpha=fading)
            for degrees in (-60, -20, 20, 60):
                place = origin + Vector2(0, -spread).rotate(degrees) + (0, 30 * done * done)
                size = round(0.4 + 0.6 * force, 1)
                canvas.picture("scenery/star", place, 40, scale=size, alpha=fading)

    def picture(self, name: str) -> str:
        return picture_of(self._setup, name)

    @property
    def top_mm(self) -> float:
        tops = (_top(self.outlines[name], pose) for name, pose in self.poses.items())
        return max([*tops, *(y for _, y in self._castle.corners)])

    @property
    def reach_mm(self) -> float:
        """How far the pieces reach to either side."""
        return max((float(abs(piece.points[:, 0]).max()) for piece in self.standing), default=0.0)

    def _view_for(self, state: Stacking) -> View:
        if state.outcome:
            return View(self.top_mm + _SPARE_MM + _EASED_MM, _BESIDE_THE_CARD * self.reach_mm)
        waiting = (outline for name, outline in self.outlines.items() if name not in self.poses)
        tallest = max((float(np.ptp(one.points[:, 1])) for one in waiting), default=0.0)
        return View(max(self.sky_mm, self.top_mm + tallest + _SPARE_MM + _EASED_MM), self.reach_mm)

    def examine(self) -> None:
        self.feelings.examine(Stack(self._castle.ground, self.standing))

    def _is_indoors(self, name: str) -> bool:
        return self.indoors and self._shelters(name)

    def _shelters(self, name: str) -> bool:
        return name in (*UNICORNS, ROSALIE) or self._setup.piece(name).is_invited

    def _leave_pile(self, name: str) -> None:
        for pile in self._piles.values():
            if name in pile:
                pile.remove(name)

    def _join_pile(self, name: str) -> None:
        face = self._setup.piece(name).face
        if face is not None and face.is_cloud and name not in self._piles[face]:
            self._piles[face].append(name)
            invited = [piece.name for piece in self._setup.pieces if piece.is_invited]
            self._piles[face].sort(key=lambda one: invited.index(one) if one in invited else -1)

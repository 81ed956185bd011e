"""Everything a person can do in the lab, and taking it back."""

import math
from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from cloudcastle.game.lab.build import Build, Toy
from cloudcastle.game.lab.run import Run, Shake, keeps_still
from cloudcastle.game.lab.supplies import TOYS
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.settle import CREEP_MM
from cloudcastle.physics.engine.world import Knock
from cloudcastle.physics.files.polygons import FURTHEST_MM
from cloudcastle.physics.files.stacks import GroundEntry, PieceEntry, StackFile
from cloudcastle.physics.model import Load, Piece, Pose

SLOW_MOTION = 0.2
STEP_S = 1 / 60
TILT_STEP_DEG = 2
STEEPEST_DEG = 50  # rubber slides at 45

_TILT_RAD_S = math.radians(18)  # the table's top speed
_SHAKE_IN_ROOMS = 1 / 40
_MOST_UNDOS = 200


class _Moment(NamedTuple):
    build: Build
    paused: bool
    tilt_deg: int
    awake: bool


class Sandbox:
    def __init__(self, build: Build | None = None) -> None:
        self.build = build or Build.of(StackFile())
        self.paused = not keeps_still(self.build.stack)
        self.toys: Mapping[str, PieceEntry] = TOYS
        self.parts: tuple[PieceEntry, ...] = ()  # of the last drawing that was opened
        self.slow = self.real_hand = False
        self.tilt_deg = 0  # where the table is going; anticlockwise, so left end down
        self.tilt = 0.0  # where it is
        self.held: Toy | None = None
        self.rearrangements = 0  # counts the times that pieces were moved by other than physics
        self._held_is_new = False
        self._opened: StackFile | None = None
        self._history: deque[_Moment] = deque(maxlen=_MOST_UNDOS)
        self._tilting = False  # a run of tilts is undone as one
        self._run: Run | None = None
        self._shake: Shake | None = None
        self._awake = False
        self._bounds = self.build.extent

    @property
    def moving(self) -> bool:
        return (self._awake and not self.paused) or self.tilt != math.radians(self.tilt_deg)

    @property
    def shake_mm(self) -> float:
        return self._shake.offset_mm() if self._shake else 0.0

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def is_as_opened(self) -> bool:
        return self.whole.file is self._opened

    @property
    def whole(self) -> Build:
        """With a held piece back where it was."""
        return self._history[-1].build if self.held and not self._held_is_new else self.build

    def take_new(self, kind: str) -> Piece:
        self.put_away()
        self._remember()
        self.held, self._held_is_new = self.build.new_toy(kind, self.toys), True
        return self.held.piece

    def take(self, name: str) -> Piece:
        self.put_away()
        self._remember()
        self.held = next(t for t in self.build.toys if t.piece.name == name and not t.entry.fixed)
        self._held_is_new = False
        self.build = self.build.without({name})
        if self._run:
            self._run.remove(name)
        self._edited()
        return self.held.piece

    def push(self, piece: Piece, aim: Pose) -> Pose:
        """The real hand's piece is in the world, where it presses and knocks. Returns where."""
        self._wake()
        return self._running().push(piece, aim)

    def let_go(self, pose: Pose) -> bool:
        """It falls; or, while paused, it is set down. False if there is nothing to set it on."""
        assert self.held
        around, outline = self.obstacles(), self.held.piece.outline
        pose = around.lifted_clear(outline, pose)
        if self.paused:
            pose = around.lowered(outline, pose)
        piece = self.held.piece.at(pose)
        if not _fits_a_file(piece):
            return False
        self.build, self.held = self.build.with_toy(Toy(self.held.entry, piece)), None
        if self._run and not self._run.let_go():
            self._run.add(piece)
        self.rearrangements += self.paused
        self._edited()
        return True

    def put_away(self) -> None:
        if self.held and self._held_is_new:
            self._history.pop()
        self._remove_held_body()
        self.held = None

    def put_back(self) -> None:
        if self.held and not self._held_is_new:
            self.undo()
        self.put_away()

    def obstacles(self) -> Obstacles:
        return Obstacles(self.build.stack.ground, self.build.stack.pieces)

    def open(self, build: Build) -> None:
        """A stack that would fall waits, paused, to be looked at."""
        self.put_back()
        self._remember()
        self.paused, self.tilt_deg, self.tilt = not keeps_still(build.stack), 0, 0.0
        self._opened, self.parts = build.file, build.parts or self.parts
        self._begin(replace(build, identity=object()), awake=False)

    def clear(self) -> None:
        self._change(self.whole.cleared())

    def set_ground(self, ground: GroundEntry) -> None:
        self._change(self.whole.on_ground(ground))

    def set_friction(self, friction: float) -> None:
        self._change(self.whole.with_friction(friction))

    def set_loads(self, loads: Mapping[str, tuple[Load, ...]]) -> None:
        self._remember()
        self.build, self._run = self.build.with_loads(loads), None
        self._wake()

    def undo(self) -> None:
        self.held, self._tilting = None, False
        build, self.paused, self.tilt_deg, awake = self._history.pop()
        self.tilt = math.radians(self.tilt_deg)  # on its way there, the stack would fall again
        self._begin(build, awake)

    def toggle_pause(self) -> None:
        if self.paused:
            self._remember()
            self._awake = True
        self.paused = not self.paused
        self._remove_held_body()

    def toggle_real_hand(self) -> None:
        self.real_hand = not self.real_hand
        self._remove_held_body()

    def _remove_held_body(self) -> None:
        if self._run:
            self._run.remove_held()

    def toggle_slow(self) -> None:
        self.slow = not self.slow

    def step(self) -> list[Knock]:
        """Pauses, and goes on by one frame. It skips the wait while gravity comes on."""
        if self._run is None:
            self._remember()
        self.paused = True
        self._remove_held_body()
        run = self._running()
        before, knocks = run.poses(), self._advance(STEP_S)
        while not run.is_loaded and not run.moved_since(before, CREEP_MM):
            knocks += self._advance(STEP_S)
        return knocks

    def tilt_by(self, steps: int) -> None:
        if not self._tilting:
            self._remember()
        self._tilting = True
        self.tilt_deg = max(-STEEPEST_DEG, min(STEEPEST_DEG, self.tilt_deg + steps * TILT_STEP_DEG))

    def level(self) -> None:
        self._remember()
        self.tilt_deg = 0

    def shake(self) -> None:
        if self._shake is None:
            self._remember()
            self._shake = Shake(self._span_mm() * _SHAKE_IN_ROOMS)
        self.paused, self._awake = False, True

    def update(self, dt: float) -> list[Knock]:
        dt *= SLOW_MOTION if self.slow and not self.paused else 1
        if turn := math.radians(self.tilt_deg) - self.tilt:
            arrives = abs(turn) <= _TILT_RAD_S * dt
            onward = self.tilt + math.copysign(_TILT_RAD_S * dt, turn)
            self.tilt = math.radians(self.tilt_deg) if arrives else onward
            self._wake()
        return self._advance(dt) if self._awake and not self.paused else []

    def _advance(self, seconds: float) -> list[Knock]:
        run = self._running()
        knocks = run.advance(seconds, self.tilt, self._shake)
        self.build = self.build.posed(run.poses())
        if lost := self._lost():
            self.build = self.build.without(lost)
            for name in sorted(lost):
                run.remove(name)
        if self._shake and self._shake.is_over:
            self._shake = None
        self._awake = not run.at_rest
        return [knock for knock in knocks if knock.piece not in lost]

    def _lost(self) -> set[str]:
        """What fell off the table or slid far away, and so goes back to the toy box."""
        (left, right, bottom, _), span = self._bounds, self._span_mm()

        def is_near(pose: Pose) -> bool:
            return left - span < pose.x < right + span and pose.y > bottom - span / 4

        pieces = self.build.stack.pieces
        return {piece.name for piece in pieces if not (is_near(piece.pose) and _fits_a_file(piece))}

    def _span_mm(self) -> float:
        left, right, bottom, top = self._bounds
        return max(self.build.room_mm, right - left, 1.5 * (top - bottom))

    def _running(self) -> Run:
        self._run = self._run or Run(self.build.stack)
        return self._run

    def _remember(self) -> None:
        """All that happens while a piece is held is undone with it."""
        self._tilting = False
        if self.held is None:
            self._history.append(_Moment(self.build, self.paused, self.tilt_deg, self.moving))

    def _change(self, build: Build) -> None:
        self.put_back()
        self._remember()
        self._begin(build)

    def _begin(self, build: Build, awake: bool = True) -> None:
        self.build, self._bounds = build, build.extent
        self._run = self._shake = None
        self._awake = awake
        self.rearrangements += 1

    def _edited(self) -> None:
        if self.paused:
            self._run = None  # so that gravity comes on smoothly again
        self._bounds = self.build.extent
        self._wake()

    def _wake(self) -> None:
        self._awake = True
        if self._run:
            self._run.stir()


def _fits_a_file(piece: Piece) -> bool:
    return max(abs(piece.pose.x), abs(piece.pose.y)) < FURTHEST_MM

"""One run of the rigid-body engine.

A fresh world built from the same poses gives the same result to the bit; a continued or copied
one does not. So a world serves one run and is thrown away.
"""

import math
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

import pymunk

from cloudcastle.physics.convex import convex_parts
from cloudcastle.physics.model import GRAVITY_MM_S2, TOUCH_MM, Ground, Piece, Point, Pose, Role

# Raise this with any change that can alter a result: saves record it.
PHYSICS_VERSION = 3

STEP_HZ = 960  # at 480 Hz a ten-block overhang falls at 98% of its true limit
ITERATIONS = 15
RAMP_S = 0.2  # gravity switched on at once jolts that overhang down at 90%
CORNER_RADIUS_MM = 0.02  # 0.5 mm rounds corners enough to lose a degree of tipping
AUDIBLE_MM_S = 40.0
HAND_RATE = 20.0  # the real hand's speed, for each millimetre or radian that it has to go
HAND_MM_S, HAND_RAD_S = 900.0, 8.0  # its top speeds
HAND_STRENGTH = 2.0  # in weights of the piece that it holds
PUSH_G_A_MM, MOST_PUSH_G = 4.0, 240.0  # more of it, for how far it is held back sideways

_PIECE, _RIM = 1, 2
_UNMOVED = pymunk.Transform.identity()


def ramped_gravity(share: float) -> float:
    """In mm/s², this share of the way through the ramp."""
    return GRAVITY_MM_S2 * share * share * (3 - 2 * share)


class Knock(NamedTuple):
    time_s: float
    piece: str
    speed_mm_s: float


def _update_with_loads(
    piece: Piece, body: pymunk.Body, gravity: pymunk.Vec2d, damping: float, step_s: float
) -> None:
    """Loads come on with gravity, and turn with it as the table tilts."""
    pose = Pose(0, 0, body.angle, piece.pose.flip)
    for load in piece.loads:
        force = load.grams * complex(*gravity) * 1j
        body.apply_force_at_world_point((force.real, force.imag), body.position + load.point(pose))
    pymunk.Body.update_velocity(body, gravity, damping, step_s)


class World:
    def __init__(
        self, ground: Ground, pieces: Iterable[Piece], step_hz: int = STEP_HZ, bounce: float = 0.0
    ) -> None:
        self.step_hz = step_hz
        self._bounce = bounce  # the share of its closing speed that a knock gives back
        self._space = pymunk.Space()
        self._space.iterations = ITERATIONS
        self._space.collision_slop = TOUCH_MM
        self._space.on_collision(_PIECE, _RIM, begin=self._note_stray)
        self._bodies: dict[pymunk.Body, Piece] = {}
        self._floor: set[pymunk.Shape] = set()
        self._hand: list[pymunk.Constraint] = []
        self.time_s = 0.0
        self.strayed: set[str] = set()  # the pieces that have touched the board
        self.knocks: list[Knock] = []

        for solid in ground:
            body = pymunk.Body(body_type=pymunk.Body.STATIC)
            shapes = self._add_body(body, solid.body, _RIM if solid.role is Role.RIM else 0)
            if solid.role is not Role.CASTLE:
                self._floor.update(shapes)
        # Each order gives another result, so it must not depend on the caller's.
        for piece in sorted(pieces, key=lambda piece: (piece.pose.y, piece.pose.x)):
            self.add(piece)

    @property
    def pieces(self) -> list[Piece]:
        """The pieces as they were added, in the order of `poses`."""
        return list(self._bodies.values())

    def add(self, piece: Piece, velocity_mm_s: Point = (0.0, 0.0)) -> None:
        body = pymunk.Body(piece.mass_g, piece.mass_g * piece.outline.gyration_mm2)
        body.velocity = velocity_mm_s
        if piece.loads:
            body.velocity_func = partial(_update_with_loads, piece)
        self._add_body(body, piece, _PIECE)
        self._bodies[body] = piece

    def remove(self, name: str) -> None:
        body = self._body_of(name)
        self._space.remove(*body.shapes, body)
        del self._bodies[body]

    def hold(self, name: str) -> None:
        """The real hand takes a piece. Its joints pass on the hand's speed, and not its place."""
        body, hand = self._body_of(name), pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        pivot, gear = (
            pymunk.PivotJoint(hand, body, (0, 0), (0, 0)),
            pymunk.GearJoint(hand, body, 0, 1),
        )
        pivot.max_force = HAND_STRENGTH * body.mass * GRAVITY_MM_S2
        gear.max_force = pivot.max_force * self._bodies[body].outline.radius
        pivot.max_bias = gear.max_bias = 0
        self._hand = [pivot, gear]
        self._space.add(hand, *self._hand)

    def lead(self, aim: Pose, at_once: bool = False, firm: bool = True) -> None:
        """Sets the hand's speed. `at_once` gives it to the piece too, as if it had been moving.

        A `firm` hand pushes a heavy piece with a light one, and yet does not crush what is below.
        """
        hand, body = self._hand[0].a, self._hand[0].b
        if firm:
            push_g = min(MOST_PUSH_G, PUSH_G_A_MM * abs(aim.x - body.position.x))
            self._hand[0].max_force = (HAND_STRENGTH * body.mass + push_g) * GRAVITY_MM_S2
        velocity = (aim[:2] - body.position) * HAND_RATE
        hand.velocity = velocity * (HAND_MM_S / max(HAND_MM_S, velocity.length))
        spin = (aim.angle - body.angle) * HAND_RATE
        hand.angular_velocity = max(-HAND_RAD_S, min(HAND_RAD_S, spin))
        if at_once:
            body.velocity = hand.velocity

    def let_go(self) -> None:
        self._space.remove(*self._hand, self._hand[0].a)
        self._hand = []

    def pull(self, x_mm_s2: float, y_mm_s2: float) -> None:
        """Sets gravity. Seen from the table, tilting and shaking it are no more than this."""
        self._space.gravity = x_mm_s2, y_mm_s2

    def drag(self, rate_hz: float) -> None:
        """Slows all that moves, as air and rolling do. It holds nothing up."""
        self._space.damping = math.exp(-rate_hz)

    def ramp_gravity(self, seconds: float = RAMP_S) -> None:
        """Loads the contacts smoothly, as if the stack had been standing all along."""
        for _ in self.ramping(1, seconds):
            pass

    def ramping(self, hz: int, seconds: float = RAMP_S) -> Iterator[list[Pose]]:
        """The same, yielding the poses `hz` times a second."""
        steps = round(seconds * self.step_hz) if self._bodies else 0
        for step in range(1, steps + 1):
            self._space.gravity = 0, -ramped_gravity(step / steps)
            self._space.step(1 / self.step_hz)
            if step % (self.step_hz // hz) == 0:
                yield self.poses()
        self._space.gravity = 0, -GRAVITY_MM_S2

    def rest_until_touched(self) -> None:
        """Takes each group of touching pieces out of the steps, until something meets it."""
        space = self._space
        space.idle_speed_threshold, space.sleep_time_threshold = math.inf, 0
        space.step(1 / self.step_hz)
        space.sleep_time_threshold = sys.float_info.max  # infinity would stop the waking too

    def listen_for_knocks(self) -> None:
        self._space.on_collision(_PIECE, None, begin=self._note_knock)

    def step(self, count: int) -> None:
        step, duration = self._space.step, 1 / self.step_hz
        for _ in range(count):
            step(duration)
        self.time_s += count * duration

    def poses(self) -> list[Pose]:
        return [
            Pose(*body.position, body.angle, piece.pose.flip)
            for body, piece in self._bodies.items()
        ]

    def on_floor(self) -> set[str]:
        """The names of the pieces that touch the floor or the board now."""
        names: set[str] = set()

        def note(arbiter: pymunk.Arbiter, name: str) -> None:
            if not self._floor.isdisjoint(arbiter.shapes):
                names.add(name)

        for body, piece in self._bodies.items():
            body.each_arbiter(note, piece.name)
        return names

    def touches(self) -> Iterator[tuple[str, str | None, Point, Point]]:
        """A piece, the piece that pushes it (None for the ground), where, and which way."""
        for body, piece in self._bodies.items():
            found: list[tuple[pymunk.Body, pymunk.ContactPointSet]] = []
            body.each_arbiter(lambda it, to: to.append((it.bodies[1], it.contact_point_set)), found)
            for other, touch in found:
                by = self._bodies[other].name if other in self._bodies else None
                yield from ((piece.name, by, at.point_a, -touch.normal) for at in touch.points)

    def _body_of(self, name: str) -> pymunk.Body:
        return next(body for body, piece in self._bodies.items() if piece.name == name)

    def _add_body(self, body: pymunk.Body, piece: Piece, kind: int) -> list[pymunk.Shape]:
        body.position = piece.pose.x, piece.pose.y
        body.angle = piece.pose.angle
        outline = piece.outline.mirrored if piece.pose.flip else piece.outline
        shapes: list[pymunk.Shape]
        if outline.circle_mm:
            shapes = [pymunk.Circle(body, outline.circle_mm + CORNER_RADIUS_MM)]
        elif outline.weighted_circle:
            middle, radius = outline.weighted_circle
            shapes = [pymunk.Circle(body, radius + CORNER_RADIUS_MM, middle)]
        else:
            parts = convex_parts(outline)
            shapes = [pymunk.Poly(body, part, _UNMOVED, CORNER_RADIUS_MM) for part in parts]
        friction = math.sqrt(piece.friction)  # pymunk multiplies the two
        for shape in shapes:
            shape.friction = friction
            if kind:
                shape.collision_type = kind
            if self._bounce:
                shape.elasticity = math.sqrt(self._bounce)
        self._space.add(body, *shapes)
        return shapes

    def _note_stray(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        self.strayed.add(self._bodies[arbiter.bodies[0]].name)

    def _note_knock(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        piece, other = arbiter.bodies
        if other.velocity.length > piece.velocity.length:
            return  # two pieces that meet are reported twice; the knock is the faster one's
        contact = arbiter.contact_point_set
        point = contact.points[0].point_a
        closing = piece.velocity_at_world_point(point) - other.velocity_at_world_point(point)
        speed = closing.dot(contact.normal)
        if speed > AUDIBLE_MM_S:
            self.knocks.append(Knock(self.time_s, self._bodies[piece].name, speed))

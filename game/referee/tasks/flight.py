"""Lets one thing fly among fixed ones, in the physics."""

import math
from collections.abc import Callable, Iterable

from cloudcastle.game.referee.tasks.skill import FILM_HZ
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.model import Outline, Piece, Point, Pose, Role, Solid

LONGEST_S = 6

STEP_HZ = 240
_FRICTION = 0.1
_WALL = 10.0


def disc(centre: Point, radius: float, sides: int = 16) -> Piece:
    angles = (math.tau * side / sides for side in range(sides))
    outline = Outline(tuple((radius * math.cos(a), radius * math.sin(a)) for a in angles))
    return Piece("disc", outline, Pose(*centre), friction=_FRICTION)


def wall(start: Point, end: Point) -> Piece:
    slope = math.atan2(end[1] - start[1], end[0] - start[0])
    middle = Pose(*start, slope).towards(Pose(*end, slope), 0.5)
    return Piece("wall", Outline.box(math.dist(start, end), _WALL), middle, friction=_FRICTION)


def fly(
    thing: Piece,
    velocity: Point,
    among: Iterable[Piece],
    *,
    gravity: float,
    bounce: float,
    until: Callable[[Pose], bool],
    sideways: Callable[[float], float] = lambda _: 0,
) -> tuple[tuple[Pose, ...], tuple[float, ...]]:
    """Its path, and the times of its knocks. `sideways` is a pull that changes with the time."""
    world = World(tuple(Solid(fixed, Role.CASTLE) for fixed in among), (), STEP_HZ, bounce)
    world.add(thing, velocity)
    world.listen_for_knocks()
    path = [thing.pose]
    while not until(path[-1]) and len(path) < LONGEST_S * FILM_HZ:
        world.pull(sideways(world.time_s + 0.5 / FILM_HZ), gravity)
        world.step(STEP_HZ // FILM_HZ)
        path += world.poses()
    return tuple(path), tuple(knock.time_s for knock in world.knocks)

"""How a stack carries its load, and how it starts to move when it cannot.

Both come from one problem: the pushes that leave the least acceleration (Gauss's principle), with
a slight cost on large pushes. Its answer is unique, where the linear program's is one of many, so
it does not depend on the order of the pieces and is symmetric when the stack is.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cloudcastle.physics.model import GRAVITY_MM_S2, GROUND, Point, Points
from cloudcastle.physics.tester.results import ContactForce, Failure
from cloudcastle.physics.tester.statics.contacts import FIXED, Contact
from cloudcastle.physics.tester.statics.equations import Equations, Limit
from cloudcastle.physics.tester.tolerances import (
    BENT_SHARE,
    PAST_THE_LIMIT_RAD,
    SLACK_WEIGHTS,
    STILL_SHARE,
    STIRRING_SHARE,
    TIE_SHARE,
)

_SOFTNESS = 1e-11
_GAP = 1e-16
_MOST_ITERATIONS = 60
_LEAST_BLOCK = 90  # smaller blocks cost more in calls than they save


@dataclass(frozen=True)
class Mechanism:
    """Pieces are indices into the stack's."""

    weakest: int
    moving: tuple[int, ...]
    failure: Failure
    contact: tuple[int, int] | None
    point: Point | None  # the hinge, or the middle of the slip
    fixed_name: str = GROUND  # of the contact's second, where that is FIXED
    bends: bool = False  # what moves also hinges or slips within itself
    forces: Sequence[Points] = ()  # at each contact, in mean weights; 0 where it is slack
    stirring: tuple[int, ...] = ()  # the pieces that move at all, however little


class _Joint(NamedTuple):
    """How two things that press on each other move."""

    movement: float
    pair: tuple[int, int]  # the faster first
    slides: bool
    point: Point
    fixed_name: str
    is_rough: bool


def even_forces(equations: Equations) -> tuple[ContactForce, ...]:
    pushes, _ = _least_constraint(equations, 0.0, softness=1e-9)
    newtons = equations.mean_mass_g * GRAVITY_MM_S2 / 1e6
    forces = []
    for contact, vector in zip(equations.contacts, _forces(equations, pushes), strict=True):
        if _is_loaded(equations, contact, float(np.hypot(*vector))):
            on, by, (x, y) = contact.on, contact.by, (vector * newtons).tolist()
            if by != FIXED and contact.normal[1] < 0:  # name the one that is held up first
                on, by, x, y = by, on, -x, -y
            forces.append(
                ContactForce(name_of(equations, on), name_of(equations, by), *contact.point, x, y)
            )
    return tuple(forces)


def _forces(equations: Equations, along_edges: Points) -> Points:
    return np.asarray((equations.directions * along_edges[:, None]).reshape(-1, 2, 2).sum(axis=1))


def name_of(equations: Equations, index: int) -> str:
    return GROUND if index == FIXED else equations.pieces[index].name


def mechanism_at(equations: Equations, limit: Limit) -> Mechanism:
    """How the stack starts to move just past a limit."""
    if limit.collapse:  # Gauss's pushes would hold it by a squeeze
        forces, motion = limit.collapse[0].copy(), limit.collapse[1]
    else:
        tilt_rad = limit.side * (math.radians(limit.degrees) + PAST_THE_LIMIT_RAD)
        along_edges, motion = _least_constraint(equations, tilt_rad, _SOFTNESS)
        forces = _forces(equations, along_edges)
    motion = motion.reshape(-1, 3) / equations.heft[:, None]
    motion[:, 2] /= equations.gyration

    def velocity(index: int, points: Points) -> Points:
        if index == FIXED:
            return np.zeros_like(points)
        arms = points - equations.centres[index]
        return np.asarray(motion[index, :2] + motion[index, 2] * arms[:, ::-1] * (-1, 1))

    speeds = {
        index: float(np.hypot(*velocity(index, piece.points).T).max())
        for index, piece in enumerate(equations.pieces)
    }
    fastest = max(speeds.values())
    weakest = first_of_ties(equations, speeds)
    moving = tuple(index for index, speed in speeds.items() if speed >= STILL_SHARE * fastest)

    loaded: dict[tuple[int, int, str], list[Contact]] = defaultdict(list)
    for contact, force in zip(equations.contacts, forces, strict=True):
        if _is_loaded(equations, contact, math.hypot(*force)):
            loaded[contact.on, contact.by, contact.things[1].name].append(contact)
        else:
            force[:] = 0
    joints = []
    for (on, by, name), contacts in loaded.items():
        at = np.array([contact.point for contact in contacts])
        slip = float(np.hypot(*(velocity(on, at) - velocity(by, at)).T).min())
        pair = (on, by) if speeds[on] >= speeds.get(by, 0.0) else (by, on)
        spin = motion[on, 2] - (0.0 if by == FIXED else motion[by, 2])
        swing = abs(spin) * equations.pieces[pair[0]].outline.size
        (x, y), is_rough = at.mean(axis=0).tolist(), contacts[0].friction > 0
        joints.append(_Joint(max(slip, swing), pair, slip > swing, (x, y), name, is_rough))
    failing = [it for it in joints if it.movement >= STILL_SHARE * fastest / len(moving)]
    if not failing:
        return Mechanism(weakest, moving, "unsupported", None, None, forces=list(forces))
    failing = [it for it in failing if it.is_rough] or failing  # a smooth wall held no slip
    most = max(it.movement for it in failing)
    ties = [it for it in failing if it.movement >= TIE_SHARE * most]
    _, pair, slides, point, name, _ = min(ties, key=lambda it: _rank(equations, it.pair[0]))
    bends = any(it.movement >= BENT_SHARE * most and it.pair[1] in moving for it in joints)
    stirring = tuple(index for index, speed in speeds.items() if speed >= STIRRING_SHARE * fastest)
    failure: Failure = "slide" if slides else "tip"
    return Mechanism(weakest, moving, failure, pair, point, name, bends, list(forces), stirring)


def first_of_ties(equations: Equations, amounts: dict[int, float]) -> int:
    """The piece with the most; ties go to the highest, then the leftmost."""
    most = max(amounts.values())
    ties = (index for index, amount in amounts.items() if amount >= TIE_SHARE * most)
    return min(ties, key=lambda index: _rank(equations, index))


def _rank(equations: Equations, index: int) -> tuple[float, float]:
    x, y = equations.centres[index]
    return -round(y, 3), x


def _is_loaded(equations: Equations, contact: Contact, push: float) -> bool:
    lighter = min(equations.weights[i] for i in (contact.on, contact.by) if i != FIXED)
    return bool(push > SLACK_WEIGHTS * lighter)


def _least_constraint(
    equations: Equations, tilt_rad: float, softness: float
) -> tuple[Points, Points]:
    """Pushes x >= 0 that minimise |Ax + w|^2 + softness |x|^2, and the motion Ax + w.

    Mehrotra's interior-point method.
    """
    rows, values, size = equations.rows, equations.values, equations.size
    weight = equations.weight(tilt_rad)
    if not len(rows):
        return np.zeros(0), weight
    padded = size + 3
    cells = (rows[:, :, None] * padded + rows[:, None, :]).ravel()
    products = values[:, :, None] * values[:, None, :]

    between = rows[(rows < size).all(axis=1)]
    band = max(_LEAST_BLOCK, 1 + int(np.ptp(between, axis=1).max(initial=0)))

    def times(x: Points) -> Points:
        return np.bincount(rows.ravel(), (values * x[:, None]).ravel(), padded).astype(float)

    def transposed(y: Points) -> Points:
        return np.asarray((values * y[rows]).sum(axis=1))

    def stride(value: Points, change: Points) -> float:
        return 1 / max(1.0, float((-change / value).max()) / 0.995)

    weight = np.append(weight, np.zeros(3))
    x, s, y = np.ones(len(rows)), np.ones(len(rows)), np.zeros(padded)
    for _ in range(_MOST_ITERATIONS):
        gap = float(x @ s) / len(x)
        if gap < _GAP:
            break
        give = 1 / (softness + s / x)
        summed = np.bincount(cells, (products * give[:, None, None]).ravel(), padded**2).astype(
            float, copy=False
        )
        summed[:: padded + 1] += 1
        solve = _solver(summed.reshape(padded, padded), band)
        unbalanced, opening = times(x) + weight - y, transposed(y) + softness * x
        target = np.zeros(len(x))
        for _correction in range(2):
            pull = target / x - opening
            dy = solve(unbalanced + times(give * pull))
            dx = give * (pull - transposed(dy))
            ds = (target - s * dx) / x - s
            step = min(stride(x, dx), stride(s, ds))
            centring = (float((x + step * dx) @ (s + step * ds)) / len(x) / gap) ** 3
            target = centring * gap - dx * ds
        x, s, y = x + step * dx, s + step * ds, y + step * dy
    return x, y[:size]


def _solver(matrix: Points, band: int) -> Callable[[Points], Points]:
    """Pieces touch only those near them in height, so it is eliminated one block at a time."""
    if len(matrix) <= 2 * band:
        return partial(np.linalg.solve, matrix)
    blocks = [slice(start, start + band) for start in range(0, len(matrix), band)]
    pivots, onward = [matrix[blocks[0], blocks[0]]], []
    for one, other in pairwise(blocks):
        onward.append(np.linalg.solve(pivots[-1], matrix[one, other]))
        pivots.append(matrix[other, other] - matrix[other, one] @ onward[-1])

    def solve(target: Points) -> Points:
        parts = [np.linalg.solve(pivots[0], target[blocks[0]])]
        for pivot, (one, other) in zip(pivots[1:], pairwise(blocks), strict=True):
            parts.append(np.linalg.solve(pivot, target[other] - matrix[other, one] @ parts[-1]))
        for index in reversed(range(len(onward))):
            parts[index] = parts[index] - onward[index] @ parts[index + 1]
        return np.concatenate(parts)

    return solve

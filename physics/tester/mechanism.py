"""How a stack carries its load, and how it starts to move when it cannot.

Both come from one problem: the pushes that leave the least acceleration (Gauss's principle), with
a slight cost on large pushes. Its answer is unique, where the linear program's is one of many, so
it does not depend on the order of the pieces and is symmetric when the stack is.
"""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np

from cloudcastle.physics.model import GRAVITY_MM_S2, GROUND, Point, Points
from cloudcastle.physics.tester.contacts import FIXED, Contact
from cloudcastle.physics.tester.report import ContactForce, Failure
from cloudcastle.physics.tester.statics import Balance, Limit

PAST_THE_LIMIT_RAD = 5e-4

_SOFTNESS = 1e-11
_GAP = 1e-16
_MOST_ITERATIONS = 60
_LEAST_BLOCK = 90  # smaller blocks cost more in calls than they save
_STILL = 0.01  # of the largest movement
_TIE = 0.99
_BENT = 0.25  # of the movement at the contact that fails most
_SLACK = 1e-4  # of a piece's weight


@dataclass(frozen=True)
class Mechanism:
    """Pieces are indices into the balance's."""

    weakest: int
    moving: tuple[int, ...]
    failure: Failure
    contact: tuple[int, int] | None
    point: Point | None  # the hinge, or the middle of the slip
    fixed_name: str = GROUND  # of the contact's second, where that is FIXED
    bends: bool = False  # what moves also hinges or slips within itself


def even_forces(balance: Balance) -> tuple[ContactForce, ...]:
    pushes, _ = _least_constraint(balance, 0.0, softness=1e-9)
    newtons = balance.mean_mass_g * GRAVITY_MM_S2 / 1e6
    vectors = (balance.directions * pushes[:, None]).reshape(-1, 2, 2).sum(axis=1)
    forces = []
    for contact, vector in zip(balance.contacts, vectors, strict=True):
        if _is_loaded(balance, contact, float(np.hypot(*vector))):
            on, by, (x, y) = contact.on, contact.by, (vector * newtons).tolist()
            if by != FIXED and contact.normal[1] < 0:  # name the one that is held up first
                on, by, x, y = by, on, -x, -y
            forces.append(
                ContactForce(name_of(balance, on), name_of(balance, by), *contact.point, x, y)
            )
    return tuple(forces)


def name_of(balance: Balance, index: int) -> str:
    return GROUND if index == FIXED else balance.pieces[index].name


def mechanism_at(balance: Balance, limit: Limit) -> Mechanism:
    """How the stack starts to move just past a limit."""
    if limit.collapse:  # Gauss's pushes would hold it by a squeeze
        pushes, motion = limit.collapse
    else:
        tilt_rad = limit.side * (math.radians(limit.degrees) + PAST_THE_LIMIT_RAD)
        along_edges, motion = _least_constraint(balance, tilt_rad, _SOFTNESS)
        pushes = along_edges.reshape(-1, 2).sum(axis=1)
    motion = motion.reshape(-1, 3) / balance.heft[:, None]
    motion[:, 2] /= balance.gyration

    def velocity(index: int, points: Points) -> Points:
        if index == FIXED:
            return np.zeros_like(points)
        arms = points - balance.centres[index]
        return np.asarray(motion[index, :2] + motion[index, 2] * arms[:, ::-1] * (-1, 1))

    speeds = {
        index: float(np.hypot(*velocity(index, piece.points).T).max())
        for index, piece in enumerate(balance.pieces)
    }
    fastest = max(speeds.values())
    weakest = first_of_ties(balance, speeds)
    moving = tuple(index for index, speed in speeds.items() if speed >= _STILL * fastest)

    loaded: dict[tuple[int, int], list[Contact]] = defaultdict(list)
    for contact, push in zip(balance.contacts, pushes, strict=True):
        if _is_loaded(balance, contact, push):
            loaded[contact.on, contact.by].append(contact)
    failing = []
    for (on, by), contacts in loaded.items():
        at = np.array([contact.point for contact in contacts])
        slip = float(np.hypot(*(velocity(on, at) - velocity(by, at)).T).min())
        mover, other = (on, by) if speeds[on] >= speeds.get(by, 0.0) else (by, on)
        spin = motion[on, 2] - (0.0 if by == FIXED else motion[by, 2])
        swing = abs(spin) * balance.pieces[mover].outline.size
        failing.append((max(slip, swing), mover, other, slip > swing, at.mean(axis=0).tolist()))
    most = max((entry[0] for entry in failing), default=0.0)
    if most < _STILL * fastest / max(1, len(moving)):
        return Mechanism(weakest, moving, "unsupported", None, None)
    ties = [entry for entry in failing if entry[0] >= _TIE * most]
    _, mover, other, slides, (x, y) = min(ties, key=lambda entry: _rank(balance, entry[1]))
    under = loaded.get((mover, FIXED), []) if other == FIXED else []
    nearest = min(under, key=lambda contact: math.dist(contact.point, (x, y)), default=None)
    failure: Failure = "slide" if slides else "tip"
    name = nearest.fixed_name if nearest else GROUND
    bends = any(entry[0] >= _BENT * most and entry[2] in moving for entry in failing)
    return Mechanism(weakest, moving, failure, (mover, other), (x, y), name, bends)


def first_of_ties(balance: Balance, amounts: dict[int, float]) -> int:
    """The piece with the most; ties go to the highest, then the leftmost."""
    most = max(amounts.values())
    ties = (index for index, amount in amounts.items() if amount >= _TIE * most)
    return min(ties, key=lambda index: _rank(balance, index))


def _rank(balance: Balance, index: int) -> tuple[float, float]:
    x, y = balance.centres[index]
    return -round(y, 3), x


def _is_loaded(balance: Balance, contact: Contact, push: float) -> bool:
    lighter = min(balance.heft[i] for i in (contact.on, contact.by) if i != FIXED)
    return bool(push > _SLACK * lighter**2)


def _least_constraint(balance: Balance, tilt_rad: float, softness: float) -> tuple[Points, Points]:
    """Pushes x >= 0 that minimise |Ax + w|^2 + softness |x|^2, and the motion Ax + w.

    Mehrotra's interior-point method.
    """
    rows, values, size = balance.rows, balance.values, balance.size
    weight = balance.weight(tilt_rad)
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

"""Whether what the least tilt moves comes back, stays where it is pushed, or runs away.

That depends on whether the weight rises or sinks as the pieces roll and hinge, to second order.
For one rocker it is the old rule: stable if the centre of mass is below the centre of its curve.
"""

import numpy as np

from cloudcastle.physics.model import Point, Points
from cloudcastle.physics.tester.results import Stability
from cloudcastle.physics.tester.statics.equations import Equations
from cloudcastle.physics.tester.statics.mechanism import Mechanism
from cloudcastle.physics.tester.tolerances import CURVE_RADIUS_SHARE

_ROUNDING = 1e-5


def stability_of(equations: Equations, mechanism: Mechanism) -> Stability | None:
    """None if it cannot move without rubbing, which soaks up a nudge."""
    place = {index: 3 * number for number, index in enumerate(mechanism.stirring)}
    unit_mm = float(np.median(equations.gyration))

    def speeds(index: int, point: Point, normal: Points) -> Points:
        """A point's speed along the normal and across it, and its piece's spin, as three rows."""
        rows = np.zeros((3, 3 * len(place)))
        if (first := place.get(index)) is not None:
            (x, y), (nx, ny) = (point - equations.centres[index]) / unit_mm, normal
            block = (nx, ny, x * ny - y * nx), (-ny, nx, x * nx + y * ny), (0, 0, 1)
            rows[:, first : first + 3] = block
        return rows

    kept_zero, doubt = [], _ROUNDING
    rises = []  # each is a factor and two speeds; the weight rises by the sum of their products
    for contact, force in zip(equations.contacts, mechanism.forces, strict=True):
        if not (force.any() and place.keys() & contact[:2]):
            continue
        normal = np.array(contact.normal)
        a, b = (speeds(index, contact.point, normal) for index in contact[:2])
        parting, slip, roll = a - b
        kept_zero += [parting, slip] if contact.friction else [parting]
        for index, spin, sign in (contact.on, a[2], 1), (contact.by, b[2], -1):
            arm = (contact.point - equations.centres[index]) / unit_mm
            rises.append((sign * force @ arm, spin, spin))
        on, by = (radius / unit_mm for radius in contact.radii_mm)
        push = force @ normal / (on + by)
        rises += [(push * on * by, roll, roll), (-push, slip, slip + 2 * (on * a[2] + by * b[2]))]
        doubt = max(doubt, CURVE_RADIUS_SHARE * bool(contact.flat_mm))
    for index in place:
        piece = equations.pieces[index]
        for load in piece.loads:
            arm = (load.point(piece.pose) - equations.centres[index]) / unit_mm
            spin = speeds(index, piece.centre_mm, np.ones(2))[2]
            rises.append(
                (arm @ (load.grams.real, load.grams.imag) / equations.mean_mass_g, spin, spin)
            )
    if not kept_zero:
        return None
    firmness, motions = np.linalg.eigh(np.transpose(kept_zero) @ kept_zero)
    if not (free := motions[:, firmness < 1e-13 * firmness[-1]]).size:
        return None
    factors, first, second = (np.array(column) for column in zip(*rises, strict=True))
    first, second = first @ free, second @ free
    rise = first.T * factors @ second
    noise = doubt * (first.T * abs(factors) @ first)
    noise += _ROUNDING * equations.weights.min() * np.eye(len(rise))
    rise = (rise + rise.T) / 2
    if np.linalg.eigvalsh(rise + noise)[0] < 0:
        return "unstable"
    return "stable" if np.linalg.eigvalsh(rise - noise)[0] > 0 else "neutral"

"""Stacks that are no columns, each 1% to 10% to one side of a limit that has a closed form."""

import math
from itertools import pairwise
from random import Random


def box(width, height, x, bottom, **more):
    return {"box": (width, height), "at": (x, bottom + height / 2), **more}


def ball(radius, x, **more):
    return {"circle": {"radius": radius}, "drop_at": x, **more}


def arch(count, radius, thickness):
    """A half circle of equal stones. `radius` is that of its middle line."""
    ways = [
        (-math.cos(math.pi * n / count), math.sin(math.pi * n / count)) for n in range(count + 1)
    ]
    inner, outer = radius - thickness / 2, radius + thickness / 2
    stones = (((a, inner), (b, inner), (b, outer), (a, outer)) for a, b in pairwise(ways))
    return [{"polygon": [(x * r, y * r) for (x, y), r in it], "at": (0, 0)} for it in stones]


def lever(chance, share):
    """A plank on a pier, with a block at each end. It tips when the moments about an edge meet."""
    length, pier = chance.uniform(150, 300), chance.uniform(10, 30)
    plank_g, back_g = chance.uniform(10, 30), chance.uniform(5, 20)
    arm = length / 2 - 15
    front_g = (plank_g * pier / 2 + back_g * (arm + pier / 2)) / (arm - pier / 2) / share
    pieces = [box(pier, 40, 0, 0, fixed=True), box(length, 10, 0, 40, mass=plank_g)]
    pieces += [box(25, 20, -arm, 50, mass=back_g), box(25, 20, arm, 50, mass=front_g)]
    return {"pieces": pieces}


def leaning_plank(chance, share):
    """Against a smooth wall, whose push the floor's friction must match."""
    length, thick = chance.uniform(120, 300), chance.uniform(5, 10)
    degrees = chance.uniform(50, 72)
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    middle = (length * cos + thick * sin) / 2, (length * sin + thick * cos) / 2
    needed = (length * cos - middle[0]) / (length * sin)
    plank = {"box": (length, thick), "angle": -degrees, "at": middle}
    wall = box(40, 320, -20, 0, fixed=True, friction=0)
    return {"pieces": [wall, plank], "friction": share * needed}


def two_stone_arch(chance, share):
    """Two slanted stones meet on an upright joint. The least thrust is that at its top."""
    span, rise, deep = chance.uniform(60, 100), chance.uniform(60, 90), chance.uniform(12, 20)
    foot = deep * span / rise
    corners = [(0, rise), (span, 0), (span + foot, 0), (0, rise + deep)]
    outer, inner = (span + foot) * (rise + deep), span * rise
    middle = (outer * (span + foot) - inner * span) / (outer - inner) / 3
    needed = (span - middle) / (rise + deep)
    stones = [{"polygon": corners, "at": (0, 0), "flip": flip} for flip in (False, True)]
    return {"pieces": stones, "friction": share * needed}


def three_logs(chance, share):
    """The lower two are apart, and the line from each to the top one leans by `lean`."""
    radius, lean = chance.uniform(12, 30), math.radians(chance.uniform(31, 45))
    x, y = 2 * radius * math.sin(lean), radius * (1 + 2 * math.cos(lean))
    places = (-x, radius), (x, radius), (0, y)
    logs = [{"circle": {"radius": radius}, "at": at} for at in places]
    return {"pieces": logs, "friction": share * math.tan(lean / 2)}


def ball_at_a_step(chance, share):
    """On a slope, against a step. It rolls over once its centre is past the step's edge."""
    radius, slope = chance.uniform(15, 30), math.radians(chance.uniform(15, 35))
    held = slope * share  # the slope at which its centre would be over the edge
    back, height = radius * math.sin(held), radius * (1 - math.cos(held))

    def placed(x, y):
        return x * math.cos(slope) + y * math.sin(slope), 90 + y * math.cos(slope) - x * math.sin(
            slope
        )

    ramp = [(-60, 0), (-60, -20), (back + 20, -20), (back + 20, 0)]
    step = [(back, 0), (back + 20, 0), (back + 20, height), (back, height)]
    fixed = [
        {"polygon": [placed(*at) for at in it], "at": (0, 0), "fixed": True} for it in (ramp, step)
    ]
    return {"pieces": [*fixed, {"circle": {"radius": radius}, "at": placed(0, radius)}]}


KINDS = lever, leaning_plank, two_stone_arch, three_logs, ball_at_a_step


def closed_form(seed):
    """The arguments of `build_stack`, and whether it stands."""
    chance = Random(seed)
    share = 1 + chance.choice((-1, 1)) * chance.uniform(0.01, 0.1)
    return KINDS[seed % len(KINDS)](chance, share), share > 1

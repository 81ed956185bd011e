"""Other ways to ask an engine whether a stack stands. All get the tester's own rules for tipped,
slid and rest, and stop as soon as the answer is known."""

import math
from statistics import median

import pyb2d3 as b2
import pymunk

LOOKS_HZ = 60


def watch(bodies, pieces, unit, step, hz, mm):
    """In the engine, `unit` is one of the stack's millimetres, and `mm` one of the tester's."""
    sizes = [piece.outline.size * unit for piece in pieces]
    rolls = [bool(piece.outline.circle_mm) for piece in pieces]

    def poses():
        return [(*body.position, body.angle) for body in bodies]

    def moved(now, was):
        return math.hypot(now[0] - was[0], now[1] - was[1]), abs(now[2] - was[2])

    starts = anchors = poses()
    still = 0
    for look in range(5 * LOOKS_HZ):
        for substep in range(hz // LOOKS_HZ):
            step((look + (substep + 1) * LOOKS_HZ / hz) / LOOKS_HZ)
        now, still = poses(), still + 1
        for pose, start, anchor, size, is_round in zip(
            now, starts, anchors, sizes, rolls, strict=True
        ):
            shift, turn = moved(pose, start)
            if shift > size / 10 or (turn > math.radians(3) and not is_round):
                return "falls"
            shift, turn = moved(pose, anchor)
            if shift + turn * size > 0.02 * mm:
                still = 0
        if not still or look < 0.2 * LOOKS_HZ:
            anchors, still = now, 0
        if still >= LOOKS_HZ / 4:
            break
    return "stands"


def pymunk_defaults(stack):
    """A millimetre to the unit, with the 60 Hz and the gravity of pymunk's own examples."""
    space = pymunk.Space()
    space.gravity = 0, -900
    bodies = []
    for thing, is_loose in things(stack):
        body = pymunk.Body(body_type=pymunk.Body.DYNAMIC if is_loose else pymunk.Body.STATIC)
        body.position = thing.centre_mm
        radius = thing.outline.circle_mm
        shape = pymunk.Circle(body, radius) if radius else pymunk.Poly(body, corners(thing, 1))
        shape.density, shape.friction = thing.density, math.sqrt(thing.friction)
        space.add(body, shape)
        bodies += [body] * is_loose
    return watch(bodies, stack.pieces, 1, lambda _time_s: space.step(1 / 60), 60, 1)


def box2d(stack, size=1.0, hz=60, substeps=4, contact_hz=None):
    """Box2D v3, where the median piece is `size` metres. With a `contact_hz` it is tuned: gravity
    is eased in, nothing sleeps, and its clock is scaled so that a piece falls as the tester's does.
    """
    mm = size / median(piece.outline.size for piece in stack.pieces)
    tuned = contact_hz is not None
    clock = math.sqrt(9810 * size / 27 / 10) if tuned else 1.0
    world = b2.World(gravity=(0, -10))
    if tuned:
        world.sleeping_enabled = False
        world.set_contact_tuning(contact_hz, 10, 3)
    bodies = []
    for thing, is_loose in things(stack):
        create = world.create_dynamic_body if is_loose else world.create_static_body
        body = create(position=(thing.pose.x * mm, thing.pose.y * mm))
        radius = thing.outline.circle_mm * mm
        shape = b2.circle(radius=radius) if radius else b2.polygon(corners(thing, mm))
        material = b2.surface_material(friction=thing.friction)
        body.create_shape(b2.shape_def(density=thing.density, material=material), shape)
        bodies += [body] * is_loose

    def step(time_s):
        if tuned and time_s <= 0.2 + 1e-9:
            share = time_s / 0.2
            world.gravity = 0, -10 * share * share * (3 - 2 * share)
        world.step(clock / hz, substeps)

    return watch(bodies, stack.pieces, mm, step, hz, size / 27)


def things(stack):
    return [(solid.body, False) for solid in stack.ground] + [(it, True) for it in stack.pieces]


def corners(thing, unit):
    """Each is convex."""
    return [tuple(corner) for corner in ((thing.points - thing.centre_mm) * unit).tolist()]

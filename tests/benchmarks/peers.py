"""Other ways to ask an engine whether a column stands. All get the tester's own rules for tipped,
slid and rest, and stop as soon as the answer is known."""

import math
from statistics import median

import pyb2d3 as b2
import pymunk

LOOKS_HZ = 60


def watch(bodies, sizes, step, hz, mm):
    """`mm` is a millimetre in the engine's units."""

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
        for pose, start, anchor, size in zip(now, starts, anchors, sizes, strict=True):
            shift, turn = moved(pose, start)
            if shift > size / 10 or turn > math.radians(3):
                return False
            shift, turn = moved(pose, anchor)
            if shift + turn * size > 0.02 * mm:
                still = 0
        if not still or look < 0.2 * LOOKS_HZ:
            anchors, still = now, 0
        if still >= LOOKS_HZ / 4:
            break
    return True


def pymunk_defaults(boxes):
    """A millimetre to the unit, with the 60 Hz and the gravity of pymunk's own examples."""
    space = pymunk.Space()
    space.gravity = 0, -900
    floor = pymunk.Poly(space.static_body, [(-2000, -100), (2000, -100), (2000, 0), (-2000, 0)])
    floor.friction = math.sqrt(0.5)
    space.add(floor)
    bodies = []
    for box in boxes:
        body = pymunk.Body()
        body.position = box.x, box.y
        shape = pymunk.Poly.create_box(body, (box.width, box.height))
        shape.density, shape.friction = box.density, math.sqrt(0.5)
        space.add(body, shape)
        bodies.append(body)
    sizes = [math.sqrt(box.width * box.height) for box in boxes]
    return watch(bodies, sizes, lambda _time_s: space.step(1 / 60), 60, 1)


def box2d(boxes, size=1.0, hz=60, substeps=4, contact_hz=None):
    """Box2D v3, where the median box is `size` metres. With a `contact_hz` it is tuned: gravity
    is eased in, nothing sleeps, and its clock is scaled so that a box falls as the tester's does.
    """
    mm = size / median(math.sqrt(box.width * box.height) for box in boxes)
    tuned = contact_hz is not None
    clock = math.sqrt(9810 * size / 27 / 10) if tuned else 1.0
    world = b2.World(gravity=(0, -10))
    if tuned:
        world.sleeping_enabled = False
        world.set_contact_tuning(contact_hz, 10, 3)
    wood = b2.surface_material(friction=0.5)
    floor = world.create_static_body(position=(0, -10))
    floor.create_shape(b2.shape_def(material=wood), b2.box(2000 * mm, 10))
    bodies = []
    for box in boxes:
        body = world.create_dynamic_body(position=(box.x * mm, box.y * mm))
        shape = b2.box(box.width * mm / 2, box.height * mm / 2)
        body.create_shape(b2.shape_def(density=box.density, material=wood), shape)
        bodies.append(body)

    def step(time_s):
        if tuned and time_s <= 0.2 + 1e-9:
            share = time_s / 0.2
            world.gravity = 0, -10 * share * share * (3 - 2 * share)
        world.step(clock / hz, substeps)

    sizes = [math.sqrt(box.width * box.height) * mm for box in boxes]
    return watch(bodies, sizes, step, hz, size / 27)

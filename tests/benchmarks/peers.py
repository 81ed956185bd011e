"""Other ways to ask an engine whether a column stands. All get the tester's own rules for tipped,
slid and rest, and stop as soon as the answer is known."""

import math
from statistics import median

import pymunk
from Box2D import b2PolygonShape, b2World

LOOKS_HZ = 60
BOX2D_SKIN = 0.01  # the radius that Box2D puts round a polygon, in its metres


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


def box2d(boxes, size=1.0, hz=60, iterations=(8, 3), tuned=False):
    """The median box is `size` metres. Tuned, it has real gravity for its scale, eased in, no
    sleeping, and boxes trimmed by their skin."""
    typical_mm = median(math.sqrt(box.width * box.height) for box in boxes)
    mm = size / typical_mm
    gravity = 9810 * size / 27 if tuned else 10
    skin = BOX2D_SKIN * 0.75 if tuned else 0
    world = b2World(gravity=(0, -gravity), doSleep=not tuned)
    floor = world.CreateStaticBody(position=(0, -10))
    floor.CreateFixture(shape=b2PolygonShape(box=(2000 * mm, 10 - skin)), friction=0.5)
    bodies = []
    for box in boxes:
        body = world.CreateDynamicBody(position=(box.x * mm, box.y * mm))
        half = box.width * mm / 2 - skin, box.height * mm / 2 - skin
        body.CreatePolygonFixture(box=half, density=box.density, friction=0.5)
        bodies.append(body)

    def step(time_s):
        if tuned and time_s <= 0.2 + 1e-9:
            share = time_s / 0.2
            world.gravity = 0, -gravity * share * share * (3 - 2 * share)
        world.Step(1 / hz, *iterations)

    sizes = [math.sqrt(box.width * box.height) * mm for box in boxes]
    return watch(bodies, sizes, step, hz, size / 27)

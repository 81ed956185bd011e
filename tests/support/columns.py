"""Random columns of boxes, whose answer the law of the lever gives."""

from dataclasses import dataclass
from random import Random

from cloudcastle.physics.model import Outline, Piece, Pose, Role, Solid, Stack, slab


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    density: float = 0.72


def stack_of(boxes, left=-5000.0, right=5000.0, friction=0.5):
    pieces = tuple(
        Piece(str(n), Outline.box(b.width, b.height), Pose(b.x, b.y), b.density, friction)
        for n, b in enumerate(boxes, 1)
    )
    return Stack((Solid(slab(left, right, friction=friction), Role.FLOOR),), pieces)


def load_on(boxes):
    """The centre of mass of some boxes."""
    masses = [box.width * box.height * box.density for box in boxes]
    x = sum(mass * box.x for mass, box in zip(masses, boxes, strict=True))
    y = sum(mass * box.y for mass, box in zip(masses, boxes, strict=True))
    return x / sum(masses), y / sum(masses)


def joints(boxes):
    """For each joint: the room left and right of the load above it, and that load's height."""
    for index, box in enumerate(boxes):
        both = boxes[max(0, index - 1) : index + 1]
        x, y = load_on(boxes[index:])
        left = max(one.x - one.width / 2 for one in both)
        right = min(one.x + one.width / 2 for one in both)
        yield x - left, right - x, y - box.y + box.height / 2


def margin_mm(boxes):
    """How far inside its limit the worst joint is; negative if the column topples."""
    return min(min(left, right) for left, right, _ in joints(boxes))


def random_column(seed):
    """Two to twelve boxes, with one joint within 3 mm of its limit, on either side of it."""
    chance = Random(seed)
    count = chance.randint(2, 12)
    critical = chance.randrange(1, count)
    boxes = []  # built downwards
    for index in reversed(range(count)):
        width, height = chance.uniform(30, 80), chance.uniform(10, 30)
        x = y = 0.0
        if boxes:
            room = chance.uniform(-3, 3) if index + 1 == critical else chance.uniform(5, width / 2)
            x = load_on(boxes)[0] + chance.choice((-1, 1)) * (width / 2 - room)
            y = boxes[0].y - boxes[0].height / 2 - height / 2
        boxes.insert(0, Box(x, y, width, height, chance.uniform(0.4, 1.2)))
    floor = boxes[0].y - boxes[0].height / 2
    return [Box(box.x, box.y - floor, box.width, box.height, box.density) for box in boxes]


def tower(count, gap=0.0):
    return [Box(0, 7.5 + 15 * n + gap * (n + 1), 50, 15) for n in range(count)]


def overhang(count, share):
    """The harmonic column, on a table that ends at x = 0."""
    reaches = [share * 25 * sum(1 / (count - k) for k in range(n + 1)) for n in range(count)]
    return [Box(reach - 25, 7.5 + 15 * n, 50, 15) for n, reach in enumerate(reaches)]


def wall(across, high):
    return [
        Box(52 * column + 10 * (row % 2), 7.5 + 15 * row, 50, 15)
        for row in range(high)
        for column in range(across)
    ]

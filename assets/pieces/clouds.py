"""The clouds: a big white one that is wide awake, and a small blue one asleep among stars."""

from .faces import eye, mouth, put, sweat
from .figure import Fade, Figure, Mark, Part
from .palette import BLUSH, CLOUD_BLUE, CREAM, INK, LILAC, PUPIL, WHITE, mix, tint
from .shapes import Shape, crescent, disc, line, oval, rounded, slab, sparkle, star, union

_DEEP_BLUE = "#7fb0ec"


def _puffed(puffs: list[Shape], floor: float) -> Shape:
    """Puffs around a solid middle. The lowest is planed, so the cloud rocks and then rests."""
    middle = union(*(puff.centroid for puff in puffs)).convex_hull
    return rounded(union(middle, *puffs) & slab(-100, floor, 100, 100), 6)


def _gleams(puffs: list[Shape]) -> Shape:
    return union(*(crescent(puff.buffer(-2), 0.6, -1.2) for puff in puffs))


def _cheeks(spread: float, y: float) -> Mark:
    return Mark(union(oval(-spread, y, 3.1, 2), oval(spread, y, 3.1, 2)), tint(BLUSH, 0.3))


def _startled_face(spread: float) -> list[Mark]:
    marks = [Mark(oval(0, -3.6, 2, 2.6), PUPIL), Mark(oval(0, -4.7, 1.2, 1), BLUSH)]
    for x in (-spread, spread):
        marks += [
            Mark(oval(x, 1, 3.1, 3.5), INK),
            Mark(oval(x, 1, 2.6, 3), WHITE),
            Mark(disc(x, 1, 1.9), PUPIL),
            Mark(disc(x + 0.6, 1.8, 0.7), WHITE),
            Mark(line(0.6, (x - 1.8, 5.8), (x, 6.5), (x + 1.8, 5.8)), INK),
        ]
    return marks


def _smiling_face(spread: float) -> list[Mark]:
    mouth = oval(0, -1.9, 3, 3.5) & slab(-4, -8, 4, -1.9)
    marks = [Mark(mouth.buffer(0.25), PUPIL), Mark(oval(0, -5, 2.1, 1.7) & mouth, BLUSH)]
    for x in (-spread, spread):
        marks += [Mark(oval(x, 0.8, 2, 2.5), PUPIL), Mark(disc(x + 0.6, 1.7, 0.8), WHITE)]
    return marks


def _sleeping_face(spread: float) -> list[Mark]:
    lids = (line(0.85, (x - 2.6, 1), (x - 1.4, -0.4), (x + 1.4, -0.4), (x + 2.6, 1))
            for x in (-spread, spread))  # fmt: skip
    smile = line(0.75, (-1.8, -3.2), (-0.8, -4.1), (0.8, -4.1), (1.8, -3.2))
    return [Mark(union(smile, *lids), PUPIL)]


def _face(mood: str, spread: float, sleeps: bool) -> list[Mark]:
    """One that sleeps peeps where the other blinks."""
    if mood == "gasp":
        return _startled_face(spread)
    if mood == "calm" or (sleeps and mood == "blink"):
        return (_sleeping_face if sleeps and mood == "calm" else _smiling_face)(spread)
    eyes = [*put(eye(mood, 1), -spread, 0.9), *put(eye(mood, -1), spread, 0.9)]
    lips = mouth(mood)
    drop = put(sweat(), spread + 6, 2) if mood == "nervous" else []
    return [*eyes, *drop, *(put(lips, 0, -4.2) if lips else _smiling_face(spread)[:2])]


def white_face(mood: str) -> list[Mark]:
    return _face(mood, 7.5, sleeps=False)


def blue_face(mood: str) -> list[Mark]:
    return _face(mood, 6.5, sleeps=True)


def white_cloud() -> Figure:
    crown = [oval(-21, 3, 11.5, 9.4), oval(0, 2.6, 12.5, 10), oval(21, 3, 11.5, 9.4)]
    ends = [oval(-33, -1, 9, 8.2), oval(33, -1, 9, 8.2)]
    base = [oval(-22, -4, 11.5, 7.6), oval(0, -4, 15.5, 8.8), oval(22, -4, 11.5, 7.6)]
    shape = _puffed(crown + ends + base, floor=-12.2)
    curls = (
        line(0.55, (side * 31.6, 6.4), (side * 31.6, 3.4), (side * 29.6, 0.8), (side * 27, 0.6))
        for side in (-1, 1)
    )
    marks = [
        Mark(crescent(shape, 0.8, 3.4), LILAC),
        Mark(union(*curls), mix(LILAC, INK, 0.2)),
        _cheeks(12.5, -3),
    ]
    return [Part(shape, Fade(WHITE, mix(WHITE, LILAC, 0.25)), marks)]


def blue_cloud() -> Figure:
    crown = [oval(-16.5, 2.6, 9, 7.6), oval(0, 2.2, 10, 8.2), oval(16.5, 2.6, 9, 7.6)]
    ends = [oval(-25.5, -1.2, 7.5, 6.8), oval(25.5, -1.2, 7.5, 6.8)]
    base = [oval(-17, -3.4, 9.5, 6.3), oval(0, -3.4, 12.5, 7.3), oval(17, -3.4, 9.5, 6.3)]
    shape = _puffed(crown + ends + base, floor=-10.2)
    stars = union(star(-24.5, -0.4, 3, 15), star(24.8, -0.8, 2.6, -15))
    twinkles = union(sparkle(-17, 4.5, 1.9), sparkle(18, 4.2, 2.1), disc(19, -3, 0.6))
    marks = [
        Mark(crescent(shape, 0.6, 2.8), _DEEP_BLUE, 0.6),
        Mark(_gleams(crown) & slab(-30, 6.5, 30, 20), WHITE, 0.7),
        Mark(stars, "#fff0b3"),
        Mark(twinkles, CREAM),
        _cheeks(11.2, -3.2),
    ]
    return [Part(shape, Fade(tint(CLOUD_BLUE, 0.15), mix(CLOUD_BLUE, _DEEP_BLUE, 0.2)), marks)]

"""What the lab offers: toys, grounds and surfaces."""

import math
from collections.abc import Iterable, Iterator, Mapping

from cloudcastle.game.rules.stacking.state import UNICORNS
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.physics.files.drawn import DrawnCastle
from cloudcastle.physics.files.outlines import named_castles
from cloudcastle.physics.files.polygons import FURTHEST_MM
from cloudcastle.physics.files.stacks import GroundEntry, PieceEntry
from cloudcastle.physics.model import WOOD_FRICTION, Point

FRICTIONS = {"ice": 0.05, "soap": 0.2, "wood": WOOD_FRICTION, "rubber": 1.0}

_ALOFT = 0.0, float(FURTHEST_MM)  # where a toy of any size is clear of the floor


def grounds() -> dict[str, GroundEntry]:
    castles = {name: GroundEntry(castle=name) for name in named_castles()}
    return {"floor": GroundEntry(), "table": GroundEntry(left=-120, right=120), **castles}


def drawn_ground(castle: Drawing) -> GroundEntry:
    assert isinstance(castle.shape, DrawnCastle)
    return GroundEntry(castle=castle.shape)


class ToyBox(Mapping[str, PieceEntry]):
    """An SVG's parts, her drawn pieces and then other toys, by kind.

    A drawing is made a toy when it is asked for.
    """

    def __init__(
        self,
        drawings: Iterable[Drawing],
        others: Mapping[str, PieceEntry],
        parts: Iterable[PieceEntry] = (),
    ) -> None:
        pieces = [drawing for drawing in drawings if not drawing.is_castle]
        self.drawn = {f"drawing-{len(pieces) - index}": one for index, one in enumerate(pieces)}
        named = {str(part.name): part.model_copy(update={"at": _ALOFT}) for part in parts}
        self._kinds, self._ready = (
            dict.fromkeys((*named, *self.drawn, *others)),
            {**others, **named},
        )

    def __getitem__(self, kind: str) -> PieceEntry:
        if kind in self._ready:
            return self._ready[kind]
        piece = self.drawn[kind].shape
        return _toy(polygon=piece.outline, colour=piece.colour, ink=piece.ink)

    def __iter__(self) -> Iterator[str]:
        return iter(self._kinds)

    def __len__(self) -> int:
        return len(self._kinds)


def ground_kind(ground: GroundEntry) -> str:
    """The key of `grounds` that it is most like, or `drawn`."""
    if isinstance(ground.castle, DrawnCastle):
        return "drawn"
    return ground.castle or ("floor" if ground.left is None and ground.right is None else "table")


def _arc(radius: float, start_deg: int, end_deg: int) -> list[Point]:
    step = 10 if end_deg > start_deg else -10
    angles = (math.radians(degrees) for degrees in range(start_deg, end_deg + step, step))
    return [(round(radius * math.cos(a), 3), round(radius * math.sin(a), 3)) for a in angles]


def _toy(**shape: object) -> PieceEntry:
    return PieceEntry.model_validate({**shape, "at": _ALOFT})


def toys_with(friends: Iterable[str]) -> dict[str, PieceEntry]:
    return {name: _toy(piece=name) for name in friends} | TOYS


TOYS = {
    **{name: _toy(piece="unicorn") for name in UNICORNS},
    **{name: _toy(piece=name) for name in ("white-cloud", "blue-cloud", "foal")},
    "cube": _toy(box=(30, 30)),
    "brick": _toy(box=(60, 30)),
    "plank": _toy(box=(120, 15)),
    "roof": _toy(polygon=[(-30, 0), (30, 0), (0, 35)]),
    "bridge": _toy(polygon=[(-45, 0), *_arc(26, 180, 0), (45, 0), (45, 45), (-45, 45)]),
    "ball": _toy(circle={"radius": 20}),
    "marble": _toy(circle={"radius": 10}),
    "big-ball": _toy(circle={"radius": 32}),
    "pillar": _toy(box=(20, 75)),
    "tile": _toy(box=(50, 15)),
    "ramp": _toy(polygon=[(0, 0), (90, 0), (0, 30)]),
    "dome": _toy(polygon=_arc(30, 0, 180)),
    "wheel": _toy(polygon=_arc(20, 0, 350)),
    "corner": _toy(polygon=[(0, 0), (60, 0), (60, 20), (20, 20), (20, 60), (0, 60)]),
}

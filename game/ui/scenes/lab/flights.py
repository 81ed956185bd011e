"""Draws the pieces so that none teleports: they fly to new places, and to and from the toy box."""

from collections.abc import Iterable

from pygame import Vector2

from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.lab.tray import in_slot
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.pieces import draw_piece, piece_picture
from cloudcastle.physics.model import Outline, Piece

FLIGHT_S = 0.45

_UNSEEN = 2  # a move this short needs no flight
_LIFT = 12
_Key = tuple[str, Outline, str | None]


def _key(piece: Piece) -> _Key:
    """What its picture follows from. That is slow to make, and so is left to `draw`."""
    return piece.name, piece.outline, piece.colour


class Flights:
    def __init__(self) -> None:
        self._shown: dict[_Key, Sighting] = {}
        self._present: dict[_Key, Piece] = {}
        self._leaving: dict[_Key, Piece] = {}
        self._flights: dict[_Key, tuple[Sighting, float]] = {}  # from where, and the share flown

    @property
    def moving(self) -> bool:
        return bool(self._flights)

    def update(
        self,
        dt: float,
        pieces: Iterable[tuple[Piece, Sighting]],
        toy_box: Vector2,
        rearranged: bool,
    ) -> None:
        goals, present = {}, {}
        for piece, seen in pieces:
            key = _key(piece)
            goals[key], present[key] = seen, piece
            if self._leaving.pop(key, None) or rearranged:
                start = self._shown.get(key) or in_slot(piece.outline, toy_box)
                if start.centre.distance_to(seen.centre) > _UNSEEN:
                    self._flights[key] = start, 0.0
        for key, piece in self._present.items():
            if key not in present:
                self._leaving[key] = piece
                self._flights[key] = self._shown[key], 0.0
        self._present, self._shown = present, goals
        for key, (start, share) in list(self._flights.items()):
            leaving = self._leaving.get(key)
            goal = in_slot(leaving.outline, toy_box) if leaving else goals.get(key)
            if goal and (share := share + dt / FLIGHT_S) < 1:
                self._flights[key] = start, share
                self._shown[key] = start.flown(goal, share)
            else:
                del self._flights[key]
                self._leaving.pop(key, None)

    def fly(self, piece: Piece, start: Sighting, goal: Sighting) -> None:
        """For a piece that has just been taken, if the hand had to lift it clear."""
        if start.centre.distance_to(goal.centre) > _LIFT:
            self._flights[_key(piece)] = start, 0.0

    def seen(self, piece: Piece) -> Sighting | None:
        return self._shown.get(_key(piece))

    def draw(self, canvas: Canvas, *, flying: bool, held: str | None) -> None:
        """A held piece counts as flying."""
        for key, seen in self._shown.items():
            piece = self._present.get(key) or self._leaving[key]
            if flying == (key in self._flights or piece.name == held):
                draw_piece(canvas, piece_picture(piece), seen)

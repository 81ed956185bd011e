"""The lab's pieces as they are seen. They come out of the toy box, and go back into it."""

from collections.abc import Iterable

from pygame import Vector2

from cloudcastle.game.ui.hand.held_piece import HeldPiece
from cloudcastle.game.ui.jobs import Jobs
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.lab.tilted import as_tilted
from cloudcastle.game.ui.scenes.lab.tray import in_slot
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.faces import MOST_PIECES, Feelings, Mood, draw_with_mood, has_a_face
from cloudcastle.game.ui.stacks.flights import Flights
from cloudcastle.game.ui.stacks.pieces import piece_picture
from cloudcastle.physics.model import Outline, Piece, Stack

_FLIGHT_S = 0.45
_UNSEEN = 2  # a move this short needs no flight

_Key = tuple[str, Outline, str | None]


def _key(piece: Piece) -> _Key:
    """Another stack may have another piece of the same name."""
    return piece.name, piece.outline, piece.colour


class LabPieces:
    def __init__(self, jobs: Jobs) -> None:
        self.feelings = Feelings(jobs)
        self.flights = Flights()
        self._shown: dict[_Key, tuple[Piece, Sighting]] = {}
        self._present: set[_Key] = set()

    def update(
        self,
        dt: float,
        pieces: Iterable[tuple[Piece, Sighting]],
        toy_box: Vector2,
        rearranged: bool,
    ) -> None:
        goals = {_key(piece): (piece, seen) for piece, seen in pieces}
        for key in self._present - goals.keys():
            self.flights.launch(key, self._shown[key][1])
        for key, (piece, seen) in goals.items():
            if rearranged or (key in self._shown and key not in self._present):
                start = (
                    self._shown[key][1] if key in self._shown else in_slot(piece.outline, toy_box)
                )
                self.fly(piece, start, seen)
        self._present = set(goals)
        self.flights.advance(dt / _FLIGHT_S)
        for key, (piece, _) in self._shown.items():
            if key in self.flights and key not in goals:
                goals[key] = piece, in_slot(piece.outline, toy_box)
        self._shown = {
            key: (piece, self.flights.seen(key, seen)) for key, (piece, seen) in goals.items()
        }

    def feel(
        self, dt: float, stack: Stack, moving: bool, tilt: float, hand: HeldPiece | None
    ) -> None:
        self.feelings.update(dt)
        self.feelings.watched = hand.seen.centre if hand else None
        if moving:
            self.feelings.notice(stack.pieces, dt)
        elif any(has_a_face(piece_picture(piece)) for piece in stack.pieces[:MOST_PIECES]):
            self.feelings.examine(as_tilted(stack, None, tilt)[0])

    def fly(self, piece: Piece, start: Sighting, goal: Sighting, least: float = _UNSEEN) -> None:
        if start.centre.distance_to(goal.centre) > least:
            self.flights.launch(_key(piece), start)

    def seen(self, piece: Piece) -> Sighting | None:
        return self._shown.get(_key(piece), (piece, None))[1]

    def draw(self, canvas: Canvas, *, flying: bool, held: str | None) -> None:
        """A held piece counts as flying."""
        for key, (piece, seen) in self._shown.items():
            if flying == (key in self.flights or piece.name == held):
                mood = (
                    self.feelings.mood(canvas, piece.name, seen)
                    if key in self._present
                    else Mood.GIGGLE
                )
                draw_with_mood(canvas, piece_picture(piece), seen, mood)

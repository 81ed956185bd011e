"""Pieces fly to where they belong, so that none teleports."""

from collections.abc import Hashable

from cloudcastle.game.ui.stacks.camera import Sighting


class Flights:
    """A flight knows only where it began, since its goal may move."""

    def __init__(self) -> None:
        self._flights: dict[Hashable, tuple[Sighting, float]] = {}  # and the share flown

    def __contains__(self, piece: Hashable) -> bool:
        return piece in self._flights

    def __bool__(self) -> bool:
        return bool(self._flights)

    def launch(self, piece: Hashable, start: Sighting) -> None:
        self._flights[piece] = start, 0.0

    def advance(self, share: float) -> None:
        self._flights = {
            piece: (start, flown + share)
            for piece, (start, flown) in self._flights.items()
            if flown + share < 1
        }

    def seen(self, piece: Hashable, goal: Sighting) -> Sighting:
        if piece not in self._flights:
            return goal
        start, flown = self._flights[piece]
        return start.flown(goal, flown)

"""Dragging Rosalie or a crystal to one of the places on offer."""

from collections.abc import Callable, Sequence

from pygame import Vector2

from cloudcastle.game.ui.input.intents import Intent, Point, Press, Release

Goal = tuple[Vector2, Callable[[], None]]

_GRASP = 62
_DRAG = 14  # a press that moves less is a click


class Dragging:
    def __init__(self, reach: float) -> None:
        """It goes to the nearest goal within `reach` of where it is let go."""
        self.at: Vector2 | None = None  # in the hand, or where it was let go
        self._reach = reach
        self._pressed: Vector2 | None = None

    def handle(
        self, intent: Intent, home: Vector2, goals: Sequence[Goal], clicked: Callable[[], None]
    ) -> bool:
        match intent:
            case Press(at) if goals and at.distance_to(home) < min(
                _GRASP, *(at.distance_to(place) for place, _ in goals)
            ):
                self._pressed, self.at = at, None
            case Point(at) if self._pressed and goals:
                if self.at or at.distance_to(self._pressed) >= _DRAG:
                    self.at = at
            case Release(at) if self._pressed and goals:
                place, pick = min(goals, key=lambda goal: at.distance_to(goal[0]))
                was_dragged = at.distance_to(self._pressed) >= _DRAG
                self._pressed, self.at = None, None
                if not was_dragged:
                    clicked()
                elif at.distance_to(place) < self._reach:
                    self.at = at
                    pick()
            case _:
                return False
        return True

    def end(self) -> Vector2 | None:
        """Returns where its flight begins, if it was dragged."""
        at, self.at, self._pressed = self.at, None, None
        return at

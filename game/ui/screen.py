"""What the loop asks of whatever is on show."""

from typing import NamedTuple

from pygame import FRect, Vector2

from cloudcastle.game.ui.input.intents import Intent
from cloudcastle.game.ui.render.canvas import Canvas

PASTIME_GRACE_S = 120.0


class Gesture(NamedTuple):
    press: Vector2
    drag_to: Vector2 | None = None
    late_s: float | None = None  # for a timed press: the time since its moment, negative before it


class Screen:
    music: str | None = None  # a tune in assets/music; without one, the last goes on
    typing = False  # while it is true, letters and the space bar are text and no commands
    text_field: FRect | None = None  # beside which an input method offers its choices
    lets_focus_rest = False  # whether it has spells in which there is nothing to do
    is_pastime = False  # whether it is play that has no end of its own
    corner_buttons = 0  # its own at the top right; the repeat button comes beside them
    subtitle_rise = 46  # from the bottom, for a spoken line that the scene does not write out

    @property
    def moving(self) -> bool:
        """Whether it needs every frame. A waiting scene gets a quarter as many."""
        return False

    @property
    def ready(self) -> bool:
        """Whether it has all that it shows. Until then the last picture stays up."""
        return True

    @property
    def in_play(self) -> bool:
        """Whether a game is going on, which a dropped file must not interrupt."""
        return False

    def may_stay_up(self, past_bedtime_s: float) -> bool:
        """Whether she may finish it when bedtime has come."""
        return self.is_pastime and past_bedtime_s < PASTIME_GRACE_S

    def words(self) -> str:
        """What to do now, or what just happened. The narrator speaks it if it is a `Line`."""
        return ""

    def gestures(self, canvas: Canvas) -> list[Gesture]:
        """What a helping hand may show."""
        return [Gesture(Vector2(target.area.center)) for target in canvas.targets if target.cue]

    def handle(self, intent: Intent) -> bool:
        """Returns true to keep the intent from the targets."""
        return False

    def back(self) -> None:
        """What Escape does."""

    def keep(self) -> None:
        """Saves what is not yet saved, for it is about to be taken off."""

    def update(self, dt: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

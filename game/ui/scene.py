"""What a screen is."""

from typing import TYPE_CHECKING, NamedTuple

from pygame import Vector2

from cloudcastle.game.ui.input.intents import Intent
from cloudcastle.game.ui.render.canvas import Canvas

if TYPE_CHECKING:
    from cloudcastle.game.ui.stage import Stage


class Gesture(NamedTuple):
    press: Vector2
    drag_to: Vector2 | None = None


class Scene:
    music: str | None = None  # a tune in assets/music; without one, the last goes on
    typing = False  # while it is true, letters and the space bar are text and no commands
    lets_focus_rest = False  # whether it has spells in which there is nothing to do
    corner_buttons = 0  # its own at the top right; the repeat button comes beside them
    subtitle_rise = 46  # from the bottom, for a spoken line that the scene does not write out

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage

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
        self.stage.go_home()

    def keep(self) -> None:
        """Saves what is not yet saved, for it is about to be taken off without being asked."""

    def update(self, dt: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

"""The camera on a finished castle."""

from collections.abc import Callable

from pygame import FRect, Surface, Vector2
from pygame.transform import smoothscale_by

from cloudcastle.game.ui.kit import widgets
from cloudcastle.game.ui.kit.canvas import Canvas, blank, box
from cloudcastle.game.ui.kit.motion import ease
from cloudcastle.game.ui.kit.scene import Stage
from cloudcastle.game.ui.scenes.album import keep_photo

_FLIGHT_S = 0.7
_LIES_AT_SCALE = 0.3


class Photographer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._photo: Surface | None = None
        self._unit = 1.0
        self._since_s = 0.0

    @property
    def moving(self) -> bool:
        return self._photo is not None and self._since_s < _FLIGHT_S

    def update(self, dt: float) -> None:
        self._since_s += dt

    def draw(
        self, canvas: Canvas, place: Vector2, view: FRect, scenery: Callable[[Canvas], None]
    ) -> None:
        """The button, and then in its place the photo, so that there is one of each castle."""
        if (photo := self._photo) is None:
            widgets.button(
                canvas, "photo", place, lambda: self._take(canvas, view, scenery), size=116
            )
            return
        share = ease(self._since_s / _FLIGHT_S)
        scale = round(1 + (_LIES_AT_SCALE - 1) * share, 2) * canvas.unit / self._unit
        centre = Vector2(view.center).lerp(place, share)
        shown = canvas.art.passing((photo, scale), lambda: smoothscale_by(photo, scale))
        if share == 1:
            canvas.panel(
                box(centre, *(Vector2(shown.size) / canvas.unit + (20, 20))), 12, opacity=1
            )
        canvas.surface(shown, centre)

    def _take(self, screen: Canvas, view: FRect, scenery: Callable[[Canvas], None]) -> None:
        canvas = Canvas(blank(screen.size_px))
        canvas.art, canvas.stark = screen.art, screen.stark
        scenery(canvas)
        canvas.finish()
        crop = canvas.screen.get_rect().clip([round(side * screen.unit) for side in view])
        self._photo, self._unit, self._since_s = (
            canvas.screen.subsurface(crop).copy(),
            screen.unit,
            0.0,
        )
        self._stage.sounds.play("flip")
        keep_photo(self._stage, self._photo)

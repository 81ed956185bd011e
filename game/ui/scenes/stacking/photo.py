"""The camera on a finished castle."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface, Vector2
from pygame.transform import scale_by, smoothscale_by

from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.album import keep_photo
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import ease

_FLIGHT_S = 0.7
_RISES_AT_SCALE, _LIES_AT_SCALE = 0.55, 0.3


class Photographer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._photo: Surface | None = None
        self._taken = False
        self._unit = 1.0
        self._since_s = 0.0

    @property
    def moving(self) -> bool:
        return self._taken and self._since_s < _FLIGHT_S

    def update(self, dt: float) -> None:
        if self._photo:
            self._since_s += dt

    def draw(
        self, canvas: Canvas, place: Vector2, view: FRect, scenery: Callable[[Canvas], None]
    ) -> None:
        """The button, and then in its place the photo, so that there is one of each castle."""
        if (photo := self._photo) is None:
            take = None if self._taken else partial(self._take, canvas, view, scenery)
            widgets.button(canvas, "photo", place, take, size=116)
            return
        share = ease(self._since_s / _FLIGHT_S)
        shrunk = round(1 + (_LIES_AT_SCALE / _RISES_AT_SCALE - 1) * share, 2)
        scale, centre = shrunk * canvas.unit / self._unit, Vector2(view.center).lerp(place, share)
        if share < 1:
            shown = scale_by(photo, scale)  # smoothing is too slow for a flight
        else:
            shown = canvas.art.passing((photo, scale), lambda: smoothscale_by(photo, scale))
        frame = Vector2(shown.size) / canvas.unit + (20, 20)
        canvas.panel(box(centre, *frame), 12, opacity=1)
        canvas.surface(shown, centre)

    def _take(self, screen: Canvas, view: FRect, scenery: Callable[[Canvas], None]) -> None:
        self._taken, self._unit = True, screen.unit
        self._stage.sounds.play("flip")
        develop = partial(self._develop, screen.size_px, screen.stark, view, scenery)
        keep_photo(self._stage, develop)

    def _develop(
        self, size_px: tuple[int, int], stark: bool, view: FRect, scenery: Callable[[Canvas], None]
    ) -> Surface:
        """Off the frame loop, and so with pictures of its own."""
        canvas = Canvas(Surface(size_px))
        canvas.stark = stark
        try:
            scenery(canvas)
            canvas.finish()
        except Exception:
            self._taken = False  # the button comes back
            raise
        crop = canvas.screen.get_rect().clip([round(side * canvas.unit) for side in view])
        photo = canvas.screen.subsurface(crop)
        self._photo = smoothscale_by(photo, _RISES_AT_SCALE)
        return photo

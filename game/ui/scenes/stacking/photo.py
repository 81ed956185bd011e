"""The camera on a finished castle."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface, Vector2
from pygame.transform import scale_by, smoothscale_by

from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.render.offscreen import png_bytes
from cloudcastle.game.ui.render.surfaces import opaque
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import ease
from cloudcastle.game.userdata.photos import new_photo_path

_FLIGHT_S = 0.7
_RISES_AT_SCALE, _LIES_AT_SCALE = 0.55, 0.3


class Photographer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._photo: Surface | None = None
        self._unit = 1.0
        self._since_s = 0.0

    @property
    def moving(self) -> bool:
        return bool(self._photo) and self._since_s < _FLIGHT_S

    def update(self, dt: float) -> None:
        if self._photo:
            self._since_s += dt

    def draw(
        self, canvas: Canvas, place: Vector2, view: FRect, scenery: Callable[[Canvas], None]
    ) -> None:
        """The button, and then in its place the photo, so that there is one of each castle."""
        if (photo := self._photo) is None:
            take = partial(self._take, canvas, view, scenery)
            widgets.button(canvas, "photo", place, take, size=116)
            return
        share = ease(self._since_s / _FLIGHT_S)
        shrunk = round(1 + (_LIES_AT_SCALE / _RISES_AT_SCALE - 1) * share, 2)
        scale, centre = shrunk * canvas.unit / self._unit, Vector2(view.center).lerp(place, share)
        if share < 1:
            shown = scale_by(photo, scale)  # smoothing is too slow for a flight
        else:
            shown = canvas.sprites.poses.get((photo, scale), lambda: smoothscale_by(photo, scale))
        frame = Vector2(shown.size) / canvas.unit + (20, 20)
        canvas.panel(box(centre, *frame), 12, opacity=1)
        canvas.surface(shown, centre)

    def _take(self, screen: Canvas, view: FRect, scenery: Callable[[Canvas], None]) -> None:
        canvas = Canvas(opaque(screen.size_px))
        canvas.stark, canvas.sprites = screen.stark, screen.sprites
        scenery(canvas)
        canvas.finish()
        crop = canvas.screen.get_rect().clip([round(side * canvas.unit) for side in view])
        photo = canvas.screen.subsurface(crop)
        self._photo, self._unit = smoothscale_by(photo, _RISES_AT_SCALE), screen.unit
        self._stage.sounds.play("flip")
        self._stage.jobs.write_photo(new_photo_path(self._stage.home), partial(png_bytes, photo))

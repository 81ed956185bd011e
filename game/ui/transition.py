"""The fade from one screen to the next, or from one size of window to another."""

from pygame import Surface, transform

FADE_S = 0.15
RESIZE_REST_S = 0.1  # a window that is being dragged larger is not drawn at each size

_LONGEST_STEP_S = 1 / 30  # drawing the new screen takes time, which is no part of the fade


class Transition:
    """Keeps the last screen up until the next one is drawn, and then fades to that."""

    def __init__(self, old: Surface) -> None:
        self._old = self._stretched = self.picture = old.copy()
        self._new: Surface | None = None
        self._share = 0.0
        self._rested_s = RESIZE_REST_S

    @property
    def size_has_settled(self) -> bool:
        return self._rested_s >= RESIZE_REST_S

    @property
    def is_fading(self) -> bool:
        return self._new is not None

    @property
    def is_over(self) -> bool:
        return self._share >= 1

    def fade_to(self, new: Surface, at_once: bool) -> None:
        self._new, self.picture = new, (new if at_once else self._stretched).copy()
        self._share = float(at_once)

    def update(self, dt: float, size_px: tuple[int, int]) -> None:
        if self._new:
            self._share = min(1.0, self._share + min(dt, _LONGEST_STEP_S) / FADE_S)
            self.picture.blit(self._new)
            self._stretched.set_alpha(round(255 * (1 - self._share)))
            self.picture.blit(self._stretched)
        elif size_px != self.picture.size:
            self._stretched = self.picture = transform.scale(self._old, size_px)
            self._rested_s = 0.0
        else:
            self._rested_s += dt

"""A camera that keeps the stack in sight, whatever its size."""

import math

from pygame import Vector2

from cloudcastle.game.lab.sandbox import Sandbox
from cloudcastle.game.ui.scenes.lab.layout import Layout
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.widgets.animation import approach

_MARGIN, _HEADROOM = 0.06, 0.24  # in widths of the room
_RATE = 6.0
_LEAP = math.log(3)  # easing through more would draw pieces far larger than the screen
_DIP = 90  # how far the low end of a tilted stack may sink below the ground's line


class Framing:
    def __init__(self, sandbox: Sandbox, layout: Layout) -> None:
        self._sandbox = sandbox
        self._extent = sandbox.build.extent
        self._middle_mm, self._zoom, self._rise = self._goal = self._wanted(layout)

    @property
    def moving(self) -> bool:
        return (self._middle_mm, self._zoom, self._rise) != self._goal

    def camera(self, layout: Layout) -> Camera:
        """The table tilts about the middle of the view."""
        scale, tilt = math.exp(self._zoom), self._sandbox.tilt
        pivot = Vector2(layout.site.centerx, layout.ground_y - self._rise)
        along = Vector2(self._sandbox.shake_mm - self._middle_mm, 0).rotate_rad(-tilt)
        return Camera(pivot + along * scale, scale, tilt)

    def update(self, dt: float, layout: Layout, rearranged: bool) -> None:
        """It neither chases what tumbles nor shifts under a hand."""
        sandbox = self._sandbox
        if rearranged or not (sandbox.moving or sandbox.held):
            self._extent = sandbox.build.extent
        middle, zoom, rise = self._goal = self._wanted(layout)
        if abs(zoom - self._zoom) > _LEAP:
            self._middle_mm, self._zoom, self._rise = self._goal
        self._middle_mm = approach(self._middle_mm, middle, dt, _RATE, 0.5 / math.exp(zoom))
        self._zoom = approach(self._zoom, zoom, dt, _RATE, 0.002)
        self._rise = approach(self._rise, rise, dt, _RATE, 0.5)

    def _wanted(self, layout: Layout) -> tuple[float, float, float]:
        sandbox, (left, right, bottom, top) = self._sandbox, self._extent
        build, held = sandbox.build, sandbox.held
        room = max(build.room_mm, (right - left) / 2, (top - bottom) / 2)
        if held:
            room = max(room, 4 * held.piece.outline.radius)
        first = min(left - _MARGIN * room, build.middle_mm - room / 2)
        last = max(right + _MARGIN * room, build.middle_mm + room / 2)
        middle = (first + last) / 2
        sway = max(middle - left, right - middle) * abs(math.sin(sandbox.tilt))
        height = top - bottom + max(_HEADROOM * room, 2 * sway)
        scale = min(
            layout.site.width / (last - first), (layout.ground_y - layout.site.top) / height
        )
        return middle, math.log(scale), max(0.0, (sway - bottom) * scale - _DIP)

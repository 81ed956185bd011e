"""The lab's figures: a ruler, and how far the table can tilt."""

from pygame import Vector2

from cloudcastle.game.text import say
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.lab.layout import Layout
from cloudcastle.game.ui.stacks import forces
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.physics.tester.results import TiltLimits


def draw_ruler(canvas: Canvas, layout: Layout, camera: Camera) -> None:
    forces.draw_ruler(canvas, camera, Vector2(layout.site.topleft) + (24, 52))


def draw_tilt_limits(canvas: Canvas, layout: Layout, limits: TiltLimits) -> None:
    """Each over the button that tilts that way. They count from the table's present tilt."""
    for button, degrees in zip((layout.tilt_left, layout.tilt_right), limits, strict=True):
        place = button - (0, 58)
        canvas.panel(box(place, 76, 30), radius=15, opacity=1)
        canvas.text(say("lab.tilt-limit", degrees=degrees), place, 19)

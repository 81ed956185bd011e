"""How the volcano looks, cut open to show its pegs."""

from pygame import Vector2

from cloudcastle.game.referee.tasks import volcano
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.unicorn.tasks.view import Moment, TimedView, place
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import ease, hump

_CRYSTAL, _WIZARD = Vector2(0, 192), Vector2(290, -95)
_CLOUD_ABOVE = Vector2(0, -38)


class VolcanoView(TimedView[volcano.VolcanoDrop]):
    backdrop, treasure, size = "tasks/volcano", "white-unicorn/fireball", 50
    button, ring, is_prize = (-305, -185), 76, False

    def draw_behind(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        for peg in volcano.PEGS:
            canvas.picture(
                svg.dot(palette.YELLOW, palette.INK), centre + peg, 2.5 * volcano.PEG_RADIUS
            )
        wizard = "white-unicorn/wizard-beaten" if now.won else "white-unicorn/wizard"
        canvas.picture("scenery/cloud-1", centre + _WIZARD + (0, 66), 140)
        canvas.picture(wizard, centre + _WIZARD - (0, 16 * hump(3 * now.ending % 1)), 110)

    def draw_in_front(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        carrier = centre + place(self.skill.pose(now.frame.ms)) + _CLOUD_ABOVE
        canvas.picture("pieces/white-cloud", carrier, 100)
        swell = ease(2 * now.ending) if now.won else 0.0
        canvas.picture(svg.halo(palette.GLOW), centre + _CRYSTAL, 135, alpha=swell)
        canvas.picture(
            "white-unicorn/crystal-closed",
            centre + _CRYSTAL,
            100,
            degrees=round(8 * hump(4 * now.ending % 1) * swell),
        )
        if now.won:
            melting = centre + place(now.frame.pose).lerp(_CRYSTAL, swell)
            canvas.picture(self.treasure, melting, self.size, scale=1 - swell)
            particles.sparkles(canvas, centre + _CRYSTAL - (0, 30), 80, 2 * now.ending % 1)

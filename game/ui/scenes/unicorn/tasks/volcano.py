"""How the volcano looks, cut open to show its pegs."""

from pygame import Vector2

from cloudcastle.game.referee.tasks import volcano
from cloudcastle.game.ui.kit import palette, shapes, weather
from cloudcastle.game.ui.kit.canvas import Canvas
from cloudcastle.game.ui.kit.motion import ease, hump
from cloudcastle.game.ui.scenes.unicorn.tasks.view import Moment, View, place

_CRYSTAL, _WIZARD = Vector2(0, 192), Vector2(290, -95)
_CLOUD_ABOVE = Vector2(0, -38)


class VolcanoView(View[volcano.VolcanoDrop]):
    backdrop, treasure, size = "tasks/volcano", "white-unicorn/fireball", 50
    button, is_prize = (-305, -185), False

    def draw_behind(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        for peg in volcano.PEGS:
            canvas.picture(
                shapes.dot(palette.YELLOW, palette.INK), centre + peg, 2.5 * volcano.PEG_RADIUS
            )
        beaten = ease(now.ending * 1.5) if now.won else 0.0
        gloating = 0.0 if now.won else hump(3 * now.ending % 1)
        canvas.picture("scenery/cloud-1", centre + _WIZARD + (0, 72), 140)
        canvas.picture(
            "white-unicorn/wizard",
            centre + _WIZARD - (0, 16 * gloating),
            110,
            scale=1 - beaten,
            degrees=720 * beaten,
        )
        carrier = centre + place(self.skill.pose(now.ms)) + _CLOUD_ABOVE
        canvas.picture("pieces/white-cloud", carrier, 84)

    def draw_in_front(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        swell = ease(2 * now.ending) if now.won else 0.0
        canvas.picture(shapes.halo(palette.GLOW), centre + _CRYSTAL, 135, alpha=swell)
        canvas.picture(
            "white-unicorn/crystal-closed",
            centre + _CRYSTAL,
            100,
            degrees=round(8 * hump(4 * now.ending % 1) * swell),
        )
        if now.won:
            weather.sparkles(canvas, centre + _CRYSTAL - (0, 30), 80, 2 * now.ending % 1)

"""How the four fountains' tasks look."""

import math
from functools import cached_property

from pygame import Vector2

from cloudcastle.game.referee.tasks.fountains import CoinFlip, FireballHop, GemToss, WingChase
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.unicorn.tasks.view import Moment, View, place
from cloudcastle.game.ui.widgets.animation import ease


class CoinView(View[CoinFlip]):
    treasure, size, press_sound = "white-unicorn/coin", 100, "flip"

    _COILS, _FOOT_Y, _PAD_BELOW_COIN = 6, 205, 54

    def draw_behind(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        for side in (-1, 1):
            canvas.picture("tasks/fountain", centre + (190 * side, 92), 190, flip=side < 0)

    def draw_in_front(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        squeeze = self.skill.squeeze(now.ms) * (1 - ease(2 * now.sprung))
        pad_y = self.skill.REST_Y + self.skill.STROKE * squeeze + self._PAD_BELOW_COIN
        foot, pad = centre + (0, self._FOOT_Y), centre + (0, pad_y)
        canvas.picture("tasks/stone", foot + (0, 12), 150)
        for coil in range(self._COILS):
            canvas.picture("tasks/coil", foot.lerp(pad, coil / self._COILS), 84)
        canvas.picture("tasks/cushion", pad, 124)

    def draw_treasure(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        facing = math.cos(now.pose.angle)
        side = "white-unicorn/coin-back" if facing > 0 else self.treasure
        canvas.picture(side, centre + place(now.pose), self.size, squash=max(0.1, abs(facing)))


class WingsView(View[WingChase]):
    backdrop, treasure, size = "tasks/meadow", "white-unicorn/wings", 104

    _TRAIL_DOTS, _NET_DRAWN_BACK, _HOOP_TO_MIDDLE = 44, Vector2(24, 44), Vector2(40, 40)

    def draw_behind(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        for dot in range(self._TRAIL_DOTS):
            at = place(self.skill.pose(self.skill.period_ms * dot / self._TRAIL_DOTS))
            canvas.picture(svg.dot(palette.PURPLE), centre + at, 12)

    def draw_treasure(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        flap = 0.85 + 0.15 * round(math.cos(now.ms / 60), 1)
        canvas.picture(self.treasure, centre + place(now.pose), self.size, squash=flap)

    def draw_in_front(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        hoop = self.spot + self._NET_DRAWN_BACK * (1 - ease(now.sprung))
        canvas.picture("tasks/net", centre + hoop + self._HOOP_TO_MIDDLE, 280)


class GemView(View[GemToss]):
    treasure, size, button = "white-unicorn/gem", 66, (305, -185)

    _BEADS, _STEPS_A_DOT = 14, 4

    @cached_property
    def _best_flight(self) -> list[Vector2]:
        path = self.skill.attempt(self.skill.best_ms).path[:: self._STEPS_A_DOT]
        return [place(pose) for pose in path if pose.y < self.skill.RIM_Y]

    def draw_behind(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        canvas.picture("tasks/fountain", centre + (-230, 135), 150)
        self._draw_casket(canvas, centre, "tasks/casket-lid")
        for at in self._best_flight:
            canvas.picture(svg.dot(palette.GOLD), centre + at, 12)
        pivot, end = centre + self.skill.PIVOT, centre + place(self.skill.pose(now.ms))
        for bead in range(1, self._BEADS - 1):
            colour = palette.RAINBOW[bead % len(palette.RAINBOW)]
            canvas.picture(svg.dot(colour), pivot.lerp(end, bead / self._BEADS), 18)
        canvas.picture("scenery/star", pivot, 56)

    def draw_in_front(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        self._draw_casket(canvas, centre, "tasks/casket")

    def _draw_casket(self, canvas: Canvas, centre: Vector2, part: str) -> None:
        """Both parts are 120 wide between the walls, with the rim across their middle."""
        near, far = self.skill.near_side, self.skill.FAR_SIDE
        rim = centre + ((near + far) / 2, self.skill.RIM_Y)
        canvas.picture(part, rim, 140, squash=(far - near) / 120)


class FireballView(View[FireballHop]):
    backdrop, treasure, size = "tasks/pond", "white-unicorn/fireball", 80

    _STONE_BELOW, _LANTERN_RAISED, _CHAIN_TOP, _LINK = 44, 135, -248, 16

    def beat(self, ms: float) -> int | None:
        stone = int(ms + self.skill.slack_ms) % self.skill.period_ms // self.skill.BEAT_MS
        return stone if 1 <= stone <= 3 else None

    def escape_ms(self, pressed_ms: float) -> float:
        """To the nearest stone that the lantern does not cover."""
        late_ms, beat_ms = self.skill.lateness_ms(pressed_ms), self.skill.BEAT_MS
        hops = max(1, round(abs(late_ms) / beat_ms))
        return pressed_ms - late_ms + math.copysign(hops * beat_ms, late_ms)

    def draw_behind(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        for stone in self.skill.STONES:
            canvas.picture("tasks/stone", centre + stone + (0, self._STONE_BELOW), 130)

    def draw_in_front(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        lantern = self.spot - (0, 20 + self._LANTERN_RAISED * (1 - now.sprung**2))
        for y in range(round(lantern.y) - 68, self._CHAIN_TOP, -self._LINK):
            canvas.picture(svg.dot(palette.GOLD, palette.INK), centre + (0, y), 13)
        canvas.picture("tasks/lantern", centre + lantern, 120)

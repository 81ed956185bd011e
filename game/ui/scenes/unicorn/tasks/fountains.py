"""How the four fountains' tasks look."""

import math
from functools import cached_property

from pygame import Vector2

from cloudcastle.game.referee.tasks import fireball, gem, wings
from cloudcastle.game.referee.tasks.coin import CoinFlip
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Gesture
from cloudcastle.game.ui.scenes.unicorn.tasks.view import Moment, TimedView, View, place
from cloudcastle.game.ui.widgets.animation import ease, wave

_EDGE = 345  # what drifts by fades out here


def _draw_arrows(canvas: Canvas, centre: Vector2, apart: Vector2) -> None:
    """The two ways in which the hand may go."""
    for way in (apart, -apart):
        at = centre + way + way.normalize() * 8 * wave(canvas.time_s)
        widgets.glow(canvas, at, 96)
        canvas.picture("tasks/arrow", at, 60, degrees=-way.as_polar()[1])


def _draw_splash(canvas: Canvas, at: Vector2, now: Moment) -> None:
    if now.ending and not now.won:
        canvas.picture("tasks/splash", at, 150, scale=0.5 + ease(4 * now.ending) / 2)


class CoinView(TimedView[CoinFlip]):
    treasure, size, press_sound = "white-unicorn/coin", 100, "flip"

    _COILS, _FOOT_Y, _PAD_BELOW_COIN = 6, 205, 54

    def draw_behind(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        for side in (-1, 1):
            canvas.picture("tasks/fountain", centre + (190 * side, 92), 190, flip=side < 0)

    def draw_in_front(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        squeeze = self.skill.squeeze(now.frame.ms) * (1 - ease(2 * now.sprung))
        pad_y = self.skill.REST_Y + self.skill.STROKE * squeeze + self._PAD_BELOW_COIN
        foot, pad = centre + (0, self._FOOT_Y), centre + (0, pad_y)
        canvas.picture("tasks/stone", foot + (0, 12), 150)
        for coil in range(self._COILS):
            canvas.picture("tasks/coil", foot.lerp(pad, coil / self._COILS), 84)
        canvas.picture("tasks/cushion", pad, 124)

    def draw_treasure(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        pose = now.frame.pose
        facing = math.cos(pose.angle)
        side = "white-unicorn/coin-back" if facing > 0 else self.treasure
        canvas.picture(side, centre + place(pose), self.size, squash=max(0.1, abs(facing)))


class WingsView(View[wings.WingFlight]):
    backdrop, treasure, size = "tasks/meadow", "white-unicorn/wings", 92
    axis, button = (0, 1), (0, 0)

    _SCORE, _DOT_MS = Vector2(0, 222), 75

    def gesture(self, centre: Vector2, now: Moment) -> Gesture:
        start = centre + place(now.frame.pose)
        return Gesture(start, Vector2(start.x, centre.y + (120 if start.y < centre.y else -120)))

    def draw_behind(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        frame = now.frame
        for dot_ms in range(0, wings.STAR_MS[-1], self._DOT_MS):
            if abs(x := wings.WINGS_X + (dot_ms - frame.ms) * wings.SPEED / 1000) < _EDGE:
                canvas.picture(svg.dot(palette.GOLD), centre + (x, wings.trail_y(dot_ms)), 12)
        for star, star_ms in enumerate(wings.STAR_MS):
            x = wings.WINGS_X + (star_ms - frame.ms) * wings.SPEED / 1000
            if star not in frame.caught:
                at = centre + (x, wings.trail_y(star_ms))
                canvas.picture("scenery/star", at, 54, alpha=(_EDGE - abs(x)) / 30)
        if (catch := self.skill.catch) > self.size / 2 and not now.ending:
            canvas.picture(
                svg.halo(palette.WHITE), centre + place(frame.pose), 2 * catch, alpha=0.5
            )

    def draw_cue(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        _draw_arrows(canvas, centre + place(now.frame.pose), Vector2(0, 66))

    def draw_in_front(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        """A star for each that she needs, and then the prize."""
        *stars, prize = widgets.row(centre + self._SCORE, self.skill.needed + 1, 44)
        canvas.panel(box(centre + self._SCORE, 44 * len(stars) + 76, 52), radius=26)
        for number, at in enumerate(stars):
            if number < len(now.frame.caught):
                canvas.picture("scenery/star", at, 40)
            else:
                canvas.picture(svg.dot(palette.LILAC, palette.INK), at, 22)
        canvas.picture(self.treasure, prize + (4, 0), 48)


class GemView(View[gem.GemThrow]):
    backdrop, treasure, size, button = "tasks/pond", "white-unicorn/gem", 54, (-290, -170)

    _DOTS = 18

    def gesture(self, centre: Vector2, now: Moment) -> Gesture:
        ring = Vector2(self.skill.best_aim(now.frame.ms), gem.RIM_Y)
        return Gesture(centre + ring)

    def draw_behind(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        canvas.picture("tasks/perch", centre + place(gem.START) + (0, 112), 130)
        self._draw_casket(canvas, centre, now, "tasks/casket-lid")

    def draw_cue(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        skill, aim = self.skill, now.frame.hand
        best = skill.best_aim(now.frame.ms)
        ring, size = centre + (best, gem.RIM_Y), max(60, skill.width - 40)
        if abs(aim - best) < skill.width / 2 - gem.RADIUS:
            canvas.picture(svg.halo(palette.GLOW), ring, 1.5 * size)
        canvas.picture(svg.ring(size, size, palette.GOLD), ring, size + 12)
        for dot in range(1, self._DOTS):
            at = place(skill.flying(aim, gem.FLIGHT_S * dot / self._DOTS))
            canvas.picture(svg.dot(palette.WHITE, palette.INK), centre + at, 13)
        canvas.picture("tasks/arrow", centre + (aim, gem.RIM_Y - 10), 44, degrees=-90)

    def draw_in_front(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        self._draw_casket(canvas, centre, now, "tasks/casket")
        _draw_splash(canvas, centre + (now.frame.pose.x * 0.88, gem.WATER_Y - 20), now)

    def _draw_casket(self, canvas: Canvas, centre: Vector2, now: Moment, part: str) -> None:
        """Both parts are 120 wide between the walls, with the rim across their middle."""
        rim = centre + (self.skill.casket_x(now.frame.ms), gem.RIM_Y)
        if part.endswith("lid"):
            canvas.picture("tasks/lily-pad", rim + (0, 94), self.skill.width + 90)
        canvas.picture(part, rim, 140, squash=self.skill.width / 120)


class FireballView(View[fireball.FireballBalance]):
    backdrop, treasure, size, button = "tasks/dusk", "white-unicorn/fireball", 84, (0, -110)

    _WIND, _CLOCK, _CLOCK_WIDTH = Vector2(290, -40), Vector2(0, -212), 360

    @cached_property
    def _plank(self) -> str:
        boards = "".join(
            svg.line(board, colour, width)
            for colour, width in ((palette.INK, 15), ("#e9b878", 10))
            for board in self.skill.boards
        )
        half, middle = self.skill.weather.half, self.skill.weather.middle
        if middle < half:
            boards += svg.line([(-middle, 0), (middle, 0)], palette.GREEN, 12, palette.INK)
        return svg.document(2 * half + 20, 140, boards)

    def gesture(self, centre: Vector2, now: Moment) -> Gesture:
        return Gesture(centre + (-104, 122), centre + (104, 122))

    def draw_behind(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        pivot, ms = centre + place(fireball.PIVOT), now.frame.ms
        canvas.picture("tasks/pivot", pivot + (0, 76), 150)
        tilt = -math.degrees(now.frame.hand)
        canvas.picture(self._plank, pivot, 2 * self.skill.weather.half + 20, degrees=tilt)
        for way in (1, -1):
            cloud = centre + (-way * self._WIND.x, self._WIND.y)
            blows = way == now.frame.way
            gust, coming = (blows * self.skill.gust(ms + on) for on in (0, fireball.WARNING_MS))
            puff = Vector2(way * (96 + 40 * gust), 44)
            canvas.picture("tasks/gust", cloud + puff, 130, flip=way < 0, alpha=2 * gust)
            swell = 0.8 + 0.2 * coming
            canvas.picture("tasks/wind", cloud, 150, flip=way < 0, scale=swell)
        self._draw_clock(canvas, centre + self._CLOCK, now.frame.done)

    def draw_cue(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        _draw_arrows(canvas, centre + place(fireball.PIVOT) + (0, 52), Vector2(104, 0))

    def draw_treasure(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        """Its flame stays up, and leans with the wind."""
        at = centre + place(now.frame.pose) - (0, 9)
        lean = -20 * now.frame.way * self.skill.gust(now.frame.ms)
        canvas.picture(self.treasure, at, self.size, degrees=round(lean / 4) * 4)

    def draw_in_front(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        """Off the middle, an arrow shows which way her hand should go."""
        pose, weather = now.frame.pose, self.skill.weather
        if abs(pose.x) > weather.half or pose.y > fireball.WATER_Y - 2 * fireball.RADIUS:
            _draw_splash(canvas, centre + (pose.x * 0.88, fireball.WATER_Y - 10), now)
        elif abs(pose.x) > weather.middle / 2 and weather.lip and not now.won:
            way = -math.copysign(1, pose.x)
            at = centre + place(fireball.PIVOT) + (way * (170 + 12 * wave(canvas.time_s)), 70)
            widgets.glow(canvas, at, 130)
            canvas.picture("tasks/arrow", at, 84, flip=way < 0)

    def _draw_clock(self, canvas: Canvas, centre: Vector2, share: float) -> None:
        """A snail crawls to the prize while the fireball is balanced, and back while it is not."""
        track = box(centre, self._CLOCK_WIDTH, 20)
        canvas.panel(track, radius=10, opacity=1)
        canvas.picture(self.treasure, track.midright, 52)
        canvas.picture("scenery/snail", (track.left + share * (track.width - 40), track.top), 56)

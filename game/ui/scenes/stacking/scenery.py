"""The weather, and the castle with its lights and its gate."""

import math
from functools import lru_cache

import shapely
from pygame import Vector2

from cloudcastle.game.referee.stacking import castle_of
from cloudcastle.game.rules.stacking.state import Drawn, Setup
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.sprites import natural_size
from cloudcastle.game.ui.scenes.stacking.layout import Layout
from cloudcastle.game.ui.scenes.stacking.tabletop import draw_tabletop, recess
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.castle import castle_picture
from cloudcastle.game.ui.stacks.pieces import draw_piece
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import approach, hump, wave
from cloudcastle.game.ui.widgets.sky import draw_sky
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.model import Point, Pose

_SUN, _STORM = 124, 270
_PUDDLES = (-0.84, 40), (0.87, 4), (-0.42, 90), (0.36, 92)  # across the board, and down
_ANSWER_S = 0.9  # to a poke
_GATE_MM = 26.0
_GATES = {"twin-towers": 0.9, "toadstool": 0.9, "moon-cradle": 0.7}  # the others' are full size
_LAMPS = ("#f2568f", "#ffa62b", "#3fc9b0", "#5aa2f0", "#9a6ff0")
_LAMP_MM = 17.0  # on a narrow roof they are smaller
_LAMP_BELOW_MM = 17.0  # the roof over it


@lru_cache(8)
def _lamp(colour: str) -> str:
    glow = "".join(
        f'<circle r="{r}" fill="{palette.GLOW}" fill-opacity="0.26"/>' for r in (15, 13, 11, 9)
    )
    tips = (Vector2(0, -3.2 if n % 2 else -6).rotate(36 * n) for n in range(10))
    glass = f'<circle r="7.6" fill="{colour}" stroke="{palette.INK}" stroke-width="0.7"/>'
    return svg.document(
        32, 32, f'{glow}{glass}<polygon points="{svg.spelled(tips)}" fill="#fffbd0"/>'
    )


@lru_cache(8)
def _lamp_places(castle: str | Drawn, count: int) -> list[Point]:
    """Under the roofs, from the middle outwards."""
    model = castle_of(castle)
    roofs, (left, right) = Obstacles(model.ground, ()), model.top_span
    across = [left + (right - left) * (index + 0.5) / count for index in range(count)]
    across.sort(key=lambda x: abs(x - (left + right) / 2))
    return [(x, max(8.0, roofs.top_between(x - 4, x + 4) - _LAMP_BELOW_MM)) for x in across]


class Scenery:
    def __init__(self, setup: Setup, sounds: Sounds) -> None:
        self.gate_is_open = False
        self.mood = ""  # of the sun, while something happens
        self.overcast = 0.0  # at 1 the rain has come
        self._setup, self._sounds = setup, sounds
        self._gate = self._gloom = 0.0
        self._poked: dict[str, float] = {}  # and the share of its answer that is over

    @property
    def moving(self) -> bool:
        return bool(self._poked) or self._gate != self.gate_is_open

    def update(self, dt: float) -> None:
        self._poked = {
            what: done + dt / _ANSWER_S for what, done in self._poked.items() if done < 1
        }
        self._gate = approach(
            self._gate, float(self.gate_is_open or "castle" in self._poked), dt, 9, 0.02
        )

    def poke(self, at: Vector2, layout: Layout, camera: Camera) -> bool:
        walls = shapely.Polygon(castle_of(self._setup.castle).corners)
        storm, scale = self._storm(layout)
        if walls.contains(shapely.Point(camera.to_world(at))):
            what = "castle"
            self._sounds.play("crystal", 0.6)
        elif self._gloom and at.distance_to(storm) < scale * _STORM / 2.4:
            what = "storm"
            self._sounds.play("puff")
        elif at.distance_to(layout.sun) < _SUN / 2:
            what = "sun"
            self._sounds.play("sun", 0.6)
        else:
            return False
        self._poked[what] = 0.0
        return True

    def draw_table(
        self,
        canvas: Canvas,
        layout: Layout,
        gloom: float,
        with_path: bool = False,
        with_sun: bool = True,
    ) -> None:
        """And the sky behind it. `gloom` runs from 0 to 1, and brings the storm cloud nearer."""
        self._gloom = gloom
        draw_sky(canvas, layout.horizon_y, layout.foot.x, 0.6 * gloom + 0.25 * round(self.overcast))
        if with_sun and self.overcast < 1 and not self.mood:
            self.draw_sun(canvas, layout)
        if self.overcast:
            self._draw_rain_clouds(canvas, layout)
        if gloom:
            (centre, scale), share = self._storm(layout), self._answer(canvas, "storm")
            rock = 8 * math.sin(2 * math.tau * share)
            canvas.picture(
                "scenery/storm-cloud", centre, _STORM, scale=scale, degrees=rock, alpha=8 * gloom
            )
        draw_tabletop(canvas, layout, with_path)
        for across, down in _PUDDLES:
            place = layout.foot + (across * layout.board.across, down)
            canvas.picture("stacking/puddle", place, 110, alpha=self.overcast)

    def draw_sun(self, canvas: Canvas, layout: Layout) -> None:
        mood, share = self.mood or "worried" * (self._gloom > 0.5), self._answer(canvas, "sun")
        scale, degrees = 1 + 0.2 * hump(share) + 0.25 * bool(self.mood), 360 * share
        if mood == "laugh":
            degrees = 20 * wave(canvas.time_s, 0.4) - 10
        picture = f"stacking/sun-{mood}" if mood else "scenery/sun"
        canvas.picture(picture, layout.sun, _SUN, scale=scale, degrees=degrees)

    def _draw_rain_clouds(self, canvas: Canvas, layout: Layout) -> None:
        """They roll in from above, right across the sky."""
        down = layout.sun.y + 300 * (self.overcast - 1)
        for index, x in enumerate(range(90, round(layout.width) + 130, 220)):
            cloud = Vector2(x, down - 20 + 44 * (index % 2))
            canvas.picture("stacking/rain", cloud + (0, 270), 300, alpha=2 * self.overcast - 1)
            canvas.picture("stacking/rain-cloud", cloud, _STORM, flip=bool(index % 2))

    def draw_castle(self, canvas: Canvas, camera: Camera, lights: int) -> None:
        castle = self._setup.castle
        for picture in (recess(castle_of(castle).recess_width), castle_picture(castle)):
            draw_piece(canvas, picture, camera.sight(Pose(0, 0)))
        if self._gate and isinstance(castle, str):
            across, down = natural_size("stacking/gate-open")
            size = _GATES.get(castle, 1.0) * _GATE_MM / (across - 4)
            seen = Sighting(camera.to_screen((0, size * (down / 2 - 3))), size * camera.units_a_mm)
            draw_piece(canvas, "stacking/gate-open", seen, alpha=self._gate)
        swell = 1 + 0.4 * hump(self._answer(canvas, "castle"))
        left, right = castle_of(castle).top_span
        swell *= min(1.0, (right - left) / self._setup.crystals / _LAMP_MM)
        for index, place in enumerate(_lamp_places(castle, self._setup.crystals)[:lights]):
            lamp = _lamp(_LAMPS[index % len(_LAMPS)])
            draw_piece(canvas, lamp, Sighting(camera.to_screen(place), swell * camera.units_a_mm))
        if "castle" in self._poked:
            particles.sparkles(
                canvas, camera.to_screen((0, 50)), 130, min(1.0, self._poked["castle"])
            )

    def _storm(self, layout: Layout) -> tuple[Vector2, float]:
        far = layout.sun + (-150, -30)
        return far.lerp(layout.sun + (-70, 26), self._gloom), 0.15 + 0.85 * self._gloom

    def _answer(self, canvas: Canvas, what: str) -> float:
        return 0.0 if canvas.calm else min(1.0, self._poked.get(what, 0.0))

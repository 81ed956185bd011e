"""The tower of Smashy's cubes, one for each point of HP."""

from pygame import Vector2

from cloudcastle.game.rules.smashy.state import Smashy
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.smashy.tumble import GRAVITY, Block, Tumble
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.physics.model import Outline, Pose

# It is narrower than its picture, so that no falling cube lodges on it.
PLINTH = Block("smashy/plinth", 100, Outline.box(40, 58), Pose(0, 29))
_STONE = "#d5cfe6"
_DARK_CUBES = 12  # any more are yellow
_TALLEST, _LARGEST_CUBE = 590, 56
_STEADY = 40.0  # the density of the cubes that the shot spares, so that falling ones leave them be
_SHOT_SPEED, _SHOT_S, _SHOT_LEAN = 150.0, 0.3, 0.12
_FADE_S = 0.4


class Tower:
    def __init__(self, view: Smashy, timeline: Timeline, sounds: Sounds) -> None:
        self._timeline, self._sounds = timeline, sounds
        self.hp = view.hp
        self.size = size = min(_LARGEST_CUBE, _TALLEST / view.setup.hp)
        self._cubes = [
            Block(
                "smashy/cube-dark" if index < _DARK_CUBES else "smashy/cube-yellow",
                size,
                Outline.box(size, size),
                Pose(0, 2 * PLINTH.pose.y + (index + 0.5) * size),
            )
            for index in range(view.setup.hp)
        ]
        self.tumble: Tumble | None = None
        self._faded = 0.0

    def aim(self, origin: Vector2, damage: int) -> Vector2:
        """Where a shot must strike to take so many."""
        lowest, top = self._cubes[max(0, self.hp - damage)], self._cubes[max(0, self.hp - 1)]
        return lowest.centre(origin).lerp(top.centre(origin), 0.5)

    def knock_off(self, damage: int) -> Script:
        """The shot is as tall as the cubes that it takes, and flies just over the rest.

        It strikes from behind, so that they fall where they are seen.
        """
        left = max(0, self.hp - damage)
        spared = [cube._replace(density=_STEADY) for cube in self._cubes[:left]]
        struck = self._cubes[left : self.hp]
        tumble = self.tumble = Tumble(spared + struck, [PLINTH])
        self.hp, self._faded = left, 0.0
        height = (len(struck) - 0.5) * self.size
        middle = (struck[0].pose.y + struck[-1].pose.y + self.size / 2) / 2
        start = Pose(-self.size - height * _SHOT_LEAN / 2, middle, -_SHOT_LEAN)
        rise = GRAVITY * _SHOT_S / 2
        tumble.shoot(Outline.box(self.size, height), start, (_SHOT_SPEED, rise), _STEADY)
        yield from tumble.play(self._timeline, self._sounds, _SHOT_S)
        tumble.remove_shot()
        yield from tumble.settle(self._timeline, self._sounds)
        for self._faded in self._timeline.over(_FADE_S):
            yield
        self.tumble = None

    def draw(self, canvas: Canvas, origin: Vector2) -> None:
        foot, top = (box(end.centre(origin), self.size + 14) for end in (PLINTH, self._cubes[-1]))
        canvas.panel(foot.union(top), 14, _STONE, opacity=1)  # a stormy sky would hide dark cubes
        PLINTH.draw(canvas, origin)
        for cube in self._cubes[self.hp :]:
            canvas.picture("smashy/cube-empty", cube.centre(origin), self.size, alpha=0.4)
        cubes = self.tumble.seen(canvas) if self.tumble else self._cubes[: self.hp]
        for index, cube in enumerate(cubes):
            cube.draw(canvas, origin, alpha=1 if index < self.hp else 1 - self._faded)

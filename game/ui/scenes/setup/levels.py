"""The row of levels: the built-in ones, then the family's own."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from cloudcastle.game.catalog import Game
from cloudcastle.game.protocol import Level
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.pager import Pager
from cloudcastle.game.userdata.own_levels import own_levels

STEP = 190
PICTURE = 148

_LONGEST_NAME = 18


class LevelRow:
    def __init__(self, stage: Stage, game: Game, choose: Callable[[Level], None]) -> None:
        self._game, self._choose = game, choose
        own = own_levels(stage.home).levels[game.name]
        self._levels = {name: game.level(name) for name in game.levels}
        self._levels |= {path.relative_to(stage.home).as_posix(): own[path] for path in own}
        last = stage.settings.levels.get(game.name, "")
        self.key = last if last in self._levels else game.levels[0]
        self._pager = Pager(len(game.levels))
        self._pager.page = self._pager.page_of(list(self._levels).index(self.key))

    @property
    def level(self) -> Level:
        return self._levels[self.key]

    @property
    def width(self) -> float:
        return len(self._game.levels) * STEP + 20

    def draw(self, canvas: Canvas, centre: Vector2) -> None:
        canvas.panel(box(centre + (0, 12), self.width, 232), radius=48)
        keys = self._pager.shown(list(self._levels))
        for key, place in zip(keys, widgets.row(centre - (0, 4), len(keys), STEP), strict=True):
            self._draw_level(canvas, key, place)
        self._pager.draw(
            canvas, widgets.row(centre + (0, 150), 2, self.width - 90), len(self._levels)
        )

    def _draw_level(self, canvas: Canvas, key: str, place: Vector2) -> None:
        if key in self._game.levels:
            picture, label = f"{self._game.name}/level-{key}", f"level.{key}"
            name: str = say(label)
        else:
            picture, label = "stacking/level-custom", "level.own"
            name = widgets.legible(self._levels[key].name[:_LONGEST_NAME])
        if key == self.key:
            canvas.picture(svg.halo(palette.GOLD), place, PICTURE * 1.38)
        pick = partial(self.pick, key)
        widgets.pickable(canvas, ("level", key), picture, box(place, PICTURE), pick, label)
        if key == self.key:
            canvas.picture("buttons/yes", place + (56, -56), 56)
        if name.strip():
            canvas.text(name, place + (0, 102), 24, STEP - 24, lines=1)

    def pick(self, key: str) -> None:
        self.key = key
        self._pager.page = self._pager.page_of(list(self._levels).index(key))
        self._choose(self.level)

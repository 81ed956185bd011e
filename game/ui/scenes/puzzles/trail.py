"""A winding path of stepping stones, each a puzzle."""

import math
from concurrent.futures import Future
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from pygame import Vector2

from cloudcastle.game.puzzles import TRAIL
from cloudcastle.game.puzzles.journey import (
    FRIENDS_LAND,
    LAST_LAND,
    OWN_LAND,
    STONES_A_PAGE,
    Page,
    journey,
    pages_of,
)
from cloudcastle.game.rules.stacking.friends import FRIENDS
from cloudcastle.game.table import CHARACTERS
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Scene
from cloudcastle.game.ui.scenes.puzzles.figure import standing_figure
from cloudcastle.game.ui.scenes.puzzles.lands import draw_land
from cloudcastle.game.ui.scenes.puzzles.scene import PuzzleScene
from cloudcastle.game.ui.scenes.puzzles.thumbnail import draw_thumbnail
from cloudcastle.game.ui.scenes.puzzles.view import goal_name
from cloudcastle.game.ui.scenes.puzzles.walker import Stone, Walker, own_key, read_stones
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import arc, wave
from cloudcastle.game.ui.widgets.buttons import switch
from cloudcastle.game.ui.widgets.pager import Pager

_STONE, _RIM, _BADGE, _PORTRAIT = 188, 12, 68, 84
_STEP, _SWING = 192, 140  # from one stone to the next, and up or down from the middle
_PATH, _PEBBLE = 58, 6
_SAMPLES = 16  # of the path, between two stones
_HOP_S = 0.8
_ANIMAL, _PERCH = 96, Vector2(-66, -116)
_PALACE, _PALACE_RISE = 300, 10


def _along(steps: float) -> Vector2:
    """A place on the path, from the middle of the page. The stones are at whole steps."""
    return Vector2((steps - (STONES_A_PAGE - 1) / 2) * _STEP, _SWING * math.cos(math.pi * steps))


@lru_cache(8)
def _path_picture(first: float, last: float, width: int) -> str:
    samples = range(round(first * _SAMPLES), round(last * _SAMPLES) + 1)
    points = [_along(sample / _SAMPLES) for sample in samples]
    pebbles = "".join(
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{_PEBBLE}" fill="{palette.WHITE}"/>'
        for x, y in points[::2]
    )
    ribbon = svg.line(points, palette.PINK, _PATH, palette.WHITE)
    return svg.document(width, 2 * (_SWING + _PATH), ribbon + pebbles)


@lru_cache(8)
def _rim(colour: str) -> str:
    frill = (Vector2(43, 0).rotate(turn) for turn in range(0, 360, 18))
    puffs = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="8"/>' for x, y in frill)
    line = f'<g stroke="{palette.INK}" stroke-width="1.6">{puffs}</g>'
    face = f'<g fill="{palette.WHITE}">{puffs}</g><circle r="45" fill="{colour}"/>'
    return svg.document(106, 106, line + face)


class TrailScene(Scene):
    music = "menu"
    corner_buttons = 1
    subtitle_rise = 166

    def __init__(
        self,
        stage: Stage,
        coming_from: Stone | None = None,
        *,
        page: int | None = None,
        player: str = "",
        to_play: Path | str | None = None,
    ) -> None:
        """`to_play` is a puzzle's name or one of the family's files, and opens at once."""
        super().__init__(stage)
        self.walker = Walker(stage)
        if player:
            self.walker.switch_to(player)
        self._pages, self._first_page, self._to_play = journey(), page, to_play
        self._finding: Future[list[Stone]] | None = stage.jobs.slow_file(
            partial(read_stones, stage.home)
        )
        self._coming_from = coming_from
        self._hopped_s = 0.0
        self.pager = Pager(1, partial(stage.sounds.play, "whoosh", 0.5))

    @property
    def moving(self) -> bool:
        return self._hopped_s < _HOP_S

    @property
    def ready(self) -> bool:
        return self._finding is None

    def words(self) -> str:
        if not self.walker.place:
            return say("puzzle.all-solved")
        return say(f"trail.{self._pages[self.pager.page].land}")

    def update(self, dt: float) -> None:
        self._hopped_s += dt
        if self._finding and self._finding.done():
            self.walker.found, self._finding = self._finding.result(), None
            self._arrive()

    def _arrive(self) -> None:
        self._open_at(self._coming_from)
        if self._first_page is not None:
            self.pager.page = self._first_page
        if self._to_play:
            with suppress(OSError, StopIteration):
                key = own_key(self._to_play) if isinstance(self._to_play, Path) else self._to_play
                self._play(next(stone for stone in self.walker.stones if stone.key == key))

    def _open_at(self, stone: Stone | None) -> None:
        """At that stone's page, or else where her animal stands."""
        walker = self.walker
        friends = [one.key for one in walker.stones if one.key in FRIENDS]
        own = [one.key for one in walker.stones if one.own]
        self._pages = journey() + [Page(FRIENDS_LAND, keys) for keys in pages_of(friends)]
        self._pages += [Page(OWN_LAND, keys) for keys in pages_of(own)]
        stone = stone or walker.place
        pages = (
            index for index, page in enumerate(self._pages) if stone and stone.key in page.puzzles
        )
        self.pager.page = next(pages, len(journey()) - 1)

    def _switch_to(self, player: str) -> None:
        self.walker.switch_to(player)
        self.stage.sounds.play("hop-1")
        self._hopped_s, self._coming_from = 0.0, None
        self._open_at(None)

    def _play(self, stone: Stone) -> None:
        self.stage.show(
            PuzzleScene(self.stage, self.walker, stone, partial(TrailScene, self.stage))
        )

    def draw(self, canvas: Canvas) -> None:
        area, walker, page = canvas.area, self.walker, self._pages[self.pager.page]
        middle = Vector2(area.centerx, area.centery - 26)
        draw_land(canvas, page.land)
        self._draw_path(canvas, middle, page)
        if page.land == LAST_LAND:
            self._draw_palace(canvas, middle + _along(STONES_A_PAGE - 1))
        stones = [stone for stone in walker.stones if stone.key in page.puzzles]
        places = {stone.key: middle + _along(index) for index, stone in enumerate(stones)}
        unsolved, here = [stone for stone in stones if not walker.has_solved(stone)], walker.place
        due = here if here in unsolved else next(iter(unsolved), None)
        for stone in stones:
            self._draw_stone(canvas, stone, places[stone.key], stone is due)
        bottom = Vector2(area.centerx, area.bottom - 62)
        self._draw_players(canvas, bottom)
        if here and here.key in places:
            self._draw_animal(canvas, places[here.key], places)
        elif self._coming_from and self._coming_from.key in places:
            self._draw_animal(canvas, places[self._coming_from.key], places)
        self.pager.draw(canvas, widgets.row(bottom, 2, 820), len(self._pages))
        widgets.button(canvas, "home", (52, 50), self.stage.go_home)
        switch(canvas, self.stage.settings_store, "muted", (area.right - 52, 50))
        widgets.caption(canvas, self.words(), (area.centerx, 14), 700)

    def _draw_path(self, canvas: Canvas, middle: Vector2, page: Page) -> None:
        width = round(canvas.area.width)
        beyond = math.ceil(width / _STEP - STONES_A_PAGE) / 2 + 1  # off the screen
        begins = self.pager.page in (0, len(journey()))  # beyond the palace is a new path
        first, last = 0 if begins else -beyond, STONES_A_PAGE - 1 + beyond
        if page.land == LAST_LAND:
            last = STONES_A_PAGE - 1
        elif page is self._pages[-1]:
            last = len(page.puzzles) - 1
        canvas.picture(_path_picture(first, last, width), middle, width)

    def _draw_palace(self, canvas: Canvas, centre: Vector2) -> None:
        """The unicorns come out for whoever has solved the whole trail."""
        walker, centre = self.walker, centre - (0, _PALACE_RISE)
        arrived = all(walker.has_solved(stone) for stone in walker.stones if stone.key in TRAIL)
        if arrived:
            widgets.glow(canvas, centre, 1.3 * _PALACE)
        canvas.picture("puzzles/palace", centre, _PALACE)
        if arrived:
            canvas.picture("pieces/glitterluck", centre + (-92, 110), 130)
            canvas.picture("pieces/stardust", centre + (92, 110), 130, flip=True)
            canvas.picture(standing_figure(walker.player), centre + (0, 96), _ANIMAL)

    def _draw_stone(self, canvas: Canvas, stone: Stone, centre: Vector2, is_due: bool) -> None:
        goal = goal_name(stone.puzzle)
        key, solved = ("stone", stone.key), self.walker.has_solved(stone)
        if is_due:
            widgets.glow(canvas, centre, _STONE * 1.7)
        rim = _rim(palette.GOLD if solved else palette.LILAC)
        canvas.picture(rim, centre, _STONE + 2 * _RIM, scale=widgets.liveliness(canvas, key, False))
        draw_thumbnail(canvas, stone, solved, centre, _STONE - 2 * _RIM)
        corner = Vector2(_STONE * 0.38)
        canvas.picture(f"puzzles/goal-{goal}", centre + corner, _BADGE)
        if solved:
            canvas.picture("scenery/star", centre + corner.rotate(-90), _BADGE + 12, degrees=-12)
        if stone.own:
            canvas.picture("scenery/heart", centre + corner.rotate(90), _BADGE - 12)
        canvas.target(
            key, box(centre, _STONE), partial(self._play, stone), f"puzzle.goal.{goal}", is_due
        )

    def _draw_players(self, canvas: Canvas, centre: Vector2) -> None:
        step = _PORTRAIT + 20
        canvas.panel(box(centre, len(CHARACTERS) * step + 16, _PORTRAIT + 20), radius=52, opacity=1)
        for player, place in zip(
            CHARACTERS, widgets.row(centre, len(CHARACTERS), step), strict=True
        ):
            picture, pick = f"characters/{player}", partial(self._switch_to, player)
            widgets.pickable(
                canvas,
                ("player", player),
                picture,
                box(place, _PORTRAIT),
                pick,
                f"character.{player}",
            )
            if player == self.walker.player:
                canvas.picture("buttons/yes", place + Vector2(_PORTRAIT * 0.36), _PORTRAIT * 0.44)

    def _draw_animal(self, canvas: Canvas, stone: Vector2, places: dict[str, Vector2]) -> None:
        """It hops there from the stone that she has just played, or in from the side."""
        start = places.get(self._coming_from.key if self._coming_from else "", stone - (_STEP, 0))
        share = 1.0 if canvas.calm else min(1.0, self._hopped_s / _HOP_S)
        centre = arc(start, stone, share, 110) + _PERCH - (0, 4 * wave(canvas.time_s))
        canvas.picture(standing_figure(self.walker.player), centre, _ANIMAL)

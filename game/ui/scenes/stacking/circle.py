"""The circle of tiles, Rosalie on it, and the tiles that have been turned."""

import math
from functools import lru_cache

from pygame import Vector2

from cloudcastle.game.rules.stacking.moves import ChooseTile, TurnTile
from cloudcastle.game.rules.stacking.state import Back, Face, Stacking, Tile
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.play.board import Sender
from cloudcastle.game.ui.scenes.stacking.layout import STORM, TILE, Layout
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease

SHOWN_LARGE = 230

_ROSALIE_UNITS_A_MM = 1.4
_SUN = 34
_PATH = 44  # its width


@lru_cache(16)
def _path(radius: int, straight: int) -> str:
    """The ribbon that joins the tiles, round a calm place for the die."""
    width, height = 2 * radius, 2 * radius + straight
    style = f'fill="#fff" fill-opacity="0.3" stroke="{palette.PINK}" stroke-width="{_PATH - 16}"'
    return svg.document(width + _PATH, height + _PATH, svg.rounded(width, height, radius, style))


class Circle:
    def __init__(self, view: Stacking, timeline: Timeline, sounds: Sounds) -> None:
        self._timeline, self._sounds = timeline, sounds
        self._setup = view.setup
        self._storms_to_lose = view.setup.storms_to_lose or 0
        self._hop: tuple[int | None, float] | None = None  # from which tile, and how far along
        self._leaving: Tile | None = None
        self._raised = self._flipped = self._laid = self._closed = 0.0
        self._tiles, self._turned = list(view.circle), list(view.turned)
        self._rosalie = None if view.rosalie is None else view.rosalie_tile.number

    def match(self, view: Stacking) -> Script:
        """After an undo, Rosalie hops back."""
        hers = None if view.rosalie is None else view.rosalie_tile.number
        if hers != self._rosalie:
            yield from self.hop((hers,))

    @property
    def gloom(self) -> float:
        storms = sum(tile.back is Back.STORM for tile in self._turned)
        gathering = self._laid if self._leaving and self._leaving.back is Back.STORM else 0
        return min(1.0, (storms + gathering) / max(3, self._storms_to_lose))

    def hop(self, tiles: tuple[int | None, ...]) -> Script:
        for count, tile in enumerate(tiles):
            start, self._rosalie = self._rosalie, tile
            for share in self._timeline.over(0.42):
                self._hop = start, share
                yield
            self._sounds.play(f"hop-{min(count + 1, 3)}")
            self._hop = None
            yield from self._timeline.wait(0.1)

    def reveal(self, tile: Tile) -> Script:
        self._leaving = tile
        for self._raised in self._timeline.over(0.5):
            yield
        self._sounds.play("flip")
        for self._flipped in self._timeline.over(0.4):
            yield
        self._sounds.play(str(tile.back))

    def lay_aside(self) -> Script:
        tile = self._leaving
        assert tile
        for self._laid in self._timeline.over(0.6):
            yield
        for self._closed in self._timeline.over(0.6):
            yield
        self._tiles = [other for other in self._tiles if other.number != tile.number]
        self._turned.append(tile)
        self._leaving = None
        self._raised = self._flipped = self._laid = self._closed = 0.0

    def rosalie(self, layout: Layout) -> Sighting:
        places = self._places(layout)

        def standing(tile: int | None) -> Sighting:
            spot = layout.circle_centre if tile is None else places[tile]
            offset = spot - layout.circle_centre
            heading_left = offset.y > 0 if abs(offset.y) > 100 else offset.x > 0
            return Sighting(spot - (0, 30), _ROSALIE_UNITS_A_MM, flip=heading_left)

        here = standing(self._rosalie)
        if self._hop is None:
            return here
        start, share = self._hop
        flown = standing(start).flown(here, share)
        return flown._replace(centre=flown.centre - (0, 26 * math.sin(math.pi * share)))

    def draw(
        self,
        canvas: Canvas,
        layout: Layout,
        sender: Sender,
    ) -> None:
        places = self._places(layout)
        radius, straight = layout.oval(len(self._tiles) - round(ease(self._closed), 1))
        canvas.picture(
            _path(round(radius), round(straight)), layout.circle_centre, 2 * round(radius) + _PATH
        )
        lying = [t for t in self._tiles if not (self._leaving and t.number == self._leaving.number)]
        picks = [sender(ChooseTile(tile.number)) or sender(TurnTile(tile.number)) for tile in lying]
        for tile, pick in zip(lying, picks, strict=True):
            if pick:
                widgets.glow(canvas, places[tile.number], TILE * 1.55)
        for tile, pick in zip(lying, picks, strict=True):
            key, place = ("tile", tile.number), places[tile.number]
            scale = widgets.liveliness(canvas, key, True) if pick else 1.0
            alpha = 0.5 if any(picks) and not pick else 1.0
            canvas.picture(self._picture(tile.face), place, TILE, scale=scale, alpha=alpha)
            if pick:
                thing = self._setup.called(tile.face)
                canvas.target(key, box(place, TILE), pick, f"thing.{thing}", cue=True)
        self._draw_turned(canvas, layout)

    def draw_leaving(self, canvas: Canvas, layout: Layout) -> None:
        if not (tile := self._leaving):
            return
        raised, laid = ease(self._raised), ease(self._laid)
        rest, size = self._resting_place(layout, tile, len(self._of(tile.back)))
        place = (
            self._places(layout)[tile.number].lerp(layout.places.middle, raised).lerp(rest, laid)
        )
        width = TILE + (SHOWN_LARGE - TILE) * raised + (size - SHOWN_LARGE) * laid
        side = tile.back if self._flipped > 0.5 else tile.face
        squash = abs(math.cos(math.pi * self._flipped))
        canvas.picture(
            self._picture(side), place, SHOWN_LARGE, scale=width / SHOWN_LARGE, squash=squash
        )

    def _picture(self, side: Face | Back | None) -> str:
        own = self._setup.stand_in(side) if isinstance(side, Face) else None
        return (
            crayon_art.on_a_tile(own.corners, own.colour, own.ink)
            if own
            else f"stacking/tile-{side}"
        )

    def place_of(self, layout: Layout, tile: int) -> Vector2:
        return self._places(layout)[tile]

    def _places(self, layout: Layout) -> dict[int, Vector2]:
        numbers = [tile.number for tile in self._tiles]
        places = dict(zip(numbers, layout.tiles(len(numbers)), strict=True))
        if self._leaving and self._closed:
            numbers.remove(self._leaving.number)
            for number, closed in zip(numbers, layout.tiles(len(numbers)), strict=True):
                places[number] = places[number].lerp(closed, ease(self._closed))
        return places

    def _of(self, back: Back | None) -> list[Tile]:
        return [tile for tile in self._turned if tile.back is back]

    def _resting_place(self, layout: Layout, tile: Tile, index: int) -> tuple[Vector2, float]:
        if tile.back is Back.STORM:
            return self._storm_places(layout, index + 1)[index], STORM
        return layout.suns + (min(index, 7) * (_SUN + 2) - 3 * _SUN / 2, 0), _SUN

    def _storm_places(self, layout: Layout, least: int) -> list[Vector2]:
        count = max(self._storms_to_lose, least)
        return widgets.row(layout.storms, count, min(STORM + 8, 290 / max(1, count)))

    def _draw_turned(self, canvas: Canvas, layout: Layout) -> None:
        storms = len(self._of(Back.STORM))
        for index, place in enumerate(self._storm_places(layout, storms)):
            canvas.picture(f"stacking/tile-storm{'' if index < storms else '-empty'}", place, STORM)
        for index, tile in enumerate(self._of(Back.SUN)):
            canvas.picture("stacking/tile-sun", *self._resting_place(layout, tile, index))

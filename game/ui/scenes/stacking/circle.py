"""The circle of tiles, Rosalie on it, and the tiles that have been turned."""

import math
from collections.abc import Callable
from itertools import pairwise

from pygame import Vector2

from cloudcastle.game.rules.stacking.moves import ChooseTile, TurnTile
from cloudcastle.game.rules.stacking.state import Back, Face, Stacking, Tile
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.board import Sender
from cloudcastle.game.ui.input.intents import Intent
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.stacking.dragging import Dragging
from cloudcastle.game.ui.scenes.stacking.layout import STORM, TILE, Layout, tile_places
from cloudcastle.game.ui.scenes.stacking.tabletop import LYING, lying
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.widgets.animation import Script, Timeline, ease

SHOWN_LARGE = 230

_ROSALIE_UNITS_A_MM = 1.2
_ON_HER_TILE = 42  # from its middle to hers: she stands at its back, so that it can be seen
_HOP_S, _LEAP_S = 0.34, 0.7
_SUN = 30
_JOLT = 14


class Circle:
    def __init__(self, view: Stacking, timeline: Timeline, sounds: Sounds) -> None:
        self._timeline, self._sounds = timeline, sounds
        self.dragging = Dragging(reach=1.5 * TILE)
        self._setup = view.setup
        self._asleep = {face for face in Face if view.is_empty(face)}
        self._dropped_at: Vector2 | None = None
        self._storms_to_lose = view.setup.storms_to_lose or 0
        self._hop: tuple[int | None, float] | None = None  # from which tile, and how far along
        self._leaving: Tile | None = None
        self._raised = self._flipped = self._laid = self._closed = 0.0
        self._tiles, self._turned = list(view.circle), list(view.turned)
        self._rosalie = None if view.rosalie is None else view.rosalie_tile.number

    def match(self, view: Stacking) -> Script:
        """After an undo, Rosalie hops back."""
        self._asleep = {face for face in Face if view.is_empty(face)}
        hers = None if view.rosalie is None else view.rosalie_tile.number
        if hers != self._rosalie:
            yield from self.hop((hers,))

    @property
    def gloom(self) -> float:
        storms = sum(tile.back is Back.STORM for tile in self._turned)
        gathering = self._laid if self._leaving and self._leaving.back is Back.STORM else 0
        return min(1.0, (storms + gathering) / max(3, self._storms_to_lose))

    def hop(self, tiles: tuple[int | None, ...], haste: float = 1.0) -> Script:
        self._dropped_at = self.dragging.end()
        numbers: list[int | None] = [one.number for one in self._tiles]
        for count, tile in enumerate(tiles):
            start, self._rosalie = self._rosalie, tile
            is_next = (start, tile) in pairwise(numbers)
            for share in self._timeline.over((_HOP_S if is_next else _LEAP_S) / haste):
                self._hop = start, share
                yield
            self._sounds.play(f"hop-{min(count + 1, 3)}")
            self._hop = self._dropped_at = None
            yield from self._timeline.wait(0.06 / haste)

    def handle(
        self, intent: Intent, layout: Layout, sender: Sender, poke: Callable[[], None]
    ) -> bool:
        picks = ((place, sender(ChooseTile(tile))) for tile, place in self._places(layout).items())
        goals = [(place, pick) for place, pick in picks if pick]
        return self.dragging.handle(intent, self.rosalie(layout).centre, goals, poke)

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
        places, size = self._places(layout), _ROSALIE_UNITS_A_MM

        def standing(tile: int | None) -> Sighting:
            if tile is None:
                return Sighting(layout.waiting - (0, 20), 1.3 * size)
            place = places[tile]
            near, goes_left = layout.nearness(place), place.y > layout.path.centre.y
            return Sighting(place - (0, _ON_HER_TILE * near), size * near, flip=goes_left)

        here = standing(self._rosalie)
        if self._hop is None:
            return here._replace(centre=self.dragging.at or here.centre)
        start, share = self._hop
        flown = (Sighting(self._dropped_at, size) if self._dropped_at else standing(start)).flown(
            here, share
        )
        return flown._replace(centre=flown.centre - (0, 26 * math.sin(math.pi * share)))

    def draw(
        self, canvas: Canvas, layout: Layout, sender: Sender, jolt: float, hinted: int | None
    ) -> None:
        """A `jolt` of the table, from 0 to 1, makes the tiles jump."""
        places = self._places(layout)
        tiles = [t for t in self._tiles if not (self._leaving and t.number == self._leaving.number)]
        tiles.sort(key=lambda tile: places[tile.number].y)
        picks = [sender(ChooseTile(tile.number)) or sender(TurnTile(tile.number)) for tile in tiles]
        # A star may go to a tile with nothing to give, but nothing asks her to.
        idle = () if self._rosalie is None else self._asleep
        cues = [
            bool(pick)
            and hinted in (None, tile.number)
            and not (tile.face in idle and sender(ChooseTile(tile.number)))
            for tile, pick in zip(tiles, picks, strict=True)
        ]
        for tile, cue in zip(tiles, cues, strict=True):
            if cue:
                widgets.glow(canvas, places[tile.number], TILE * 1.4)
        for tile, pick, cue in zip(tiles, picks, cues, strict=True):
            key, place = ("tile", tile.number), places[tile.number]
            scale = layout.nearness(place) * (widgets.liveliness(canvas, key, cue) if pick else 1)
            if tile.number == self._rosalie and not self._hop:
                canvas.picture(
                    lying(svg.dot(palette.GOLD, palette.GLOW)), place, 1.2 * TILE, scale=scale
                )
            place = place - (0, _JOLT * jolt * (not canvas.calm) * (1 + tile.number % 3) / 3)
            canvas.picture(lying(self._picture(tile.face)), place, TILE, scale=scale)
            if any(picks) and not pick:
                canvas.picture(lying(svg.dot(palette.WHITE)), place, TILE, scale=scale, alpha=0.55)
            if tile.face in self._asleep:
                asleep = lying("stacking/tile-asleep")
                canvas.picture(asleep, place, TILE, scale=scale, alpha=0.6 if cue else 1)
            if pick:
                thing = self._setup.called(tile.face)
                canvas.target(key, box(place, TILE, LYING * TILE), pick, f"thing.{thing}", cue)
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
        def spaced(numbers: list[int]) -> dict[int, Vector2]:
            return dict(zip(numbers, tile_places(layout, len(numbers)), strict=True))

        places = spaced([tile.number for tile in self._tiles])
        if self._leaving and self._closed:
            for number, closed in spaced([n for n in places if n != self._leaving.number]).items():
                places[number] = places[number].lerp(closed, ease(self._closed))
        return places

    def _of(self, back: Back | None) -> list[Tile]:
        return [tile for tile in self._turned if tile.back is back]

    def _resting_place(self, layout: Layout, tile: Tile, index: int) -> tuple[Vector2, float]:
        if tile.back is Back.STORM:
            places, size = self._storm_places(layout, index + 1)
            return places[index], size
        return layout.suns + (min(index, 7) * _SUN - 7 * _SUN / 2, 0), _SUN

    def _storm_places(self, layout: Layout, least: int) -> tuple[list[Vector2], float]:
        """And their size. More than six lie in two rows."""
        count = max(self._storms_to_lose, least, 1)
        across = count if count <= 6 else math.ceil(count / 2)
        step = min(STORM + 8 if count <= 6 else 34, 250 / across)
        downs = (0.0, 0.0) if count <= 6 else (-step / 2, step / 2)
        rows = [widgets.row(layout.storms + (0, down), across, step) for down in downs]
        return [*rows[0], *rows[1]][: max(self._storms_to_lose, least)], min(STORM, step)

    def _draw_turned(self, canvas: Canvas, layout: Layout) -> None:
        storms = len(self._of(Back.STORM))
        places, size = self._storm_places(layout, storms)
        for index, place in enumerate(places):
            canvas.picture(f"stacking/tile-storm{'' if index < storms else '-empty'}", place, size)
        for index, tile in enumerate(self._of(Back.SUN)):
            canvas.picture("stacking/tile-sun", *self._resting_place(layout, tile, index))

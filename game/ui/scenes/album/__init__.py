"""Each child's book of photos, stickers and drawings. It fills by itself."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.table import CHARACTERS
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.input.intents import Intent, Press
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Scene
from cloudcastle.game.ui.scenes.album import stickers
from cloudcastle.game.ui.scenes.album.book import COLUMNS, draw_book, places
from cloudcastle.game.ui.scenes.album.stickers import Friend, Sticker
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.buttons import switch
from cloudcastle.game.ui.widgets.pager import Pager
from cloudcastle.game.ui.widgets.photos import Photos
from cloudcastle.game.ui.widgets.sky import draw_sky
from cloudcastle.game.ui.widgets.stickers import sticker_picture
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.game.userdata.photos import Photo

_LARGE = Vector2(1000, 660)
_TAB, _PORTRAIT = Vector2(132, 84), 76


class _Blank(NamedTuple):
    """The place for her next photo or drawing."""

    button: str
    label: str
    go: Callable[[], None]


_Item = Photo | Drawing | Sticker | Friend | _Blank


def _is_earned(item: _Item) -> bool:
    if isinstance(item, Sticker):
        return item.won or any(item.steps)
    return item.won if isinstance(item, Friend) else not isinstance(item, _Blank)


class _Chapter(NamedTuple):
    name: str
    picture: str
    label: str  # a text id, as is `words`
    words: str
    items: Sequence[_Item]

    @property
    def earned(self) -> int:
        return sum(map(_is_earned, self.items))

    @property
    def rows(self) -> int:
        is_small = isinstance(self.items[0], Sticker | Friend)
        return 3 if is_small and len(self.items) > 2 * COLUMNS else 2


class AlbumScene(Scene):
    music = "menu"
    corner_buttons = 1
    subtitle_rise = 140

    def __init__(self, stage: Stage, player: str = "", behind: Scene | None = None) -> None:
        super().__init__(stage)
        self._behind = behind
        stage.progress.refresh()
        stage.wins.refresh()
        self.owner = player or stage.child
        self.chapters: list[_Chapter] = []
        self._chapter, self._pager = 0, Pager(2 * COLUMNS)
        self._drawings = stage.drawings.all()
        self._photos = Photos(stage.home, stage.jobs)
        self._opened: Photo | None = None

    @property
    def ready(self) -> bool:
        return bool(self.chapters) and self._photos.ready

    def words(self) -> str:
        return say(self.chapters[self._chapter].words) if self.chapters else ""

    def update(self, dt: float) -> None:
        if self.chapters:
            self._photos.load(item for item in self._shown() if isinstance(item, Photo))
        elif self._photos.ready:
            self._open_book(self.owner)
            self.update(dt)

    def handle(self, intent: Intent) -> bool:
        if closes := isinstance(intent, Press) and self._opened is not None:
            self.back()
        return closes

    def back(self) -> None:
        if self._opened:
            self._opened = None
        elif self._behind:
            self.stage.show(self._behind)
        else:
            super().back()

    def _open_book(self, owner: str) -> None:
        """At the first chapter that has something in it."""
        stage, self.owner = self.stage, owner
        photos = [
            photo for photo in self._photos.listing.result() if photo.belongs_to(owner, CHARACTERS)
        ]
        drawings = [one for one in self._drawings if one.belongs_to(owner)]
        build = _Blank(
            "photo", "game.stacking", partial(stage.go, "setup", game="stacking", player=owner)
        )
        draw = _Blank("draw", "button.draw", self._draw_another)
        castles = "album.castles" if photos else "album.no-castles"
        drawn = "album.drawings" if drawings else "album.no-drawings"
        won = [
            (name, sticker_picture(name), list(stickers.game_stickers(stage, owner, name)))
            for name in GAMES
        ]
        won.append(("puzzles", "puzzles/palace", list(stickers.trail_stickers(stage, owner))))
        friends = list(stickers.friends(stage, owner))
        met = "friends.title" if any(one.won for one in friends) else "friends.waiting"
        self.chapters = [
            _Chapter("photos", "buttons/photo", "album.castles", castles, [*photos, build]),
            _Chapter("friends", "pieces/octopus", "friends.title", met, friends),
            *(
                _Chapter(name, icon, f"game.{name}", "album.stickers", ones)
                for name, icon, ones in won
            ),
            _Chapter("drawings", "buttons/draw", "album.drawings", drawn, [*drawings, draw]),
        ]
        self._turn_to(next((at for at, one in enumerate(self.chapters) if one.earned), 0))

    def _turn_to(self, chapter: int) -> None:
        self._chapter = chapter
        self._pager = Pager(self.chapters[chapter].rows * COLUMNS)

    def _shown(self) -> Sequence[_Item]:
        return self._pager.shown(self.chapters[self._chapter].items)

    def _draw_another(self) -> None:
        self.stage.go("drawing", artist=self.owner)

    def _wake(self, drawing: Drawing) -> None:
        self.stage.visit("drawing-table", drawing=drawing, draw_another=self._draw_another)

    def draw(self, canvas: Canvas) -> None:
        middle = Vector2(canvas.area.center)
        book = middle + (0, 32)
        draw_sky(canvas, canvas.area.bottom - 125)
        widgets.button(canvas, "back", (52, 50), self.back)
        switch(canvas, self.stage.settings_store, "muted", (canvas.area.right - 52, 50))
        if not self.chapters:
            return
        chapter = self.chapters[self._chapter]
        widgets.caption(canvas, self.words(), middle - (0, 388), 860, size=28)
        self._draw_tabs(canvas, book - (0, 304))
        draw_book(canvas, book, self.owner)
        cells = zip(self._shown(), places(book, chapter.rows), strict=False)
        for index, (item, cell) in enumerate(cells):
            self._draw_item(canvas, item, cell, index)
        bottom = middle + (0, 350)
        self._draw_owners(canvas, bottom)
        self._pager.draw(canvas, widgets.row(bottom, 2, 820), len(chapter.items))
        if self._opened:
            canvas.veil()
            self._photos.draw(canvas, self._opened, box(middle + (0, 30), *_LARGE))
            widgets.button(canvas, "back", (52, 50), self.back, cue=True)

    def _draw_tabs(self, canvas: Canvas, centre: Vector2) -> None:
        centres = widgets.row(centre, len(self.chapters), _TAB.x + 14)
        for index, (chapter, place) in enumerate(zip(self.chapters, centres, strict=True)):
            key, tab, is_open = ("chapter", chapter.name), box(place, *_TAB), index == self._chapter
            fill, edge = (
                (palette.YELLOW, palette.INK) if is_open else (palette.CREAM, palette.WHITE)
            )
            canvas.panel(tab.inflate(0, 30).move(0, 15), 26, fill, edge, opacity=1)
            width = crayon_art.width_to_fit(chapter.picture, 92, 70)
            scale = widgets.liveliness(canvas, key, False)
            canvas.picture(chapter.picture, place - (0, 2), width, scale=scale)
            if chapter.earned:
                canvas.picture("scenery/star", Vector2(tab.topright) + (-14, 14), 34)
            canvas.target(key, tab, partial(self._turn_to, index), chapter.label)

    def _draw_owners(self, canvas: Canvas, centre: Vector2) -> None:
        step = _PORTRAIT + 20
        canvas.panel(box(centre, len(CHARACTERS) * step + 16, _PORTRAIT + 10), 44, opacity=1)
        for name, place in zip(CHARACTERS, widgets.row(centre, len(CHARACTERS), step), strict=True):
            area, pick = box(place, _PORTRAIT), partial(self._open_book, name)
            picture, label = f"characters/{name}", f"character.{name}"
            widgets.pickable(canvas, ("player", name), picture, area, pick, label)
            if name == self.owner:
                canvas.picture("buttons/yes", place + Vector2(_PORTRAIT * 0.36), _PORTRAIT * 0.44)

    def _draw_item(self, canvas: Canvas, item: _Item, cell: FRect, index: int) -> None:
        colour = palette.mixed(palette.RAINBOW[index % len(palette.RAINBOW)], palette.WHITE, 0.3)
        match item:
            case Sticker():
                stickers.draw_in_place(canvas, item, cell, colour)
            case Friend():
                stickers.draw_friend(canvas, item, cell, colour)
            case Photo(path=path):
                self._photos.draw(canvas, item, cell, lit=canvas.pointed == path)
                canvas.target(path, cell, partial(setattr, self, "_opened", item), "thing.photo")
            case Drawing(path=path):
                picture, key = crayon_art.drawn_picture(item), ("drawing", path.name)
                colours = crayon_art.unused_paints(item) or (palette.WHITE,)
                colour = colours[index % len(colours)]
                canvas.panel(cell, 12, palette.mixed(colour, palette.WHITE, 0.5), opacity=1)
                width = crayon_art.width_to_fit(picture, *cell.inflate(-30, -30).size)
                scale = widgets.liveliness(canvas, key, False)
                canvas.picture(picture, cell.center, width, scale=scale)
                canvas.target(key, cell, partial(self._wake, item), "thing.drawing")
            case _Blank(button, label, go):
                canvas.panel(cell, 12, palette.WHITE, palette.PURPLE, opacity=1)
                canvas.picture(f"buttons/{button}", cell.center, 130, alpha=0.4)
                scale = widgets.liveliness(canvas, "blank", False)
                canvas.picture("buttons/play", cell.move(-46, -46).bottomright, 68, scale=scale)
                canvas.target("blank", cell, go, label)

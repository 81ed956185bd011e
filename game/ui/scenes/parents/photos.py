"""The page on which photos are deleted, and their folder is found."""

import webbrowser
from functools import partial

from pygame import FRect

from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.parents.page import Page, cells
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.buttons import CHIP_HEIGHT, chip
from cloudcastle.game.ui.widgets.pager import Pager
from cloudcastle.game.ui.widgets.photos import Photos
from cloudcastle.game.userdata.photos import Photo, photos_folder

_COLUMNS, _A_PAGE, _CELL_HEIGHT = 3, 6, 212


class PhotosPage(Page):
    name, picture = "photos", "buttons/photo"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._photos = Photos(stage.home, stage.jobs)
        self._folder = photos_folder(stage.home).absolute()
        self._chosen: Photo | None = None
        self._pager = Pager(_A_PAGE)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        top = canvas.paragraph(say("parents.photos.about"), area.topleft, 22, area.width, lines=1)
        canvas.paragraph(
            widgets.legible(str(self._folder)), (area.left, top), 19, area.width, lines=2
        )
        if not self._photos.listing.done():
            return
        if not (photos := self._photos.listing.result()):
            canvas.text(say("parents.photos.none"), area.center, 28, area.width)
            return
        self._photos.load(shown := self._pager.shown(photos))
        places = cells(area.move(0, 104), len(shown), _COLUMNS, _CELL_HEIGHT)
        for photo, place in zip(shown, places, strict=True):
            self._photos.draw(canvas, photo, place, lit=canvas.pointed == photo.path)
            choose = partial(setattr, self, "_chosen", photo)
            canvas.target(photo.path, place, choose, "thing.photo")
            if photo is self._chosen:
                canvas.picture("buttons/yes", (place.right - 20, place.top + 20), 44)
        bottom = area.bottom - 28
        self._pager.draw(canvas, widgets.row((area.centerx, bottom), 2, 120), len(photos))
        place = box((area.left + 130, bottom), 260, CHIP_HEIGHT)
        chip(canvas, "folder", say("parents.photos.folder"), place, self._open_folder)
        if self._chosen and self._chosen in shown:
            place = box((area.right - 110, bottom), 220, CHIP_HEIGHT)
            delete = partial(self._delete, self._chosen)
            chip(canvas, "delete", say("parents.saves.delete"), place, delete)

    def _open_folder(self) -> None:
        self.stage.jobs.slow_file(partial(webbrowser.open, self._folder.as_uri()))

    def _delete(self, photo: Photo) -> None:
        try:
            photo.path.unlink(missing_ok=True)
        except OSError:
            self.stage.notices.append("parents.photos.cannot-delete")
        else:
            self._photos.listing.result().remove(photo)

"""The parents' corner: a column of tabs, and the page that is open."""

from functools import partial

from pygame import FRect, Vector2

from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Overlay
from cloudcastle.game.ui.scenes.parents import settings
from cloudcastle.game.ui.scenes.parents.drawings import DrawingsPage
from cloudcastle.game.ui.scenes.parents.files import FilesPage
from cloudcastle.game.ui.scenes.parents.gate import GateScene
from cloudcastle.game.ui.scenes.parents.page import Page, cells
from cloudcastle.game.ui.scenes.parents.photos import PhotosPage
from cloudcastle.game.ui.scenes.parents.saved import SavesPage
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.buttons import CHIP_HEIGHT, chip
from cloudcastle.game.ui.widgets.sky import draw_sky
from cloudcastle.physics.errors import InputError

PAGES: tuple[type[Page], ...] = (  # there is room for nine
    settings.SoundPage,
    settings.LanguagePage,
    settings.ScreenPage,
    settings.PlayPage,
    settings.BedtimePage,
    SavesPage,
    PhotosPage,
    DrawingsPage,
    FilesPage,
)

_TABS = Vector2(272, 668)
_SHEET = Vector2(944, 668)
_TAB_HEIGHT = 65


class ParentsScene(Overlay):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.page = PAGES[0](stage)
        stage.keeper.flush()
        if isinstance(error := stage.keeper.error, OSError | InputError):
            cause = str(error)
            if isinstance(error, OSError) and error.strerror:
                cause = f"{error.filename or stage.home}: {error.strerror}"
            stage.notices.complain(f"{say('notice.cannot-save')} {cause}")

    def back(self) -> None:
        if self.page.back():
            return
        if self.behind.in_play:
            self.stage.show(self.behind)
        else:
            self.stage.go_home()

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area
        draw_sky(canvas, area.bottom - 125)
        whole = box((area.centerx, area.centery + 42), _TABS.x + 16 + _SHEET.x, _SHEET.y)
        tabs = cells(FRect(whole.topleft, _TABS), len(PAGES), 1, _TAB_HEIGHT)
        for page, tab in zip(PAGES, tabs, strict=True):
            self._draw_tab(canvas, page, tab)
        sheet = FRect((whole.right - _SHEET.x, whole.top), _SHEET)
        canvas.panel(sheet, radius=40, opacity=1)
        widgets.button(canvas, "back", (52, 50), self.back)
        widgets.caption(canvas, say("parents.title"), (area.centerx, 18), 460, size=34)
        leave = box((whole.right - 230, 52), 270, CHIP_HEIGHT)
        chip(canvas, "close", say("parents.quit"), leave, self.stage.quit)
        self.page.draw(canvas, sheet.inflate(-64, -56))

    def _draw_tab(self, canvas: Canvas, page: type[Page], tab: FRect) -> None:
        key, label = ("page", page.name), f"parents.page.{page.name}"
        if isinstance(self.page, page):
            canvas.panel(tab, 30, palette.YELLOW, palette.INK, opacity=1)
        else:
            edge = palette.GOLD if canvas.pointed == key else palette.WHITE
            canvas.panel(tab, 30, edge=edge, opacity=1)
        canvas.picture(page.picture, (tab.left + 38, tab.centery + 1), 56)
        canvas.text(say(label), (tab.centerx + 28, tab.centery), 24, tab.width - 88, lines=1)
        canvas.target(key, tab, partial(self._open, page), label)

    def _open(self, page: type[Page]) -> None:
        self.page = page(self.stage)


def parents_gate(stage: Stage) -> GateScene:
    return GateScene(stage, lambda: stage.show(ParentsScene(stage)))


def ask_to_close(stage: Stage) -> None:
    """What the window's close button does."""
    if not stage.settings.kiosk or isinstance(stage.scene, ParentsScene):
        stage.quit()
        return
    if isinstance(stage.scene, GateScene):
        stage.scene.back()
    stage.show(GateScene(stage, stage.quit))

"""The pages of settings."""

import math
import time
from functools import partial

from pygame import FRect

from cloudcastle.game import text
from cloudcastle.game.text import say
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.parents.page import Page, Row, cells, draw_rows, on_or_off
from cloudcastle.game.ui.widgets.buttons import chip
from cloudcastle.game.userdata.settings import Bedtime

VOLUMES = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)
SPEEDS = (0.5, 0.75, 1.0, 1.5, 2.0)
LOOKS_S = (1.5, 2.5, 4.0, 6.0)
BEDTIME_MINUTES = (5, 10, 15, 20, 30, 45, 60)


def _percentages(setting: str, shares: tuple[float, ...]) -> Row:
    words = {share: say("parents.percent", percent=round(100 * share)) for share in shares}
    return Row(setting, words)


class SoundPage(Page):
    name, picture = "sound", "buttons/sound-on"

    def draw(self, canvas: Canvas, area: FRect) -> None:
        volumes = (
            _percentages(f"{kind}_volume", VOLUMES) for kind in ("voice", "effects", "music")
        )
        draw_rows(canvas, self.stage, area, *volumes, on_or_off("muted", explained=True))


class LanguagePage(Page):
    name, picture = "language", "buttons/language"

    def draw(self, canvas: Canvas, area: FRect) -> None:
        names: dict[str | None, str] = {None: say("parents.system-language")}
        names.update(text.LANGUAGES.items())
        places = cells(area.move(0, 20), len(names), 3, 84)
        for (code, name), place in zip(names.items(), places, strict=True):
            choose, chosen = partial(self._choose, code), code == self.stage.settings.language
            chip(canvas, ("language", code), name, place, choose, chosen=chosen, size=26)
        below = area.move(0, places[-1].bottom + 30 - area.top)
        draw_rows(canvas, self.stage, below, on_or_off("english_voice", explained=True))

    def _choose(self, code: str | None) -> None:
        text.set_language(code)
        self.stage.settings_store.change("language", code)


class ScreenPage(Page):
    name, picture = "screen", "buttons/full-screen"

    def draw(self, canvas: Canvas, area: FRect) -> None:
        draw_rows(
            canvas,
            self.stage,
            area,
            _percentages("speed", SPEEDS),
            on_or_off("reduced_motion", explained=True),
            on_or_off("high_contrast"),
            on_or_off("large_pointer"),
            on_or_off("start_full_screen"),
        )


class PlayPage(Page):
    name, picture = "play", "buttons/hint"

    def draw(self, canvas: Canvas, area: FRect) -> None:
        looks = {look: say("setting.seconds", n=look) for look in LOOKS_S}
        draw_rows(
            canvas,
            self.stage,
            area,
            on_or_off("hints", explained=True),
            on_or_off("second_chances", explained=True),
            on_or_off("all_friends", explained=True),
            Row("look_s", looks, explained=True),
            on_or_off("kiosk", explained=True),
        )


class BedtimePage(Page):
    name, picture = "bedtime", "buttons/bedtime"

    def draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.paragraph(say("parents.bedtime.about"), (area.left, area.top + 16), 24, area.width)
        bedtime = self.stage.settings.bedtime
        if bedtime and bedtime.is_over(time.time()):
            bedtime = None
        choices = {None: say("parents.off"), 0: say("parents.bedtime.now")}
        choices |= {n: say("parents.bedtime.minutes", n=n) for n in BEDTIME_MINUTES}
        places = cells(area.move(0, 150), len(choices), 3, 84)
        for (minutes, words), place in zip(choices.items(), places, strict=True):
            choose, chosen = partial(self._set, minutes), minutes == (bedtime and bedtime.minutes)
            chip(canvas, ("bedtime", minutes), words, place, choose, chosen=chosen, size=26)
        below = area.centerx, places[-1].bottom + 80
        canvas.text(_standing(bedtime), below, 28, area.width, lines=1)

    def _set(self, minutes: int | None) -> None:
        self.stage.settings_store.change(
            "bedtime", None if minutes is None else Bedtime(time.time(), minutes)
        )


def _standing(bedtime: Bedtime | None) -> str:
    if bedtime is None:
        return say("parents.bedtime.unset")
    minutes = math.ceil((bedtime.due_at - time.time()) / 60)
    return say("parents.bedtime.left", n=minutes) if minutes > 0 else say("parents.bedtime.due")

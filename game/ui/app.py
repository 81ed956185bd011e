"""The window and its loop."""

import gc
import os
import sys
import time
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import pygame

from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.chores import Chores
from cloudcastle.game.ui.commentary import Commentary
from cloudcastle.game.ui.controls import Controls
from cloudcastle.game.ui.file_drop import Dropping
from cloudcastle.game.ui.render import fonts, lull, sprites, studio
from cloudcastle.game.ui.render.canvas import LEAST_HEIGHT, LEAST_WIDTH, Canvas, Target
from cloudcastle.game.ui.scene import Scene
from cloudcastle.game.ui.scenes.menu import MenuScene
from cloudcastle.game.ui.scenes.parents.corner import ask_to_close, ask_to_enter
from cloudcastle.game.ui.scenes.parents.curfew import Curfew
from cloudcastle.game.ui.stage import Complaint, Stage
from cloudcastle.game.ui.transition import Stretching
from cloudcastle.game.ui.widgets.accessibility import Access
from cloudcastle.game.ui.widgets.coach import Coach
from cloudcastle.game.userdata.error_log import log_error
from cloudcastle.game.userdata.files import home
from cloudcastle.physics.errors import InputError

MOVING_FPS, WAITING_FPS, LEAST_WAITING_FPS, HIDDEN_FPS = 60, 15, 11, 4
LONGEST_FRAME_S = 0.1  # after a hitch, animations go on rather than jump
NOTICE_S = 8.0

_LOCK_WAIT_S = 0.001  # for which another thread may keep Python's lock from a frame
_WAITING_SHARE = 0.033  # of a core, for its frames; the music takes about 0.01 more
_ALERT_S = 0.5  # full speed after any input


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        _start_pygame()
        self.stage = Stage(home(), MenuScene, ask_to_enter)
        self.time_s = 0.0
        self.usual_frame_s = 0.0
        self._full_screen = self._real_time = self._has_drawn = False
        self._chores = Chores(self.stage)
        # Only the display module updates part of a window, and only a Window gets its size back
        # after full screen, so both are needed.
        with warnings.catch_warnings(action="ignore"):
            self.canvas = Canvas(
                pygame.display.set_mode(size or _comfortable_size(), pygame.RESIZABLE)
            )
            self._window = pygame.Window.from_display_module()
        self.controls = Controls(self.stage, self.canvas)
        self.coach = Coach(self.stage)
        self._access = Access(self.stage.settings)
        self._curfew = Curfew(self.stage)
        self._pointed: Target | None = None
        self._commentary = Commentary(self.stage)
        self._notice, self._notice_s = "", 0.0
        self._stretching = Stretching()
        self._dropping = Dropping(self.stage)
        self._input_before_mishap_s: float | None = None

    def run(self, opening: Callable[[Stage], Scene] = MenuScene) -> None:
        """Unexpected errors are caught here alone, so that whoever calls `frame` sees them."""
        self.keep_real_time()
        try:
            while self.stage.running:
                try:
                    self.stage.show(opening(self.stage))
                    self._loop()
                except Exception as error:
                    self._recover(error)
                    opening = MenuScene
        finally:
            self.close()

    def keep_real_time(self) -> None:
        """From now on pictures may come late, so what a frame shows depends on time."""
        self._real_time = True
        sys.setswitchinterval(_LOCK_WAIT_S)
        gc.freeze()  # or a full collection would walk every library, in the middle of a frame

    def _loop(self) -> None:
        clock, dt = pygame.time.Clock(), 0.0
        while self.stage.running:
            self.frame(pygame.event.get(), dt)
            dt = min(clock.tick(self.frames_a_second) / 1000, LONGEST_FRAME_S)
        self.stage.scene.keep()

    def _recover(self, error: Exception) -> None:
        """A second error, with nothing done since the first, is the menu's own."""
        stage = self.stage
        log = log_error(stage.home, error)
        if self._input_before_mishap_s == self.controls.last_input_s:
            details = f"the details are in {log}" if log else "no log could be written"
            raise InputError(f"the menu does not work ({error!r}); {details}") from error
        self._input_before_mishap_s = self.controls.last_input_s
        try:
            stage.scene.keep()
        except Exception as another:
            log_error(stage.home, another)
        stage.thinker.cancel()
        stage.flush()
        stage.kept.clear()
        stage.notices[:] = ["notice.mishap"]  # an earlier notice may have been the cause
        self.canvas.screen.set_clip(None)
        self._use(self.canvas.screen)

    def _use(self, screen: pygame.Surface) -> None:
        self.canvas.close()
        self.canvas = Canvas(screen)

    def close(self) -> None:
        self._chores.close()
        self.stage.close()
        self.canvas.close()
        fonts.font.cache_clear()
        pygame.quit()

    @property
    def frames_a_second(self) -> int:
        if not pygame.display.get_active():
            return HIDDEN_FPS
        alert = self.time_s - self.controls.last_input_s < _ALERT_S
        if alert or self._busy:
            return MOVING_FPS
        if self.usual_frame_s * WAITING_FPS <= _WAITING_SHARE:
            return WAITING_FPS
        return max(LEAST_WAITING_FPS, int(_WAITING_SHARE / self.usual_frame_s))

    @property
    def _busy(self) -> bool:
        return self.stage.scene.moving or self.canvas.art.studio.unfinished

    def frame(self, events: Sequence[pygame.Event], dt: float) -> None:
        began = time.perf_counter()
        self._chores.finish_one()
        with lull.frame():
            self._play(events, dt, began)
        if self._real_time and not self.canvas.art.studio.missing:
            frame_s = time.perf_counter() - began
            self.usual_frame_s += (frame_s - self.usual_frame_s) / 10
            self._chores.begin_one(frame_s)

    def _play(self, events: Sequence[pygame.Event], dt: float, began: float) -> None:
        self.time_s += dt
        for event in events:
            self._take(event)
        self._dropping.update()
        self.controls.take(events, self.time_s)
        stretched = self._follow_window()
        self.stage.mix(dt, hidden=not pygame.display.get_active())
        if pygame.display.get_active():
            self._curfew.update(dt)
            self.stage.scene.update(dt)
            if not stretched:
                with self.canvas.art.frame(self._may_be_late, began):
                    self._draw(dt)

    @property
    def _may_be_late(self) -> bool:
        """Pictures may, if there is something to see meanwhile."""
        return self._real_time and (self.canvas.shows_a_frame or self._stretching.covers)

    def _take(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            ask_to_close(self.stage)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.canvas.forget_screen()
        elif event.type == pygame.DROPFILE:
            self.controls.last_input_s = self.time_s
            self._dropping.take(Path(event.file).absolute(), self._real_time)

    def _draw(self, dt: float) -> None:
        canvas, stage = self.canvas, self.stage
        studio.showing(stage.scene)
        self._access.apply(canvas)
        canvas.begin(self.time_s, self._pointed and self._pointed.key)
        stage.scene.draw(canvas)
        self._curfew.draw(canvas)
        self._commentary.draw_button(canvas)
        self.controls.follow(canvas)
        self._access.draw(canvas)
        self.controls.focus.draw(canvas)
        self.coach.update(canvas, dt, acted=self.controls.last_input_s == self.time_s)
        self.coach.draw(canvas)
        self._pointed = self.controls.focus.target(canvas)
        notice = self._current_notice(dt)
        self._commentary.update(dt, self._pointed, notice)
        self._commentary.draw(canvas, self._pointed)
        if notice:
            widgets.notice(canvas, notice)
        if changed := self._stretching.finish(canvas):
            pygame.display.update(changed)
        self._has_drawn = True

    def _current_notice(self, dt: float) -> str:
        notices = self.stage.notices
        if not notices:
            return ""
        if (notice := notices[0]) is not self._notice:
            self._notice, self._notice_s = notice, 0.0
        self._notice_s += dt
        if self._notice_s > NOTICE_S:
            self._notice_s = 0.0
            del notices[0]
        return notice if isinstance(notice, Complaint) else say(notice)

    def _follow_window(self) -> bool:
        """Returns whether this frame has been painted, by stretching the last."""
        settings = self.stage.settings
        if self._full_screen != (settings.full_screen or settings.kiosk):
            self._full_screen = not self._full_screen
            with suppress(pygame.error):
                if self._full_screen:
                    self._window.set_fullscreen(desktop=True)
                else:
                    self._window.set_windowed()
        screen = pygame.display.get_surface()
        assert screen
        if screen is self.canvas.screen and screen.size == self.canvas.size_px:
            return False
        if stretches := self._real_time and self._has_drawn:
            pygame.display.update(self._stretching.begin(self.canvas, screen))
        self._use(screen)
        self.canvas.art.studio.missing = stretches
        return stretches


def _start_pygame() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(f"cannot open a window: {error}") from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.getenv("SDL_VIDEODRIVER"):
        raise InputError("cannot open a window: there is no display")
    pygame.font.init()
    pygame.display.set_caption(say("title"))
    pygame.display.set_icon(sprites.rasterised("stacking/tile-unicorn", 64))
    pygame.key.set_repeat(250, 50)


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    room = min(width / LEAST_WIDTH, height / LEAST_HEIGHT)
    scale = max(0.8 * room, min(1.0, 0.9 * room))
    return round(LEAST_WIDTH * scale), round(LEAST_HEIGHT * scale)

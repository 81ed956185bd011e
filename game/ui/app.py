"""The loop: events, update, draw."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.audio.music import Music
from cloudcastle.game.ui.coach import Coach
from cloudcastle.game.ui.commentary import Commentary
from cloudcastle.game.ui.controls import Controls
from cloudcastle.game.ui.file_drop import FileDrop
from cloudcastle.game.ui.render import fonts
from cloudcastle.game.ui.render.canvas import Canvas, Target
from cloudcastle.game.ui.render.surfaces import opaque
from cloudcastle.game.ui.routes import ROUTES, take_owed_photos
from cloudcastle.game.ui.scenes.parents.bedtime import BedtimeWatch
from cloudcastle.game.ui.scenes.parents.corner import ask_to_close
from cloudcastle.game.ui.screen import Screen
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.transition import Transition
from cloudcastle.game.ui.widgets.accessibility import Accessibility
from cloudcastle.game.ui.widgets.working import draw_working
from cloudcastle.game.ui.window import Window
from cloudcastle.game.userdata.error_log import log_error
from cloudcastle.game.userdata.files import home
from cloudcastle.physics.errors import InputError

MOVING_FPS, WAITING_FPS, HIDDEN_FPS = 60, 15, 4
AWAKE_S = 120.0  # after the last input, for which the screen is kept from sleeping
LONGEST_FRAME_S = 0.1  # after a hitch, animations go on rather than jump

_LOCK_WAIT_S = 0.001  # for which another thread may keep Python's lock from a frame
_ALERT_S = 0.5  # full speed after any input


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        _start_pygame()
        self.stage = Stage(home(), ROUTES)
        self.window = Window(size, self.stage.settings_store)
        self.canvas = Canvas(opaque(self.window.size_px))
        self.transition: Transition | None = None
        self.time_s = 0.0
        self.controls = Controls(self.stage, self.canvas, self.window)
        self.coach = Coach(self.stage)
        self.music = Music(self.stage.settings)
        self._accessibility = Accessibility(self.stage.settings)
        self._bedtime = BedtimeWatch(self.stage)
        self._commentary = Commentary(self.stage)
        self._file_drop = FileDrop(self.stage)
        self._drawn: Screen | None = None
        self._pointed: Target | None = None
        self._input_before_mishap_s: float | None = None

    def run(self, opening: Callable[[Stage], object] = Stage.go_home) -> None:
        """Unexpected errors are caught here alone, so that whoever calls `frame` sees them."""
        tune_python()
        # SDL would make it a click on the close button, which may ask for a parent.
        usual = signal.signal(signal.SIGTERM, lambda *_: self.stage.quit())
        try:
            while self.stage.running:
                try:
                    opening(self.stage)
                    self._loop()
                except Exception as error:
                    self._recover(error)
                    opening = partial(Stage.visit, route="menu")
        finally:
            self.close()
            signal.signal(signal.SIGTERM, usual or signal.SIG_DFL)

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
        stage.jobs.thinker.cancel()
        stage.keeper.flush()
        stage.lab.forget()
        stage.notices[:] = ["notice.mishap"]  # an earlier notice may have been the cause
        self.canvas.screen.set_clip(None)
        self.canvas = Canvas(self.canvas.screen)

    def close(self) -> None:
        take_owed_photos(self.stage)
        self.stage.close()
        fonts.forget()
        self.window.close()
        pygame.quit()

    @property
    def frames_a_second(self) -> int:
        if self.window.hidden:
            return HIDDEN_FPS
        alert = self.time_s - self.controls.last_input_s < _ALERT_S
        return MOVING_FPS if alert or self.transition or self.stage.scene.moving else WAITING_FPS

    def frame(self, events: Sequence[pygame.Event], dt: float) -> None:
        stage = self.stage
        if not self.transition:  # so that the new screen goes on from the picture that faded in
            self.time_s += dt
        for event in events:
            self._take(event)
        self.controls.take(events, self.time_s, in_sight=self._is_in_sight)
        self._follow_up(dt)
        if self.window.hidden:
            return
        self._bedtime.update(dt)
        if self._is_in_sight:
            stage.scene.update(dt)
        if self._is_in_sight:
            self.window.show(self.canvas.screen, self._draw(dt))
        else:
            self._change_screen(dt)

    @property
    def _is_in_sight(self) -> bool:
        return not self.transition and self._is_drawn

    @property
    def _is_drawn(self) -> bool:
        """Whether the canvas holds the scene that is on, at the window's size."""
        scene = self.stage.scene
        return scene is self._drawn and scene.ready and self.canvas.size_px == self.window.size_px

    def _change_screen(self, dt: float) -> None:
        scene, size_px = self.stage.scene, self.window.size_px
        transition = self.transition or Transition(self.canvas.screen)
        if transition.is_fading and not self._is_drawn:
            transition = Transition(transition.picture)
        transition.update(dt, size_px)
        if not transition.is_fading and transition.size_has_settled:
            scene.update(0)
            if scene.ready and scene is self.stage.scene:
                if self.canvas.size_px != size_px:
                    self.canvas = Canvas(opaque(size_px))
                self._draw(0)
                transition.fade_to(self.canvas.screen, at_once=self._drawn is None)
                self._drawn = scene
        self.window.show(
            transition.picture, [transition.picture.get_rect()] if transition.is_fading else []
        )
        self.transition = None if transition.is_over else transition

    def _follow_up(self, dt: float) -> None:
        """Keeps the sound and the system in step with the settings and the jobs."""
        stage, window = self.stage, self.window
        self._file_drop.update()
        stage.keeper.update()
        stage.sounds.follow_settings()
        if not stage.narrator.decoding:  # which locks the mixer
            away = window.hidden or not window.has_focus
            self.music.update(dt, stage.scene.music, stage.narrator.speaking, away)
        window.update(dt)
        # The system does not count a gamepad as use of the computer.
        unused = self.time_s - self.controls.last_input_s > AWAKE_S
        if unused != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(unused)

    def _take(self, event: pygame.Event) -> None:
        self.window.take(event)
        if event.type == pygame.QUIT:
            ask_to_close(self.stage)
        elif event.type == pygame.DROPFILE:
            self.controls.last_input_s = self.time_s
            self._file_drop.take(Path(event.file).absolute())

    def _draw(self, dt: float) -> list[pygame.Rect]:
        """Returns the parts of the canvas that changed."""
        canvas, stage = self.canvas, self.stage
        self._accessibility.apply(canvas)
        canvas.begin(self.time_s, self._pointed and self._pointed.key)
        stage.scene.draw(canvas)
        self._bedtime.draw(canvas)
        self._commentary.draw_button(canvas)
        self.controls.follow(canvas)
        self._accessibility.draw(canvas)
        self.controls.focus.draw(canvas)
        self.coach.update(canvas, dt, acted=self.controls.last_input_s == self.time_s)
        self.coach.draw(canvas)
        self._pointed = self.controls.focus.target(canvas)
        notice = stage.notices.update(dt)
        self._commentary.update(dt, self._pointed, notice)
        self._commentary.draw(canvas, self._pointed)
        if stage.jobs.taking_long:
            draw_working(canvas)
        if notice:
            widgets.notice(canvas, notice)
        return canvas.finish()


def tune_python() -> None:
    sys.setswitchinterval(_LOCK_WAIT_S)
    gc.freeze()  # or a full collection would walk every library, in the middle of a frame


def _start_pygame() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(f"cannot open a window: {error}") from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.getenv("SDL_VIDEODRIVER"):
        raise InputError("cannot open a window: there is no display")
    pygame.font.init()
    pygame.key.set_repeat(250, 50)

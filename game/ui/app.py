"""The window and its loop."""

import os
import warnings
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Vector2

from cloudcastle.game.storage import home
from cloudcastle.game.text import say
from cloudcastle.game.ui.kit import art, widgets
from cloudcastle.game.ui.kit.canvas import LEAST_HEIGHT, LEAST_WIDTH, Canvas, Target
from cloudcastle.game.ui.kit.focus import Focus
from cloudcastle.game.ui.kit.intents import (
    Command,
    Devices,
    DropFile,
    Intent,
    Nudge,
    Point,
    Press,
    Release,
)
from cloudcastle.game.ui.kit.scene import Complaint, Scene, Stage
from cloudcastle.game.ui.scenes.lab.scene import LabScene
from cloudcastle.game.ui.scenes.menu import MenuScene
from cloudcastle.physics.files.document import InputError

MOVING_FPS, WAITING_FPS, HIDDEN_FPS = 60, 20, 4
LONGEST_FRAME_S = 0.1  # after a hitch, animations go on rather than jump
DOUBLE_CLICK_S = 0.35
NOTICE_S = 8.0

_REPEATING = ("tilt-left", "tilt-right", "step")  # these go on while they are held down
_REPEAT_AFTER_S, _REPEAT_EVERY_S = 0.4, 0.15
_MEANT_TWICE = ("turn-left", "turn-right", *_REPEATING)  # on these, quick clicks all count
_ALERT_S = 0.5  # full speed after any input
_NAME_TAG_S = 0.5


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        _start_pygame()
        self.stage = Stage(home(), MenuScene)
        self.time_s = 0.0
        self._full_screen = False
        # Only the display module updates part of a window, and only a Window gets its size back
        # after full screen, so both are needed.
        with warnings.catch_warnings(action="ignore"):
            self.canvas = Canvas(
                pygame.display.set_mode(size or _comfortable_size(), pygame.RESIZABLE)
            )
            self._window = pygame.Window.from_display_module()
        self._devices = Devices()
        self._focus = Focus()
        self._drawn: Scene | None = None
        self._pointed: Target | None = None
        self._pointed_s = self._input_s = 0.0
        self._notice, self._notice_s = "", 0.0
        self._repeat_s: float | None = None
        self._last_pick: tuple[float, Vector2, Target] | None = None

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            dt = 0.0
            while self.stage.running:
                self.frame(pygame.event.get(), dt)
                dt = min(clock.tick(self.frames_a_second) / 1000, LONGEST_FRAME_S)
        finally:
            self.close()

    def close(self) -> None:
        self.stage.close()
        art.font.cache_clear()
        pygame.quit()

    @property
    def frames_a_second(self) -> int:
        if not pygame.display.get_active():
            return HIDDEN_FPS
        alert = self.time_s - self._input_s < _ALERT_S
        return MOVING_FPS if alert or self.stage.scene.moving else WAITING_FPS

    def frame(self, events: Iterable[pygame.Event], dt: float) -> None:
        self.time_s += dt
        for event in events:
            self._take(event)
        self._repeat()
        self._follow_window()
        if pygame.display.get_active():
            self.stage.scene.update(dt)
            self._draw(dt)

    def _take(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.stage.quit()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.canvas.forget_screen()
        units_a_pixel = self.canvas.area.width / pygame.display.get_window_size()[0]
        intent = self._devices.intent(event, units_a_pixel)
        if isinstance(intent, Release) or event.type == pygame.WINDOWFOCUSLOST:
            self._repeat_s = None
        if isinstance(intent, DropFile):
            self._open_in_lab(intent.path)
        elif intent and self._drawn is self.stage.scene:
            self._input_s = self.time_s
            self._obey(intent)

    def _obey(self, intent: Intent) -> None:
        scene, canvas, focus = self.stage.scene, self.canvas, self._focus
        if isinstance(intent, Point | Press):
            focus.point(intent.at)
        if isinstance(intent, Press) and (target := canvas.target_at(intent.at)):
            if not self._is_second_click(intent.at, target):
                self._last_pick = self.time_s, intent.at, target
                self._repeat_s = self.time_s + _REPEAT_AFTER_S if target.key in _REPEATING else None
                self._pick(target)
            return
        if scene.handle(intent):
            return
        match intent:
            case Nudge(dx, dy):
                focus.move(canvas, Vector2(dx, dy))
            case Command.NEXT:
                focus.next(canvas)
            case Command.CONFIRM:
                focus.by_keys = True
                if target := focus.target(canvas):
                    self._pick(target)
            case Command.BACK:
                scene.back()
            case Command.MUTE:
                self.stage.toggle("muted")
            case Command.FULL_SCREEN:
                self.stage.toggle("full_screen")

    def _repeat(self) -> None:
        if self._repeat_s is None or self.time_s < self._repeat_s or not self._last_pick:
            return
        self._repeat_s = self.time_s + _REPEAT_EVERY_S
        target = self._focus.target(self.canvas)
        if target and target.key == self._last_pick[2].key:
            self._pick(target)

    def _open_in_lab(self, path: Path) -> None:
        stage, scene = self.stage, self.stage.scene
        if scene.in_play:
            stage.complain(say("notice.game-in-play"))
            return
        lab = scene if isinstance(scene, LabScene) else LabScene(stage)
        if lab.open(path.absolute()):
            stage.thinker.cancel()
            stage.show(lab)

    def _is_second_click(self, at: Vector2, target: Target) -> bool:
        """A double click must not pick whatever the first click brought under the pointer."""
        if self._last_pick is None:
            return False
        time_s, place, picked = self._last_pick
        quick = self.time_s - time_s < DOUBLE_CLICK_S and at.distance_to(place) < 12
        return quick and not (target.key == picked.key and target.key in _MEANT_TWICE)

    def _pick(self, target: Target) -> None:
        self.canvas.targets.clear()  # they belong to the state that this pick ends
        self.stage.sounds.play("tap")
        target.pick()

    def _draw(self, dt: float) -> None:
        canvas, stage = self.canvas, self.stage
        canvas.begin(self.time_s, self._pointed and self._pointed.key)
        stage.scene.draw(canvas)
        self._drawn = stage.scene
        self._focus.draw(canvas)
        before, self._pointed = self._pointed, self._focus.target(canvas)
        if not (before and self._pointed and before.key == self._pointed.key):
            self._pointed_s = self.time_s
        elif self.time_s - self._pointed_s > _NAME_TAG_S and before.label.startswith("button."):
            widgets.name_tag(canvas, self._pointed)
        if stage.notices:
            if (notice := stage.notices[0]) is not self._notice:
                self._notice, self._notice_s = notice, 0.0
            widgets.notice(canvas, notice if isinstance(notice, Complaint) else say(notice))
            self._notice_s += dt
            if self._notice_s > NOTICE_S:
                self._notice_s = 0.0
                del stage.notices[0]
        if changed := canvas.finish():
            pygame.display.update(changed)

    def _follow_window(self) -> None:
        if self._full_screen != self.stage.settings.full_screen:
            self._full_screen = not self._full_screen
            with suppress(pygame.error):
                if self._full_screen:
                    self._window.set_fullscreen(desktop=True)
                else:
                    self._window.set_windowed()
        screen = pygame.display.get_surface()
        assert screen
        if screen is not self.canvas.screen or screen.size != self.canvas.size_px:
            self.canvas = Canvas(screen)


def _start_pygame() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(f"cannot open a window: {error}") from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.getenv("SDL_VIDEODRIVER"):
        raise InputError("cannot open a window: there is no display")
    pygame.font.init()
    pygame.display.set_caption(say("title"))
    pygame.display.set_icon(art.rasterised("stacking/tile-unicorn", 64))
    pygame.key.set_repeat(250, 50)


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    room = min(width / LEAST_WIDTH, height / LEAST_HEIGHT)
    scale = max(0.8 * room, min(1.0, 0.9 * room))
    return round(LEAST_WIDTH * scale), round(LEAST_HEIGHT * scale)

"""What a monkey does to a window. Each antic returns the events that it causes."""

import pygame
from pygame import Event, Vector2

from cloudcastle.game.ui.input.devices.gamepad import FULL_TILT
from cloudcastle.game.ui.input.devices.keyboard import KEYS
from cloudcastle.game.ui.scenes.parents.gate import GateScene
from support.devices import Touch
from support.parent import answer

TINY_SIZES = ((1, 1), (2, 300), (300, 2), (17, 11))
SIZES = (*TINY_SIZES, (160, 100), (333, 777), (640, 400), (1100, 300))
TEXTS = ("a", "Zoë", " ", "7", "٣", "²", "{n}", "%s", "../", "🦄", "\u200b", "\u0301", "\n", "אב")
WAYS_OUT = ("back", "home", "pause", "quit", "close")  # picked seldom, so as to get deep
STAYING_KEYS = [key for key in KEYS if key not in (pygame.K_ESCAPE, pygame.K_p, pygame.K_F11)]
WINDOW_NEWS = (
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWENTER,
    pygame.WINDOWLEAVE,
    pygame.WINDOWEXPOSED,
)


class Antics:
    def __init__(self, window, random, files):
        self.window, self.random, self.files = window, random, files
        self.minimised = False
        self._weights = {
            self.click: 160,
            self.drag: 40,
            self.follow_the_hand: 60,
            self.mouse: 200,
            self.wheel: 50,
            self.finger: 120,
            self.key: 200,
            self.any_key: 20,
            self.text: 30,
            self.pad_button: 25,
            self.stick: 40,
            self.plug: 8,
            self.window_news: 15,
            self.solve_the_gate: 20,
            self.drop: 2,
            self.minimise: 2,
            self.close: 0.5,
            self.resize: 0.7,
        }

    def any(self):
        return self.random.choices(list(self._weights), list(self._weights.values()))[0]()

    def click(self):
        at = self._place()
        return self._stroke([at, at])

    def drag(self):
        return self._stroke([self._place() for _ in range(self.random.randint(2, 6))])

    def follow_the_hand(self):
        if not self._is_drawn or not (shown := self.window.scene.gestures(self.window.app.canvas)):
            return []
        press, drag_to, _ = self.random.choice(shown)
        return self._stroke([press, drag_to or press])

    def mouse(self):
        kind = self.random.choice(
            (pygame.MOUSEMOTION,) * 4 + (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        )
        return [self._mouse(kind, self._place(), self.random.choice((1, 1, 1, 2, 3, 4, 5, 6)))]

    def wheel(self):
        return [Event(pygame.MOUSEWHEEL, x=0, y=self.random.randint(-3, 3))]

    def finger(self):
        kind = self.random.choice((pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP))
        return [Touch(self.window).finger(kind, self._place(), self.random.randrange(3))]

    def key(self):
        return self._key(self.random.choice(STAYING_KEYS))

    def any_key(self):
        return self._key(self.random.choice([*KEYS, 0, pygame.K_LSHIFT, pygame.K_7, ord("й")]))

    def text(self):
        text = self.random.choice(TEXTS) * self.random.choice((1, 1, 1, 15))
        return [Event(pygame.TEXTINPUT, text=text)]

    def pad_button(self):
        pad, button = self.random.randrange(2), self.random.randrange(21)
        kinds = self._down_and_up(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
        return [Event(kind, instance_id=pad, button=button) for kind in kinds]

    def stick(self):
        pad, axis = self.random.randrange(2), self.random.randrange(6)
        value = self.random.choice((0, 0, 0, FULL_TILT // 2, FULL_TILT, -FULL_TILT - 1))
        return [Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)]

    def plug(self):
        kind = self.random.choice((pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED))
        pad = self.random.randrange(2)
        return [Event(kind, device_index=pad, instance_id=pad)]

    def window_news(self):
        return [Event(self.random.choice(WINDOW_NEWS))]

    def solve_the_gate(self):
        scene = self.window.scene
        return [Event(pygame.TEXTINPUT, text=answer(scene))] if isinstance(scene, GateScene) else []

    def drop(self):
        return [Event(pygame.DROPFILE, file=str(self.random.choice(self.files)))]

    def minimise(self):
        self.minimised = True
        return [Event(pygame.WINDOWFOCUSLOST), Event(pygame.WINDOWMINIMIZED)]

    def restore(self):
        self.minimised = False
        return [Event(pygame.WINDOWRESTORED), Event(pygame.WINDOWEXPOSED)]

    def close(self):
        return [Event(pygame.QUIT)]

    def resize(self, size=None):
        width, height = size or self.random.choice(SIZES)
        self.window.app.window.system.size = width, height
        return [Event(pygame.WINDOWSIZECHANGED, x=width, y=height)]

    @property
    def _is_drawn(self):
        return bool(self.window.app.canvas.targets) and not self.minimised

    def _place(self):
        canvas, random = self.window.app.canvas, self.random
        areas = [
            target.area
            for target in canvas.targets
            if target.key not in WAYS_OUT or random.random() < 0.1
        ]
        anywhere = canvas.area.inflate(200, 200)  # a drag may leave the window
        area = random.choice(areas) if areas and random.random() < 0.55 else anywhere
        return Vector2(random.uniform(area.left, area.right), random.uniform(area.top, area.bottom))

    def _mouse(self, kind, at, button=1):
        return Event(kind, pos=self.window.pixel(at), button=button)

    def _stroke(self, places):
        if self.random.random() < 0.3:
            make = Touch(self.window).finger
            down, move, up = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
        else:
            make = self._mouse
            down, move, up = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
        return [make(down, places[0]), *(make(move, at) for at in places[1:]), make(up, places[-1])]

    def _key(self, key):
        kinds = self._down_and_up(pygame.KEYDOWN, pygame.KEYUP)
        return [Event(kind, key=key, scancode=self.random.randrange(60)) for kind in kinds]

    def _down_and_up(self, down, up):
        return self.random.choice([(down, up)] * 6 + [(down,), (down, down, up), (up,)])

"""A driver for each device. It sends that device's events alone, and goes by what is drawn."""

import pygame
from pygame import Event, Vector2

LEFT, RIGHT, UP, DOWN = WAYS = (-1, 0), (1, 0), (0, -1), (0, 1)
PAUSE_S = 0.4  # long enough to be no double click
MOST_STEPS = 200


class Mouse:
    def __init__(self, window):
        self.window = window

    def pick(self, key):
        self.let_go_at(self.window.targets[key].area.center)

    def let_go_at(self, at):
        self.window.frame(dt=PAUSE_S)
        self.window.frame(*self.tap(at))

    def tap(self, at):
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        return [Event(kind, pos=self.window.pixel(at), button=1) for kind in kinds]


class Touch(Mouse):
    def tap(self, at):
        return [self.finger(pygame.FINGERDOWN, at), self.finger(pygame.FINGERUP, at)]

    def finger(self, kind, at, finger_id=1, **changes):
        width, height = self.window.app.canvas.area.size
        fields = {"x": at[0] / width, "y": at[1] / height, "touch_id": 7, "window": self.window}
        return Event(kind, fields | changes, finger_id=finger_id)


class Keyboard:
    CONFIRM, NEXT, HINT, REPEAT = pygame.K_RETURN, pygame.K_TAB, pygame.K_h, pygame.K_r
    ARROWS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)

    def __init__(self, window):
        self.window = window

    @property
    def focused(self):
        return self.window.app.controls.focus.target(self.window.app.canvas)

    def stroke(self, key):
        return [Event(kind, key=key) for kind in (pygame.KEYDOWN, pygame.KEYUP)]

    def arrow(self, way):
        return self.stroke(self.ARROWS[WAYS.index(way)])

    def press(self, key):
        self.window.frame(*self.stroke(key))

    def go_to(self, key):
        """By the arrows, and one by one where a piece is held or they lead in a circle."""
        visited, lost = [], self.window.app.canvas.in_hand
        for _ in range(MOST_STEPS):
            here = self.focused
            if here and here.key == key:
                return
            lost = lost or (here and here.key in visited)
            if lost or not here:
                self.press(self.NEXT)
            else:
                visited.append(here.key)
                offset = Vector2(self.window.targets[key].area.center) - here.area.center
                self.window.frame(*self.arrow(max(WAYS, key=offset.dot)))
        raise AssertionError(f"the focus never gets to {key}")

    def pick(self, key):
        self.go_to(key)
        self.press(self.CONFIRM)

    def let_go_at(self, at):
        """Across, and then down, as far as the piece will go."""
        for ways in ((LEFT, RIGHT), (UP, DOWN)):
            for _ in range(MOST_STEPS):
                before = Vector2(self.window.app.canvas.in_hand.center)
                way = max(ways, key=(at - before).dot)
                strokes = min(2, int((at - before).dot(way) / 8))
                self.window.frame(*self.arrow(way) * strokes, dt=0.3)
                if before.distance_to(self.window.app.canvas.in_hand.center) < 2:
                    break
        self.press(self.CONFIRM)


class Gamepad(Keyboard):
    CONFIRM, NEXT = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_BACK
    HINT, REPEAT = pygame.CONTROLLER_BUTTON_Y, pygame.CONTROLLER_BUTTON_LEFTSTICK
    ARROWS = (
        pygame.CONTROLLER_BUTTON_DPAD_LEFT,
        pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
        pygame.CONTROLLER_BUTTON_DPAD_UP,
        pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    )

    def stroke(self, key):
        kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
        return [Event(kind, instance_id=0, button=key) for kind in kinds]

    def lean(self, x):
        axis = pygame.CONTROLLER_AXIS_LEFTX
        return Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=int(32767 * x))

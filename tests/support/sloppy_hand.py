"""A seeded stand-in for a small child's hand. It sends pointer events alone."""

from random import Random

import pygame
from pygame import Event, Vector2

from cloudcastle.game.rules.stacking.moves import Place

MISS = 30
STEP_S = 0.05


class SloppyHand:
    def __init__(self, window, seed):
        self.window, self.whim = window, Random(seed)
        self.at = Vector2()
        self.releases = []  # each placement, with where the pointer was in the world

    def play(self, most_moves=400):
        window = self.window
        for _ in range(most_moves):
            window.until(lambda: window.cues or window.app.canvas.in_hand, dt=0.25)
            if window.scene.table.is_over:
                return
            window.frame(dt=0.4)
            if window.scene.board.holding:
                self._go_to(self._somewhere_on_top())
                self._click()
            else:
                self._take(self.whim.choice(window.cues))
            self._watch_the_drop()

    def _take(self, target):
        self.at = Vector2(target.area.center) + self._miss()
        if target.key[0] != "piece":
            self.whim.choice((self._click, self._double_click, self._drag_aimlessly))()
        elif self.whim.random() < 0.3:
            self.whim.choice((self._click, self._double_click))()
        else:
            goal = self._somewhere_on_top()
            lets_go_early = self.whim.random() < 1 / 5
            self._send(pygame.MOUSEBUTTONDOWN)
            self._go_to(self.at.lerp(goal, self.whim.random() if lets_go_early else 1))
            self._send(pygame.MOUSEBUTTONUP)

    def _somewhere_on_top(self):
        pieces = self.window.scene.board.pieces
        x = self.whim.uniform(-100, 100)
        tops = [piece.top for piece in pieces.standing if abs(piece.pose.x - x) < 60]
        return pieces.camera.to_screen((x, max([100, *tops]) + 25)) + self._miss()

    def _watch_the_drop(self):
        board, table = self.window.scene.board, self.window.scene.table
        pointer = board.pieces.camera.to_world(self.at)
        self.window.until(lambda: not (board.offers and board.holding and board.holding.letting_go))
        self.window.until(lambda: board.offers or table.is_over, dt=0.25)
        placed = [step.action for step in table.session.steps if isinstance(step.action, Place)]
        self.releases += [(action, pointer) for action in placed[len(self.releases) :]]

    def _miss(self):
        return Vector2(self.whim.uniform(0, MISS), 0).rotate(self.whim.uniform(0, 360))

    def _go_to(self, goal):
        """In a straight line, through whatever is in the way."""
        start = self.at
        for step in range(1, 6):
            self.at = start.lerp(goal, step / 5)
            self._send(pygame.MOUSEMOTION)

    def _click(self):
        self._send(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)

    def _double_click(self):
        self._click()
        self._click()

    def _drag_aimlessly(self):
        self._send(pygame.MOUSEBUTTONDOWN)
        self._go_to(self.at + 3 * self._miss())
        self._send(pygame.MOUSEBUTTONUP)

    def _send(self, *kinds):
        for kind in kinds:
            self.window.frame(Event(kind, pos=self.window.pixel(self.at), button=1), dt=STEP_S)

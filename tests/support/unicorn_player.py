"""Plays The White Unicorn in a window, choosing as the child bot would."""

from dataclasses import replace
from random import Random

import pygame
from pygame import Vector2

from cloudcastle.game.protocol import Roll, Tasks
from cloudcastle.game.referee.tasks.steered import Steered
from cloudcastle.game.rules.unicorn.moves import MoveTroll
from cloudcastle.game.rules.unicorn.state import Phase, Princess, Task
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.ui.routes import SCREENS
from cloudcastle.game.ui.scenes.play.live import LiveScene
from cloudcastle.game.ui.scenes.unicorn.tasks.tries import NUDGES
from support.devices import Keyboard, Mouse, Touch
from support.unicorn import FAR_AWAY, FIREBALL, STANDARD, UNICORN

TICK_S = 0.05


def open_position(window, *players, tasks=Tasks.DICE, bots=None, level="standard", **changes):
    """Seat 0 is about to roll. Each player is a Princess or just a space."""
    players = players if len(players) > 1 else (*players, FAR_AWAY)
    level = UNICORN.level(level)
    level = replace(level, setup=replace(level.setup, tasks=tasks))
    table = Table.new(UNICORN, level, seats_for(bots or [None] * len(players)), 1)
    princesses = tuple(Princess(one) if isinstance(one, str) else one for one in players)
    start = {"princesses": princesses, "phase": Phase.TURN, "first": 0, "rolls": 1}
    table.session.state = replace(table.session.state, **start | changes)
    window.show(LiveScene(window.stage, table, SCREENS[UNICORN.name]))
    window.frame()
    return table


def at_task(task, failures=0):
    if task is Task.VOLCANO:
        return Princess("volcano", (FIREBALL,))
    return Princess(STANDARD.kingdom.fountains[task], failures=failures)


def open_task(window, task, tasks=Tasks.SKILL):
    table = open_position(window, at_task(task), tasks=tasks)
    window.frame(dt=0.8)
    return table


def next_pick(window):
    table = window.scene.table
    choice = table.game.bots["child"]("").choose(
        table.view, table.options, Random(len(table.session.steps))
    )
    if isinstance(choice, MoveTroll) and choice not in window.targets:
        return MoveTroll(1 - choice.troll, choice.to)
    return "die" if choice == Roll() else choice


class Hand:
    """Does a task well with one device: a pointer goes straight there, and keys go step by step."""

    def __init__(self, window, device):
        self.window, self.device, self.card = window, device, window.scene.board.task
        self.axis = (0, 1) if self.card.skill.task is Task.WINGS else (1, 0)
        self.centre, self.place = Vector2(window.targets["task"].area.center), 0

    def moved(self, place):
        if isinstance(self.device, Keyboard):
            step = NUDGES[self.card.skill.task]
            steps = round((self.card.skill.within_reach(place) - self.place) / step)
            self.place += steps * step
            way = tuple(part * (1 if steps > 0 else -1) for part in self.axis)
            return self.device.arrow(way) * abs(steps)
        self.place = place
        if isinstance(self.device, Touch):
            return [self.device.finger(pygame.FINGERMOTION, self.at)]
        return self.device.tap(self.at)[:1]

    @property
    def at(self):
        return self.centre + Vector2(self.axis) * self.place

    def down(self):
        return [] if isinstance(self.device, Keyboard) else self.device.tap(self.at)[:-1]

    def up(self):
        if isinstance(self.device, Keyboard):
            return self.device.stroke(self.device.CONFIRM)
        return self.device.tap(self.at)[-1:]

    def play(self):
        window, card, skill = self.window, self.card, self.card.skill
        if isinstance(skill, Steered):
            window.frame(*self.down(), dt=0)
            if isinstance(self.device, Keyboard):
                window.frame(*self.up(), dt=0)
            film = [card.now.frame]
            while window.scene.board.offers:
                window.frame(*self.moved(skill.best_hand(film, 0)), dt=TICK_S)
                before, now = film[-1], card.now.frame
                film += [now._replace(pose=before.pose.towards(now.pose, n / 3)) for n in (1, 2, 3)]
        elif skill.reach:
            window.frame(*self.down(), dt=0)
            window.frame(*self.moved(skill.best_aim(card.now.frame.ms)), dt=0)
        else:
            wait_ms = (skill.best_ms - card.now.frame.ms) % skill.period_ms
            window.frame(dt=wait_ms / 1000)
            window.frame(*self.down(), dt=0)
        if not isinstance(skill, Steered) or not isinstance(self.device, Keyboard):
            window.frame(*self.up(), dt=0)


def play_until(window, happened=lambda view: False, dt=0.3):
    while True:
        window.until(lambda: window.cues, dt=dt)
        table, task = window.scene.table, window.scene.board.task
        if table.is_over or happened(table.view):
            return
        if task and "task" in window.targets:
            Hand(window, Mouse(window)).play()
        else:
            window.pick("die" if task else next_pick(window))

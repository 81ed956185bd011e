"""The actions so far, and the state that they lead to."""

from random import Random
from typing import Any, NamedTuple

from cloudcastle.game.protocol import Action, Actor, Events, IllegalAction, Rules, State


class Step(NamedTuple):
    before: State
    actor: int | Actor
    action: Action
    events: Events


class Session:
    def __init__(self, rules: Rules[Any], setup: object, players: int, seed: int) -> None:
        self.rules = rules
        self.seed = seed
        self.state: State = rules.start(setup, players)
        self.steps: list[Step] = []
        self._draws = 0
        self._offered: tuple[State | None, tuple[Action, ...]] = None, ()

    @property
    def actor(self) -> int | Actor:
        return self.rules.whose_turn(self.state)

    @property
    def options(self) -> tuple[Action, ...]:
        state, options = self._offered
        if state is not self.state:
            state = self.state
            options = self.rules.options(state)
            self._offered = state, options
        return options

    def check(self, action: Action) -> None:
        offer, options = action.offer(), self.options
        # Most actions are one of the very options, and identity is far quicker to compare.
        if id(offer) not in map(id, options) and offer not in options:
            raise IllegalAction(f"{action.offer()} is not allowed now")

    def play(self, action: Action) -> Events:
        """A player's action, and whatever chance does next."""
        self.check(action)
        return self._apply(action) + self.draw_chance()

    def draw_chance(self) -> Events:
        events: Events = ()
        while self.actor is Actor.CHANCE:
            # Keyed by the count, so that neither undo nor reloading buys another roll.
            chance = Random(f"{self.seed} chance {self._draws}")
            events += self._apply(self.rules.draw(self.state, chance))
        return events

    def restore(self, logged: Action) -> Events:
        """Takes the next action, a player's or chance's, from a log."""
        if self.actor is not Actor.CHANCE:
            self.check(logged)
        return self._apply(logged)

    def undo_point(self, people: frozenset[int], second_chances: bool) -> int | None:
        """The index of the last action by one of these seats, if it may be taken back."""
        if self.state.outcome:
            return None
        for index in reversed(range(len(self.steps))):
            step = self.steps[index]
            if step.actor is Actor.CHANCE or any(
                event.reveals or (event.mishap and not second_chances) for event in step.events
            ):
                return None
            if step.actor in people or (step.actor is Actor.ANYONE and people):
                return index
        return None

    def rewind(self, undo_point: int) -> None:
        self.state = self.steps[undo_point].before
        del self.steps[undo_point:]

    def _apply(self, action: Action) -> Events:
        before, actor = self.state, self.actor
        self.state, events = self.rules.apply(before, action)
        self.steps.append(Step(before, actor, action, events))
        self._draws += actor is Actor.CHANCE
        return events

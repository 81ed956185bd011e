"""Goes through a saved game again."""

from cloudcastle.game.protocol import Action, Actor, Events, IllegalAction
from cloudcastle.game.referee import Ruling
from cloudcastle.game.table import Table


class Replay:
    """A second table on which the logged actions are taken one by one."""

    def __init__(self, played: Table) -> None:
        self.played = played
        self.table = Table(played.game, played.level, played.seats, played.session.seed)
        self._follow_chance()

    @property
    def upcoming(self) -> Action | None:
        done, steps = len(self.table.session.steps), self.played.session.steps
        return steps[done].action if done < len(steps) else None

    def judge_again(self) -> Ruling | None:
        """Today's physics on the upcoming action; None if today's hand would refuse it."""
        assert self.upcoming
        try:
            return self.table.judge(self.upcoming)
        except IllegalAction:
            return None

    def advance(self) -> Events:
        """Takes the logged result, whatever today's physics makes of it."""
        assert self.upcoming
        return self.table.session.restore(self.upcoming) + self._follow_chance()

    def skip_to(self, turns: int) -> None:
        while self.upcoming and self.table.session.state.turns < turns:
            self.advance()

    def _follow_chance(self) -> Events:
        events: Events = ()
        while self.upcoming and self.table.session.actor is Actor.CHANCE:
            events += self.table.session.restore(self.upcoming)
        return events


def turns_that_differ(played: Table) -> list[int]:
    """Simulates each physical action again from its logged start, and compares."""
    replay = Replay(played)
    turns = set()
    while action := replay.upcoming:
        ruling = replay.judge_again()
        if ruling is None or ruling.action != action:
            turns.add(replay.table.session.state.turns + 1)
        replay.advance()
    return sorted(turns)

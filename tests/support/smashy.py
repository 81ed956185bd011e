"""Smashy tables with the tiles in a known order."""

from dataclasses import replace

from cloudcastle.game.protocol import ChooseStarter, Roll
from cloudcastle.game.rules.smashy import RULES
from cloudcastle.game.rules.smashy.moves import Deal, DieShows, Flip
from cloudcastle.game.rules.smashy.state import Face, Kind, Setup
from cloudcastle.game.session.log import Session


class Laid:
    """Tiles 1 and 2 are `pair`; then come Feather Arrows on odd tiles and Cannons on even ones."""

    def __init__(self, pair=Kind.FEATHER_ARROW, *, kinds=None, players=2, **changes):
        kinds = kinds or (pair, pair.partner, *(Kind.FEATHER_ARROW, Kind.CUMULUS_CANNON) * 4)
        setup = Setup(kinds, tuple(Face), "blue", hp=12, shields=0, walls=0, columns=4, rows=3)
        self.session = Session(RULES, setup, players, seed=0)
        self.do(Deal(kinds), *[ChooseStarter(0)] * (players > 1))
        self.session.state = replace(self.state, **changes)

    @property
    def state(self):
        return self.session.state

    @property
    def options(self):
        return self.session.options

    def do(self, *actions):
        return [event for action in actions for event in self.session.restore(action)]

    def roll(self, face):
        return self.do(Roll(), DieShows(Face(str(face))))

    def turn(self, first, second):
        """The events of two flips, after a taunt."""
        self.roll("taunt")
        return self.do(Flip(first), Flip(second))


def path_without(*matched):
    return (None, *(None if tile in matched else tile for tile in range(1, 11)), None)

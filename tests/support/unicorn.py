"""White Unicorn tables with the pawns where a test wants them."""

from dataclasses import fields, replace

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.protocol import Roll
from cloudcastle.game.rules.unicorn.kingdom import Treasure
from cloudcastle.game.rules.unicorn.moves import DieShows, Move
from cloudcastle.game.rules.unicorn.state import Princess, Setup
from cloudcastle.game.session.log import Session

UNICORN = GAMES["white-unicorn"]
STANDARD = UNICORN.level("standard").setup
OPTIONS = ("cave_stars", "challenge", "flying", "troll_block")
COIN, WINGS, GEM, FIREBALL = Treasure
FAR_AWAY = "south-inner-middle"


class Race:
    """Seat 0 is about to roll. Each player is a Princess or just a space."""

    def __init__(self, *players, setup=STANDARD, **changes):
        rules = {one.name: changes.pop(one.name) for one in fields(Setup) if one.name in changes}
        players = players if len(players) > 1 else (*players, FAR_AWAY)
        self.session = Session(UNICORN.rules, replace(setup, **rules), len(players), seed=0)
        for face in [5] + [0] * (len(players) - 1):
            self.roll(face)
        princesses = tuple(Princess(one) if isinstance(one, str) else one for one in players)
        self.session.state = replace(self.state, princesses=princesses, **changes)

    @property
    def state(self):
        return self.session.state

    @property
    def options(self):
        return set(self.session.options)

    @property
    def ends(self):
        return {option.to for option in self.options if hasattr(option, "to")}

    def __getitem__(self, seat):
        return self.state.princesses[seat]

    def do(self, *actions):
        return [event for action in actions for event in self.session.restore(action)]

    def roll(self, face):
        return self.do(Roll(), DieShows(face))

    def reach(self, face):
        self.roll(face)
        return self.ends

    def go(self, face, to):
        self.roll(face)
        return self.do(Move(to))

    def idle(self):
        """The rival, who is far away, takes a step that does nothing."""
        self.go(1, "southwest-toll" if self[1].space == FAR_AWAY else FAR_AWAY)

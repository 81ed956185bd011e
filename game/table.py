"""The turn loop that the window, `simulate` and `replay` share."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, Self

from cloudcastle.game.bots import Bot
from cloudcastle.game.catalog import GAMES, Game
from cloudcastle.game.levels.level_file import parse_level
from cloudcastle.game.protocol import Action, Actor, Events, Level, Seat
from cloudcastle.game.referee import Ruling
from cloudcastle.game.session import savefile
from cloudcastle.game.session.log import Session
from cloudcastle.game.session.savefile import SAVE_FORMAT, DamagedSave, NewerSave, Save
from cloudcastle.physics.documents.document import Document
from cloudcastle.physics.documents.schema import quoted
from cloudcastle.physics.engine.world import PHYSICS_VERSION
from cloudcastle.physics.errors import InputError, NewerFile

CHARACTERS = ("bunny", "fox", "owl", "bear", "frog", "kitten")


def seats_for(bots: Sequence[str | None]) -> tuple[Seat, ...]:
    return tuple(Seat(character, bot) for character, bot in zip(CHARACTERS, bots, strict=False))


def fresh_seed() -> int:
    return Random().randrange(10**9)


class Table:
    def __init__(self, game: Game, level: Level, seats: Sequence[Seat], seed: int) -> None:
        """An empty table. Use `new` or `from_save` for one that can be played."""
        self.game = game
        self.level = level
        self.seats = tuple(seats)
        self.people = frozenset(index for index, seat in enumerate(seats) if not seat.bot)
        self.session = Session(game.rules, level.setup, len(seats), seed)
        self.physics_version = PHYSICS_VERSION  # the oldest that made any result in the log
        self._bots: dict[type[Bot], tuple[Bot, int]] = {}

    @classmethod
    def new(cls, game: Game, level: Level, seats: Sequence[Seat], seed: int | None = None) -> Self:
        table = cls(game, level, seats, fresh_seed() if seed is None else seed)
        table.session.draw_chance()
        return table

    @classmethod
    def from_save(cls, save: Save) -> Self:
        if save.game not in GAMES:
            raise NewerSave(f"this version has no game called {quoted(save.game)}")
        game = GAMES[save.game]
        if len(save.seats) not in game.players or any(
            seat.character not in CHARACTERS or seat.bot not in (None, *game.bots)
            for seat in save.seats
        ):
            raise DamagedSave("its players are not this game's")
        try:
            level = parse_level(game.name, game.level_file, Document("its level", save.level))
        except NewerFile as error:
            raise NewerSave(str(error)) from None
        except InputError as error:
            raise DamagedSave(str(error)) from None
        table = cls(game, level, save.seats, save.seed)
        table.physics_version = save.physics
        savefile.restore(table.session, save)
        return table

    def save(self) -> Save:
        return Save(
            format=SAVE_FORMAT,
            game=self.game.name,
            physics=self.physics_version,
            seed=self.session.seed,
            seats=self.seats,
            level=dict(self.level.content),
            log=savefile.written_log(self.session),
            snapshot=savefile.snapshot(self.session.state),
        )

    @property
    def view(self) -> Any:
        return self.game.rules.view(self.session.state)

    @property
    def log(self) -> list[Action]:
        return [step.action for step in self.session.steps]

    @property
    def options(self) -> tuple[Action, ...]:
        return self.session.options

    @property
    def is_over(self) -> bool:
        return self.session.state.outcome is not None

    @property
    def mover(self) -> Seat:
        """Who acts now. What the players agree on falls to a person, if there is one."""
        actor = self.session.actor
        return self.seats[min(self.people, default=0) if isinstance(actor, Actor) else actor]

    def judge(self, action: Action, *, watched: bool = True) -> Ruling:
        """Checks an action and runs its physics. Changes nothing, so a thread may do it."""
        self.session.check(action)
        if action.physical and self.game.referee:
            return self.game.referee(self.session.state, self.mover, action, watched)
        return Ruling(action)

    def commit(self, ruling: Ruling) -> Events:
        return self.session.play(ruling.action)

    def act(self, action: Action) -> Events:
        return self.commit(self.judge(action, watched=False) if action.physical else Ruling(action))

    def bot_thought(self) -> Callable[[], Action]:
        """The moving bot's choice, to be made here or in another process."""
        assert self.mover.bot
        return self._thought(self.game.bots[self.mover.bot])

    def hint_thought(self) -> Callable[[], Action]:
        return self._thought(self.game.hint)

    def play_out(self) -> None:
        while not self.is_over:
            options = self.options
            forced = len(options) == 1 and not options[0].physical
            self.act(options[0] if forced else self.bot_thought()())

    def can_undo(self, second_chances: bool) -> bool:
        return self.session.undo_point(self.people, second_chances) is not None

    def undo(self, second_chances: bool) -> None:
        point = self.session.undo_point(self.people, second_chances)
        if point is not None:
            self.session.rewind(point)
            self._bots.clear()

    def summary(self) -> dict[str, Any]:
        state = self.session.state
        outcome = state.outcome
        return {
            "seed": self.session.seed,
            "won": outcome.won if outcome else None,
            "winner": outcome.winner if outcome else None,
            "reason": outcome.reason if outcome else "unfinished",
            "turns": state.turns,
            "stats": self.game.rules.stats(state) | self.game.measures(self.level.setup, self.log),
        }

    def _thought(self, kind: type[Bot]) -> Callable[[], Action]:
        seed, steps = self.session.seed, self.session.steps
        bot, seen = self._bots.get(kind) or (kind(f"{seed} memory"), 0)
        bot.people = self.people
        for step in steps[seen:]:
            bot.see(step.events)
        self._bots[kind] = bot, len(steps)
        return partial(bot.choose, self.view, self.options, Random(f"{seed} whim {len(steps)}"))

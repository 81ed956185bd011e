"""What each game adds to the play screen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar, Generic, NamedTuple

from pygame import FRect, Surface, Vector2

from cloudcastle.game.protocol import Action, Event, Level, Seat, StateT
from cloudcastle.game.table import Table
from cloudcastle.game.ui.board.prizes import Prizes
from cloudcastle.game.ui.input.intents import Intent
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scene import Gesture
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.game.ui.widgets.comic import Panel
from cloudcastle.game.userdata.drawings import Drawing

Sender = Callable[[Action], Callable[[], None] | None]  # None for an action that is not on offer


class Places(NamedTuple):
    """Where a board leaves room for what all games show."""

    players: Vector2 | None  # the middle of their row, unless the board draws them
    caption: FRect
    undo: Vector2
    hint: Vector2
    ending: Vector2  # the middle of its card
    middle: Vector2  # for a question to the players


class SeatChoice(NamedTuple):
    button: str  # shows how it stands
    changed: Seat  # what a click makes of the seat


class Variation(NamedTuple):
    """A change to the level that the players pick by its picture."""

    label: str  # a text id
    draw: Callable[[Canvas, FRect], None]
    source: Mapping[str, object] | Drawing

    @property
    def changes(self) -> Mapping[str, object]:
        return self.source.level_changes() if isinstance(self.source, Drawing) else self.source


class Board(Generic[StateT]):
    music: ClassVar[str] = "menu"
    starter_picture: ClassVar[str] = ""  # of the question that says who starts
    comic: ClassVar[tuple[Panel, ...]] = ()  # its page of rules
    switches: ClassVar[tuple[str, ...]] = ()  # keys of the level that the players may flip
    waits_for_the_voice: ClassVar[bool] = True  # before a bot moves

    def __init__(
        self, stage: Stage, table: Table, timeline: Timeline, send: Callable[[Action], None]
    ) -> None:
        self.stage = stage
        self.table = table
        self.timeline = timeline
        self.send = send
        self.shown: StateT = table.view  # trails the table while events are shown
        self.offers: tuple[Action, ...] = ()  # what a person may do now
        self.hint: Action | None = None
        self.advice: Action | None = None  # the hint, once it is found, though nobody has asked
        self.prizes = Prizes(stage)
        self.remark = ""  # replaces the prompt while an event is shown
        self._has_told_the_aim = False

    @classmethod
    def comic_for(cls, level: Level) -> Sequence[Panel]:
        return cls.comic

    @staticmethod
    def seat_choice(level: Level, seat: Seat) -> SeatChoice | None:
        """What a person may choose for themselves in this game."""
        return None

    @staticmethod
    def variations(stage: Stage) -> dict[str, list[Variation]]:
        """By what they vary. The first of each is what the built-in levels have."""
        return {}

    @staticmethod
    def draw_cover(canvas: Canvas, window: FRect) -> None:
        raise NotImplementedError

    @property
    def moving(self) -> bool:
        return False

    @property
    def is_a_win(self) -> bool:
        """Whether the ending is one for the people at the table to cheer."""
        return bool(self.shown.outcome and self.shown.outcome.won)

    @property
    def takes_the_screen(self) -> bool:
        """A big moment is showing, with no use for undo or the hint."""
        return False

    @property
    def second_chances(self) -> bool:
        """Whether undo takes back a mishap too."""
        return self.stage.settings.second_chances

    def sender(self, action: Action) -> Callable[[], None] | None:
        return partial(self.send, action) if action in self.offers else None

    def places(self, canvas: Canvas) -> Places:
        raise NotImplementedError

    def lead_in(self) -> None:
        """A person is about to be offered a move. The board may first show or settle something."""

    def _tell_the_aim_once(self, telling: Callable[[], Script]) -> None:
        """The offer waits until it has been told."""
        if not self._has_told_the_aim:
            self.offers, self._has_told_the_aim = (), True
            self.timeline.add(telling())

    def draw_pause_button(self, canvas: Canvas, centre: Vector2, size: float) -> None:
        """A button of its own on the pause card."""

    def prompt(self) -> str:
        """What the person whose turn it is should do."""
        raise NotImplementedError

    @property
    def can_hint(self) -> bool:
        return False

    def show_hint(self, hint: Action) -> None:
        self.hint = hint

    def gestures(self, cued: list[Gesture]) -> list[Gesture]:
        """What a helping hand may show, given a tap on each thing that glows."""
        return [] if self.hint else cued

    def handle(self, intent: Intent) -> bool:
        return False

    def update(self, dt: float) -> None:
        pass

    def offer_prizes(self) -> None:
        """People are playing, so there is something to win."""

    def next_level(self) -> Level:
        """Of the game that follows when they play again."""
        return self.table.level

    def keep_prizes(self) -> None:
        """Keeps what the move that was just made has won, before any of it is shown."""

    def celebrate(self) -> None:
        """People have won this game, and all of it has been shown."""

    def photograph(self, canvas: Canvas) -> Surface:
        """For a board that owes a photo of a win. It may draw all over `canvas`."""
        raise NotImplementedError

    def act_out(self, action: Action) -> Script:
        """Shows a bot, or a player of long ago, doing what a person does by hand."""
        return self.timeline.wait(0.5)

    def show_event(self, event: Event, show: object) -> Script:
        raise NotImplementedError

    def catch_up(self) -> Script:
        """Brings the picture to the table's state, after events or an undo."""
        self.shown = self.table.view
        yield from ()

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_on_top(self, canvas: Canvas) -> None:
        """What passes over the players and buttons."""

    def draw_ending(self, canvas: Canvas, window: FRect) -> str:
        """Draws the picture on the ending's card, and returns its words."""
        raise NotImplementedError

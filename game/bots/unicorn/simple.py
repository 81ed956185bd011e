"""The White Unicorn's `random` and `child` bots. All bots try their tasks with dice."""

from collections.abc import Iterable
from random import Random

from cloudcastle.game.bots import Bot
from cloudcastle.game.protocol import Action, Roll
from cloudcastle.game.rules.unicorn.choices import free_spaces
from cloudcastle.game.rules.unicorn.goals import needs, steps_to, way_in
from cloudcastle.game.rules.unicorn.kingdom import Kind
from cloudcastle.game.rules.unicorn.moves import (
    ChooseRival,
    Decline,
    Move,
    MoveTroll,
    PlayCard,
    Take,
    TryDice,
)
from cloudcastle.game.rules.unicorn.routes import routes
from cloudcastle.game.rules.unicorn.state import CARD_STEPS, Card, Phase, WhiteUnicorn

CHILD_WANDERS = 0.2  # the share of moves that she picks at random


class RandomRacer(Bot):
    def choose(self, view: WhiteUnicorn, options: tuple[Action, ...], whim: Random) -> Action:
        return whim.choice([option for option in options if not option.physical])


class ChildRacer(Bot):
    def choose(self, view: WhiteUnicorn, options: tuple[Action, ...], whim: Random) -> Action:
        if isinstance(options[0], Move) and whim.random() < CHILD_WANDERS:
            return whim.choice(options)
        return whim.choice(sensible(view, options))


def card_ends(view: WhiteUnicorn, card: Card) -> Iterable[str]:
    """The spaces to which a card could take the moving player."""
    if card in CARD_STEPS:
        return routes(view, CARD_STEPS[card])
    if card is Card.FOUNTAIN:
        return free_spaces(view, Kind.FOUNTAIN)
    return set(view.occupied) - {view.princess.space} if card is Card.EXCHANGE else ()


class _Child:
    """Counts the steps to the closest thing that she needs, and looks no further."""

    def __init__(self, view: WhiteUnicorn) -> None:
        self.view = view
        kingdom = view.setup.kingdom
        self.maps = [steps_to(kingdom, kingdom.fountains[one]) for one in needs(view, view.seat)]
        self.maps = self.maps or [steps_to(kingdom, kingdom.volcano, way_in(view, view.seat))]
        self.away = min([steps[view.princess.space] for steps in self.maps])

    def appeal(self, option: Action) -> float:
        view = self.view
        match option:
            case Move(to):
                return self.nearer(to)
            case MoveTroll(to=to):
                return -1 if to == view.princess.space else to in view.occupied
            case Roll() | Decline():
                return 0
            case TryDice():
                return 2 if view.phase is Phase.TASK or not self.away else -1
            case Take():
                return 3
            case PlayCard(Card.ROLL_AGAIN | Card.SAFE):
                return 1
            case PlayCard(card):
                return 1 if any(self.nearer(end) > 0 for end in card_ends(view, card)) else -2
            case ChooseRival(seat):
                return 1 if view.phase is Phase.CHALLENGE else self.nearer(view.occupied[seat])
        return -1

    def nearer(self, space: str) -> int:
        return self.away - min([steps[space] for steps in self.maps])


def sensible(view: WhiteUnicorn, options: Iterable[Action]) -> list[Action]:
    """The options that serve her next goal best, which a child can see the point of."""
    child = _Child(view)
    appeal = {option: child.appeal(option) for option in options if not option.physical}
    most = max(appeal.values())
    return [option for option in appeal if appeal[option] == most]

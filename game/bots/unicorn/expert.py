"""The White Unicorn's `expert` bot, which is also its hint. It counts everything in turns saved."""

from random import Random

from cloudcastle.game.bots import Bot
from cloudcastle.game.bots.unicorn.outlook import lands_on, outlook_from
from cloudcastle.game.bots.unicorn.simple import card_ends
from cloudcastle.game.protocol import Action
from cloudcastle.game.rules.unicorn.choices import prizes, task_here, troll_ways
from cloudcastle.game.rules.unicorn.goals import needs
from cloudcastle.game.rules.unicorn.kingdom import Kind, Treasure
from cloudcastle.game.rules.unicorn.moves import (
    ChooseRival,
    Decline,
    Discard,
    Move,
    MoveTroll,
    PlayCard,
    Take,
    TryDice,
)
from cloudcastle.game.rules.unicorn.routes import troll_routes
from cloudcastle.game.rules.unicorn.state import HAND_LIMIT, Card, Phase, Task, WhiteUnicorn

WORTH_OF_A_DRAW = 1.2
WORTH_IN_HAND = {
    Card.STEPS_1: 0.9,
    Card.STEPS_2: 0.9,
    Card.STEPS_3: 0.9,
    Card.ROLL_AGAIN: 0.5,
    Card.SAFE: 0.6,
    Card.FOUNTAIN: 2.5,
    Card.EXCHANGE: 5.0,
}
WORTH_OF_A_TRY = 1.0
WORTH_OF_A_TAKE = 2.0  # the tries that it saves


class ExpertRacer(Bot):
    def choose(self, view: WhiteUnicorn, options: tuple[Action, ...], whim: Random) -> Action:
        return max(options, key=_Planner(view).worth)


class _Planner:
    def __init__(self, view: WhiteUnicorn) -> None:
        self.view = view
        self.left = [self.turns_left(seat, space) for seat, space in enumerate(view.occupied)]

    def turns_left(self, seat: int, space: str) -> float:
        return outlook_from(self.view, seat, space).before_turn[space]

    def worth(self, option: Action) -> float:
        view = self.view
        match option:
            case Move(to):
                return self.landing(to)
            case Decline() if view.phase is Phase.FLY:
                return self.landing(view.princess.space)
            case MoveTroll(troll, to):
                return self.harm(to) + self.harm_of_the_rest(troll, to)
            case PlayCard(card):
                return self.playing(card) - self.keeping(card)
            case Discard(card):
                return -self.keeping(card)
            case ChooseRival(seat) if view.phase is Phase.EXCHANGE:
                return self.exchanging(seat)
            case ChooseRival(seat):
                return max(self.prize(seat, treasure) for treasure in prizes(view, seat))
            case Take(treasure) if view.phase is Phase.PRIZE:
                return self.prize(view.rival, treasure)
            case Take():
                hand = sum(map(self.keeping, view.princess.cards))
                return WORTH_OF_A_TAKE - hand if self.has_a_task() else -1
            case TryDice():
                return WORTH_OF_A_TRY if self.has_a_task() else -1
        return float("-inf") if option.physical else 0

    def has_a_task(self) -> bool:
        view, task = self.view, task_here(self.view)
        return task is Task.VOLCANO or (
            task is not None and Treasure(task) in needs(view, view.seat)
        )

    def landing(self, space: str) -> float:
        view = self.view
        if (further := lands_on(view.setup, space)) not in view.occupied:
            space = further
        draws = bool(view.deck) and view.setup.kingdom.named[space].kind is Kind.UNICORN
        then = outlook_from(view, view.seat, space).on_landing[space]
        return self.left[view.seat] - then + WORTH_OF_A_DRAW * draws

    def playing(self, card: Card) -> float:
        view = self.view
        if card in (Card.ROLL_AGAIN, Card.SAFE):
            # A miss would end the turn, and waste the extra roll.
            return 0 if card is Card.ROLL_AGAIN and self.has_a_task() else 1
        if card is Card.EXCHANGE:
            return max(self.exchanging(seat) for seat in range(view.players) if seat != view.seat)
        return max(map(self.landing, card_ends(view, card)))

    def keeping(self, card: Card) -> float:
        """Cards lose their use as the end nears, and a full hand has no room for the next."""
        view = self.view
        if card is Card.FOUNTAIN and not needs(view, view.seat):
            return 0
        crowded = len(view.princess.cards) == HAND_LIMIT
        return min(WORTH_IN_HAND[card], min(self.left) / 2) * (0.7 if crowded else 1)

    def exchanging(self, rival: int) -> float:
        view = self.view
        after = self.left.copy()
        after[view.seat] = self.turns_left(view.seat, view.occupied[rival])
        after[rival] = self.turns_left(rival, view.princess.space)
        return self.lead(after) - self.lead(self.left)

    def lead(self, left: list[float]) -> float:
        seat = self.view.seat
        return min(left[:seat] + left[seat + 1 :]) - left[seat]

    def prize(self, rival: int, treasure: Treasure) -> float:
        return (treasure in needs(self.view, self.view.seat)) + 1 / self.left[rival]

    def harm(self, space: str) -> float:
        """The nearer a rival is to winning, the better she is to catch."""
        if space not in self.view.occupied:
            return 0
        seat = self.view.occupied.index(space)
        return -1 if seat == self.view.seat else 1 / self.left[seat] ** 2

    def harm_of_the_rest(self, troll: int, to: str) -> float:
        rest = self.view.steps - len(troll_ways(self.view, troll)[to])
        if not rest or len(self.view.trolls) == 1:
            return 0
        return max(map(self.harm, troll_routes(self.view, 1 - troll, range(rest, rest + 1))))

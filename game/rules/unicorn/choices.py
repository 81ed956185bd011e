"""Who acts next, and what they may do."""

from collections.abc import Iterable
from random import Random

from cloudcastle.game.protocol import Action, Actor, Roll
from cloudcastle.game.rules.unicorn.goals import needs
from cloudcastle.game.rules.unicorn.kingdom import Kind, Treasure
from cloudcastle.game.rules.unicorn.moves import (
    CardIs,
    ChooseRival,
    CoinShows,
    Decline,
    DieShows,
    Discard,
    Move,
    MoveTroll,
    PlayCard,
    Take,
    TrollCardIs,
    TryDice,
    TrySkill,
)
from cloudcastle.game.rules.unicorn.routes import Route, lone_troll_routes, routes, troll_routes
from cloudcastle.game.rules.unicorn.state import (
    CARD_STEPS,
    CHANCE_PHASES,
    FAILURES_TO_TAKE,
    TROLL_STEPS,
    Card,
    Phase,
    Task,
    WhiteUnicorn,
)


def whose_turn(state: WhiteUnicorn) -> int | Actor:
    if state.phase in CHANCE_PHASES:
        return Actor.CHANCE
    if state.outcome:
        return Actor.NOBODY
    return state.rival if state.phase is Phase.SAFE else state.seat


def options(state: WhiteUnicorn) -> tuple[Action, ...]:
    match state.phase:
        case Phase.TURN:
            return _turn_options(state)
        case Phase.MOVE:
            return tuple(map(Move, routes(state, state.steps)))
        case Phase.TASK:
            return (*_take(state), Decline()) if state.princess.failures else _tries(state)
        case Phase.TROLLS | Phase.SECOND_TROLL:
            trolls = range(len(state.trolls))
            return tuple([MoveTroll(one, to) for one in trolls for to in troll_ways(state, one)])
        case Phase.OPENING:
            return (Roll(),)
        case Phase.DRAWN:
            return (*_plays(state, state.princess.cards[-1:]), Decline())
        case Phase.DISCARD:
            hand = state.princess.cards
            plays = _plays(state, hand[-1:] if state.played_kept_card else hand)
            return (*plays, *map(Discard, dict.fromkeys(hand)))
        case Phase.FOUNTAIN_CARD:
            return tuple(map(Move, free_spaces(state, Kind.FOUNTAIN)))
        case Phase.FLY:
            return (*map(Move, free_spaces(state, Kind.UNICORN)), Decline())
        case Phase.EXCHANGE:
            return tuple(ChooseRival(seat) for seat in range(state.players) if seat != state.seat)
        case Phase.CHALLENGE:
            return (*map(ChooseRival, worth_challenging(state)), Decline())
        case Phase.PRIZE:
            return tuple(map(Take, prizes(state, state.rival)))
        case Phase.SAFE:
            return PlayCard(Card.SAFE), Decline()
    return ()


def draw(state: WhiteUnicorn, chance: Random) -> Action:
    match state.phase:
        case Phase.FLIPPING:
            return CoinShows(chance.choice(state.setup.coin))
        case Phase.DRAWING:
            return CardIs(chance.choice(state.deck))
        case Phase.STEALING:
            return CardIs(chance.choice(state.princesses[state.rival].cards))
        case Phase.CAUGHT:
            return TrollCardIs(chance.choice(state.troll_deck))
    return DieShows(chance.choice(state.setup.die))


def task_here(state: WhiteUnicorn) -> Task | None:
    """What the moving player can try for where she stands."""
    princess = state.princess
    space = state.setup.kingdom.named[princess.space]
    if space.kind is Kind.FOUNTAIN and space.treasure and space.treasure not in princess.treasures:
        is_wanted = not state.setup.guided or space.treasure in needs(state, state.seat)
        return Task(space.treasure) if is_wanted else None
    if space.kind is Kind.VOLCANO and Treasure.FIREBALL in princess.treasures:
        return Task.VOLCANO
    return None


def can_play(state: WhiteUnicorn, card: Card) -> bool:
    if card in CARD_STEPS:
        return bool(routes(state, CARD_STEPS[card]))
    if card is Card.FOUNTAIN:
        return bool(free_spaces(state, Kind.FOUNTAIN))
    return card is not Card.SAFE


def free_spaces(state: WhiteUnicorn, kind: Kind) -> list[str]:
    taken = state.occupied
    return [space.name for space in state.setup.kingdom.of_kind(kind) if space.name not in taken]


def prizes(state: WhiteUnicorn, rival: int) -> list[Treasure]:
    return [one for one in state.princesses[rival].treasures if one not in state.princess.treasures]


def worth_challenging(state: WhiteUnicorn) -> list[int]:
    kingdom, here = state.setup.kingdom, state.princess.space
    return [
        seat
        for seat, there in enumerate(state.occupied)
        if there in kingdom.neighbours[here]
        and not (kingdom.depth[here] or kingdom.depth[there])
        and prizes(state, seat)
    ]


def troll_ways(state: WhiteUnicorn, troll: int) -> dict[str, Route]:
    if len(state.trolls) == 1:
        return lone_troll_routes(state)
    if state.phase is Phase.TROLLS:
        return troll_routes(state, troll, range(1, TROLL_STEPS + 1))
    if troll == state.moved_troll:
        return {}
    return troll_routes(state, troll, range(state.steps, state.steps + 1))


def _turn_options(state: WhiteUnicorn) -> tuple[Action, ...]:
    task = task_here(state)
    if task is Task.VOLCANO:
        return _tries(state)
    at_fountain = (*_tries(state), *_take(state)) if task else ()
    hand = () if state.played_kept_card else state.princess.cards
    return (Roll(), *at_fountain, *(_plays(state, hand) if hand else ()))


def _tries(state: WhiteUnicorn) -> tuple[Action, ...]:
    task = task_here(state)
    assert task
    return TryDice(task), TrySkill(task)


def _take(state: WhiteUnicorn) -> tuple[Action, ...]:
    treasure = state.setup.kingdom.named[state.princess.space].treasure
    return (Take(treasure),) if treasure and state.princess.failures >= FAILURES_TO_TAKE else ()


def _plays(state: WhiteUnicorn, cards: Iterable[Card]) -> list[Action]:
    return [PlayCard(card) for card in dict.fromkeys(cards) if can_play(state, card)]

"""The wandering trolls and their cards. The player whom one has caught is `state.rival`."""

from dataclasses import replace

from cloudcastle.game.protocol import Event
from cloudcastle.game.rules.unicorn.choices import troll_ways
from cloudcastle.game.rules.unicorn.goals import steps_to
from cloudcastle.game.rules.unicorn.kingdom import Kind
from cloudcastle.game.rules.unicorn.moves import Moved, TreasureLost, TrollCardDrawn, TrollMoved
from cloudcastle.game.rules.unicorn.state import (
    STOLEN,
    Card,
    Phase,
    TrollCard,
    WhiteUnicorn,
    without,
)
from cloudcastle.game.rules.unicorn.turns import carry_on


def move(state: WhiteUnicorn, troll: int, to: str, events: list[Event]) -> WhiteUnicorn:
    route = troll_ways(state, troll)[to]
    events.append(TrollMoved(troll, route))
    trolls = (*state.trolls[:troll], to, *state.trolls[troll + 1 :])
    left = state.steps - len(route) if len(trolls) > 1 else 0
    state = replace(state, trolls=trolls, moved_troll=troll, steps=left)
    if to not in state.occupied:
        return wander_on(state, events)
    caught = state.occupied.index(to)
    protected = Card.SAFE in state.princesses[caught].cards
    return replace(state, rival=caught, phase=Phase.SAFE if protected else Phase.CAUGHT)


def wander_on(state: WhiteUnicorn, events: list[Event]) -> WhiteUnicorn:
    return replace(state, phase=Phase.SECOND_TROLL) if state.steps else carry_on(state, events)


def obey(state: WhiteUnicorn, card: TrollCard, events: list[Event]) -> WhiteUnicorn:
    seat = state.rival
    events.append(TrollCardDrawn(seat, card))
    state = replace(state, troll_deck=without(state.troll_deck, card) or state.setup.troll_cards)
    if is_in_vain(state, seat, card):
        return wander_on(state, events)
    if card is TrollCard.LOSE_CARD:
        return replace(state, phase=Phase.STEALING)
    if card is TrollCard.BACK_TO_START:
        home = _home(state, seat)
        events.append(Moved(seat, (home,), "magic"))
        state = state.placing(seat, home)
    elif card in STOLEN:
        events.append(TreasureLost(seat, STOLEN[card]))
        state = state.losing(seat, STOLEN[card])
    return wander_on(state, events)


def is_in_vain(state: WhiteUnicorn, seat: int, card: TrollCard) -> bool:
    """Whether it asks for what she has not got, or sends her to where she is."""
    princess = state.princesses[seat]
    if card is TrollCard.LOSE_CARD:
        return not princess.cards
    if card is TrollCard.BACK_TO_START:
        return _home(state, seat) == princess.space
    return card in STOLEN and STOLEN[card] not in princess.treasures


def _home(state: WhiteUnicorn, seat: int) -> str:
    kingdom, here = state.setup.kingdom, state.princesses[seat].space
    return next(
        space
        for space in steps_to(kingdom, kingdom.of_kind(Kind.START)[seat].name)
        if not kingdom.depth[space] and (space == here or space not in state.occupied)
    )

"""Unicorn cards."""

from dataclasses import replace

from cloudcastle.game.protocol import Event
from cloudcastle.game.rules.unicorn.choices import can_play
from cloudcastle.game.rules.unicorn.moves import CardDrawn, CardGone, Exchanged
from cloudcastle.game.rules.unicorn.state import (
    CARD_STEPS,
    HAND_LIMIT,
    Card,
    Phase,
    WhiteUnicorn,
    without,
)
from cloudcastle.game.rules.unicorn.turns import carry_on
from cloudcastle.game.rules.unicorn.walking import offer_steps


def receive(state: WhiteUnicorn, card: Card, events: list[Event]) -> WhiteUnicorn:
    events.append(CardDrawn(state.seat, card))
    hand = (*state.princess.cards, card)
    state = replace(state.changing(state.seat, cards=hand), deck=without(state.deck, card))
    if len(hand) > HAND_LIMIT:
        return replace(state, phase=Phase.DISCARD)
    return replace(state, phase=Phase.DRAWN) if can_play(state, card) else carry_on(state, events)


def give_up(
    state: WhiteUnicorn, seat: int, card: Card, events: list[Event], *, played: bool = False
) -> WhiteUnicorn:
    events.append(CardGone(seat, card, played))
    state = state.changing(seat, cards=without(state.princesses[seat].cards, card))
    return replace(state, used=(*state.used, card))


def play(state: WhiteUnicorn, card: Card, events: list[Event]) -> WhiteUnicorn:
    if state.phase is Phase.TURN or card is not state.princess.cards[-1]:
        state = replace(state, played_kept_card=True)
    state = give_up(state, state.seat, card, events, played=True)
    if card in CARD_STEPS:
        return offer_steps(state, CARD_STEPS[card], events)
    if card is Card.ROLL_AGAIN:
        return replace(state, phase=Phase.TURN, rolls=state.rolls + 1)
    return replace(state, phase=Phase.FOUNTAIN_CARD if card is Card.FOUNTAIN else Phase.EXCHANGE)


def exchange(state: WhiteUnicorn, rival: int, events: list[Event]) -> WhiteUnicorn:
    events.append(Exchanged((state.seat, rival)))
    spaces = state.occupied
    state = state.placing(state.seat, spaces[rival]).placing(rival, spaces[state.seat])
    return carry_on(state, events)

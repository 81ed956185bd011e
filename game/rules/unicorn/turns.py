"""The order of play. Here and beside it, each helper adds what it does to `events`."""

from dataclasses import replace

from cloudcastle.game.protocol import Event, TurnBegan
from cloudcastle.game.rules.unicorn.state import Phase, WhiteUnicorn


def count_opening_throw(state: WhiteUnicorn, face: int, events: list[Event]) -> WhiteUnicorn:
    throwers, throws = state.throwers, (*state.throws, face)
    if len(throws) == len(throwers):
        highest = (seat for seat, one in zip(throwers, throws, strict=True) if one == max(throws))
        throwers, throws = tuple(highest), ()
    state = replace(state, throwers=throwers, throws=throws)
    if len(throwers) == 1:
        return _begin_turn(replace(state, first=throwers[0]), throwers[0], 0, events)
    events.append(TurnBegan(throwers[len(throws)]))
    return replace(state, seat=throwers[len(throws)], phase=Phase.OPENING)


def carry_on(state: WhiteUnicorn, events: list[Event]) -> WhiteUnicorn:
    """Once a roll or a card has run its course."""
    if state.rolls:
        return replace(state, phase=Phase.TURN)
    return _begin_turn(state, (state.seat + 1) % state.players, state.turns + 1, events)


def _begin_turn(state: WhiteUnicorn, seat: int, turns: int, events: list[Event]) -> WhiteUnicorn:
    events.append(TurnBegan(seat))
    return replace(
        state,
        seat=seat,
        turns=turns,
        phase=Phase.TURN,
        rolls=1,
        played_kept_card=False,
        has_flown=False,
        has_challenged=False,
    )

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
    seat, princess = state.rival, state.princesses[state.rival]
    events.append(TrollCardDrawn(seat, card))
    state = replace(state, troll_deck=without(state.troll_deck, card) or state.setup.troll_cards)
    if card is TrollCard.LOSE_CARD and princess.cards:
        return replace(state, phase=Phase.STEALING)
    if card is TrollCard.BACK_TO_START:
        state = _send_home(state, seat, events)
    elif card in STOLEN and STOLEN[card] in princess.treasures:
        events.append(TreasureLost(seat, STOLEN[card]))
        state = state.losing(seat, STOLEN[card])
    return wander_on(state, events)


def _send_home(state: WhiteUnicorn, seat: int, events: list[Event]) -> WhiteUnicorn:
    kingdom, here = state.setup.kingdom, state.princesses[seat].space
    home = next(
        space
        for space in steps_to(kingdom, kingdom.of_kind(Kind.START)[seat].name)
        if not kingdom.depth[space] and (space == here or space not in state.occupied)
    )
    if home == here:
        return state
    events.append(Moved(seat, (home,), "magic"))
    return state.placing(seat, home)

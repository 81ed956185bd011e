"""A pawn's move, and what the space at its end does."""

from dataclasses import replace
from itertools import groupby, pairwise

from cloudcastle.game.protocol import Event
from cloudcastle.game.rules.unicorn.choices import free_spaces, task_here, worth_challenging
from cloudcastle.game.rules.unicorn.kingdom import Kind, Treasure
from cloudcastle.game.rules.unicorn.moves import DragonPaid, Moved, NoMove, TollPaid
from cloudcastle.game.rules.unicorn.routes import Route, routes
from cloudcastle.game.rules.unicorn.state import Phase, WhiteUnicorn
from cloudcastle.game.rules.unicorn.turns import carry_on


def offer_steps(state: WhiteUnicorn, steps: int, events: list[Event]) -> WhiteUnicorn:
    if routes(state, steps):
        return replace(state, phase=Phase.MOVE, steps=steps)
    events.append(NoMove(state.seat))
    return carry_on(state, events)


def walk(state: WhiteUnicorn, to: str, events: list[Event]) -> WhiteUnicorn:
    kingdom, seat = state.setup.kingdom, state.seat
    route, told = routes(state, state.steps)[to], 0
    for done, (here, there) in enumerate(pairwise((state.princess.space, *route))):
        if kingdom.depth[there] <= kingdom.depth[here]:
            continue
        kind = kingdom.named[there].kind
        if kind is Kind.DISC and here != state.disc:
            events += [*_legs(state, route[told:done]), TollPaid(seat, here)]
            state = replace(state.losing(seat, Treasure.COIN), disc=here)
        elif kind is Kind.DRAGON and not state.princess.paid_dragon:
            events += [*_legs(state, route[told:done]), DragonPaid(seat)]
            state = state.losing(seat, Treasure.GEM).changing(seat, paid_dragon=True)
        else:
            continue
        state, told = state.placing(seat, here), done
    events += _legs(state, route[told:])
    return land(state.placing(seat, to), events)


def _legs(state: WhiteUnicorn, route: Route) -> list[Event]:
    """With Wings, she flies onto the bridge and off it."""
    bridge, princess = state.setup.kingdom.bridge, state.princess
    winged = Treasure.WINGS in princess.treasures
    legs = groupby(pairwise((princess.space, *route)), lambda step: winged and bridge in step)
    return [
        Moved(state.seat, tuple([there for _, there in steps]), "wings" if flown else "foot")
        for flown, steps in legs
    ]


def whisk(state: WhiteUnicorn, fountain: str, events: list[Event]) -> WhiteUnicorn:
    events.append(Moved(state.seat, (fountain,), "magic"))
    return meet_rivals(state.placing(state.seat, fountain), events)


def fly(state: WhiteUnicorn, to: str, events: list[Event]) -> WhiteUnicorn:
    events.append(Moved(state.seat, (to,), "wings"))
    return meet_rivals(replace(state.placing(state.seat, to), has_flown=True), events)


def land(state: WhiteUnicorn, events: list[Event]) -> WhiteUnicorn:
    setup, princess = state.setup, state.princess
    space = setup.kingdom.named[princess.space]
    if setup.cave_stars and space.kind is Kind.STAR and space.treasure:
        fountain = setup.kingdom.fountains[space.treasure]
        if fountain not in state.occupied:
            return whisk(state, fountain, events)
    may_fly = setup.flying and not state.has_flown and Treasure.WINGS in princess.treasures
    if may_fly and space.kind is Kind.UNICORN and free_spaces(state, Kind.UNICORN):
        return replace(state, phase=Phase.FLY)
    return meet_rivals(state, events)


def meet_rivals(state: WhiteUnicorn, events: list[Event]) -> WhiteUnicorn:
    if state.setup.challenge and not state.has_challenged and worth_challenging(state):
        return replace(state, phase=Phase.CHALLENGE)
    return use_space(state, events)


def use_space(state: WhiteUnicorn, events: list[Event]) -> WhiteUnicorn:
    if task_here(state):
        return replace(state, phase=Phase.TASK)
    if state.deck and state.setup.kingdom.named[state.princess.space].kind is Kind.UNICORN:
        return replace(state, phase=Phase.DRAWING)
    return carry_on(state, events)

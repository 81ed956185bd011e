"""The turns of Smashy. Each helper adds what it does to `events`."""

from dataclasses import replace
from random import Random

from cloudcastle.game.protocol import (
    Action,
    Actor,
    ChooseStarter,
    Event,
    Events,
    IllegalAction,
    Outcome,
    Roll,
    TurnBegan,
)
from cloudcastle.game.rules.smashy.march import follow_die, spaces_behind
from cloudcastle.game.rules.smashy.moves import (
    Deal,
    DieRolled,
    DieShows,
    Flip,
    KnockedBack,
    Matched,
    Peek,
    StopPeeking,
    Thawed,
    TilesHidden,
    TileShown,
    TurnPassed,
    TurnUp,
)
from cloudcastle.game.rules.smashy.state import (
    MOST_COLUMNS,
    MOST_ROWS,
    POWERS,
    Kind,
    Phase,
    Setup,
    Smashy,
)

WON = Outcome(won=True, reason="smashy-beaten")

_NOT_A_SEAT = {
    Phase.DEAL: Actor.CHANCE,
    Phase.ROLLING: Actor.CHANCE,
    Phase.STARTER: Actor.ANYONE,
    Phase.OVER: Actor.NOBODY,
}
_FLIPS = tuple(map(Flip, range(MOST_COLUMNS * MOST_ROWS)))  # made once, for speed
_ROLL = (Roll(),)


def start(setup: Setup, players: int) -> Smashy:
    return Smashy(
        setup=setup, players=players, hp=setup.hp, shields=setup.shields, walls=setup.walls
    )


def whose_turn(state: Smashy) -> int | Actor:
    return _NOT_A_SEAT.get(state.phase, state.seat)


def options(state: Smashy) -> tuple[Action, ...]:
    match state.phase:
        case Phase.FLIP:
            barred = {state.flipped, *state.rocks}
            return tuple([_FLIPS[tile] for tile in state.path if tile and tile not in barred])
        case Phase.ROLL:
            return _ROLL
        case Phase.PEEK:
            return (*map(Peek, state.face_down), StopPeeking())
        case Phase.TURN_UP:
            return tuple(map(TurnUp, _can_turn_up(state)))
        case Phase.STARTER:
            return tuple(map(ChooseStarter, range(state.players)))
    return ()


def draw(state: Smashy, chance: Random) -> Action:
    setup = state.setup
    if state.phase is Phase.ROLLING:
        return DieShows(chance.choice(setup.die))
    return Deal(tuple(chance.sample(setup.kinds, len(setup.kinds))))


def apply(state: Smashy, action: Action) -> tuple[Smashy, Events]:
    events: list[Event] = []
    return _apply(state, action, events), tuple(events)


def _apply(state: Smashy, action: Action, events: list[Event]) -> Smashy:
    phase = state.phase
    match action:
        case Flip() if phase is Phase.FLIP:
            return _flip(state, action.tile, events)
        case Roll() if phase is Phase.ROLL:
            return replace(state, phase=Phase.ROLLING)
        case DieShows(face=face) if phase is Phase.ROLLING and face in state.setup.die:
            events.append(DieRolled(face))
            state = follow_die(replace(state, die=face), face, events)
            return _end(state) if state.outcome else _let_player_flip(state, events)
        case Peek(tile) if phase is Phase.PEEK:
            return _peek(state, tile, events)
        case StopPeeking() if phase is Phase.PEEK:
            return _stop_peeking(state, events)
        case TurnUp(tile) if phase is Phase.TURN_UP:
            events.append(TileShown(tile, state.kind(tile), "guard"))
            return _next_player(replace(state, face_up=(*state.face_up, tile)), events)
        case ChooseStarter(seat) if phase is Phase.STARTER:
            return _begin_turn(state, seat, state.turns, events)
        case Deal(kinds) if phase is Phase.DEAL:
            return _lay_path(state, kinds, events)
    raise IllegalAction(f"{type(action).__name__} does not fit the {phase} phase")


def _lay_path(state: Smashy, kinds: tuple[Kind, ...], events: list[Event]) -> Smashy:
    if sorted(kinds) != sorted(state.setup.kinds):
        raise IllegalAction("these are not the level's tiles")
    path = (None, *range(1, len(kinds) + 1), None)
    state = replace(state, kinds=(None, *kinds), path=path, phase=Phase.STARTER)
    return state if state.players > 1 else _begin_turn(state, 0, state.turns, events)


def _begin_turn(state: Smashy, seat: int, turns: int, events: list[Event]) -> Smashy:
    events.append(TurnBegan(seat))
    state = replace(state, seat=seat, turns=turns, phase=Phase.ROLL, flipped=None)
    if not state.frozen:
        return state
    events.append(Thawed())
    return _let_player_flip(replace(state, frozen=False), events)


def _let_player_flip(state: Smashy, events: list[Event]) -> Smashy:
    unmatched = len(state.setup.kinds) - 2 * len(state.matched)
    if unmatched - len(set(state.rocks)) >= 2:
        return replace(state, phase=Phase.FLIP)
    events.append(TurnPassed())
    return _next_player(state, events)


def _flip(state: Smashy, tile: int, events: list[Event]) -> Smashy:
    first, kind = state.flipped, state.kind(tile)
    events.append(TileShown(tile, kind, "flip"))
    if first is None:
        return replace(state, flipped=tile)
    if state.kinds[first] is kind.partner:
        return _match(state, (first, tile), kind, events)
    events.append(TilesHidden(tuple([one for one in (first, tile) if one not in state.face_up])))
    return _next_player(state, events)


def _match(state: Smashy, pair: tuple[int, int], kind: Kind, events: list[Event]) -> Smashy:
    events.append(Matched(pair, kind))
    power = POWERS[kind]
    falls_off = state.path[state.smashy] in pair
    state = replace(
        state,
        path=tuple([None if tile in pair else tile for tile in state.path]),
        matched=(*state.matched, pair),
        flipped=None,
        face_up=tuple([tile for tile in state.face_up if tile not in pair]),
        hp=max(0, state.hp - power.damage),
        shields=state.shields + power.shields,
        walls=state.walls + power.walls,
        frozen=state.frozen or power.freezes,
        rocks=() if power.clears_rocks else state.rocks,
    )
    state = _knock_back(state, falls_off + power.pushback, events)
    if not state.hp:
        return _end(replace(state, outcome=WON))
    if power.peeks and state.face_down:
        return replace(state, phase=Phase.PEEK)
    if power.turns_up and _can_turn_up(state):
        return replace(state, phase=Phase.TURN_UP)
    return _next_player(state, events)


def _knock_back(state: Smashy, steps: int, events: list[Event]) -> Smashy:
    spaces = tuple(spaces_behind(state, state.smashy)[:steps]) if steps else ()
    if not spaces:
        return state
    events.append(KnockedBack(spaces))
    return replace(state, smashy=spaces[-1])


def _can_turn_up(state: Smashy) -> list[int]:
    return [tile for tile in state.face_down if tile not in state.rocks]


def _peek(state: Smashy, tile: int, events: list[Event]) -> Smashy:
    events.append(TileShown(tile, state.kind(tile), "peek"))
    state = replace(state, peeked=(*state.peeked, tile))
    if len(state.peeked) < POWERS[Kind.SPARKLE_WAND].peeks and state.face_down:
        return state
    return _stop_peeking(state, events)


def _stop_peeking(state: Smashy, events: list[Event]) -> Smashy:
    events.append(TilesHidden(state.peeked))
    return _next_player(replace(state, peeked=()), events)


def _next_player(state: Smashy, events: list[Event]) -> Smashy:
    return _begin_turn(state, (state.seat + 1) % state.players, state.turns + 1, events)


def _end(state: Smashy) -> Smashy:
    return replace(state, phase=Phase.OVER, turns=state.turns + 1)

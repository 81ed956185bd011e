"""How Smashy moves along the path, and what each face of his die does."""

from dataclasses import replace

from cloudcastle.game.protocol import Event, Outcome
from cloudcastle.game.rules.smashy.moves import Breached, RockDropped, Stomped, Thundered
from cloudcastle.game.rules.smashy.state import MOUNTAIN, Face, Smashy

TILES_BACK_AFTER_A_BREACH = 3
LOST = Outcome(won=False, reason="castle-smashed")


def spaces_ahead(state: Smashy) -> list[int]:
    """Those that count as steps, nearest first. The last is the Gate, unless he is on it."""
    path, gate = state.path, state.gate
    return [space for space in range(state.smashy + 1, gate + 1) if path[space] or space == gate]


def spaces_behind(state: Smashy, start: int) -> list[int]:
    path = state.path
    return [space for space in range(start - 1, -1, -1) if path[space] or space == MOUNTAIN]


def follow_die(state: Smashy, face: Face, events: list[Event]) -> Smashy:
    if steps := face.steps:
        return _stomp(state, steps, events)
    if face is Face.ROCK:
        return _drop_rock(state, events)
    if face is Face.THUNDER:
        return _thunder(state, events)
    return state


def _stomp(state: Smashy, steps: int, events: list[Event]) -> Smashy:
    spaces = tuple(spaces_ahead(state)[:steps])
    if spaces:
        events.append(Stomped(spaces))
        state = replace(state, smashy=spaces[-1])
    return _breach(state, events) if len(spaces) < steps else state


def _breach(state: Smashy, events: list[Event]) -> Smashy:
    state = replace(state, breaches=state.breaches + 1)
    back_to = spaces_behind(state, state.gate)[:TILES_BACK_AFTER_A_BREACH][-1]
    if state.walls:
        events.append(Breached("wall", back_to))
        return replace(state, walls=state.walls - 1, smashy=back_to)
    if state.shields:
        events.append(Breached("shield", back_to))
        return replace(state, shields=state.shields - 1, smashy=back_to)
    events.append(Breached(None, state.gate))
    return replace(state, outcome=LOST)


def _drop_rock(state: Smashy, events: list[Event]) -> Smashy:
    tile = next(filter(None, state.path[state.smashy + 1 :]), None)
    events.append(RockDropped(tile))
    return replace(state, rocks=(*state.rocks, tile)) if tile else state


def _thunder(state: Smashy, events: list[Event]) -> Smashy:
    tiles = tuple(filter(None, state.path))
    path = (*(None,) * (state.gate - len(tiles)), *tiles, None)
    under_him = state.path[state.smashy]
    smashy = path.index(under_him) if under_him else state.smashy
    moved = tuple(now for now, was in zip(path, state.path, strict=True) if now and now != was)
    events.append(Thundered(path, smashy, moved))
    return replace(state, path=path, smashy=smashy)

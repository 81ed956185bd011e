"""The rules of Cloud Stacking."""

from dataclasses import replace
from itertools import cycle, islice
from random import Random

from cloudcastle.game.protocol import (
    Action,
    Actor,
    ChooseStarter,
    Event,
    Events,
    ExactPose,
    IllegalAction,
    Outcome,
    Roll,
    TurnBegan,
)
from cloudcastle.game.rules.stacking.moves import (
    ChooseTile,
    CrystalPlaced,
    Deal,
    DieRolled,
    DieShows,
    FillHollow,
    HandOver,
    Landing,
    PiecePlaced,
    PiecesFell,
    Place,
    RosalieMoved,
    SupplyEmpty,
    TileTurned,
    TurnTile,
)
from cloudcastle.game.rules.stacking.state import (
    ROSALIE,
    STAR,
    DieFace,
    Face,
    Phase,
    Setup,
    Stacking,
    Tile,
)

WON = Outcome(won=True, reason="castle-finished")
LOST = Outcome(won=False, reason="thunderstorms")

MOST_RETRIES = 2  # in a turn, so that a piece with no good place cannot hold up the game

Result = tuple[Stacking, Events]

_FURTHEST = 10**7  # micrometres or microradians
_NOT_A_SEAT = {
    Phase.DEAL: Actor.CHANCE,
    Phase.ROLLING: Actor.CHANCE,
    Phase.STARTER: Actor.ANYONE,
    Phase.FIRST_TILE: Actor.ANYONE,
    Phase.OVER: Actor.NOBODY,
}


def start(setup: Setup, players: int) -> Stacking:
    return Stacking(setup=setup, players=players)


def whose_turn(state: Stacking) -> int | Actor:
    return _NOT_A_SEAT.get(state.phase, state.seat)


def options(state: Stacking) -> tuple[Action, ...]:
    match state.phase:
        case Phase.STARTER:
            return tuple(ChooseStarter(seat) for seat in range(state.players))
        case Phase.FIRST_TILE | Phase.STAR:
            return tuple(ChooseTile(tile.number) for tile in state.circle if state.counts(tile))
        case Phase.ROLL:
            return (Roll(),)
        case Phase.STACK:
            face = state.rosalie_tile.face
            supply = state.supply(face)
            return tuple(map(Place, supply[-1:] if face.is_cloud else supply))
        case Phase.CRYSTAL:
            hollows = range(state.setup.crystals)
            return tuple(FillHollow(hollow) for hollow in hollows if hollow not in state.hollows)
        case Phase.TURN_TILE:
            return tuple(TurnTile(tile.number) for tile in state.circle if tile.face.is_cloud)
        case Phase.ROSALIE:
            others = ((state.seat + ahead) % state.players for ahead in range(1, state.players))
            return (Place(ROSALIE), *map(HandOver, others))
    return ()


def draw(state: Stacking, chance: Random) -> Action:
    setup = state.setup
    if state.phase is Phase.ROLLING:
        return DieShows(chance.choice(setup.die))
    return Deal(
        faces=tuple(chance.sample(setup.faces, len(setup.faces))),
        backs=tuple(chance.sample(setup.backs, len(setup.backs))),
    )


def apply(state: Stacking, action: Action) -> Result:
    match state.phase, action:
        case Phase.DEAL, Deal() as deal:
            return _lay_circle(state, deal), ()
        case Phase.STARTER, ChooseStarter(seat):
            return replace(state, seat=seat, phase=Phase.FIRST_TILE), ()
        case Phase.FIRST_TILE, ChooseTile(tile):
            state = replace(state, rosalie=state.position(tile), phase=Phase.ROLL)
            return state, (RosalieMoved((tile,)), TurnBegan(state.seat))
        case Phase.ROLL, Roll():
            return replace(state, phase=Phase.ROLLING), ()
        case Phase.ROLLING, DieShows(face) if face in state.setup.die:
            return _after(DieRolled(face), _follow_die(replace(state, die=face), face))
        case Phase.STAR, ChooseTile(tile):
            return _move_rosalie(state, [state.position(tile)])
        case Phase.CRYSTAL, FillHollow(hollow):
            state = replace(state, hollows=(*state.hollows, hollow))
            return _after(CrystalPlaced(hollow), _after_building(state))
        case Phase.STACK | Phase.ROSALIE, Place(piece, ExactPose() as pose, Landing() as landing):
            _check_in_reach(pose, *(other.pose for other in landing.standing))
            return _after(PiecePlaced(piece, pose), _land(state, piece, landing))
        case Phase.ROSALIE, HandOver(seat):
            return replace(state, seat=seat), (TurnBegan(seat),)
        case Phase.TURN_TILE, TurnTile(tile):
            return _turn_tile(state, state.position(tile))
    raise IllegalAction(f"{type(action).__name__} does not fit the {state.phase} phase")


def _after(event: Event, result: Result) -> Result:
    return result[0], (event, *result[1])


def _lay_circle(state: Stacking, deal: Deal) -> Stacking:
    setup = state.setup
    if sorted(deal.faces) != sorted(setup.faces) or sorted(deal.backs) != sorted(setup.backs):
        raise IllegalAction("these are not the level's tiles")
    backs = iter(deal.backs)
    circle = tuple(
        Tile(number, face, next(backs) if face.is_cloud else None)
        for number, face in enumerate(deal.faces)
    )
    return replace(
        state, circle=circle, phase=Phase.STARTER if state.players > 1 else Phase.FIRST_TILE
    )


def _follow_die(state: Stacking, face: DieFace) -> Result:
    if face == STAR:
        return replace(state, phase=Phase.STAR), ()
    here = state.position(state.rosalie_tile.number)
    ahead = islice(cycle(enumerate(state.circle)), here + 1, None)
    return _move_rosalie(state, [*islice((at for at, tile in ahead if state.counts(tile)), face)])


def _move_rosalie(state: Stacking, positions: list[int]) -> Result:
    moved = RosalieMoved(tuple(state.circle[position].number for position in positions))
    state = replace(state, rosalie=positions[-1])
    face = state.rosalie_tile.face
    if state.is_empty(face):
        return _after(moved, _after(SupplyEmpty(face), _next_player(state)))
    return replace(state, phase=Phase.CRYSTAL if face is Face.CRYSTAL else Phase.STACK), (moved,)


def _check_in_reach(*poses: ExactPose) -> None:
    """Only a damaged log has poses that the physics and the screen could not take."""
    if any(abs(part) > _FURTHEST for pose in poses for part in pose):
        raise IllegalAction("a piece is off the table")


def _land(state: Stacking, piece: str, landing: Landing) -> Result:
    before = {piece, *(other.name for other in state.standing)}
    gone = {*landing.fallen, ROSALIE} & before if landing.fallen else set()
    if sorted(other.name for other in landing.standing) != sorted(before - gone):
        raise IllegalAction("the landing loses or gains a piece")
    state = replace(
        state, standing=landing.standing, last_placed=piece, placements=state.placements + 1
    )
    if landing.fallen:
        return _after(PiecesFell(landing.fallen), _after_a_fall(state))
    return _end(state, WON) if piece == ROSALIE else _after_building(state)


def _after_building(state: Stacking) -> Result:
    if state.castle_is_full and state.setup.stack_rosalie:
        return replace(state, phase=Phase.ROSALIE), ()
    return _next_player(state)


def _after_a_fall(state: Stacking) -> Result:
    state = replace(state, falls=state.falls + 1)
    if state.setup.retry_falls:
        return _try_again(state)
    if any(tile.face.is_cloud for tile in state.circle):
        return replace(state, phase=Phase.TURN_TILE), ()
    return _play_on(state)


def _try_again(state: Stacking) -> Result:
    """The same player places the same kind of piece, if that is the one that came down."""
    stayed_up = any(piece.name == state.last_placed for piece in state.standing)
    still_due = state.castle_is_full if state.last_placed == ROSALIE else not stayed_up
    if still_due and state.retries < MOST_RETRIES:
        return replace(state, retries=state.retries + 1), ()
    return _play_on(state)


def _play_on(state: Stacking) -> Result:
    """Whoever rolled last has the first try with Rosalie, even after knocking a cloud off."""
    return _next_player(state) if state.last_placed == ROSALIE else _after_building(state)


def _turn_tile(state: Stacking, position: int) -> Result:
    """The tile leaves the circle. If Rosalie stood on it, she steps back."""
    assert state.rosalie is not None
    tile, hers = state.circle[position], state.rosalie
    circle = state.circle[:position] + state.circle[position + 1 :]
    rosalie = (hers - 1) % len(circle) if position <= hers else hers
    state = replace(state, circle=circle, rosalie=rosalie, turned=(*state.turned, tile))
    lost = state.storms == state.setup.storms_to_lose
    result = _after(TileTurned(tile), _end(state, LOST) if lost else _play_on(state))
    return _after(RosalieMoved((circle[rosalie].number,)), result) if position == hers else result


def _next_player(state: Stacking) -> Result:
    if state.castle_is_full and not state.setup.stack_rosalie:
        return _end(state, WON)
    seat = (state.seat + 1) % state.players
    phase = Phase.ROSALIE if state.castle_is_full else Phase.ROLL
    return replace(state, seat=seat, phase=phase, turns=state.turns + 1, retries=0), (
        TurnBegan(seat),
    )


def _end(state: Stacking, outcome: Outcome) -> Result:
    return replace(state, phase=Phase.OVER, outcome=outcome, turns=state.turns + 1), ()

"""What must hold in every game, checked at each step of seeded random play.

A new game joins with one entry in `ENTRIES`.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

import pytest
from shapely import Polygon

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.protocol import Actor, IllegalAction
from cloudcastle.game.referee.stacking import Site, exact
from cloudcastle.game.rules.smashy.state import MOUNTAIN
from cloudcastle.game.rules.stacking.moves import Place
from cloudcastle.game.rules.stacking.state import Face
from cloudcastle.game.rules.unicorn.kingdom import Treasure
from cloudcastle.game.rules.unicorn.moves import Decline
from cloudcastle.game.rules.unicorn.routes import Walker, walks
from cloudcastle.game.rules.unicorn.state import Phase
from cloudcastle.game.session.savefile import parse_save
from cloudcastle.game.table import Table, seats_for
from cloudcastle.physics.model import Pose
from support.unicorn import OPTIONS, STANDARD, UNICORN

MOST_ACTIONS = 3000


@dataclass(frozen=True)
class Entry:
    parts: Callable  # state -> everything in the box, wherever it is now
    other_secrets: Callable  # state, whim -> a state that differs only in what is hidden
    carry_out: Callable = lambda state, option, whim: option  # adds a pose or a timing
    botched: Callable = lambda state, option: ()  # ways to carry it out that must be refused
    choose: Callable = lambda table, whim: whim.choice(table.options)


def stacking_parts(state):
    assert len(set(state.hollows)) == len(state.hollows) <= state.setup.crystals
    pieces = [piece.name for piece in state.standing if piece.name != "rosalie"]
    pieces += [name for face in Face for name in state.supply(face)]
    return Counter([*pieces, *state.circle, *state.turned])


def stacking_secrets(state, whim):
    backs = [tile.back for tile in state.circle if tile.back]
    whim.shuffle(backs)
    circle = tuple(replace(tile, back=tile.back and backs.pop()) for tile in state.circle)
    return replace(state, circle=circle)


def stacking_release(state, option, whim):
    if not option.physical:
        return option
    site = Site(state)
    while True:
        x = whim.uniform(-0.3, 0.3) * site.castle.recess_width
        aim = Pose(x, 0, whim.gauss(0, 0.1), whim.random() < 0.5)
        if held := site.hovering(option.piece, aim, whim.uniform(0, 5)):
            return Place(option.piece, exact(held.pose))


def stacking_overlaps(state, option):
    if option.physical:
        site = Site(state)
        touching = site.lowered_from_above(site.outline(option.piece), Pose(0, 0))
        sunk, met = touching.moved(dy=-8), site.met_first(site.outline(option.piece), touching)
        # A piece that only grazes another's side is past it after 8 mm.
        shared = Polygon(site.piece(option.piece, sunk).points) & Polygon(met.points)
        if shared.area > 5:
            yield Place(option.piece, exact(sunk))
        for pose in (piece.pose for piece in site.standing):
            yield Place(option.piece, exact(pose))
        yield option


def smashy_parts(state):
    on_path = [tile for tile in state.path if tile]
    assert on_path == sorted(on_path)
    assert {*state.rocks, *state.face_up, *state.peeked} <= set(on_path)
    assert state.smashy in (MOUNTAIN, state.gate) or state.path[state.smashy]
    assert min(state.hp, state.shields, state.walls) >= 0
    tiles = on_path + [tile for pair in state.matched for tile in pair]
    return Counter((tile, state.kinds[tile]) for tile in tiles)


def smashy_secrets(state, whim):
    in_sight = (state.flipped, *state.face_up, *state.peeked)
    hidden = [tile for tile in state.path if tile and tile not in in_sight]
    swapped = dict(zip(hidden, whim.sample(hidden, len(hidden)), strict=True))
    kinds = tuple(state.kinds[swapped.get(tile, tile)] for tile in range(len(state.kinds)))
    return replace(state, kinds=kinds)


def unicorn_parts(state):
    alone = [space for space in state.occupied if space != state.setup.kingdom.volcano]
    assert len(set(alone)) == len(alone)
    assert all(map(tuple.__contains__, state.setup.kingdom.loops, state.trolls))
    assert Counter() < Counter(state.troll_deck) <= Counter(state.setup.troll_cards)
    for princess in state.princesses:
        assert len(set(princess.treasures)) == len(princess.treasures)
        assert len(princess.cards) <= 3 + (state.phase is Phase.DISCARD)
    hands = [card for princess in state.princesses for card in princess.cards]
    return Counter([*state.deck, *state.used, *hands])


def unicorn_press(state, option, whim):
    if not option.physical:
        return option
    return replace(option, pressed_ms=whim.randrange(3000), hand=(whim.randint(-200, 200),))


def unicorn_choice(table, whim):
    """Pure chance takes thousands of turns, so the hint makes most of the moves."""
    wanders = table.session.state.phase is not Phase.MOVE and whim.random() < 0.5
    return whim.choice(table.options) if wanders or whim.random() < 0.1 else table.hint_thought()()


ENTRIES = {
    "white-unicorn": Entry(
        unicorn_parts,
        lambda state, whim: state,  # hands are open, and the decks have no order
        unicorn_press,
        lambda state, option: [option] * option.physical,
        unicorn_choice,
    ),
    "smashy": Entry(smashy_parts, smashy_secrets),
    "stacking": Entry(stacking_parts, stacking_secrets, stacking_release, stacking_overlaps),
}


class Moment(NamedTuple):
    state: object
    save: bytes


@cache
def playthrough(name, level):
    game, entry, whim = GAMES[name], ENTRIES[name], Random(f"{name} {level}")
    players = game.players[game.levels.index(level) % len(game.players)]
    table = Table.new(game, game.level(level), seats_for([None] * players), whim.randrange(1000))
    moments = []
    for _ in range(MOST_ACTIONS):
        moments.append(Moment(table.session.state, table.save().text().encode()))
        if table.is_over:
            break
        table.act(entry.carry_out(table.session.state, entry.choose(table, whim), whim))
    return table, moments


@pytest.fixture(
    params=[(name, level) for name, game in GAMES.items() for level in game.levels], ids="-".join
)
def played(request):
    table, moments = playthrough(*request.param)
    return ENTRIES[table.game.name], table, moments


def table_in(state, like):
    table = Table(like.game, like.level, like.seats, like.session.seed)
    table.session.state = state
    return table


def test_every_game_has_joined():
    assert ENTRIES.keys() == GAMES.keys()


def test_the_game_ends_and_someone_can_act_until_then(played):
    _, table, moments = played
    assert all(table.game.rules.options(moment.state) for moment in moments[:-1])
    assert table.is_over
    assert (table.session.actor, table.options) == (Actor.NOBODY, ())


def test_pieces_and_tiles_are_conserved(played):
    entry, _, moments = played
    at_first = entry.parts(moments[0].state)
    assert all(entry.parts(moment.state) == at_first for moment in moments)


def test_every_offered_action_is_legal(played):
    entry, table, moments = played
    whim = Random(0)
    for state, _ in moments:
        options = table.game.rules.options(state)
        assert len(set(options)) == len(options)
        for option in options:
            # Physics is slow, and the playthrough itself took up one such option each time.
            if not option.physical or whim.random() < 0.2:
                table_in(state, table).act(entry.carry_out(state, option, whim))


def test_all_else_is_refused_and_changes_nothing(played):
    entry, table, moments = played
    rules = table.game.rules
    known = {step.action for step in table.session.steps}
    known.update(option for state, _ in moments for option in rules.options(state))
    for state, _ in moments:
        options, here = rules.options(state), table_in(state, table)
        wrong = [action for action in known if action.offer() not in options]
        wrong += [action for option in options for action in entry.botched(state, option)]
        for action in wrong:
            with pytest.raises(IllegalAction):
                here.act(action)
        assert (here.session.state, here.session.steps) == (state, [])


def test_a_save_reloads_to_the_same_state_at_every_step(played):
    _, table, moments = played
    for state, save in moments:
        reloaded = Table.from_save(parse_save(save))
        assert reloaded.session.state == state
    assert reloaded.session.steps == table.session.steps
    assert reloaded.save().text().encode() == save


def test_no_view_option_or_event_leaks_a_secret(played):
    entry, table, _ = played
    rules, whim = table.game.rules, Random(0)
    for step in table.session.steps:
        twin = entry.other_secrets(step.before, whim)
        assert rules.view(twin) == rules.view(step.before)
        assert rules.options(twin) == rules.options(step.before)
        if not any(event.reveals for event in step.events):
            assert rules.apply(twin, step.action)[1] == step.events


@cache
def spaces_within_reach(kingdom, start, treasures):
    reached = [start]
    for space in reached:
        reached += walks(kingdom, Walker(space, treasures), 1).keys() - reached
    return set(reached)


@pytest.mark.parametrize("switches", list(product([False, True], repeat=4)), ids=str)
def test_no_pawn_is_stranded_under_any_optional_rules(switches):
    whim, level = Random(str(switches)), UNICORN.level()
    setup = replace(STANDARD, **dict(zip(OPTIONS, switches, strict=True)))
    kingdom, players = setup.kingdom, 2 + sum(switches) % 3
    table = Table.new(UNICORN, replace(level, setup=setup), seats_for(["child"] * players), 1)
    for action in range(MOST_ACTIONS):
        state = table.session.state
        assert unicorn_parts(state) == Counter(setup.cards)
        for space in state.occupied:
            assert {*kingdom.fountains.values()} <= spaces_within_reach(kingdom, space, ())
            assert kingdom.volcano in spaces_within_reach(kingdom, space, tuple(Treasure))
        if table.is_over:
            break
        assert table.options not in ((), (Decline(),))
        for option in table.options:
            if not option.physical:
                UNICORN.rules.apply(state, option)
        # Whatever random play has led to, children can finish the game from there.
        at_random = whim.choice([option for option in table.options if not option.physical])
        table.act(at_random if action < 400 else table.bot_thought()())
    assert table.is_over

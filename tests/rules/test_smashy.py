"""Each tile, die face and ruling, on a path of ten tiles whose Gate is space 11."""

import pytest

from cloudcastle.game.protocol import Actor, ChooseStarter, IllegalAction, Roll, TurnBegan
from cloudcastle.game.rules.smashy import RULES
from cloudcastle.game.rules.smashy import moves as m
from cloudcastle.game.rules.smashy.moves import Flip, Peek, StopPeeking, TurnUp
from cloudcastle.game.rules.smashy.state import Face, Kind, Phase
from cloudcastle.game.session.log import Session
from support.smashy import Laid, path_without

GATE = 11


@pytest.mark.parametrize(
    ("kind", "damage", "pushback", "others"),
    [
        ("feather-arrow", 1, 0, {}),
        ("cumulus-cannon", 2, 0, {}),
        ("rain-bow", 3, 0, {}),
        ("cloudy", 0, 1, {}),
        ("unicorn-horn", 2, 2, {}),
        ("rainbow-tornado", 0, 3, {}),
        ("king", 3, 3, {}),
        ("queen", 3, 3, {}),
        ("freeze-wand", 1, 0, {"phase": Phase.FLIP}),
        ("glitter-guard", 1, 0, {"shields": 2, "phase": Phase.TURN_UP}),
        ("wall-of-fluff", 0, 0, {"walls": 1}),
        ("sparkle-wand", 0, 0, {"phase": Phase.PEEK}),
        ("glitter-hole", 2, 0, {"rocks": ()}),
    ],
)
def test_each_tile_has_its_power_and_no_other(kind, damage, pushback, others):
    game = Laid(Kind(kind), smashy=8, rocks=(9, 9, 10))
    assert m.Matched((1, 2), Kind(kind).partner) in game.turn(1, 2)
    expected = {"shields": 0, "walls": 0, "rocks": (9, 9, 10), "phase": Phase.ROLL} | others
    expected |= {"hp": 12 - damage, "smashy": 8 - pushback, "path": path_without(1, 2)}
    assert {name: getattr(game.state, name) for name in expected} == expected


def test_the_players_choose_who_starts_and_smashy_rolls_first():
    laid = Laid().state
    session = Session(RULES, laid.setup, 3, seed=1)
    session.draw_chance()
    assert (session.actor, len(session.options)) == (Actor.ANYONE, 3)
    assert session.play(ChooseStarter(2)) == (TurnBegan(2),)
    assert (session.actor, session.options, session.state.smashy) == (2, (Roll(),), 0)
    assert Laid(players=1).options == (Roll(),)


def test_a_miss_shows_both_tiles_and_hides_them():
    game = Laid()
    assert game.turn(3, 4) == [
        m.TileShown(3, Kind.FEATHER_ARROW, "flip"),
        m.TileShown(4, Kind.CUMULUS_CANNON, "flip"),
        m.TilesHidden((3, 4)),
        TurnBegan(1),
    ]
    assert (game.state.hp, any(RULES.view(game.state).kinds)) == (12, False)


def test_any_two_of_a_kind_match_stay_in_sight_and_earn_no_extra_turn():
    game = Laid()
    assert game.turn(1, 9)[-1] == TurnBegan(1)
    assert [tile for tile, kind in enumerate(RULES.view(game.state).kinds) if kind] == [1, 9]


def test_a_king_does_not_match_a_king():
    game = Laid(kinds=(Kind.KING, Kind.KING, Kind.QUEEN, Kind.QUEEN))
    assert m.TilesHidden((1, 2)) in game.turn(1, 2)
    assert m.TilesHidden((3, 4)) in game.turn(3, 4)


@pytest.mark.parametrize("flips", [(3, 3), (5,), (1,), (3, 4, 6), (0,), (GATE,)])
def test_the_same_a_rocked_a_matched_or_a_third_tile_cannot_be_flipped(flips):
    game = Laid(rocks=(5,), path=path_without(1, 2))
    game.roll("taunt")
    game.do(*map(Flip, flips[:-1]))
    with pytest.raises(IllegalAction):
        game.do(Flip(flips[-1]))


@pytest.mark.parametrize("steps", [1, 2, 3, 4])
def test_steps_skip_matched_tiles(steps):
    game, landings = Laid(path=path_without(1, 3)), (2, 4, 5, 6)[:steps]
    assert game.roll(steps) == [m.DieRolled(Face(str(steps))), m.Stomped(landings)]
    assert game.state.smashy == landings[-1]


def test_a_taunt_does_nothing():
    game = Laid(smashy=4)
    assert game.roll("taunt") == [m.DieRolled(Face.TAUNT)]
    assert (game.state.smashy, len(game.options)) == (4, 10)


@pytest.mark.parametrize(("start", "spaces"), [(GATE, (10, 9, 6)), (4, (3, 0)), (0, ())])
def test_pushback_skips_gaps_and_stops_at_the_mountain(start, spaces):
    game = Laid(Kind.RAINBOW_TORNADO, smashy=start, path=path_without(7, 8))
    knocks = [event.spaces for event in game.turn(1, 2) if isinstance(event, m.KnockedBack)]
    assert knocks == [spaces] * bool(spaces)
    assert game.state.smashy == (start, *spaces)[-1]


@pytest.mark.parametrize(("kind", "spaces"), [(Kind.RAIN_BOW, (3,)), (Kind.CLOUDY, (3, 2))])
def test_he_drops_off_a_matched_tile_before_any_pushback(kind, spaces):
    game = Laid(kinds=(*[Kind.FEATHER_ARROW] * 3, kind, kind, Kind.FEATHER_ARROW), smashy=5)
    assert game.turn(5, 4)[2:4] == [m.Matched((5, 4), kind), m.KnockedBack(spaces)]


def test_the_gate_is_a_step_and_one_beyond_it_loses():
    game = Laid(smashy=9)
    assert game.roll(2)[-1] == m.Stomped((10, GATE))
    game.do(Flip(3), Flip(4))
    assert game.roll(1)[1:] == [m.Breached(None, GATE)]
    assert (game.state.outcome.won, game.options) == (False, ())


@pytest.mark.parametrize(("walls", "by", "left"), [(1, "wall", (0, 2)), (0, "shield", (0, 1))])
def test_a_wall_or_else_a_shield_absorbs_a_breach(walls, by, left):
    game = Laid(smashy=10, walls=walls, shields=2, path=path_without(8, 9))
    assert game.roll(4)[1:] == [m.Stomped((GATE,)), m.Breached(by, 6)]
    assert (game.state.walls, game.state.shields) == left
    assert (game.state.smashy, game.state.phase) == (6, Phase.FLIP)


def test_with_two_tiles_left_a_breach_sends_him_to_the_mountain():
    game = Laid(smashy=GATE, walls=1, path=path_without(*range(1, 9)))
    assert m.Breached("wall", 0) in game.roll(1)


@pytest.mark.parametrize("kind", [Kind.RAIN_BOW, Kind.GLITTER_GUARD])
def test_the_last_hp_wins_at_once(kind):
    game = Laid(kind, hp=1)
    assert game.turn(1, 2)[-1] == m.Matched((1, 2), kind)
    assert (game.state.outcome.won, game.state.hp, game.options) == (True, 0, ())


@pytest.mark.parametrize(("before", "after"), [(0, 0), (2, 4), (9, 9), (GATE, GATE)])
def test_thunder_closes_the_gaps_and_everything_rides_along(before, after):
    game = Laid(path=path_without(4, 7), smashy=before, rocks=(3,), face_up=(5,))
    path = (None, None, None, 1, 2, 3, 5, 6, 8, 9, 10, None)
    assert game.roll("thunder")[1] == m.Thundered(path, after, moved=(1, 2, 3, 5, 6))
    state = game.state
    assert (state.path, state.smashy, state.rocks, state.face_up) == (path, after, (3,), (5,))


def test_rocks_stack_on_the_next_unmatched_tile_and_do_not_stop_him():
    game = Laid(smashy=3, path=path_without(4, 5), rocks=(6,))
    assert game.roll("rock")[1] == m.RockDropped(6)
    assert game.state.rocks == (6, 6)
    game.do(Flip(7), Flip(8))
    assert game.roll(2)[1] == m.Stomped((6, 7))


@pytest.mark.parametrize("space", [8, GATE])
def test_a_rock_with_no_tile_ahead_does_nothing(space):
    game = Laid(smashy=space, path=path_without(9, 10))
    assert (game.roll("rock")[1], game.state.rocks) == (m.RockDropped(None), ())


def test_the_turn_passes_with_fewer_than_two_tiles_to_flip():
    game = Laid(rocks=(3, *range(3, 11)))
    assert m.TurnPassed() not in game.turn(1, 2)
    assert game.roll("taunt")[1:] == [m.TurnPassed(), TurnBegan(0)]
    assert Laid(rocks=tuple(range(3, 11))).roll("rock")[2] == m.TurnPassed()


def test_the_guards_tile_stays_up_until_matched_and_counts_as_a_flip():
    game = Laid(Kind.GLITTER_GUARD, rocks=(9, 10))
    game.turn(1, 2)
    assert game.options == tuple(map(TurnUp, range(3, 9)))
    assert game.do(TurnUp(3)) == [m.TileShown(3, Kind.FEATHER_ARROW, "guard"), TurnBegan(1)]
    assert game.turn(3, 4)[2] == m.TilesHidden((4,))
    assert RULES.view(game.state).kinds[3] is Kind.FEATHER_ARROW
    game.turn(5, 3)
    assert (game.state.face_up, game.state.shields) == ((), 2)


@pytest.mark.parametrize(
    ("kind", "others"), [(Kind.GLITTER_GUARD, "rocks"), (Kind.SPARKLE_WAND, "face_up")]
)
def test_a_power_with_no_tile_to_choose_ends_the_turn(kind, others):
    assert Laid(kind, **{others: tuple(range(3, 11))}).turn(1, 2)[-1] == TurnBegan(1)


def test_each_freeze_skips_one_roll():
    game = Laid(kinds=(Kind.FREEZE_WAND,) * 4 + (Kind.CLOUDY, Kind.RAIN_BOW) * 2)
    assert game.turn(1, 2)[-2:] == [TurnBegan(1), m.Thawed()]
    assert game.do(Flip(3), Flip(4))[-2:] == [TurnBegan(0), m.Thawed()]
    game.do(Flip(5), Flip(6))
    assert game.options == (Roll(),)


def test_the_wand_shows_four_tiles_even_under_rocks_and_then_hides_them():
    game = Laid(Kind.SPARKLE_WAND, rocks=(3,), face_up=(10,))
    game.turn(1, 2)
    assert game.options == (*map(Peek, range(3, 10)), StopPeeking())
    game.do(Peek(3), Peek(4), Peek(5))
    assert Peek(3) not in game.options
    assert all(RULES.view(game.state).kinds[3:6])
    assert game.do(Peek(6))[1:] == [m.TilesHidden((3, 4, 5, 6)), TurnBegan(1)]
    assert not any(RULES.view(game.state).kinds[3:10])
    assert game.state.path == path_without(1, 2)


def test_peeking_may_stop_early():
    game = Laid(Kind.SPARKLE_WAND)
    game.turn(1, 2)
    assert game.do(Peek(3), StopPeeking())[1:] == [m.TilesHidden((3,)), TurnBegan(1)]


def test_a_log_cannot_deal_other_tiles():
    with pytest.raises(IllegalAction, match="not the level's tiles"):
        Session(RULES, Laid().state.setup, 1, 0).restore(m.Deal((Kind.RAIN_BOW,) * 10))

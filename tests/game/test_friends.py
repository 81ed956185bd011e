"""Sky friends in levels, in the figures of a game, and in its save."""

from pathlib import Path

import pytest

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.levels.friends import arrival_of
from cloudcastle.game.referee.heights import friends_heights_mm
from cloudcastle.game.referee.stacking import Site
from cloudcastle.game.rules.stacking.friends import FRIENDS
from cloudcastle.game.rules.stacking.state import Face
from cloudcastle.game.session.savefile import parse_save
from cloudcastle.game.table import Table
from cloudcastle.physics import InputError, check_stack, load_stack
from cloudcastle.physics.files.outlines import named_castles, named_piece
from support.tower import BLOCK, PLINTH, box, next_placement, tower_table

GAME = GAMES["stacking"]
STORED = Path(__file__).parents[1] / "stored" / "format-3" / "saves" / "stacking-friends.json"


def test_each_friend_stands_in_for_one_cloud_on_top_of_a_pile():
    friends = ["hippo", box(40, 30), "Crab"]
    view = tower_table(friends=friends).view
    assert view.supply(Face.WHITE_CLOUD)[5:] == ["white-cloud-6", "crab", "hippo"]
    assert view.supply(Face.BLUE_CLOUD) == ["blue-cloud-1", "drawing-2"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"friends": ["hipo"]}, "hippo"),
        ({"friends": ["crab", "crab"]}, "invited twice"),
        ({"friends": FRIENDS[:4]}, "3"),
        ({"friends": "crab"}, "list"),
        ({"friends": [{"outline": [[0, 0], [1, 0], [0, 1]]}]}, "3 mm thick"),
        ({"friends": ["crab"], "pieces": {"white_cloud": 0, "blue_cloud": 0, "unicorn": 1}}, "0"),
    ],
)
def test_a_bad_invitation_is_refused_with_its_cause(changes, cause):
    with pytest.raises(InputError, match=f"friends.*{cause}"):
        tower_table(**changes)


def test_the_figures_count_the_greatest_height_and_the_heights_that_it_reached():
    table = tower_table()
    heights = friends_heights_mm(table.level.setup)
    for blocks in range(8):
        stats, top_mm = table.summary()["stats"], PLINTH + blocks * BLOCK
        assert stats["top_mm"] == pytest.approx(top_mm, abs=1)
        assert stats["friends"] == sum(height < top_mm for height in heights)
        next_placement(table, x_mm=45 * (blocks == 7))
    assert (table.view.falls, table.summary()["stats"]["friends"]) == (1, 3)


@pytest.mark.parametrize("castle", named_castles())
def test_the_three_heights_rise_above_the_roof(castle):
    heights = friends_heights_mm(GAME.amended(GAME.level(), {"castle": castle}).setup)
    roof = max(y for _, y in named_castles()[castle].corners)
    assert roof < heights[0] < heights[1] < heights[2]


@pytest.mark.parametrize("friend", FRIENDS)
def test_a_friend_arrives_as_itself(friend):
    (shown,) = (piece for piece in arrival_of(friend).pieces if piece.name == friend)
    assert shown == named_piece(friend).at(shown.pose)


def test_a_stored_game_with_friends_opens_and_the_tester_sees_the_same_pieces():
    table = Table.from_save(parse_save(STORED.read_bytes()))
    in_game = {piece.name: piece for piece in Site(table.view).standing}
    stack = load_stack(STORED)
    assert (
        set(in_game) == {piece.name for piece in stack.pieces} >= {"octopus", "hippo", "drawing-3"}
    )
    for piece in stack.pieces:
        own = in_game[piece.name]
        assert (piece.mass_g, piece.friction) == (pytest.approx(own.mass_g), own.friction)
    assert check_stack(stack, trials=0).verdict == "stands"

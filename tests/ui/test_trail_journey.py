"""The trail remembers her, and what she wins on it goes into her book."""

import math

import pytest

from cloudcastle.game.puzzles import TRAIL, Attempt, Placement, load_puzzle
from cloudcastle.game.puzzles.journey import journey, land_of
from cloudcastle.game.userdata.photos import read_photos
from cloudcastle.game.userdata.wins import Wins
from cloudcastle.physics.model import Pose
from support import puzzle_player
from support.devices import Mouse
from support.window import Window


def test_the_trail_opens_where_she_left_off_in_an_earlier_run(window):
    puzzle_player.open_puzzle(window, "birthday-cake")
    window.close()
    later = Window((960, 600))
    puzzle_player.open_trail(later)
    assert [cue.key for cue in later.cues] == [("stone", "birthday-cake")]
    later.pick(("player", "fox"))
    assert [cue.key for cue in later.cues] == [("stone", TRAIL[0])]
    later.close()


def test_a_puzzle_is_played_in_the_land_of_its_page():
    assert [land_of(name) for name in (TRAIL[0], TRAIL[6], TRAIL[-1], "own-1")] == [
        "meadow",
        "forest",
        "sky",
        "garden",
    ]


def test_a_first_solution_gets_one_photo_and_a_finished_page_its_sticker(window, home):
    last, *others = journey()[0].puzzles
    window.stage.progress.add_solved("bunny", *others)
    for prizes in (2, 0):
        puzzle_player.open_puzzle(window, last)
        puzzle_player.solve(window, Mouse(window))
        assert window.scene.prizes.count == prizes
        window.stage.keeper.flush()
        assert [photo.builders for photo in read_photos(home)] == [("bunny",)]
        if prizes:
            solved = window.scene
            for key in ("album", "back"):
                window.pick(key)
            assert window.scene is solved


@pytest.mark.parametrize(
    ("layers", "turned"), [(("small", "middle", "large"), 0), (("large", "middle", "small"), 180)]
)
def test_an_upside_down_cake_that_touches_the_star_is_not_the_cake(layers, turned):
    plan = [Placement(name, Pose(0, 0, math.radians(turned))) for name in layers]
    cake = Attempt.start(load_puzzle("birthday-cake"))
    cake = cake.played([*plan, Placement("foal", Pose(0, 0))])
    assert (cake.meets_the_goal, cake.solved) == (True, False)
    assert cake.strays


def test_a_friend_is_in_her_book_and_the_lab_and_brings_its_puzzle(window):
    window.stage.wins.add(Wins(stickers={"bunny": ("friend/hippo",)}))
    window.pick("lab")
    assert [("toy", name) in window.targets for name in ("hippo", "chick")] == [True, False]
    window.stage.go("album", player="bunny")
    window.pick(("friend", "hippo"))
    window.until(lambda: ("piece", "hippo") in window.targets)
    window.stage.go("album", player="fox")
    window.pick(("chapter", "friends"))
    window.pick(("friend", "hippo"))
    assert ("level", "standard") in window.targets


def test_a_parent_can_open_all_friends_and_close_them_again(window):
    stage = window.stage
    stage.wins.add(Wins(stickers={"owl": ("friend/crab",)}))
    stage.settings_store.change("all_friends", True)
    assert len(stage.friends_of("fox")) == 12
    stage.settings_store.change("all_friends", False)
    assert (stage.friends_of("fox"), stage.friends_of("fox", "owl")) == ([], ["crab"])

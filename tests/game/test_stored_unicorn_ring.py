"""The White Unicorn's files of format 3. Every release must open them: never edit one."""

from pathlib import Path

from cloudcastle.game.table import seats_for
from cloudcastle.game.userdata.saves import open_save
from support.unicorn import UNICORN

STORED = Path(__file__).parents[1] / "stored"


def test_a_guided_game_on_one_ring_opens_whole():
    view = open_save(STORED / "format-3" / "saves" / "white-unicorn-ring.json").view
    assert (view.turns, view.trolls, view.setup.guided) == (10, ("gem-fountain",), True)
    assert view.occupied == ("toll-disc", "northeast-start")


def test_its_level_opens_whole():
    level = UNICORN.level(str(STORED / "format-3" / "levels" / "white-unicorn.yaml"))
    loops = level.setup.kingdom.loops
    assert (level.name, level.setup.guided, list(map(len, loops))) == ("Our ring", True, [16])


def test_unfinished_games_of_the_first_release_and_this_one_can_be_played_out():
    for name in ("format-1/saves/white-unicorn-unfinished", "format-3/saves/white-unicorn-ring"):
        table = open_save(STORED / f"{name}.json")
        table.seats = seats_for(["child", "child"])
        table.play_out()
        assert table.summary()["reason"] == "unicorn-freed"

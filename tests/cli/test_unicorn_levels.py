"""White Unicorn boards that must be refused, and levels that extend another."""

from dataclasses import replace
from pathlib import Path

import pytest

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.levels.level_file import built_in_text
from support.unicorn import OPTIONS, STANDARD, UNICORN


def written(text):
    Path("mine.yaml").write_text(text, encoding="utf-8")
    return "mine.yaml"


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (" northeast-fountain,", "", "'northeast-fountain' cannot be reached"),
        (", volcano]", "]", "inner[10]: 'slope-2' is a dead end"),
        ("slope-2, volcano]", "volcano, slope-2]", "'slope-2' is a dead end"),
        (" northeast-star,", " northeast-stra,", "loop is broken: unknown space 'northeast-stra'"),
        (" northeast-star,", " northwest-star,", "broken: it comes to 'northwest-star' twice"),
        ("east-tunnel, southeast-inner", "southeast-inner", "misses the tunnel 'east-tunnel'"),
        (" northeast-star,", " northeast-star, moat-1,", "'moat-1' belongs to the inner path"),
        (" southeast-star,", " southeast-star, northeast-star,", "'northeast-star' is in both"),
        ("[toll-disc, moat-1,", "[moat-1, toll-disc,", "'moat-1' is out of place"),
        ("fountain, treasure: gem", "fountain", "spaces.southeast-fountain.treasure: every"),
        ("fountain, treasure: gem", "star, treasure: gem", "1 gem fountain, but has none"),
        ("kind: dragon", "kind: dragoon", "spaces.dragon.kind: unknown kind 'dragoon'"),
        ("[-104, 10]", "[-190, 10]", "'moat-1' is less than 40 from 'toll-disc'"),
        ("[-104, 10]", "[-104, 900]", "spaces.moat-1.at[2]: must be less than or equal to 340"),
        ("[0, 1, 2,", "[1, 2,", "die: needs a 0"),
        ("2, 3, 4, 5]", "2, 3, 4]", "winning_faces[3]: the die has no 5"),
        ("[unicorn, blank]", "[blank]", "coin: needs a unicorn side"),
    ],
)
def test_a_bad_board_is_refused_by_line_and_name(cloudcastle, right, wrong, message):
    file = written(built_in_text(UNICORN.name, "standard").replace(right, wrong, 1))
    complaint = cloudcastle("levels", "check", file).complaint()
    assert "mine.yaml, line " in complaint
    assert message in complaint


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("east-bend: {", "east-bend: {kind: tunnel, ", "needs 0 of kind tunnel"),
        ("east-bend: {", "east-bend: {kind: approach, ", "needs 1 of kind approach"),
    ],
)
def test_a_single_ring_has_no_tunnel_and_one_approach(cloudcastle, right, wrong, message):
    file = written(built_in_text(UNICORN.name, "first-game").replace(right, wrong, 1))
    assert message in cloudcastle("levels", "check", file).complaint()


@pytest.mark.parametrize("version", ["", "format: 1", "format: 2"])
def test_an_older_level_that_changes_the_first_games_map_keeps_the_large_one(cloudcastle, version):
    text = f"{version}\nextends: first-game\nSpaces: {{moat-1: {{at: [-100, 12]}}}}"
    setup = UNICORN.level(written(text)).setup
    assert (setup.kingdom.named["moat-1"].at, setup.kingdom.loops) == (
        (-100, 12),
        STANDARD.kingdom.loops,
    )
    assert (setup.stop_early, setup.tasks, setup.die) == (True, "dice", (0, 1, 3, 4, 5, 5))


def test_all_options_is_standard_with_the_four_switches_on():
    assert UNICORN.level("all-options").setup == replace(STANDARD, **dict.fromkeys(OPTIONS, True))


def test_extending_merges_mappings_replaces_lists_and_keeps_no_name(cloudcastle):
    text = "Extends: all-options\ncards: {Roll-Again: 1}\ncoin: [unicorn]\nflying: no\n"
    level, base = UNICORN.level(written(text)), UNICORN.level("all-options").content
    cards = base["cards"] | {"roll_again": 1}
    changes = {"name": "mine", "cards": cards, "coin": ["unicorn"], "flying": False}
    assert level.content == base | changes


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_level_of_any_game_can_extend(cloudcastle, game):
    assert game.level(written("extends: first-game")).setup == game.level("first-game").setup


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: standrd", "line 2, extends: unknown level 'standrd'; did you mean 'standard'?"),
        ("extends:", "line 2, extends: unknown level"),
        ("extends: standard\ncards:\n  safe: lots", "line 4, cards.safe: must be a whole number"),
        ("extends: standard\ndie: [0, 1]", "mine.yaml, winning_faces[1]: the die has no 3"),
        ("extends: standard\nflying: yes\nFlying: no", "'flying' is given twice"),
    ],
)
def test_an_error_points_only_at_lines_of_the_file_itself(cloudcastle, text, message):
    file = written(f"game: white-unicorn\n{text}")
    assert message in cloudcastle("levels", "check", file).complaint()

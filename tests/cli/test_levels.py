"""Level files as people write them, well or badly."""

import json
from pathlib import Path

import pytest

from cloudcastle.game.catalog import GAMES

STACKING = GAMES["stacking"]
STANDARD = """\
format: 1
game: stacking
tiles: {white_cloud: 4, blue_cloud: 4, unicorn: 3, crystal: 5}
backs: {storm: 4, sun: 4}
die: [1, 1, 2, 2, 3, star]
pieces:
  white_cloud: 5
  blue_cloud: 5
  unicorn: 4
crystals: 10
storms_to_lose: 3
stack_rosalie: true
castle: cloud-castle
hand: free
"""


def written(content):
    Path("mine.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return "mine.yaml"


def test_the_four_stacking_levels_are_listed(cloudcastle):
    rows = [line.split() for line in cloudcastle("levels", "list").out.splitlines()]
    listed = [level for game, level in rows if game == "stacking"]
    assert listed == ["first-game", "easy", "standard", "hard"]


@pytest.mark.parametrize(("game", "name"), [(g, name) for g in GAMES for name in GAMES[g].levels])
def test_a_shown_level_passes_the_check_and_is_the_same_level(cloudcastle, game, name):
    file = written(cloudcastle("levels", "show", game, name).out)
    assert cloudcastle("levels", "check", file).status == 0
    assert GAMES[game].level(file) == GAMES[game].level(name)


SPELLINGS = {
    "plain": STANDARD,
    "notepad": STANDARD.replace("\n", "\r\n").encode("utf-8-sig"),
    "powershell": STANDARD.encode("utf-16"),
    "latin-1": ("# für Zoë\n" + STANDARD).encode("cp1252"),
    "pasted from a web page": STANDARD.replace(" ", "\N{NO-BREAK SPACE}"),
    "capitals": STANDARD.upper(),
    "hyphens": STANDARD.replace("_", "-"),
    "yes": STANDARD.replace("true", "yes"),
    "leading zeros": STANDARD.replace("10", "010").replace("[1,", "[01,"),
    "whole decimals": STANDARD.replace("10", "10.0").replace("[1,", "[1.0,"),
    "quoted": STANDARD.replace("10", '"10"'),
    "json": json.dumps(dict(STACKING.level("standard").content), indent="\t"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_other_spellings_give_the_same_level(cloudcastle, spelling):
    assert STACKING.level(written(SPELLINGS[spelling])).setup == STACKING.level("standard").setup


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("format: 1", "format: 4", "line 1, format: this version of Cloudcastle reads format 3"),
        ("game: stacking", "game: chess", "line 2, game: "),
        ("unicorn: 3", "unicorn: 0", "line 3, tiles.unicorn: with no unicorn tile"),
        ("crystal: 5", "crystal: 15", "line 3, tiles: the circle has room for 20"),
        ("sun: 4", "sun: 3", "line 4, backs: 8 cloud tiles need 8 backs, not 7"),
        ("3, star", "3, moon", "line 5, die[6]: a face is 1, 2, 3 or star, not 'moon'"),
        ("1, 1, 2, 2, 3, star", "", "line 5, die: has 0 entries"),
        ("1, 1, 2, 2, 3, star", "2, 2", "line 5, die: Rosalie could miss some tiles"),
        ("  blue_cloud: 5", "\tblue_cloud: 5", "not tabs"),
        ("unicorn: 4", "unicorn: 5", "line 9, pieces.unicorn: must be less than or equal to 4"),
        ("crystals: 10", "crystal: 10", "line 10, crystal: unknown key 'crystal'; did you mean"),
        ("crystals: 10", "crystals: ten", "line 10, crystals: must be a whole number, not 'ten'"),
        ("crystals: 10", "crystals: 2.5", "line 10, crystals: must be a whole number"),
        ("crystals: 10", "crystals: .nan", "line 10, crystals: must be a finite number"),
        ("crystals: 10", "crystals: -1", "line 10, crystals: must be greater than or equal to 1"),
        ("crystals: 10\n", "", "crystals: is missing"),
        ("lose: 3", "lose: 5", "line 11, storms_to_lose: there are only 4 storms"),
        ("lose: 3", "lose:", "line 11, storms_to_lose: has no value"),
        ("true", "maybe", "line 12, stack_rosalie: must be true or false"),
        ("cloud-castle", "fort", "line 13, castle: unknown castle 'fort'"),
        ("cloud-castle", "", "line 13, castle: has no value"),
        ("free", "wobbly", "line 14, hand: unknown hand 'wobbly'; did you mean 'wobble'?"),
        ("free", "free\nhand: gentle", "line 15: 'hand' is already on line 14"),
        ("star]", "star", "is not valid YAML"),
        (STANDARD, "", "is empty"),
        (STANDARD, "- a list", "must be lines of `key: value`"),
        (STANDARD, "[" * 1000, "nested more than"),
        (STANDARD, "\x89PNG\r\n\x1a\n\0\0", "is not a text file"),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_a_bad_level_gets_one_message_with_file_place_and_cause(cloudcastle, right, wrong, message):
    file = written(STANDARD.replace(right, wrong))
    for command in ("levels check", "simulate stacking --level", "play stacking --level"):
        complaint = cloudcastle(*command.split(), file).complaint()
        assert complaint.startswith("cloudcastle: mine.yaml")
        assert message in complaint


def test_one_bad_file_does_not_stop_the_others(cloudcastle):
    result = cloudcastle("levels", "check", "absent.yaml", written(STANDARD))
    assert result.status == 2
    assert "absent.yaml" in result.err
    assert "mine.yaml" in result.out

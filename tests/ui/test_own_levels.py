"""Castles by picture, the family's own levels, and photos."""

import pygame
import pytest

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.ui.scenes.parents.corner import ParentsScene
from cloudcastle.physics.files.outlines import named_castles
from support.family_copy import make_the_winning_move


def write_level(home, name, text):
    path = home / "levels" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("index", range(len(named_castles())))
def test_a_castle_is_picked_by_its_picture_and_outlasts_a_change_of_level(window, index):
    for key in ("stacking", "castle", ("castle", index), ("level", "hard"), "play"):
        window.pick(key)
    setup = window.scene.table.level.setup
    assert (window.scene.table.level.content["castle"], setup.storms_to_lose) == (
        [*named_castles()][index],
        2,
    )


@pytest.mark.parametrize(
    ("game", "change", "field", "value"),
    [
        ("stacking", "crystals: 3", "crystals", 3),
        ("smashy", "hp: 4", "hp", 4),
        ("white-unicorn", "flying: true", "flying", True),
    ],
)
def test_an_own_level_is_on_the_menu_and_its_save_outlives_its_file(
    window, home, game, change, field, value
):
    base = GAMES[game].default_level
    path = write_level(home, "Mia's é.yaml", f"game: {game}\nextends: {base}\n{change}\n")
    for key in (game, "next-page", ("level", "levels/Mia's é.yaml"), "play"):
        window.pick(key)
    window.until(lambda: window.cues)
    window.pick(window.cues[0].key)
    path.unlink()
    window.stage.go_home()
    window.pick((game, "continue"))
    assert getattr(window.scene.table.level.setup, field) == value


def test_broken_files_stop_nothing_and_the_parents_corner_says_what_is_wrong(window, home):
    write_level(home, "typo.yaml", "game: smashy\nextends: easy\nhpp: 4\n")
    write_level(home, "noise.yaml", "\0\1\2")
    write_level(home, "riddle.yaml", "game: puzzle\n")
    write_level(home, "._hidden.yaml", "\0")
    window.start_from_the_menu("smashy", "easy")
    window.show(ParentsScene(window.stage))
    window.pick(("page", "files"))

    faults = window.scene.page.faults
    assert len(faults) == 3
    assert any("typo.yaml, line 3" in fault and "did you mean 'hp'" in fault for fault in faults)


@pytest.mark.painted
def test_a_finished_castle_is_photographed_once_and_is_then_in_the_album(window, home):
    make_the_winning_move(window)
    window.until(lambda: window.scene.board.party)
    window.pick("home")  # before the photo has taken itself
    window.stage.keeper.flush()
    (path,) = (home / "photos").iterdir()
    (home / "photos" / "broken.png").write_bytes(b"no picture")

    window.pick("album")
    window.pick(path)
    window.until(lambda: not window.scene.moving)
    window.frame()
    photo, screen = pygame.image.load(path), window.screen
    in_album = pygame.transform.average_color(screen, (330, 200, 300, 300))
    assert tuple(in_album)[:3] == pytest.approx(
        tuple(pygame.transform.average_color(photo))[:3], abs=25
    )
    window.pick("back")
    assert home / "photos" / "broken.png" in window.targets

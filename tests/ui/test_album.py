"""Each child's book, and what fills it."""

import shutil
import webbrowser
from dataclasses import replace
from datetime import date
from pathlib import Path

import pygame
import pytest

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.puzzles.journey import journey
from cloudcastle.game.table import CHARACTERS, Table, seats_for
from cloudcastle.game.ui.render.surfaces import opaque
from cloudcastle.game.ui.routes import SCREENS
from cloudcastle.game.ui.scenes.album.stickers import Sticker
from cloudcastle.game.ui.scenes.parents.corner import ParentsScene
from cloudcastle.game.ui.scenes.play.live import LiveScene
from cloudcastle.game.userdata.photos import Photo, new_photo_path, read_photos
from cloudcastle.game.userdata.wins import Wins, WinsStore, prize_of
from support.devices import Gamepad, Keyboard, Mouse, Touch
from support.kept import opened, read_store
from support.window import Window

STORED = Path(__file__).parents[1] / "stored"


def items(window, kind):
    every = (item for chapter in window.scene.chapters for item in chapter.items)
    return [item for item in every if isinstance(item, kind)]


def won(window, player):
    window.pick(("player", player))
    return {sticker.key for sticker in items(window, Sticker) if sticker.won}


def photographed(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(opaque((40, 30), "red"), path)
    return path


def test_a_win_gives_its_stickers_at_once_to_people_and_not_to_bots(window, home):
    game = GAMES["smashy"]
    table = Table.new(game, game.level("first-game"), seats_for(["child"] * 2), seed=1)
    while not table.is_over:
        before, action = table.save(), table.bot_thought()()
        table.act(action)
    assert table.summary()["won"]
    before = replace(before, seats=seats_for([None, "child"]))
    window.show(LiveScene(window.stage, Table.from_save(before), SCREENS["smashy"]))
    if not window.scene.table.mover.bot:
        window.scene.send(action)
    window.until(lambda: window.scene.table.is_over, dt=0.5)
    window.stage.keeper.flush()
    assert read_store(WinsStore, home)[0].stickers == {"bunny": ("smashy", "smashy/first-game")}


@pytest.mark.parametrize(
    ("outcome", "winners"),
    [
        ({"won": True, "winner": 1}, ["fox"]),
        ({"won": True}, ["bunny", "fox"]),
        ({"won": False}, []),
    ],
)
def test_only_winners_get_the_game_the_level_and_the_castle(outcome, winners):
    game = GAMES["stacking"]
    level = game.amended(game.level("easy"), {"castle": "spire"})
    save = Table.new(game, level, seats_for([None, None])).save()
    save.snapshot["outcome"] = outcome
    stickers = "stacking", "stacking/easy", "castle/spire"
    assert prize_of(save).wins.stickers == dict.fromkeys(winners, stickers)


def test_the_last_releases_wins_drawings_and_photos_are_in_the_book(home):
    shutil.copytree(STORED / "format-1", home)
    (home / "settings.json").unlink()
    photo = photographed(home / "photos" / "castle-20240301-101500-0a1b.png")
    window = Window()
    try:
        window.pick("album")
        assert won(window, "fox") == {"smashy", "smashy/medium"}
        assert items(window, Photo) == [Photo(photo, date(2024, 3, 1))]
        window.pick(("chapter", "drawings"))
        assert {("drawing", f"drawing-{number}.yaml") for number in (1, 2)} <= set(window.targets)
    finally:
        window.close()


def test_each_child_has_her_own_photos_and_pages_of_the_trail(window, home):
    path = photographed(new_photo_path(home, 211.6, ["fox", "owl"]))
    first, second, *_ = journey()
    window.stage.progress.add_solved("owl", *first.puzzles, *second.puzzles[1:])
    window.pick("album")
    assert (won(window, "bunny"), items(window, Photo)) == (set(), [])
    assert won(window, "owl") == {"trail/meadow"}
    assert items(window, Photo) == [Photo(path, date.today(), 212, ("fox", "owl"))]
    assert any("21 cm" in words for words in window.app.canvas.written)


@pytest.mark.parametrize(
    "name", ["ours", "castle-20240301-101500-0a1b-copy", "castle-99999999-101500-0a1b"]
)
def test_a_renamed_photo_is_in_every_book(home, name):
    photographed(home / "photos" / f"{name}.png")
    assert [photo.belongs_to("owl", CHARACTERS) for photo in read_photos(home)] == [True]


@pytest.mark.parametrize("driver", [Mouse, Touch, Keyboard, Gamepad])
def test_an_empty_place_leads_to_where_it_is_won(window, driver):
    device = driver(window)
    for key in ("album", ("player", "frog"), ("chapter", "stacking"), ("sticker", "castle/spire")):
        device.pick(key)
    device.pick("play")
    table = window.scene.table
    assert (table.seats[0].character, table.level.content["castle"]) == ("frog", "spire")


def test_a_page_of_the_trail_leads_there(window):
    for key in ("album", ("player", "frog"), ("chapter", "puzzles"), ("sticker", "trail/seaside")):
        window.pick(key)
    assert window.scene.walker.player == "frog"
    assert ("stone", journey()[2].puzzles[0]) in window.targets


def test_the_castle_picker_marks_what_the_players_have_won(window):
    window.stage.wins.add(Wins(stickers={"fox": ("castle/spire",), "owl": ("castle/slope",)}))
    for key in ("stacking", "castle"):
        window.pick(key)
    marked = {one.label: one.winners for one in window.scene.exhibits if one.winners}
    assert marked == {"ground.spire": ["fox"]}


def test_the_record_only_rises_and_two_copies_keep_each_others_wins(window, home):
    with opened(WinsStore, home) as theirs:
        theirs.add(Wins(stickers={"owl": ("smashy",)}))
    for mm, record in ((120, 120), (90, 120), (150, 150)):
        window.stage.wins.add(Wins(record_mm=mm))
        assert window.stage.wins.record_mm == record
    window.stage.keeper.flush()
    assert read_store(WinsStore, home)[0] == Wins(stickers={"owl": ("smashy",)}, record_mm=150)


def test_a_parent_finds_the_folder_and_deletes_a_photo(window, home, monkeypatch):
    kept, unwanted = (photographed(new_photo_path(home, mm)) for mm in (100, 200))
    monkeypatch.setattr(webbrowser, "open", (opened := []).append)
    window.show(ParentsScene(window.stage))
    for key in (("page", "photos"), "folder", unwanted, "delete"):
        window.pick(key)
    window.until(lambda: opened)
    assert opened == [kept.parent.as_uri()]
    assert [photo.path for photo in read_photos(home)] == [kept]
    assert unwanted not in window.targets


def test_clicking_on_where_back_was_never_quits(window):
    window.pick("stacking")
    back = window.targets["back"].area
    for place in (back.center, back.move(-1, 0).midright) * 2:
        window.wait(0.5)
        window.click(place)
    assert window.stage.running


def test_one_solved_puzzle_shows_on_the_sticker_of_its_page(window):
    window.stage.progress.add_solved("bunny", journey()[0].puzzles[1])
    window.stage.keeper.flush()
    window.pick("album")
    assert ("sticker", "trail/meadow") in window.targets
    (sticker,) = (sticker for sticker in items(window, Sticker) if any(sticker.steps))
    assert sticker.steps == (False, True, False, False, False, False)
    assert not sticker.won

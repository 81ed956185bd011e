"""Files as the first release wrote them. Every release must open them: never edit one."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.protocol import Hand, Seat, Tasks
from cloudcastle.game.puzzles import load_puzzle
from cloudcastle.game.puzzles.model import Star
from cloudcastle.game.runs.replay import Replay
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.userdata.own_levels import own_levels
from cloudcastle.game.userdata.progress import ProgressStore
from cloudcastle.game.userdata.saves import open_save
from cloudcastle.game.userdata.settings import Bedtime, SettingsStore
from cloudcastle.physics import InputError, load_stack
from support.kept import find_last_game, left_behind, opened, read_drawings, read_store

STORED = Path(__file__).parents[1] / "stored" / "format-1"

ZOE = Seat("fox", None, Hand.GENTLE, "Zoë", Tasks.HARD_SKILL)
YELLOW_PIECE = ((-30, 0), (30, 0), (26, 22), (-26, 22))
GREEN_CASTLE = ((-110, 0), (110, 0), (110, 50), (0, 44), (-110, 50))

SAVES = {  # actions, turns, how it ended, and some of its figures
    "stacking-unfinished": (25, 6, "unfinished", {"placements": 4, "crystals": 2, "unicorns": 2}),
    "stacking-finished": (91, 27, "thunderstorms", {"placements": 17, "falls": 4, "storms": 3}),
    "smashy-unfinished": (30, 6, "unfinished", {"matches": 2, "hp": 12}),
    "smashy-finished": (94, 22, "smashy-beaten", {"matches": 10, "hp": 0}),
    "white-unicorn-unfinished": (90, 21, "unfinished", {"cards_drawn": 3, "dragon_paid": 0}),
    "white-unicorn-finished": (339, 88, "unicorn-freed", {"cards_drawn": 8, "dragon_paid": 1}),
}


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(STORED, home)


def edit(path, change):
    content = json.loads(path.read_bytes())
    change(content)
    path.write_text(json.dumps(content))
    return path


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_whole(home, name):
    table = open_save(home / "saves" / f"{name}.json")
    (*expected, stats), summary = SAVES[name], table.summary()
    assert [len(table.session.steps), summary["turns"], summary["reason"]] == expected
    assert stats.items() <= summary["stats"].items()
    assert (table.seats[0], table.seats[1].character) == (ZOE, "owl")


def test_cloud_stacking_continues_with_its_drawings_and_its_stack(home):
    state = find_last_game(home, "stacking").unfinished[0].session.state
    assert (state.phase, state.rosalie, state.hollows) == ("crystal", 15, (4, 0))
    assert (state.standing[2].name, state.standing[2].pose[:3]) == (
        "stardust",
        (83162, 95510, -1229781),
    )
    assert state.setup.castle.corners == GREEN_CASTLE
    assert state.setup.piece("blue-cloud-5").drawn.corners == YELLOW_PIECE


def test_smashy_continues_under_the_sparkle_wand(home):
    state = find_last_game(home, "smashy").unfinished[0].session.state
    assert (state.phase, state.smashy, state.matched) == ("peek", 10, ((9, 8), (36, 22)))


def test_the_white_unicorn_continues_with_its_skill_tasks(home):
    session = find_last_game(home, "white-unicorn").unfinished[0].session
    tries = [step.action for step in session.steps if step.action.physical]
    assert (tries[1].task, tries[1].pressed_ms, tries[1].won) == ("gem", 2480, False)
    zoe = session.state.princesses[0]
    assert (zoe.space, zoe.treasures) == ("southwest-inner-unicorn", ("gem", "fireball", "wings"))


def test_a_save_opens_whichever_release_has_more_fields(home):
    def change(save):
        del save["snapshot"]["has_flown"], save["snapshot"]["princesses"][0]["failures"]
        del save["seats"][1]["tasks"]
        for part in (save, save["snapshot"], save["seats"][0], save["log"][0]):
            part["snow"] = 1

    path = edit(home / "saves" / "white-unicorn-unfinished.json", change)
    assert open_save(path).session.state.turns == 21


def test_a_snapshot_that_differs_deep_inside_is_damaged(home):
    path = home / "saves" / "white-unicorn-unfinished.json"
    edit(path, lambda save: save["snapshot"]["princesses"][0]["treasures"].pop())
    with pytest.raises(InputError, match="does not lead to its snapshot"):
        open_save(path)


@pytest.mark.parametrize("far", [10**9, -(10**400)])
def test_a_piece_far_off_the_table_is_damaged(home, far):
    def change(save):
        placed = next(entry for entry in save["log"] if entry["do"] == "place")
        placed["landing"]["standing"][0]["pose"][0] = far

    with pytest.raises(InputError, match="off the table"):
        open_save(edit(home / "saves" / "stacking-unfinished.json", change))


def test_the_settings_open_whole(home):
    settings, damaged = read_store(SettingsStore, home)
    switched_on = "muted start_full_screen english_voice reduced_motion high_contrast"
    expected = dict.fromkeys(f"{switched_on} large_pointer second_chances kiosk".split(), True)
    expected |= {"effects_volume": 0.5, "voice_volume": 0.75, "music_volume": 0.25}
    expected |= {"language": "de", "speed": 2, "look_s": 4, "hints": False}
    assert not damaged and expected.items() <= asdict(settings).items()
    assert (settings.seats, settings.players) == ((ZOE, Seat("owl", "child")), {"fox": ZOE})
    assert (settings.bedtime, settings.learned) == (Bedtime(1700000000.5, 20), ("menu.choose",))
    assert settings.levels == {"stacking": "levels/stacking.yaml", "smashy": "hard"}


def test_the_progress_opens_whole(home):
    progress, damaged = read_store(ProgressStore, home)
    assert (progress.player, damaged) == ("fox", False)
    assert progress.solved == {
        "fox": ("first-cloud", "own-0123456789abcdef"),
        "owl": ("first-star",),
    }
    assert load_puzzle("first-cloud") != load_puzzle("first-star")


def test_the_drawings_open_whole(home):
    drawings, complaints = read_drawings(home)
    shapes = [(one.is_castle, one.shape.outline, one.shape.colour) for one in drawings]
    assert shapes == [(True, GREEN_CASTLE, "green"), (False, YELLOW_PIECE, "yellow")]
    assert not complaints


def test_the_stack_opens_whole(home):
    stack = load_stack(home / "stacks" / "stack-1.yaml")
    base, roof, foal = stack.pieces
    assert [piece.name for piece in stack.pieces] == ["base", "roof", "4"]
    assert [solid.body.friction for solid in stack.ground] == [0.8, 0.5]
    assert (base.top, base.friction, roof.colour) == (pytest.approx(20), 0.7, "blue")
    assert (roof.pose[:2], foal.pose.flip) == (pytest.approx((5, 30)), True)
    assert stack.meta == {"by": "Zoë", "tries": 3}


def test_the_labs_stack_opens_whole(home):
    build, _ = left_behind(home)
    places = {piece.name: piece.pose[:2] for piece in build.stack.pieces}
    assert places == {"cube": (-40, 65), "cloud": (50, 62.020078863)}
    assert (build.file.ground.castle.colour, build.file.friction) == ("green", 0.5)


def test_the_levels_open_whole(home):
    found = own_levels(home)
    levels = {path.stem: level for game in GAMES for path, level in found.levels[game].items()}
    assert (found.faults, levels["stacking"].name) == ([], "Zoë's castle")
    own = levels["stacking"].setup
    assert (len(own.faces), own.die, own.crystals) == (8, (1, 2, 3, "star"), 4)
    assert (own.storms_to_lose, own.stack_rosalie, own.hand) == (None, False, "wobble")
    assert own.piece("white-cloud-1").drawn.corners == YELLOW_PIECE
    pieces = levels["extended"].content["pieces"]
    assert pieces == {"white_cloud": 5, "blue_cloud": 5, "unicorn": 2}
    own = levels["smashy"].setup
    assert (len(own.kinds), own.columns, own.rows, own.die_colour) == (10, 4, 3, "purple")
    assert (own.hp, own.shields, own.walls) == (5, 2, 1)
    own = levels["white-unicorn"].setup
    assert (own.flying, own.tasks, len(own.cards), len(own.troll_cards)) == (True, "dice", 20, 12)
    assert [len(loop) for loop in own.kingdom.loops] == [20, 20]


def test_the_puzzle_opens_whole(home):
    puzzle = load_puzzle(home / "levels" / "puzzle.yaml")
    assert (puzzle.name, puzzle.idea) == ("Over the edge", "counterweight")
    assert (puzzle.goal, list(puzzle.pieces)) == (Star(68, 60), ["plank", "foal", "unicorn"])
    assert [(name, pose.x) for name, pose in puzzle.solution] == [("unicorn", -70), ("foal", 48)]


def test_newer_files_of_every_kind_are_refused_and_left_alone(home):
    paths = sorted(home.rglob("*.*"))
    for path in paths:
        path.write_bytes(path.read_bytes().replace(b"1", b"999", 1))  # each begins with its format
    before = [path.read_bytes() for path in paths]
    for kind in (SettingsStore, ProgressStore):
        with opened(kind, home) as store:
            assert store.is_newer
    assert sum(len(find_last_game(home, game).newer) for game in GAMES) == len(SAVES)
    assert left_behind(home) == (None, False)
    refusals = own_levels(home).faults + read_drawings(home)[1]
    assert ["not '999'" in refusal for refusal in refusals] == [True] * 7
    with pytest.raises(InputError, match="not '999'"):
        load_stack(home / "stacks" / "stack-1.yaml")
    assert [path.read_bytes() for path in paths] == before


def test_a_save_with_a_newer_level_is_left_alone(home):
    path = home / "saves" / "smashy-unfinished.json"
    edit(path, lambda save: save["level"].update(format=999))
    assert (find_last_game(home, "smashy").newer, path.exists()) == ([path], True)


@pytest.mark.parametrize("version", ["1,0", "0", "-1", "[1]"])
def test_a_format_that_never_was_is_damage(home, version):
    (home / "lab.yaml").write_text(f"format: {version}")
    (home / "settings.json").write_text(f'{{"format": {version}}}')
    assert (left_behind(home), read_store(SettingsStore, home)[1]) == ((None, True), True)


def test_half_a_surrogate_pair_is_damage_since_it_could_not_be_saved_again(home):
    def change(content):
        content["seats"][0]["name"] = "\ud83d"

    edit(home / "settings.json", change)
    assert read_store(SettingsStore, home)[1]
    with pytest.raises(InputError, match="not whole JSON"):
        open_save(edit(home / "saves" / "smashy-unfinished.json", change))


def test_a_game_of_physics_1_replays_and_goes_on_under_todays_rulings(home):
    table = open_save(home / "saves" / "stacking-unfinished.json")
    replay = Replay(table)
    replay.skip_to(99)
    assert replay.table.session.state == table.session.state
    assert not (table.level.setup.skip_empty or table.level.setup.retry_falls)
    table.seats = seats_for(["random", "random"])
    table.play_out()
    assert Table.from_save(table.save()).session.state == table.session.state

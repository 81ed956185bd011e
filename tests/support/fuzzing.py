"""Gives damaged copies of the stored files to their readers, and plays on what they accept."""

import json
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random

from cloudcastle import physics
from cloudcastle.game.catalog import GAMES
from cloudcastle.game.puzzles import load_puzzle
from cloudcastle.game.puzzles.attempt import Attempt
from cloudcastle.game.puzzles.proof import random_placement
from cloudcastle.game.runs.replay import Replay
from cloudcastle.game.table import Table, seats_for
from cloudcastle.game.text import set_language
from cloudcastle.game.ui.routes import SCREENS
from cloudcastle.game.ui.scenes.album import AlbumScene
from cloudcastle.game.ui.scenes.drawing.scene import DrawingScene
from cloudcastle.game.ui.scenes.lab.scene import LabScene
from cloudcastle.game.ui.scenes.parents.corner import PAGES, ParentsScene
from cloudcastle.game.ui.scenes.play.watch import StillScene
from cloudcastle.game.ui.scenes.puzzles.scene import PuzzleScene
from cloudcastle.game.ui.scenes.puzzles.trail import TrailScene
from cloudcastle.game.ui.scenes.puzzles.walker import Stone, Walker
from cloudcastle.game.ui.scenes.setup import SetupScene
from cloudcastle.game.userdata.own_levels import own_levels
from cloudcastle.game.userdata.progress import ProgressStore
from cloudcastle.game.userdata.saves import open_save
from cloudcastle.game.userdata.settings import SettingsStore
from cloudcastle.game.userdata.wins import WinsStore
from cloudcastle.physics import InputError
from support.damage import damaged
from support.kept import opened, read_drawings

STORED = Path(__file__).parents[1] / "stored"
FILES = sorted(path.relative_to(STORED).as_posix() for path in STORED.rglob("*.*"))

_ACTIONS = 6
_LONGEST_REFUSAL = 600


def fuzz(window, name, seed):
    """Whether the damaged file was accepted. Anything but that or a clear refusal is raised."""
    whim, home = Random(f"{name} {seed}"), window.stage.home
    window.stage.keeper.flush()
    shutil.rmtree(home, ignore_errors=True)
    stored, name = STORED / name, name.partition("/")[2]
    (path := home / name).parent.mkdir(parents=True)
    if name.startswith("stacks"):  # with the drawings that they name
        shutil.copytree(stored.parent, path.parent, dirs_exist_ok=True)
    data = damaged(stored.read_bytes(), path.suffix, whim)
    if name.startswith("saves") and whim.random() < 0.5:
        data = _with_a_snapshot_that_checks_little(data)
    path.write_bytes(data)
    use = next(use for start, use in _USES.items() if name.startswith(start))
    opened = _stack_that_names(path) if path.suffix == ".svg" else path
    try:
        use(window, opened)
    except InputError as refusal:
        words = str(refusal)
        assert words.startswith(str(opened)) and len(words) < _LONGEST_REFUSAL, words[:1000]
        assert data in [file.read_bytes() for file in home.rglob(path.name)], "the file is lost"
        return False
    return True


def _stack_that_names(drawing):
    """Or the drawing, as a stack itself."""
    stacks = drawing.parent.glob("*.yaml")
    return next((one for one in stacks if drawing.name in one.read_text()), drawing)


def _with_a_snapshot_that_checks_little(data):
    """Or hardly any damage to a log would get as far as the game."""
    with suppress(ValueError, TypeError, KeyError):
        save = json.loads(data)
        kept = {key: save["snapshot"][key] for key in ("players", "seat", "turns", "outcome")}
        return json.dumps(save | {"snapshot": kept}).encode()
    return data


def _play_on(window, table):
    window.show(StillScene(window.stage, table, SCREENS[table.game.name]))
    table.seats = seats_for(["random"] * len(table.seats))
    for _ in range(_ACTIONS):
        if not table.is_over:
            table.act(table.bot_thought()())


def _save(window, path):
    table = open_save(path)
    table.save().text()
    replay = Replay(table)
    while replay.upcoming and not replay.upcoming.physical:
        replay.advance()
    if replay.upcoming:
        replay.judge_again()
    _play_on(window, table)


def _level(window, path):
    found = own_levels(window.stage.home)
    if found.faults:
        raise InputError(*found.faults)
    for name, levels in found.levels.items():
        for level in levels.values():
            window.show(SetupScene(window.stage, GAMES[name], SCREENS[name]))
            table = Table.new(GAMES[name], level, seats_for([None, None]), seed=1)
            assert Table.from_save(table.save()).level.setup == level.setup
            _play_on(window, table)


def _puzzle(window, path):
    puzzle, stage = load_puzzle(path), window.stage
    window.show(PuzzleScene(stage, Walker(stage), Stone("own", puzzle), TrailScene))
    attempt = Attempt.start(puzzle)
    if placement := random_placement(attempt, attempt.supply[0], Random(1)):
        attempt.played([placement])


def _stack(window, path):
    physics.check_stack(physics.load_stack(path), trials=1)
    lab = LabScene(window.stage)
    assert lab.open(path)
    window.show(lab)


def _drawing(window, path):
    drawings, complaints = read_drawings(window.stage.home)
    if complaints:
        raise InputError(*complaints)
    window.show(DrawingScene(window.stage))
    game = GAMES["stacking"]
    level = game.amended(game.level(), drawings[0].level_changes())
    _play_on(window, Table.new(game, level, seats_for([None]), seed=1))


def _unless_refused(kind, path):
    with opened(kind, path.parent, told := []) as store:
        if told or store.is_newer:
            raise InputError(str(store.path))
        store._save(lambda _: store._fields(store.value))
    assert not told
    return store.value


def _settings(window, path):
    settings, stage = _unless_refused(SettingsStore, path), window.stage
    before = vars(stage.settings).copy()
    vars(stage.settings).update(vars(settings), kiosk=False, full_screen=False)
    try:
        set_language(settings.language)
        for name, game in GAMES.items():
            window.show(SetupScene(stage, game, SCREENS[name]))
        window.show(ParentsScene(stage))
        window.targets["page", Random(repr(settings)).choice(PAGES).name].pick()
        window.frame()
    finally:
        vars(stage.settings).update(before)
        set_language(before["language"])


def _progress(window, path):
    _unless_refused(ProgressStore, path)
    window.show(TrailScene(window.stage))


def _wins(window, path):
    _unless_refused(WinsStore, path)
    window.show(AlbumScene(window.stage))
    window.pick(("chapter", "stacking"))


def _photo(window, path):
    window.show(AlbumScene(window.stage))
    window.pick(("player", "fox"))
    window.stage.keeper.flush()
    window.wait(0.3)


_USES = {
    "wins": _wins,
    "photos": _photo,
    "saves": _save,
    "levels/puzzle": _puzzle,
    "levels": _level,
    "stacks": _stack,
    "lab": _stack,
    "drawings": _drawing,
    "settings": _settings,
    "progress": _progress,
}

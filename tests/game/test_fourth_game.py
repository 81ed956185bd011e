"""The shared code holds nothing that is only for the three games."""

import json
from dataclasses import dataclass, replace

from cloudcastle.game.bots import Bot
from cloudcastle.game.catalog import GAMES, Game
from cloudcastle.game.cli.commands import run
from cloudcastle.game.levels.level_file import LevelFile
from cloudcastle.game.protocol import Action, Actor, Outcome, Roll, Rules, State
from cloudcastle.game.text.english import TEXTS
from cloudcastle.game.ui.routes import SCREENS
from cloudcastle.physics.documents.schema import Whole
from support.window import Window


@dataclass(frozen=True)
class Shows(Action):
    pips: int


@dataclass(frozen=True, kw_only=True)
class Climb(State):
    height: int = 0
    rolling: bool = False


def apply(state, action):
    if action == Roll():
        return replace(state, rolling=True), ()
    height = state.height + action.pips
    outcome = Outcome(True, "at-the-top") if height >= state.setup else None
    return replace(state, height=height, rolling=False, turns=state.turns + 1, outcome=outcome), ()


RULES = Rules(
    actions={"roll": Roll, "die": Shows},
    start=lambda setup, players: Climb(setup=setup, players=players),
    whose_turn=lambda s: Actor.NOBODY if s.outcome else Actor.CHANCE if s.rolling else s.seat,
    options=lambda state: () if state.outcome else (Roll(),),
    draw=lambda state, chance: Shows(2),
    apply=apply,
    view=lambda state: state,
    stats=lambda state: {"height": state.height},
)


class ClimbFile(LevelFile):
    built_in, usual = (), ""

    top: Whole

    def setup(self):
        return self.top


class Roller(Bot):
    def choose(self, view, options, whim):
        return options[0]


CLIMB = Game("climb", RULES, ClimbFile, {"child": Roller}, Roller)


def test_one_line_in_the_catalog_gives_simulate_saves_and_replay(monkeypatch, tmp_path, capsys):
    monkeypatch.setitem(GAMES, "climb", CLIMB)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hill.yaml").write_text("top: 9")
    options = ["--level", "hill.yaml", "--games", "1", "--save-dir", ".", "--json"]
    assert run(["simulate", "climb", *options]) == 0
    (played,) = json.loads(capsys.readouterr().out)["games"]
    assert (played["turns"], played["stats"]) == (5, {"height": 10})
    assert run(["replay", "climb-1.json", "--verify", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == played


def test_one_line_in_the_scene_list_puts_it_on_the_menu(monkeypatch):
    monkeypatch.setitem(GAMES, "climb", CLIMB)
    monkeypatch.setitem(SCREENS, "climb", SCREENS["smashy"])
    monkeypatch.setitem(TEXTS, "game.climb", "Climb")
    window = Window()
    window.pick("next-page")
    assert window.app.canvas.area.contains(window.targets["climb"].area)
    window.close()

import json

import pytest

from cloudcastle.game.catalog import GAMES
from cloudcastle.game.cli.commands import run


@pytest.mark.parametrize(
    ("game", "level"), [(name, level) for name, game in GAMES.items() for level in game.levels]
)
def test_a_shown_level_checks_and_plays_as_under_its_own_name(game, level, tmp_path, capsys):
    def output(*words):
        assert run(words) == 0
        return capsys.readouterr().out

    copy = tmp_path / "copy.yaml"
    copy.write_text(output("levels", "show", game, level), encoding="utf-8")
    output("levels", "check", str(copy))
    options = [
        "--games",
        "2",
        "--jobs",
        "1",
        "--json",
        "--bot",
        "random" if game == "stacking" else "child",
    ]
    by_name, by_file = (
        output("simulate", game, "--level", n, *options) for n in (level, str(copy))
    )
    assert json.loads(by_name) == json.loads(by_file)

"""The whole home of each release opens in the window."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from cloudcastle.game.ui.scenes.parents.corner import PAGES, ParentsScene
from cloudcastle.game.userdata.own_levels import own_levels
from cloudcastle.game.userdata.saves import open_save
from support.window import Window

HOMES = sorted((Path(__file__).parents[1] / "stored").iterdir())


@pytest.mark.parametrize("stored", HOMES, ids=lambda path: path.name)
def test_every_screen_that_lists_her_things_opens_and_loses_nothing(stored, home):
    shutil.copytree(stored, home)
    with closing(Window((960, 600))) as window:
        for screen in ("album", "puzzles", "lab", "drawing", "stacking", "smashy", "white-unicorn"):
            window.pick(screen)
            assert not window.stage.notices, screen
            window.stage.go_home()
        window.show(ParentsScene(window.stage))
        for page in PAGES:
            window.pick(("page", page.name))
        for save in home.glob("saves/*.json"):
            window.stage.go("game", table=open_save(save))
            window.frame()
        assert not window.stage.notices
    assert not own_levels(home).faults and not list(home.rglob("damaged"))
    for path in stored.rglob("*.*"):
        if path.parent != stored:  # the files at the top change with use
            assert (home / path.relative_to(stored)).read_bytes() == path.read_bytes(), path

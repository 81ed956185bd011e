"""Sets what stands in the lab as a puzzle on the trail."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from cloudcastle.game.lab.build import Build
from cloudcastle.game.puzzles import puzzle_text
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.lab.layout import Layout
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.userdata.files import home_lock, write_numbered
from cloudcastle.game.userdata.own_levels import levels_folder
from cloudcastle.physics.documents.document import readable
from cloudcastle.physics.errors import InputError

_SAVED_S = 2.5


def _save(build: Build, home: Path) -> None:
    content = readable(puzzle_text(build.as_file()), folder := levels_folder(home))
    with home_lock(home):
        write_numbered(folder, "puzzle", content)


class PuzzleSetter:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._saving: Future[None] | None = None
        self._saved_s = _SAVED_S

    @property
    def moving(self) -> bool:
        return self._saving is not None or self._saved_s < _SAVED_S

    def update(self, dt: float) -> None:
        self._saved_s += dt
        if not (self._saving and self._saving.done()):
            return
        stage, saving, self._saving = self._stage, self._saving, None
        try:
            saving.result()
        except InputError:
            stage.sounds.play("nope")
            stage.notices.now("puzzle.refused")
        except OSError:
            stage.notices.now("notice.cannot-save")
        else:
            self._saved_s = 0.0
            stage.sounds.play("crystal")
            stage.narrator.say(say("puzzle.saved"))

    def draw(self, canvas: Canvas, layout: Layout, build: Build) -> None:
        centre, site = layout.save_puzzle, layout.site
        can_save = build.stack.pieces and not self._saving
        widgets.button(
            canvas, "save-puzzle", centre, partial(self._set, build) if can_save else None
        )
        if self._saved_s < _SAVED_S:
            particles.sparkles(canvas, centre, 50, min(1.0, self._saved_s))
            widgets.caption(canvas, say("puzzle.saved"), (site.centerx, site.top + 60), site.width)

    def _set(self, build: Build) -> None:
        self._saving = self._stage.jobs.slow_file(partial(_save, build, self._stage.home))

"""Opens in the lab a stack file or a drawing that is dropped on the window."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from cloudcastle.game.lab import stack_files
from cloudcastle.game.ui.scenes.lab.scene import LabScene
from cloudcastle.game.ui.stage import Stage


class FileDrop:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._reading: tuple[Path, Future[None]] | None = None

    def take(self, path: Path) -> None:
        """A large stack takes seconds to read, and the frames go on meanwhile."""
        if not self._stage.scene.in_play:
            self._reading = (
                path,
                self._stage.jobs.slow_file(partial(stack_files.try_reading_ahead, path)),
            )
        else:
            self._open(path)

    def update(self) -> None:
        if self._reading and self._reading[1].done():
            (path, _), self._reading = self._reading, None
            self._open(path)

    def _open(self, path: Path) -> None:
        stage, scene = self._stage, self._stage.scene
        if scene.in_play:
            stage.notices.now("notice.game-in-play")
            return
        lab = scene if isinstance(scene, LabScene) else LabScene(stage)
        if lab.open(path):
            if lab is not scene:
                scene.keep()
            stage.jobs.thinker.cancel()
            stage.show(lab)

"""A scene that holds one task's card and asks the real referee."""

from types import SimpleNamespace

from pygame import Vector2

from cloudcastle.game.protocol import Seat, Tasks
from cloudcastle.game.referee.unicorn import judge
from cloudcastle.game.ui.scene import Scene
from cloudcastle.game.ui.scenes.unicorn.tasks import TaskCard
from cloudcastle.game.ui.widgets.animation import Timeline


def ruling(action, level=Tasks.SKILL, own=None):
    state = SimpleNamespace(setup=SimpleNamespace(tasks=level))
    return judge(state, Seat("fox", tasks=own), action)


class TaskHost(Scene):
    def __init__(self, stage, task, tasks=Tasks.SKILL):
        super().__init__(stage)
        self.timeline = Timeline()
        self.card = TaskCard(stage, self.timeline, task, tasks, self._send)
        self.waiting = True
        self.judged = []
        self._tasks = tasks

    def _send(self, action):
        judged, show = ruling(action, self._tasks)
        self.judged.append(judged)
        self.timeline.add(self.card.show(show, judged.won))

    def update(self, dt):
        self.timeline.update(dt)
        self.card.update(dt)

    def draw(self, canvas):
        canvas.flood("black")
        self.card.draw(canvas, Vector2(canvas.area.center), self.waiting)

"""The White Unicorn's table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from cloudcastle.game.protocol import Action, Actor, Event, Level, Roll, Seat, Tasks
from cloudcastle.game.rules.unicorn import moves
from cloudcastle.game.rules.unicorn.goals import goal
from cloudcastle.game.rules.unicorn.kingdom import Kind
from cloudcastle.game.rules.unicorn.state import Task, WhiteUnicorn
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.play.board import Board, Places, SeatChoice
from cloudcastle.game.ui.scenes.unicorn import choices, comic, cover
from cloudcastle.game.ui.scenes.unicorn.landscape import draw_landscape
from cloudcastle.game.ui.scenes.unicorn.layout import DIE, layout_for
from cloudcastle.game.ui.scenes.unicorn.panels import draw_panel
from cloudcastle.game.ui.scenes.unicorn.story import Story
from cloudcastle.game.ui.scenes.unicorn.tasks import TaskCard
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline, wave


class UnicornBoard(Board[WhiteUnicorn]):
    music = "white-unicorn"
    switches = ("cave_stars", "challenge", "flying", "troll_block")
    comic = comic.PANELS
    draw_cover = staticmethod(cover.draw_cover)

    def __init__(
        self, stage: Stage, table: Table, timeline: Timeline, send: Callable[[Action], None]
    ) -> None:
        super().__init__(stage, table, timeline, send)
        remark = partial(setattr, self, "remark")
        self.story = Story(self.shown, table.seats, stage, timeline, remark)
        self.task: TaskCard | None = None
        self._spots: dict[Action, Vector2] = {}
        self._goals = self._find_goals()

    @staticmethod
    def seat_choice(level: Level, seat: Seat) -> SeatChoice:
        modes, mode = list(Tasks), seat.tasks or level.setup.tasks
        return SeatChoice(f"tasks-{mode}", replace(seat, tasks=modes[(modes.index(mode) + 1) % 3]))

    @property
    def moving(self) -> bool:
        return self.task is not None

    @property
    def can_hint(self) -> bool:
        return len(self.offers) > 1 and not self.task

    def places(self, canvas: Canvas) -> Places:
        return layout_for(*canvas.area.size).places

    def prompt(self) -> str:
        kinds, step = set(map(type, self.offers)), str(self.shown.phase)
        if moves.TryDice in kinds:
            step = "task"
        elif step == "task":
            step = "take"
        return say(f"unicorn.{step}", player=widgets.player_name(self.table.mover))

    def update(self, dt: float) -> None:
        if self.task:
            self.task.update(dt)

    def act_out(self, action: Action) -> Script:
        if isinstance(action, moves.TrySkill):
            yield from self._open_task(action.task).act_out(action)
        else:
            self._spots = choices.spots(self.shown, self.story.layout, [action])
            self.hint = action if isinstance(action, moves.Move | moves.MoveTroll) else None
            yield from super().act_out(action)
            self.hint = None

    def show_event(self, event: Event, show: object) -> Script:
        if isinstance(event, moves.TaskTried) and self.task:
            yield from self.task.show(show, event.won)
            self.task, self.remark = None, ""
        yield from self.story.tell(event)

    def catch_up(self) -> Script:
        view: WhiteUnicorn = self.table.view
        self.task, self.remark = None, ""
        yield from self.story.figures.match(view)
        self.shown, self.story.princesses = view, list(view.princesses)
        self._goals = self._find_goals()
        if view.outcome:
            yield from self.story.figures.free_the_unicorn()

    def draw(self, canvas: Canvas) -> None:
        story = self.story
        layout = story.layout = layout_for(*canvas.area.size)
        draw_landscape(canvas, layout, self.shown.setup.kingdom)
        self._draw_caves(canvas)
        story.figures.draw_landmarks(canvas, layout)
        if self.offers:
            self._spots = choices.spots(self.shown, layout, self.offers)
        spots = self._spots if self.offers and not self.task else {}
        choices.draw_spaces(canvas, spots, self._pick)
        story.figures.draw_walkers(canvas, layout, self.shown.seat)
        self._draw_panels(canvas)
        roll = self.sender(Roll()) if spots else None
        trying = any(isinstance(option, moves.TryDice) for option in spots)
        story.die.draw(canvas, layout.die, DIE, roll, cue=not trying)
        choices.draw_tray(canvas, layout, spots, self.table.seats, self._pick)

    def draw_on_top(self, canvas: Canvas) -> None:
        self.story.draw_on_top(canvas)
        if self.task:
            self.task.draw(canvas, self.story.layout.middle, waiting=bool(self.offers))
        elif self.hint in self._spots:
            widgets.pointing_hand(canvas, self._spots[self.hint])

    def draw_ending(self, canvas: Canvas, window: FRect) -> str:
        winner = self.table.seats[self.shown.seat]
        cover.draw_ending(canvas, window, winner)
        return say("unicorn.won", player=widgets.player_name(winner))

    def _find_goals(self) -> list[Task]:
        return [goal(self.shown, seat) for seat in range(self.shown.players)]

    def _pick(self, option: Action) -> None:
        """One picture stands for both ways of trying; the player's setting says which."""
        if isinstance(option, moves.TryDice) and self._tasks is not Tasks.DICE:
            self._open_task(option.task)
        else:
            self.send(option)

    @property
    def _tasks(self) -> Tasks:
        return self.table.mover.tasks or self.shown.setup.tasks

    def _open_task(self, task: Task) -> TaskCard:
        self.task = TaskCard(self.stage, self.timeline, task, self._tasks, self.send)
        self.remark = say(f"task.{task}")
        return self.task

    def _draw_caves(self, canvas: Canvas) -> None:
        for fountain in self.shown.setup.kingdom.of_kind(Kind.FOUNTAIN):
            mouth = self.story.layout.cave(fountain) + (0, 10)
            if self._goals[self.shown.seat].value == fountain.treasure and not self.shown.outcome:
                canvas.picture(svg.halo(palette.WHITE), mouth, 72)
                mouth -= 0, 8 * wave(canvas.time_s)
            canvas.picture(f"white-unicorn/{fountain.treasure}", mouth, 46)

    def _draw_panels(self, canvas: Canvas) -> None:
        story, actor = self.story, self.table.session.actor
        mover = self.shown.seat if isinstance(actor, Actor) or not self.offers else actor
        for index, seat in enumerate(self.table.seats):
            princess = story.princesses[index]
            draw_panel(
                canvas, story.layout, index, seat, princess, self._goals[index], index == mover
            )
            if index in story.throws:
                beside = Vector2(story.layout.panel(index).midright) + (14, 0)
                canvas.picture(f"white-unicorn/die-{story.throws[index]}", beside, 56)

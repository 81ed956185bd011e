"""The White Unicorn's table."""

from collections.abc import Callable, Generator, Hashable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from cloudcastle.game.bots.unicorn.simple import sensible
from cloudcastle.game.protocol import Action, Actor, Event, Level, Roll, Seat, Tasks
from cloudcastle.game.referee.unicorn import skill_for
from cloudcastle.game.rules.unicorn import moves
from cloudcastle.game.rules.unicorn.choices import task_here
from cloudcastle.game.rules.unicorn.goals import goal
from cloudcastle.game.rules.unicorn.state import Phase, Task, WhiteUnicorn
from cloudcastle.game.rules.unicorn.trolls import is_in_vain
from cloudcastle.game.table import Table
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.board import Board, Places, SeatChoice
from cloudcastle.game.ui.input.intents import Intent, Press, Release
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Gesture
from cloudcastle.game.ui.scenes.unicorn import comic, cover, finale
from cloudcastle.game.ui.scenes.unicorn.choices import Choices, key_of
from cloudcastle.game.ui.scenes.unicorn.landscape import draw_landscape
from cloudcastle.game.ui.scenes.unicorn.layout import DIE, layout_for
from cloudcastle.game.ui.scenes.unicorn.panels import draw_panel, draw_treasures, goal_picture
from cloudcastle.game.ui.scenes.unicorn.sites import sites_for
from cloudcastle.game.ui.scenes.unicorn.story import Story
from cloudcastle.game.ui.scenes.unicorn.tasks import TaskCard
from cloudcastle.game.ui.scenes.unicorn.ways import LIT_EDGE
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline, wave
from cloudcastle.game.ui.widgets.comic import Panel

_LEAST_DRAG = 40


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
        self._choices: Choices | None = None
        self._spots: dict[Hashable, Vector2] = {}  # of the targets, by their keys
        self._held_at: Vector2 | None = None  # where a drag began
        self._shares_steps = False  # she has just moved a troll, so the other goes by himself
        self._goals = self._find_goals()

    @classmethod
    def comic_for(cls, level: Level) -> Sequence[Panel]:
        return comic.panels(level.setup)

    @staticmethod
    def seat_choice(level: Level, seat: Seat) -> SeatChoice:
        modes, mode = list(Tasks), seat.tasks or level.setup.tasks
        following = modes[(modes.index(mode) + 1) % len(modes)]
        return SeatChoice(f"tasks-{mode}", replace(seat, tasks=following))

    @property
    def moving(self) -> bool:
        return self.task is not None

    @property
    def can_hint(self) -> bool:
        return len(self.offers) > 1 and not self.task

    def places(self, canvas: Canvas) -> Places:
        return layout_for(*canvas.area.size).places

    def prompt(self) -> str:
        if self.task and self._tasks is not Tasks.DICE:
            return say(f"task.{self.task.skill.task}")
        step = str(self.shown.phase)
        if self.task:
            step = "task"
        elif self.shown.phase is Phase.TASK:
            step = "take" if self.shown.princess.cards else "take-free"
        return say(f"unicorn.{step}", player=widgets.player_name(self.table.mover))

    @property
    def is_a_win(self) -> bool:
        """Not if the computer got there before the people."""
        return self.shown.seat in self.table.people or not self.table.people

    def lead_in(self) -> None:
        view = self.shown
        if view.phase is Phase.OPENING:
            self._tell_the_aim_once(self.story.tell_the_quest)
        elif view.phase is Phase.TROLLS and not view.setup.troll_block:
            # With nobody to catch and nothing to block, it matters not where a troll goes.
            best = sensible(view, self.offers)[0]
            if isinstance(best, moves.MoveTroll) and best.to not in view.occupied:
                self._pick(best)

    def show_hint(self, hint: Action) -> None:
        self.hint = self._choices.show_hint(hint) if self._choices else hint

    def gestures(self, cued: list[Gesture]) -> list[Gesture]:
        if self.task:
            return self.task.gestures() or (cued if self._tasks is Tasks.DICE else [])
        advice = self._choices.advice() if self._choices and not self.hint else []
        return [Gesture(self._spots[key]) for key in advice if key in self._spots]

    def handle(self, intent: Intent) -> bool:
        if self.task:
            return self.task.handle(intent)
        layout, choices = self.story.layout, self._choices if self.offers else None
        if choices and isinstance(intent, Press):
            self._held_at = intent.at if self._is_on_a_walker(intent.at) else None
            return not self._held_at and choices.pick_near(layout, intent.at, dropped=False)
        if choices and isinstance(intent, Release):
            held_at, self._held_at = self._held_at, None
            if held_at and held_at.distance_to(intent.at) > _LEAST_DRAG:
                choices.pick_near(layout, intent.at, dropped=True)
        return False

    def update(self, dt: float) -> None:
        if self.task:
            self.task.update(dt)

    def act_out(self, action: Action) -> Script:
        if isinstance(action, moves.Move | moves.MoveTroll):
            self._choices, self.hint = Choices(self.shown, [action], None), action
        yield from super().act_out(action)
        self._choices = self.hint = None

    def show_event(self, event: Event, show: object) -> Script:
        match event:
            case moves.DieRolled(_, face, "task"):
                task = self.task or (yield from self._open_for_dice())
                yield from task.roll(self.story.die, f"white-unicorn/die-{face}")
            case moves.DieRolled(purpose="opening" | "challenge"):
                yield from self.story.tell_duel(event, self.table.view.rival)
            case moves.TrollCardDrawn(seat, card):
                in_vain = is_in_vain(self.shown, seat, card)
                yield from self.story.tell_troll_card(seat, card, in_vain)
            case moves.TaskTried(won=won, by_skill=by_skill):
                if not self.task and not by_skill:
                    yield from self._open_for_dice()
                yield from (self.task or self._open_task()).show(show, won)
                self.story.prize_is_up = won
                self.task, self.remark = None, "" if won else say("unicorn.missed")
                yield from self.timeline.wait(0 if won else 0.5)
            case _:
                self.story.duel = None
                yield from self.story.tell(event)

    def catch_up(self) -> Script:
        view: WhiteUnicorn = self.table.view
        self.task, self.remark, self.story.duel = None, "", self.story.opening(view)
        yield from self.story.figures.match(view)
        self.shown, self.story.princesses = view, list(view.princesses)
        self._goals = self._find_goals()
        if view.outcome:
            yield from self.story.free_the_unicorn(in_glory=self.is_a_win)
        if self._shares_steps and view.phase is Phase.SECOND_TROLL:
            self.send(sensible(view, self.table.options)[0])
        self._shares_steps = self._shares_steps and view.phase is Phase.SAFE

    def draw(self, canvas: Canvas) -> None:
        story, figures, choices = self.story, self.story.figures, self._current_choices()
        layout = story.layout = layout_for(*canvas.area.size)
        if finale.hides_the_map(story.finale_s):
            return
        draw_landscape(canvas, layout, self.shown.setup.kingdom)
        self._draw_caves(canvas, beckoning=self.shown.phase != "move" and not self.shown.outcome)
        if choices:
            choices.draw_lights(canvas, layout)
        figures.draw_landmarks(canvas, layout, story.princesses[self.shown.seat].paid_dragon)
        if choices:
            choices.draw_footprints(canvas, layout)
        figures.draw_walkers(canvas, layout, self.shown.seat)
        if self.task or story.duel:
            canvas.flood(palette.LILAC, alpha=0.6)
        self._draw_panels(canvas)
        if self.task:
            self._draw_beside_the_task(canvas, self.task)
        elif self.offers or not story.duel:
            self._draw_die(canvas, self.sender(Roll()))
        if choices:
            choices.draw_on_top(canvas, layout, self.table.seats)
        self._spots = {target.key: Vector2(target.area.center) for target in canvas.targets}

    def draw_on_top(self, canvas: Canvas) -> None:
        self.story.draw_on_top(canvas, self.table.seats[self.shown.seat])
        if self.task:
            self.task.draw(canvas, self.story.layout.middle, waiting=bool(self.offers))
        elif self.hint and key_of(self.hint) in self._spots:
            widgets.pointing_hand(canvas, self._spots[key_of(self.hint)])

    def draw_ending(self, canvas: Canvas, window: FRect) -> str:
        winner = self.table.seats[self.shown.seat]
        beaten = None if self.is_a_win else self.table.seats[min(self.table.people)]
        cover.draw_ending(canvas, window, winner, beaten)
        return say("unicorn.lost" if beaten else "unicorn.won", player=widgets.player_name(winner))

    def _find_goals(self) -> list[Task]:
        return [goal(self.shown, seat) for seat in range(self.shown.players)]

    def _current_choices(self) -> Choices | None:
        if self.offers and not (self._choices and self._choices.options is self.offers):
            self._choices = Choices(self.shown, self.offers, self._pick)
            # Unless she leaves its card, a try is all that she is offered, so no habit wastes it.
            tries = [one for one in self.offers if isinstance(one, moves.TryDice)]
            is_wanted = any(
                isinstance(o, moves.TryDice | moves.Take) for o in self._choices.advised
            )
            if tries and is_wanted:
                self._pick(tries[0])
        elif not self.offers and not self.hint:
            self._choices = None
        return None if self.task else self._choices

    def _is_on_a_walker(self, at: Vector2) -> bool:
        """She may drag her pawn, or a troll, in place of clicking its space."""
        figures = self.story.figures
        moves_trolls = isinstance(self.offers[0], moves.MoveTroll)
        walkers = figures.trolls if moves_trolls else [figures.pawns[self.shown.seat]]
        centres = figures.centres(self.story.layout)
        return any(centres[walker].distance_to(at) < _LEAST_DRAG + 10 for walker in walkers)

    def _pick(self, option: Action) -> None:
        """One picture stands for both ways of trying; the player's setting says which."""
        if not isinstance(option, moves.TryDice):
            if isinstance(option, moves.MoveTroll):
                self._shares_steps = self.shown.phase is Phase.TROLLS
            self.send(option)
        elif self._tasks is Tasks.DICE:
            self._open_task(by_dice=True).show_what_wins(self.shown.setup)
        else:
            self._open_task().offer(self.send)

    @property
    def _tasks(self) -> Tasks:
        return self.table.mover.tasks or self.shown.setup.tasks

    def _draw_die(self, canvas: Canvas, roll: Callable[[], None] | None) -> None:
        story = self.story
        if roll:
            canvas.picture(svg.ring(148, 148, LIT_EDGE), story.layout.die, 160)
        story.die.draw(canvas, story.layout.die, DIE, roll)
        if roll and (story.duel or self.task):  # she may well press what the throw is for
            canvas.target("card", box(story.layout.middle, 480, 420), roll, "thing.die")

    def _draw_beside_the_task(self, canvas: Canvas, task: TaskCard) -> None:
        if not (self.offers and task.is_waiting):
            return
        if self._tasks is Tasks.DICE:
            self._draw_die(canvas, self.sender(moves.TryDice(task.skill.task)))
        if Roll() in self.offers:
            leave = partial(setattr, self, "task", None)
            widgets.button(canvas, "no", self.story.layout.middle + (430, -226), leave)

    def _open_task(self, by_dice: bool = False) -> TaskCard:
        view, task = self.shown, task_here(self.shown)
        assert task
        misses = view.princess.failures
        if task is Task.VOLCANO:  # where the rules keep no count
            misses = self._drops_missed(view.seat)
        seat = self.table.seats[view.seat]
        skill = skill_for(view, replace(seat, tasks=Tasks.DICE) if by_dice else seat, task)
        self.task = TaskCard(self.stage, self.timeline, skill, misses)
        return self.task

    def _drops_missed(self, seat: int) -> int:
        """Before this turn: the log may already hold the try that is to be shown."""
        earlier = (s for s in self.table.session.steps if s.before.turns < self.shown.turns)
        tries = (e for step in earlier for e in step.events if isinstance(e, moves.TaskTried))
        return sum((one.seat, one.task) == (seat, Task.VOLCANO) for one in tries)

    def _open_for_dice(self) -> Generator[None, None, TaskCard]:
        task = self._open_task(by_dice=True)
        task.show_what_wins(self.shown.setup)
        yield from self.timeline.wait(0.7)
        return task

    def _draw_caves(self, canvas: Canvas, beckoning: bool) -> None:
        for treasure, cave in sites_for(self.story.layout, self.shown.setup.kingdom).caves.items():
            mouth = cave + (0, 12)
            if self._goals[self.shown.seat].value == treasure and beckoning:
                canvas.picture(svg.halo(palette.WHITE), mouth, 76)
                mouth -= 0, 8 * wave(canvas.time_s)
            canvas.picture(f"white-unicorn/{treasure}", mouth, 50)

    def _draw_panels(self, canvas: Canvas) -> None:
        story, actor = self.story, self.table.session.actor
        mover = self.shown.seat if isinstance(actor, Actor) or not self.offers else actor
        for index, seat in enumerate(self.table.seats):
            won = index == self.shown.seat and story.figures.freed
            wish = "white-unicorn/crown" if won else goal_picture(self._goals[index])
            princess = story.princesses[index]
            is_lit = index == mover and not (story.duel and story.duel.leaders)
            draw_panel(canvas, story.layout, index, seat, princess, wish, is_lit)
            draw_treasures(canvas, story.layout, index, princess, self.shown.disc is not None)

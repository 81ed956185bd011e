"""What lies behind a report, for its words and its pictures."""

import math
from dataclasses import dataclass
from pathlib import PurePath

from cloudcastle.physics.figure import ALARM, BLUE, INK, Figure
from cloudcastle.physics.model import GROUND, Stack
from cloudcastle.physics.tester.case import Case
from cloudcastle.physics.tester.mechanism import Mechanism, even_forces
from cloudcastle.physics.tester.report import ContactForce, Lesson, Report

_COLUMN = 0.3
_LONGEST_ARROW = 44
_MOST_NAMED = 40
_SUPPORT = "#15803d"


def summary_word(report: Report) -> str:
    """The verdict for people, who must not read "falls" where nothing fell."""
    return "settles" if report.outcome == "settles" else report.verdict


def evidence_of(report: Report) -> "Evidence":
    assert isinstance(report._details, Evidence)
    return report._details


@dataclass(frozen=True)
class Evidence:
    stack: Stack  # as it was tested
    at_rest: bool
    mechanism: Mechanism | None
    lesson: Lesson | None

    def forces(self) -> tuple[ContactForce, ...]:
        return even_forces(Case(self.stack.ground, self.stack.pieces, self.at_rest).balance)

    def contact(self, report: Report) -> tuple[str, str] | None:
        """As in the report, but a fixed piece has its own name."""
        if report.contact and self.mechanism and report.contact[1] == GROUND:
            return report.contact[0], self.mechanism.fixed_name
        return report.contact

    def svg(self, report: Report, size_px: tuple[int, int] = Figure.USUAL_PX) -> str:
        figure = self.stack.sketch(size_px, _COLUMN)
        for piece in self.stack.pieces:
            if report.stands is False:
                _, x, y, turned = report.trajectories[piece.name][-1]
                end = piece.pose._replace(x=x, y=y).moved(turn=math.radians(turned))
                figure.ghost(piece.at(end).outline_mm)
            if piece.name == report.weakest:
                figure.highlight(piece.outline_mm)
        sizes = [math.hypot(*force[4:]) for force in report.forces]
        greatest = max(sizes, default=0.0)
        for force, size in zip(report.forces, sizes, strict=True):
            figure.arrow(force[2:4], force[4:], _LONGEST_ARROW * math.sqrt(size / greatest))
        for piece in self.stack.pieces if len(self.stack.pieces) <= _MOST_NAMED else ():
            figure.centre(piece.centre_mm)
            figure.label(piece.centre_mm, piece.name)
        if self.mechanism and self.mechanism.point:
            figure.ring(self.mechanism.point)
        figure.ruler()
        self._write(figure, report)
        if self.lesson:
            _draw_lesson(figure, self.lesson)
        if greatest:
            words = f"Arrows show forces by their area; the largest is {greatest:.3g} N."
            figure.write(words, 11, BLUE)
        if report.stands is False:
            figure.write("Dashed outlines show where the pieces end.", 11)
        return figure.svg()

    def _write(self, figure: Figure, report: Report) -> None:
        word = summary_word(report)
        figure.write("It is marginal" if word == "marginal" else f"It {word}", 24)
        figure.write(PurePath(report.file).name, 11)
        if tilt := report.tilt_deg:
            figure.write(f"It can tilt {tilt.left:.1f}° to the left and {tilt.right:.1f}° right.")
        if tilt := report.topple_deg:
            figure.write(f"A piece runs away at {tilt.left:.1f}° left or {tilt.right:.1f}° right.")
        if contact := self.contact(report):
            one, other = ("the ground" if name == GROUND else f"“{name[:28]}”" for name in contact)
            figure.write(f"It {report.failure}s first where {one} meets {other}.")
        if report.survival is not None:
            figure.write(f"{report.survival:.0%} of {report.method.trials} shaken copies stand.")
        if report.warnings:
            figure.write("Read the warnings in the report.")


def _draw_lesson(figure: Figure, lesson: Lesson) -> None:
    inside, margin = lesson.margin_mm > 0, f"{abs(lesson.margin_mm):.1f} mm"
    colour, foot = _SUPPORT if inside else ALARM, (lesson.centre[0], lesson.edge[1])
    figure.line(lesson.left, lesson.right, _SUPPORT, 4)
    figure.line(lesson.centre, foot, INK, 1.5, dash=4)
    figure.centre(lesson.centre, 7, colour)
    figure.label(((foot[0] + lesson.edge[0]) / 2, foot[1]), margin, colour, down=24)
    where = f"{margin} {'inside' if inside else 'beyond'} its support"
    figure.write(f"The part that gives way has its centre of mass {where}.", 13, colour)

"""A report as SVG."""

import math
from pathlib import PurePath

from cloudcastle.physics.figure import ALARM, BLUE, INK, SUPPORT, Figure
from cloudcastle.physics.tester import description, labels
from cloudcastle.physics.tester.report import Report
from cloudcastle.physics.tester.results import Lever

_COLUMN = 0.34
_LONGEST_ARROW = 44


def diagram(report: Report, size_px: tuple[int, int] = Figure.USUAL_PX) -> str:
    figure, marks = report.stack.sketch(size_px, _COLUMN), description.marks(report)
    ends = report.simulation.ends if report.simulation and not report.stands else []
    for piece in ends:
        figure.ghost(piece.outline_mm)
    if marks.weakest:
        figure.highlight(marks.weakest.outline_mm)
    sizes = [math.hypot(*force[4:]) for force in marks.forces]
    for force, size in zip(marks.forces, sizes, strict=True):
        figure.arrow(force[2:4], force[4:], _LONGEST_ARROW * math.sqrt(size / max(sizes)))
    for piece in marks.centres if len(marks.centres) <= labels.MOST_NAMED else ():
        figure.centre(piece.centre_mm)
        place = labels.beside(piece, marks.centres, figure.size_of(piece.name), labels.LEFT)
        figure.label(place or piece.centre_mm, piece.name, down=4 if place else -7)
    for piece in report.stack.pieces if marks.steps else ():
        figure.centre(piece.inner_point, 10, "#fff")
        figure.label(piece.inner_point, str(marks.steps[piece.name]), down=4)
    if marks.weak_point:
        figure.ring(marks.weak_point)
    if marks.lever:
        _draw_lever(figure, marks.lever, marks)
    figure.ruler()

    figure.write(description.TITLES[report.verdict], 24)
    figure.write(PurePath(report.file).name, 10)
    figure.write(description.reason(report), 12)
    for label, words in (*description.findings(report), *description.survival(report)):
        figure.write(f"{label.capitalize()}: {words}", 12)
    if sizes:
        figure.write(f"{description.KEY['forces']}; the largest is {max(sizes):.3g} N.", 10, BLUE)
    if ends:
        figure.write("Dashed outlines show where the pieces end.", 10)
    return figure.svg()


def _draw_lever(figure: Figure, lever: Lever, marks: description.Marks) -> None:
    colour, foot = SUPPORT if lever.margin_mm >= 0 else ALARM, (lever.centre[0], lever.edge[1])
    figure.line(lever.left, lever.right, SUPPORT, 4)
    figure.line(lever.centre, foot, INK, 1.5, dash=4)
    figure.centre(lever.centre, 7, colour)
    middle = (foot[0] + lever.edge[0]) / 2, foot[1]
    words, piece = f"{abs(lever.margin_mm):.1f} mm", marks.weakest
    place = (
        labels.beside(piece, marks.centres, figure.size_of(words), labels.RIGHT) if piece else None
    )
    figure.label(place or middle, words, colour, down=4 if place else 24)

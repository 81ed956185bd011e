"""`cloudcastle replay`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from cloudcastle.game.cli.options import AsJson
from cloudcastle.game.cli.output import CHECK_FAILED, complain, print_json, print_rows
from cloudcastle.game.runs.replay import Replay, turns_that_differ
from cloudcastle.game.table import Table
from cloudcastle.game.userdata.pictures import check_picture_path
from cloudcastle.game.userdata.saves import open_save
from cloudcastle.physics.engine.world import PHYSICS_VERSION
from cloudcastle.physics.errors import InputError

SMALLEST_PICTURE, LARGEST_PICTURE = (320, 200), (7680, 4320)


def replay(
    save: Annotated[Path, typer.Argument(metavar="SAVE", help="A saved game.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Simulate each placement again and compare.")
    ] = False,
    as_json: AsJson = False,
    at: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Draw, or watch from, after N turns.")
    ] = None,
    picture: Annotated[
        Path | None, typer.Option(metavar="PNG", help="Draw the screen, by default at the end.")
    ] = None,
    size: Annotated[
        str, typer.Option(metavar="WxH", help="Of the picture or the window.")
    ] = "1280x800",
) -> None:
    """Show a saved game again, check it, or draw it."""
    pixels = _pixels(size)
    if picture:
        check_picture_path(picture)
    played = open_save(save)
    turns = played.session.state.turns
    if at is not None and at > turns:
        raise InputError(f"--at: {save} has only {turns} turns, not {at}")
    if picture or not (verify or as_json):
        from cloudcastle.game.ui import launch

        again = Replay(played)
        again.skip_to(at or 0)
        if picture:
            launch.draw_game(played if at is None else again.table, pixels, picture)
        else:
            launch.open_replay(again, pixels)
    differing = turns_that_differ(played) if verify else []
    if as_json:
        print_json(played.summary())
    elif verify:
        _print_for_people(played, differing)
    if verify and played.physics_version != PHYSICS_VERSION:
        complain(
            f"{save} was played on physics version {played.physics_version}, and this is version "
            f"{PHYSICS_VERSION}: results may differ without either being wrong"
        )
    if differing:
        complain(f"{save}: the physics gives another result in turn {_listed(differing)}")
        raise typer.Exit(CHECK_FAILED)


def _pixels(size: str) -> tuple[int, int]:
    given = re.fullmatch(r"([0-9]{1,5})x([0-9]{1,5})", size.strip().lower())
    if not given:
        raise InputError(f"--size: write a width and a height, as in 1280x800, not {size!r}")
    width, height = int(given[1]), int(given[2])
    (least_w, least_h), (most_w, most_h) = SMALLEST_PICTURE, LARGEST_PICTURE
    if not (least_w <= width <= most_w and least_h <= height <= most_h):
        raise InputError(f"--size: {size} is not from {least_w}x{least_h} to {most_w}x{most_h}")
    return width, height


def _listed(turns: list[int]) -> str:
    return ", ".join(map(str, turns))


def _print_for_people(played: Table, differing: list[int]) -> None:
    summary = played.summary()
    print_rows(
        [
            ("game", f"{played.game.name}, level {played.level.name}, seed {summary['seed']}"),
            ("ending", summary["reason"]),
            ("turns", summary["turns"]),
            *summary["stats"].items(),
            ("verified", f"no: turn {_listed(differing)} differs" if differing else "yes"),
        ]
    )

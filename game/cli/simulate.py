"""`cloudcastle simulate`."""

from collections import Counter
from pathlib import Path
from statistics import fmean, median
from typing import Annotated, Any

import typer

from cloudcastle.game.catalog import Game, find_game
from cloudcastle.game.cli.options import (
    DEFAULT_PLAYERS,
    AsJson,
    GameName,
    Jobs,
    LevelName,
    Players,
    check_players,
)
from cloudcastle.game.cli.output import print_json, print_rows, with_progress
from cloudcastle.game.runs.batch import Simulation, wilson_interval
from cloudcastle.game.workers import usable_cores
from cloudcastle.physics.documents.schema import unknown
from cloudcastle.physics.errors import InputError


def simulate(
    game: GameName,
    level: LevelName = None,
    players: Players = None,
    bot: Annotated[
        str, typer.Option(help="random, child or expert; or one a seat, with commas.")
    ] = "child",
    games: Annotated[int, typer.Option(metavar="N", min=1, max=10**7)] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="Of the first game; it counts up.")] = 1,
    jobs: Jobs = None,
    save_dir: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep each game.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play whole games with bots, on the real rules and physics."""
    chosen = find_game(game)
    bots = _bots_by_seat(chosen, bot, players)
    simulation = Simulation(chosen.name, chosen.level(level), bots, save_dir)
    if save_dir:
        if save_dir.is_file():
            raise InputError(f"--save-dir: {save_dir} is a file, not a folder")
        save_dir.mkdir(parents=True, exist_ok=True)
    running = simulation.run(range(seed, seed + games), jobs or usable_cores())
    results = list(with_progress(running, games, "Playing"))
    wins = sum(result["won"] for result in results)
    report = {
        "game": chosen.name,
        "level": simulation.level.name,
        "bot": bot,
        "players": len(bots),
        "seed": seed,
        "win_rate": round(wins / games, 4),
        "win_rate_ci95": [round(end, 4) for end in wilson_interval(wins, games)],
        "games": results,
    }
    (print_json if as_json else _print_for_people)(report)


def _bots_by_seat(game: Game, option: str, players: int | None) -> tuple[str, ...]:
    bots = tuple(name.strip() for name in option.split(","))
    for name in bots:
        if name not in game.bots:
            raise InputError(f"--bot: {unknown('bot', name, game.bots)}")
    if players is None:
        players = len(bots) if len(bots) > 1 else DEFAULT_PLAYERS
    check_players(game, players)
    if len(bots) not in (1, players):
        raise InputError(f"--bot names {len(bots)} seats, but --players is {players}")
    return bots * (players // len(bots))


def _print_for_people(report: dict[str, Any]) -> None:
    games, (low, high) = report["games"], report["win_rate_ci95"]
    winners = Counter(game["winner"] for game in games if game["winner"] is not None)
    print_rows(
        [
            ("game", f"{report['game']}, level {report['level']}"),
            ("players", f"{report['players']} ({report['bot']})"),
            ("games", f"{len(games)}, from seed {report['seed']}"),
            ("won", f"{report['win_rate']:.1%} (95% interval {low:.1%} to {high:.1%})"),
            *((f"seat {seat} won", f"{n / len(games):.1%}") for seat, n in sorted(winners.items())),
            ("turns, median", f"{median(game['turns'] for game in games):g}"),
            *(
                (f"{name}, mean", f"{fmean(game['stats'][name] for game in games):.1f}")
                for name in games[0]["stats"]
            ),
        ]
    )

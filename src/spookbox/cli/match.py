"""spookbox match"""

import json
import os
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor

import click

from spookbox.cli._options import game_argument, game_options, read_options
from spookbox.games import GAMES, configure
from spookbox.lab.match import MAX_GAMES, Match
from spookbox.lab.results import Results

_MAX_WORKERS = 61  # The most that Windows can wait for.


@click.command(epilog=f"Example: spookbox match {next(iter(GAMES))} --bots hard,easy --games 500")
@game_argument
@click.option("--bots", required=True, metavar="A,B[,C,D]", help="A level for each player.")
@click.option("--games", required=True, type=click.IntRange(1, MAX_GAMES), help="How many to play.")
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same result.")
@click.option(
    "--workers",
    type=click.IntRange(1, _MAX_WORKERS),
    default=lambda: min(os.cpu_count() or 1, _MAX_WORKERS),
    help="How many processes play. By default, one a core.",
)
@game_options
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def match(
    name: str,
    bots: str,
    games: int,
    seed: int,
    workers: int,
    options: Sequence[str],
    *,
    as_json: bool,
) -> None:
    """Play bots against each other, with the seats rotated."""
    levels = [level.strip().lower() for level in bots.split(",")]
    try:
        game = configure(name, len(levels), read_options(name, options))
        pairing = Match(game, levels, games, seed)
    except ValueError as fault:
        raise click.ClickException(str(fault)) from None
    results = _run(pairing, workers)
    click.echo(_as_json(levels, results) if as_json else _as_table(levels, results))


def _run(pairing: Match, workers: int) -> Results:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=pairing.games)
        try:
            return pairing.run(workers, lambda done: bar.update(task, completed=done))
        except BrokenExecutor:
            raise click.ClickException("a worker process was stopped from outside") from None


def _as_json(levels: Sequence[str], results: Results) -> str:
    bots = range(len(levels))
    return json.dumps(
        {
            "games": results.games,
            "bots": levels,
            "wins": [results.wins(bot) for bot in bots],
            "draws": results.draws,
            "scores": [results.score(bot) for bot in bots],
            "intervals": [results.interval(bot) for bot in bots],
        }
    )


def _as_table(levels: Sequence[str], results: Results) -> str:
    lines = [f"{'bot':8}{'wins':>8}{'score':>8}  95% interval"]
    for bot, level in enumerate(levels):
        low, high = results.interval(bot)
        wins, score = results.wins(bot), results.score(bot)
        lines.append(f"{level:8}{wins:8}{score:8.1%}  {low:.1%} to {high:.1%}")
    return "\n".join([*lines, f"games: {results.games}, draws: {results.draws}"])

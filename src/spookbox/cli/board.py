"""spookbox board"""

import json

import click

from spookbox.cli._files import blaming
from spookbox.cli._options import read_table
from spookbox.games.phantom_rallye.board import Board
from spookbox.games.phantom_rallye.board_option import BoardOption
from spookbox.games.phantom_rallye.solver import fewest_gears

_EXAMPLE = "Example: spookbox board check my-board.toml"


@click.group(epilog=_EXAMPLE)
def board() -> None:
    """Work with boards for Phantom Rallye."""


@board.command(epilog=_EXAMPLE)
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the gears for each card as JSON.")
def check(file: str, *, as_json: bool) -> None:
    """Check a board, and prove that each of its cards can be repaired.

    FILE is a board in TOML, or - for standard input.
    """
    with blaming(file):
        gears = fewest_gears(Board.from_table(read_table(BoardOption(), file)))
    if as_json:
        click.echo(json.dumps({"gears": gears}))
        return
    click.echo("Every card can be repaired.\n\ncard  fewest gears")
    for number, count in enumerate(gears, start=1):
        click.echo(f"{number:4}  {count}")

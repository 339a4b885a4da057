"""How a command is told which game to play, and with which options."""

from collections.abc import Sequence

import click

from spookbox.cli._files import blaming, read_toml
from spookbox.core.wording import quoted
from spookbox.games import GAMES

game_argument = click.argument("name", metavar="GAME", type=click.Choice(list(GAMES)))

game_options = click.option(
    "--option",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    help="One of the game's options, such as size=3 or board=FILE. May be repeated.",
)


def read_options(game: str, texts: Sequence[str]) -> dict[str, object]:
    """The options that were typed as NAME=VALUE. A fault raises a ValueError."""
    options: dict[str, object] = {}
    for text in texts:
        name, equals, value = (part.strip() for part in text.partition("="))
        if not equals:
            raise ValueError(f"an option is given as NAME=VALUE, not {quoted(text)}")
        if name in options:
            raise ValueError(f"the option {quoted(name)} is given more than once")
        options[name] = read_value(game, name, value)
    return options


def read_value(game: str, name: str, text: str) -> object:
    """What was typed for one option. A table is named by its file."""
    option = next((each for each in GAMES[game].game.known_options if each.name == name), None)
    if option is None:
        return text  # Setting the game up refuses the name, and lists the choices.
    if option.describe()["type"] != "table":
        return option.read(text)
    table = read_toml(text)
    with blaming(text):
        option.check(table)
    return table

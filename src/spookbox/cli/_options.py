"""How a command is told which game to play, and with which options."""

import os
from collections.abc import Sequence

import click

from spookbox.cli._files import blaming, read_text
from spookbox.core.files import MAX_TOML_KB
from spookbox.core.options import FileOption
from spookbox.core.wording import one_of, quoted
from spookbox.games import GAMES

GAME_NAME = click.Choice(list(GAMES), case_sensitive=False)

game_argument = click.argument("name", metavar="GAME", type=GAME_NAME)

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
    """What was typed for one option. A table is given by its name or its file."""
    option = next((each for each in GAMES[game].game.known_options if each.name == name), None)
    if option is None:
        return text  # Setting the game up refuses the name, and lists the choices.
    return read_file_option(option, text) if isinstance(option, FileOption) else option.read(text)


def read_file_option(option: FileOption, source: str) -> object:
    """The table that is shipped under this name, or else the one in the file at this path."""
    if source.lower() in option.names:
        return option.read(source)
    with blaming(source):
        if source.isalpha() and not os.path.lexists(source):
            raise ValueError(f"there is no such file; give a file, {one_of(option.names)}")
        return option.read_file(read_text(source, MAX_TOML_KB))

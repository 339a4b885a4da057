"""The variants of a game that a study is asked for."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import prod

from spookbox.cli._options import read_options, read_value
from spookbox.core.game import Game
from spookbox.core.options import Choice, FileOption, Option
from spookbox.core.wording import one_of, printable, quoted
from spookbox.games import GAMES, configure, prove_playable

MAX_VARIANTS = 50


def read_variants(
    name: str, players: int | None, options: Sequence[str], sweeps: Sequence[str]
) -> dict[str, Game]:
    """Each combination of the swept values, by its name. A fault raises a ValueError."""
    fixed = read_options(name, options)
    if "players" in fixed:
        raise ValueError("the number of players is given as --players N")
    if players is not None:
        fixed["players"] = players

    swept: dict[str, Sequence[str]] = {}
    for text in sweeps:
        option, values = _read_sweep(name, text)
        if option in fixed or option in swept:
            raise ValueError(f"{option} is given more than once")
        swept[option] = values
    if (count := prod(map(len, swept.values()))) > MAX_VARIANTS:
        raise ValueError(f"that makes {count:,} variants, and the limit is {MAX_VARIANTS}")

    variants: dict[str, Game] = {}
    for typed in product(*([(option, each) for each in swept[option]] for option in swept)):
        settings = fixed | {option: _read(name, option, text) for option, text in typed}
        seats = settings.pop("players", GAMES[name].game.player_counts[0])
        label = as_typed(map("=".join, typed))
        if label in variants:
            raise ValueError(f"the sweep has {label} more than once")
        variants[label] = configure(name, seats, settings)  # type: ignore[arg-type]
        try:
            prove_playable(variants[label])
        except ValueError as fault:
            raise ValueError(f"{label}: {fault}" if label else str(fault)) from None
    return variants


def as_typed(settings: Iterable[str]) -> str:
    return printable(" ".join(settings))


def _read_sweep(name: str, text: str) -> tuple[str, Sequence[str]]:
    typed, equals, values = (part.strip() for part in text.partition("="))
    known = {option.name: option for option in (_players(name), *GAMES[name].game.known_options)}
    if typed not in known:
        raise ValueError(f"there is no option {quoted(typed)} to sweep; choose {one_of(known)}")
    if not equals:
        return typed, _every_value(known[typed])
    listed = [value.strip() for value in values.split(",")]
    if not all(listed):
        raise ValueError(f"a value is missing in the sweep {quoted(text)}")
    return typed, listed


def _every_value(option: Option) -> Sequence[str]:
    if isinstance(option, Choice):
        return [str(value).lower() for value in option.values]
    if isinstance(option, FileOption):
        return list(option.names)
    raise ValueError(f"list the values to sweep, as in {option.name}=8,20")


def _read(name: str, option: str, text: str) -> object:
    return _players(name).read(text) if option == "players" else read_value(name, option, text)


def _players(name: str) -> Choice:
    counts = GAMES[name].game.player_counts
    return Choice("players", counts, default=counts[0])

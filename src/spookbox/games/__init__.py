"""The one list of games, and the ways to get at a game by its name."""

from collections.abc import Mapping
from typing import Any

from spookbox.bots.bot import Bot
from spookbox.core.game import Game
from spookbox.core.records import Record
from spookbox.core.state import State, state_after
from spookbox.core.wording import one_of, quoted
from spookbox.games import peek_a_boo, peek_and_push, phantom_rallye
from spookbox.games.entry import Entry

GAMES: Mapping[str, Entry] = {
    entry.game.name: entry
    for entry in (peek_a_boo.ENTRY, phantom_rallye.ENTRY, peek_and_push.ENTRY)
}


def load(name: str, /, players: int = 2, **options: Any) -> Game:
    """Set up a game. A bad name or option raises a ValueError that lists the choices."""
    return configure(name, players, options)


def configure(name: object, players: int, options: Mapping[str, object]) -> Game:
    """`load` for options from outside, whose keys may be anything, "players" included."""
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"there is no game {quoted(name)}; choose {one_of(GAMES)}")
    return GAMES[name].game(players, options)


def replay(record: Mapping[str, Any]) -> State:
    """Play a record back. A fault raises a ValueError, an IllegalMove if it is in the moves."""
    checked = Record.from_json(record)
    return state_after(configure(checked.game, checked.players, checked.options), checked.moves)


def make_bot(level: str, game: Game, seat: int, seed: int = 0) -> Bot:
    """A bot for one seat. A bad level or seat raises a ValueError that lists the choices."""
    bots = GAMES[game.name].bots
    if not isinstance(level, str) or level not in bots:
        raise ValueError(f"there is no level {quoted(level)}; choose {one_of(bots)}")
    return bots[level](game, seat, seed)

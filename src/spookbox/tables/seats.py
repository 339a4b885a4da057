"""Who sits at a table, and how a seat changes hands."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from spookbox.core.wording import one_of, quoted
from spookbox.games import GAMES
from spookbox.tables.refusals import Reason, Refused

MAX_NAME = 24

Kind: TypeAlias = Literal["person", "open", "bot"]

_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


@dataclass(frozen=True, slots=True)
class Seat:
    """A seat with both a key and a level is a person's, for whom a bot stands in."""

    key_digest: str | None = None
    level: str | None = None
    name: str | None = None
    portrait: str | None = None
    helpers: tuple[str, ...] = ()
    witness_from: int = 0
    """The version at which the key's holder sat down. Earlier secrets were somebody else's."""

    @property
    def kind(self) -> Kind:
        if self.level:
            return "bot"
        return "person" if self.key_digest else "open"

    def handed_to(self, holder: str, game: str) -> "Seat":
        """The seat once it has gone to "open", back to its "person", or to a bot of some level."""
        if holder == "open":
            return Seat(helpers=self.helpers)
        if holder != "person":
            level = _checked_level(holder, game, "open", "person")
            return replace(self, level=level) if self.key_digest else Seat(level=level)
        if self.key_digest is None:
            raise Refused(Reason.NO_PERSON, "no person has a key to this seat")
        return replace(self, level=None)


@dataclass(frozen=True)
class SeatRequest:
    """What the maker of a table asks of one seat."""

    kind: str
    """One of "here", "open" and the levels of bots."""
    name: str | None = None
    portrait: str | None = None
    helpers: tuple[str, ...] = ()

    def seat(self, game: str, key_digest: str | None) -> Seat:
        offered = GAMES[game].helpers
        for helper in self.helpers:
            if helper not in offered:
                choice = f"; choose {one_of(offered)}" if offered else ""
                raise Refused(Reason.BAD_SETUP, f"there is no helper {quoted(helper)}{choice}")
        people = ("here", "open")
        level = None if self.kind in people else _checked_level(self.kind, game, *people)
        helpers = tuple(dict.fromkeys(self.helpers))
        return Seat(key_digest, level, checked_name(self.name), self.portrait, helpers)


def checked_name(name: str | None) -> str | None:
    name = unicodedata.normalize("NFC", name or "")
    for character in name:
        # Cf holds the marks that reverse the text around them, but also two that scripts need.
        hidden = unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp")
        if hidden and character not in _JOINERS:
            raise Refused(Reason.BAD_NAME, f"a name cannot hold the character {character!a}")
    name = name.strip()
    if len(name) > MAX_NAME:
        raise Refused(Reason.BAD_NAME, f"a name has at most {MAX_NAME} characters")
    return name or None


def _checked_level(level: str, game: str, *other_choices: str) -> str:
    levels = GAMES[game].bots
    if level not in levels:
        choices = one_of([*other_choices, *levels])
        raise Refused(Reason.BAD_SETUP, f"a seat is {choices}, not {quoted(level)}")
    return level

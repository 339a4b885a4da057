"""Helpers for error messages that quote what somebody typed."""

import reprlib
from collections.abc import Iterable

_LONGEST_LIST = 12


class _Quoter(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print a number of thousands of digits.
        return "a huge number" if x.bit_length() > 128 else str(x)


_quoter = _Quoter()
_quoter.maxstring = _quoter.maxother = 60
_quoter.maxlevel = 2


def quoted(value: object) -> str:
    """Quote input of any size briefly, with control characters made harmless."""
    return _quoter.repr(str(value) if isinstance(value, str) else value)


def printable(text: str) -> str:
    """Spell out control characters, which could steer a terminal or break a line."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def one_of(choices: Iterable[object]) -> str:
    """List choices as in "a, b or c", each once."""
    words = list(dict.fromkeys(map(str, choices)))
    if len(words) > _LONGEST_LIST:
        return f"{', '.join(words[:3])} ... {words[-1]}"
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last

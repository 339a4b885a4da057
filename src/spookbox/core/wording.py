"""Helpers for error messages that quote what somebody typed."""

import reprlib
from collections.abc import Iterable

_LONGEST_LIST = 12

_quoter = reprlib.Repr()
_quoter.maxstring = _quoter.maxother = 60
_quoter.maxlevel = 2


def quoted(value: object) -> str:
    """Quote input of any size briefly, with control characters made harmless."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    return _quoter.repr(str(value) if isinstance(value, str) else value)


def one_of(choices: Iterable[object]) -> str:
    """List choices as in "a, b or c", each once."""
    words = list(dict.fromkeys(map(str, choices)))
    if len(words) > _LONGEST_LIST:
        return f"{', '.join(words[:3])} ... {words[-1]}"
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last

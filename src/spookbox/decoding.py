"""The text of people's files, however their editors saved them."""

from math import inf

from charset_normalizer import from_bytes

from spookbox.core.files import check_size

_WIDE = ["utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"]
_ENCODINGS = ["ascii", "utf_8", "cp1252", *_WIDE]


def decode(content: bytes, most_kb: int) -> str:
    check_size(content, most_kb)
    # By default, text with as much punctuation as a board has may be taken for no text at all.
    matches = from_bytes(content, cp_isolation=_ENCODINGS, threshold=inf)
    # The library goes by looks, and finds "iPad用" too odd for UTF-8. But only zero bytes leave any
    # doubt. Without them, the first encoding that fits is right.
    first = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    found = matches.best() if 0 in content else first
    if found is None:
        raise ValueError("it is not a text file in Unicode or Windows-1252")
    return str(found)

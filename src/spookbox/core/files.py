"""The one reader of people's files, however their editors saved them."""

import json
import re
import tomllib
from collections import Counter
from typing import Any

from spookbox.core.wording import quoted

MAX_RECORD_KB = 16 * 1024
MAX_TOML_KB = 64

# tomllib's work grows with the square of the number of parts in a dotted key.
_MAX_DOTS_A_LINE = 500
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_DOS_END_OF_FILE = "\x1a"
_TOML_PLACE = re.compile(r"(.*) \(at line (\d+), column (\d+)\)")
# An apostrophe in the middle of a word is no quote.
_CURLY_QUOTE = re.compile(r"[“”„«»\u2018\u201a]|\u2019(?!\w)")
_STRAIGHT_QUOTES_PLEASE = 'text needs straight double quotes (")'


def read_json(content: bytes | str) -> Any:
    """What a JSON file holds, such as a record. A ValueError names the place of a fault."""
    text = _as_text(content, MAX_RECORD_KB)
    try:
        return json.loads(text, object_pairs_hook=_each_key_once, parse_int=_whole_number)
    except json.JSONDecodeError as fault:
        place = f"line {fault.lineno}, column {fault.colno}"
        raise ValueError(f"{place}: this is not JSON: {_json_fault(fault)}") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def read_toml(content: bytes | str) -> dict[str, Any]:
    """The table in a TOML file, such as a board. A ValueError names the place of a fault."""
    text = _as_text(content, MAX_TOML_KB)
    lines = text.split("\n")
    for number, line in enumerate(lines, start=1):
        if line.count(".") > _MAX_DOTS_A_LINE:
            raise ValueError(f"line {number}: it has more than {_MAX_DOTS_A_LINE} dots")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as fault:
        raise ValueError(_toml_fault(str(fault), lines)) from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except ValueError:
        raise ValueError("a number in it is too long") from None


def _as_text(content: bytes | str, most_kb: int) -> str:
    if len(content) > most_kb * 1024:
        raise ValueError(f"it is larger than {most_kb:,} KB, which is the limit")
    text = content if isinstance(content, str) else _decode(content)
    text = text.removesuffix(_DOS_END_OF_FILE).lstrip("\ufeff")
    if _CONTROL_CHARACTER.search(text):
        raise ValueError("it is not a text file")
    if text.startswith("{\\rtf"):
        raise ValueError("it is rich text; save it as plain text")
    if not text.strip():
        raise ValueError("it is empty")
    # Text that was copied from a web page often has no-break spaces.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")


def _decode(content: bytes) -> str:
    # This goes by a byte-order mark, or else by the zero bytes that UTF-16 puts beside ASCII.
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as fault:
        if encoding != "utf-8":
            raise ValueError(f"byte {fault.start + 1}: it is not {encoding} text") from None
        # What older Windows editors write. Only a name or a comment can depend on this guess.
        return content.decode("cp1252", errors="replace")


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table = dict(pairs)
    if len(table) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {quoted(key)} is there more than once")
    return table


def _whole_number(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:
        raise ValueError(f"the number {quoted(digits)} is too long") from None


def _json_fault(fault: json.JSONDecodeError) -> str:
    """Name the slips of people who type JSON, for which the parser's words are little help."""
    before, found = fault.doc[: fault.pos].rstrip()[-1:], fault.doc[fault.pos : fault.pos + 1]
    if not found:
        return "it ends too soon"
    if (before == "," and found in "]}") or "trailing comma" in fault.msg:
        return "no comma may follow the last item"
    if found == "'" or _CURLY_QUOTE.match(found):
        return _STRAIGHT_QUOTES_PLEASE
    rest_of_line = fault.doc[fault.pos :].partition("\n")[0]
    return f"{fault.msg[0].lower()}{fault.msg[1:].removesuffix(' at')} at {quoted(rest_of_line)}"


def _toml_fault(message: str, lines: list[str]) -> str:
    """The same for TOML. Before Python 3.14, the place is only to be had from the message."""
    found = _TOML_PLACE.fullmatch(message)
    if found:
        cause, number, column = found[1], int(found[2]), int(found[3])
    elif curly := [n for n, line in enumerate(lines, start=1) if _has_curly_quotes(line)]:
        # The parser took a curly closing quote for text, and ran on to the end.
        cause, number, column = message, curly[-1], 1
    else:
        return "this is not TOML: it ends too soon; a value, a quote or a bracket is missing"

    before, rest = lines[number - 1][: column - 1], lines[number - 1][column - 1 :]
    if _has_curly_quotes(before + rest):
        cause = f"{_STRAIGHT_QUOTES_PLEASE}, not curly ones"
    elif cause == "Invalid value" and rest[:1].isalpha():
        cause = _STRAIGHT_QUOTES_PLEASE
    elif cause.startswith("Unclosed"):
        cause = "a comma or a closing bracket is missing"
        # That is only noticed at whatever comes next.
        while not before.partition("#")[0].strip() and number > 1:
            number -= 1
            before = lines[number - 1]
    elif cause.startswith(("Cannot", "Duplicate")):
        cause = "a key is there more than once"
    elif cause.endswith("character '\\n'"):
        cause = 'a closing quote is missing, or text of several lines lacks its three quotes (""")'
    else:
        cause = cause[0].lower() + cause[1:]
    return f"line {number}: this is not TOML: {cause}: {quoted(lines[number - 1].strip())}"


def _has_curly_quotes(line: str) -> bool:
    return _CURLY_QUOTE.search(line.partition("#")[0]) is not None

"""The one place that reads users' files, however their editors saved them."""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from spookbox.core.state import State
from spookbox.core.wording import quoted
from spookbox.games import replay

MAX_RECORD_KB = 16 * 1024
MAX_TOML_KB = 64

# tomllib's work grows with the square of the number of parts in a dotted key.
_MAX_DOTS_A_LINE = 500
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_DOS_END_OF_FILE = "\x1a"


@contextmanager
def blaming(path: str) -> Iterator[None]:
    """Turn a ValueError into the command's one message, with the file's name in front."""
    name = "standard input" if path == "-" else path if path.isprintable() else ascii(path)
    try:
        yield
    except ValueError as fault:
        raise click.ClickException(f"{name}: {fault}") from None
    except RecursionError:
        raise click.ClickException(f"{name}: it is nested too deeply") from None


def read_record(path: str) -> State:
    """The game in a record file, played to its last move. The path "-" is standard input."""
    with blaming(path):
        text = _read_text(path, MAX_RECORD_KB)
        try:
            record = json.loads(text, object_pairs_hook=_each_key_once, parse_int=_whole_number)
        except json.JSONDecodeError as fault:
            place = f"line {fault.lineno}, column {fault.colno}"
            raise ValueError(f"{place}: this is not JSON: {_json_fault(fault)}") from None
        return replay(record)


def read_toml(path: str) -> dict[str, Any]:
    """The table in a TOML file, such as a board. Check it inside `blaming(path)`."""
    with blaming(path):
        text = _read_text(path, MAX_TOML_KB)
        for number, line in enumerate(text.split("\n"), start=1):
            if line.count(".") > _MAX_DOTS_A_LINE:
                raise ValueError(f"line {number}: it has more than {_MAX_DOTS_A_LINE} dots")
        try:
            return tomllib.loads(text)
        except ValueError as fault:
            raise ValueError(f"this is not TOML: {fault}") from None


def _read_text(path: str, most_kb: int) -> str:
    try:
        with click.open_file(path, "rb") as file:
            content: bytes = file.read(most_kb * 1024 + 1)
    except OSError as fault:
        raise ValueError(f"it cannot be read: {fault.strerror}") from None
    if len(content) > most_kb * 1024:
        raise ValueError(f"it is larger than {most_kb:,} KB, which is the limit")

    text = _decode(content).removesuffix(_DOS_END_OF_FILE).lstrip("\ufeff")
    if _CONTROL_CHARACTER.search(text):
        raise ValueError("it is not a text file")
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
    if found in "'“”„":
        return 'text needs straight double quotes (")'
    rest_of_line = fault.doc[fault.pos :].partition("\n")[0]
    return f"{fault.msg[0].lower()}{fault.msg[1:].removesuffix(' at')} at {quoted(rest_of_line)}"

"""How commands open the files that they are given, and name them in a fault."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from spookbox.core.files import MAX_RECORD_KB, read_json
from spookbox.core.state import State
from spookbox.core.wording import printable
from spookbox.decoding import decode
from spookbox.games import replay


@contextmanager
def blaming(path: str) -> Iterator[None]:
    """Turn a ValueError into the command's one message, with the file's name in front."""
    name = "standard input" if path == "-" else printable(path)
    try:
        yield
    except ValueError as fault:
        raise click.ClickException(f"{name}: {fault}") from None


@contextmanager
def creating(path: str, if_there: str) -> Iterator[None]:
    """Likewise for a failure to write a new file. `if_there` is said if the name is taken."""
    with blaming(path):
        try:
            yield
        except FileExistsError:
            raise ValueError(if_there) from None
        except OSError as fault:
            raise ValueError(f"it cannot be written: {fault.strerror}") from None


def read_record(path: str) -> State:
    """The game in a record file, played to its last move. The path "-" is standard input."""
    with blaming(path):
        return replay(read_json(read_text(path, MAX_RECORD_KB)))


def read_text(path: str, most_kb: int) -> str:
    """Of a file that is too large, only enough is read to tell that it is."""
    try:
        with click.open_file(path, "rb") as file:
            return decode(file.read(most_kb * 1024 + 1), most_kb)
    except OSError as fault:
        raise ValueError(f"it cannot be read: {fault.strerror}") from None

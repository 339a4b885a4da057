"""How commands write files: whole or not at all. Each function may raise an OSError."""

import os
import secrets
from contextlib import suppress
from itertools import count
from pathlib import Path


def replace_file(path: Path, content: bytes) -> None:
    target = path.resolve()  # A link stays a link.
    draft = _draft_beside(target)
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def create_file(path: Path, content: bytes) -> None:
    """Write a file that does not exist yet."""
    path.touch(exist_ok=False)  # Claims the name, even from a command that starts just now.
    try:
        replace_file(path, content)
    except BaseException:
        path.unlink()
        raise


def create_record(folder: Path, stem: str, content: bytes) -> Path:
    """Write STEM.json, or if that exists STEM-2.json, and so on."""
    names = (f"{stem}-{number}.json" if number > 1 else f"{stem}.json" for number in count(1))
    while True:
        with suppress(FileExistsError):
            create_file(path := folder / next(names), content)
            return path


def check_replaceable(path: Path) -> None:
    """Find out, before a long run, whether its result could be written."""
    if path.exists():
        path.open("r+b").close()
    draft = _draft_beside(path.resolve())
    draft.touch()
    draft.unlink()


def _draft_beside(path: Path) -> Path:
    return path.with_name(f".spookbox-{secrets.token_hex(8)}.part")

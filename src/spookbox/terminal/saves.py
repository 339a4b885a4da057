"""Keeps a game in a file: whole or not at all, and never in place of something else."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from spookbox.core.writing import create_file, create_record, replace_file


class SaveFile:
    def __init__(self, stem: str) -> None:
        self.path: Path | None = None
        """Where the game was last saved."""

        self.trouble: str | None = None
        """Why that is not where it should have been."""

        self._stem = stem
        self._own_contents: list[bytes] = []

    def adopt(self, path: Path, content: bytes) -> None:
        """Carry on in the file that a game was resumed from."""
        self.path, self._own_contents = path, [content]

    def create(self, path: Path, game: Mapping[str, object]) -> None:
        """Save to a new file, or raise an OSError."""
        content = _encoded(game)
        create_file(path, content)
        self.adopt(path, content)

    def update(self, game: Mapping[str, object]) -> bool:
        """Save, in another file or folder if need be, and say whether that worked anywhere."""
        content = _encoded(game)
        if self.path:
            try:
                self._overwrite(self.path, content)
                return True
            except OSError as fault:
                self.trouble = f"{self.path}: {fault.strerror or fault}"
        for folder in _folders():
            try:
                folder.mkdir(parents=True, exist_ok=True)
                self.adopt(create_record(folder, self._stem, content), content)
                return True
            except OSError as fault:
                place = folder if folder.name else "the current folder"
                self.trouble = self.trouble or f"{place}: {fault.strerror}"
        return False

    def discard(self) -> None:
        if self.path:
            with suppress(OSError):
                self._check_own(self.path)
                self.path.unlink()

    def _overwrite(self, path: Path, content: bytes) -> None:
        with suppress(FileNotFoundError):
            # Both count as its own, for a signal may come before or after the file is replaced.
            self._own_contents = [self._check_own(path), content]
        replace_file(path, content)
        self._own_contents = [content]

    def _check_own(self, path: Path) -> bytes:
        with path.open("r+b") as file:  # Refused if somebody has made it read-only.
            content = file.read()
        if content not in self._own_contents:
            raise OSError("something else has changed it")
        return content


def _folders() -> Iterator[Path]:
    yield Path()
    yield user_data_path("spookbox", appauthor=False)
    with suppress(FileNotFoundError):  # There is none that can be written to.
        yield Path(tempfile.gettempdir())


def _encoded(game: Mapping[str, object]) -> bytes:
    return f"{json.dumps(game)}\n".encode()

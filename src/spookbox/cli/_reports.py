"""The files that a study is written to."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from spookbox.core.wording import printable
from spookbox.core.writing import check_replaceable, replace_file
from spookbox.lab.report.data import as_csv, as_json
from spookbox.lab.study import Study

_START_BYTES = 64 * 1024


class ReportFile:
    """Made before the games are played, so that a bad path raises its ValueError at once."""

    def __init__(self, typed: str) -> None:
        self._name = printable(typed)
        try:
            self._render, mark = _format(Path(typed).suffix.lower())
            self._path = Path(typed).expanduser()
            check_replaceable(self._path)
            _check_is_a_study(self._path, mark)
        except OSError as fault:
            raise ValueError(self._unwritable(fault)) from None
        except (ValueError, RuntimeError) as fault:
            raise ValueError(f"{self._name}: {fault}") from None

    def write(self, study: Study) -> str | None:
        """Replace the file whole, or else leave it as it was and say why."""
        try:
            replace_file(self._path, self._render(study).encode())
        except OSError as fault:
            return self._unwritable(fault)
        return None

    def _unwritable(self, fault: OSError) -> str:
        return f"{self._name}: it cannot be written: {fault.strerror}"


def _format(suffix: str) -> tuple[Callable[[Study], str], bytes]:
    """What writes such a file, and something that stands near the start of each that it wrote."""
    match suffix:
        case ".html" | ".htm":
            # Matplotlib takes a second to load.
            from spookbox.lab.report.page import as_html

            return as_html, b"<p>A Spookbox study: "
        case ".csv":
            return as_csv, b'"variant","measure",'
        case ".json":
            return as_json, b'"variants": [{'
    raise ValueError("its name must end in .html, .csv or .json")


def _check_is_a_study(path: Path, mark: bytes) -> None:
    """A saved game in particular has just the name that one would give to its study."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        start = file.read(_START_BYTES)
        if start and mark not in start:
            raise ValueError("it is there already and is no study; choose another name")

"""The files that a study is written to."""

from collections.abc import Callable
from pathlib import Path

from spookbox.cli._writing import check_replaceable, replace_file
from spookbox.core.wording import printable
from spookbox.lab.report.data import as_csv, as_json
from spookbox.lab.study import Study


class ReportFile:
    """Made before the games are played, so that a bad path raises its ValueError at once."""

    def __init__(self, typed: str) -> None:
        self._name = printable(typed)
        try:
            self._render = _renderer(Path(typed).suffix.lower())
            self._path = Path(typed).expanduser()
            check_replaceable(self._path)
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


def _renderer(suffix: str) -> Callable[[Study], str]:
    match suffix:
        case ".html" | ".htm":
            # Matplotlib takes a second to load.
            from spookbox.lab.report.page import as_html

            return as_html
        case ".csv":
            return as_csv
        case ".json":
            return as_json
    raise ValueError("its name must end in .html, .csv or .json")

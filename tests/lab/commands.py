"""Running `spookbox` as a user would, in this process or as the installed script."""

import importlib
import json
import shutil
import sys
import textwrap
from pathlib import Path

from click.testing import CliRunner

from spookbox.cli import main

SCRIPT = shutil.which("spookbox", path=Path(sys.executable).parent)


def spookbox(arguments, *more):
    return CliRunner().invoke(main, [*arguments.split(), *more], catch_exceptions=False)


def json_of(arguments, *more):
    result = spookbox(arguments, *more, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def refusal_of(arguments, *more):
    """The message of a command that must fail, and print no result."""
    result = spookbox(arguments, *more)
    assert result.exit_code != 0
    assert not result.stdout
    assert "Traceback" not in result.stderr
    return result.stderr


def write(path, code):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(textwrap.dedent(code).lstrip(), "utf-8")
    importlib.invalidate_caches()

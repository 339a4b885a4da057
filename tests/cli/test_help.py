"""Every command explains itself."""

import re
import shlex
import subprocess
import sys
from importlib.metadata import version

import click
import pytest
from click.testing import CliRunner

from spookbox.cli import main


def walk(command, path):
    yield " ".join(path)
    for name, below in getattr(command, "commands", {}).items():
        yield from walk(below, [*path, name])


def parse(words):
    """Take a command line apart as Click would, run nothing, and return the command's context."""
    command, context, name = main, None, words[0]
    words = words[1:]
    while isinstance(command, click.Group) and words and words[0] in command.commands:
        context = click.Context(command, context, name, **command.context_settings)
        name, *words = words
        command = command.commands[name]
    assert not (isinstance(command, click.Group) and words), f"no command {words[0]}"
    return command.make_context(name, words, context)


COMMANDS = list(walk(main, ["spookbox"]))


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_has_help_with_examples_that_parse(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    below = command.split()[1:]
    short, long = (CliRunner().invoke(main, [*below, flag]) for flag in ("-h", "--help"))
    assert (short.exit_code, short.output) == (0, long.output)
    assert long.output.isascii()
    assert max(map(len, long.output.splitlines())) <= 80

    _, heading, examples = re.split(r"(Examples?:)|\Z", long.output, maxsplit=1)
    assert heading
    lines = [f"spookbox {rest}" for rest in re.split(r"\bspookbox\s", examples)[1:]]
    paths = [parse(shlex.split(re.split(r"\s[>|#]", line)[0])).command_path for line in lines]
    assert any(path.startswith(command) for path in paths)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_explained(command):
    found = main
    for name in command.split()[1:]:
        found = found.commands[name]
    assert found.help
    assert [p.name for p in found.params if isinstance(p, click.Option) and not p.help] == []


def test_version_is_the_packages():
    assert CliRunner().invoke(main, ["--version"], prog_name="spookbox").output == (
        f"spookbox, version {version('spookbox')}\n"
    )


def test_help_loads_no_large_library():
    command = [sys.executable, "-X", "importtime", "-m", "spookbox", "--help"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = set(re.findall(r"\| +(\w+)", report))
    assert "click" in loaded
    heavy = {"distributed", "fastapi", "matplotlib", "numpy", "PIL", "pydantic", "rich", "uvicorn"}
    assert loaded & heavy == set()

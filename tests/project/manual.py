"""The manual's pages, and a reader who tries each example on them."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tests.support.server import KEEP_BYTECODE, PATIENCE

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]

_FLAGS = doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS


class Block(NamedTuple):
    page: Path
    line: int
    language: str
    text: str
    file: str | None
    """The name to save it under: a comment in its first line, or a title on its fence."""


def blocks(page):
    text = page.read_text("utf-8")
    for found in re.finditer(r'^```(\w*)(?: title="(.*?)")?\n(.*?)^```$', text, re.M | re.S):
        language, title, body = found.groups()
        comment = re.match(r"# ([\w./-]+\.\w+)\n", body)
        line = text.count("\n", 0, found.start(3))
        yield Block(page, line, language, body, title or (comment and comment[1]))


def section(page, title):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.search(rf"^## {re.escape(title)}$(.*?)(^## |\Z)", text, re.M | re.S)[1]


def code_words(text):
    return {word for code in re.findall("`(.*?)`", text) for word in re.findall(r"[\w-]+", code)}


def _edit(file, diff):
    text = file.read_text("utf-8")
    for old, new in re.findall(r"^-(.*\n)\+(.*\n)", diff, re.M):
        assert text.count(old) == 1, f"{file} should have this line once: {old}"
        text = text.replace(old, new)
    file.write_text(text, "utf-8")


class Reader:
    """Has one Python session and one shell, both in the current folder."""

    def __init__(self):
        self._names = {"__name__": "example"}
        self._variables = ""

    def follow(self, block):
        if block.language == "diff":
            _edit(Path(block.file), block.text)
        elif block.file:
            Path(block.file).write_text(block.text, "utf-8")
        elif block.language == "python":
            exec(compile("\n" * block.line + block.text, block.page, "exec"), self._names)
        elif block.language == "pycon":
            self._type_into_python(block)
        elif block.language == "console":
            before, *steps = re.split(r"^\$ ((?:.*\\\n)*.*)\n", block.text, flags=re.M)
            assert not before, f"line {block.line}: a console block starts with a command"
            for command, shown in zip(steps[::2], steps[1::2], strict=True):
                self._type_into_shell(command, shown)

    def _type_into_python(self, block):
        session = doctest.DocTestParser().get_doctest(
            block.text, self._names, block.page.name, str(block.page), block.line
        )
        runner = doctest.DocTestRunner(verbose=False, optionflags=_FLAGS)
        assert session.examples
        assert runner.run(session, clear_globs=False).failed == 0
        self._names = session.globs

    def _type_into_shell(self, command, shown):
        """A command must succeed, unless the page shows its error."""
        path = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
        script = (
            f"set -ao pipefail\n{self._variables}\ntrap 'export -p >&2' EXIT\n{{ {command}\n}} 2>&1"
        )
        result = subprocess.run(
            ["bash", "-o", "pipefail", "-c", script],
            env=os.environ | KEEP_BYTECODE | {"PATH": path, "COLUMNS": "80", "no_proxy": "*"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        self._variables = result.stderr
        transcript = f"$ {command}\n{result.stdout}"
        assert bool(result.returncode) == bool(re.search("^Error: ", shown, re.M)), transcript
        matches = doctest.OutputChecker().check_output(shown, result.stdout, _FLAGS)
        assert matches or not shown, transcript

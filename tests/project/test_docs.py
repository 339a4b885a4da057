"""The manual's Python examples run, and its reference leaves nothing out."""

import doctest
import importlib
import json
import re
import tomllib
from pathlib import Path
from typing import is_typeddict

import pytest

import spookbox
from spookbox.games import GAMES

ROOT = Path(__file__).parents[2]


def blocks(page, languages):
    """The language and the text of each block, padded so that its lines keep their numbers."""
    text = page.read_text("utf-8")
    for block in re.finditer(rf"^```({languages})\n(.*?)^```$", text, re.M | re.S):
        yield block[1], "\n" * text.count("\n", 0, block.start(2)) + block[2]


PAGES_WITH_PYTHON = [
    page
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    if any(blocks(page, "python|pycon"))
]


@pytest.mark.parametrize("page", PAGES_WITH_PYTHON, ids=lambda page: page.name)
def test_a_pages_python_examples_run_in_order_and_print_what_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE)
    for _, code in blocks(page, "python|pycon"):
        if code.lstrip().startswith(">>>"):
            example = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            assert runner.run(example, clear_globs=False).failed == 0
            names = example.globs
        else:
            exec(compile(code, page, "exec"), names)


def test_the_example_record_and_board_load():
    files = dict(blocks(ROOT / "docs/formats.md", "json|toml"))
    assert spookbox.replay(json.loads(files["json"])).actor == 1
    board = tomllib.loads(files["toml"])
    assert spookbox.load("phantom-rallye", board=board).options["board"] == board


def section(page, title):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.search(rf"^## {re.escape(title)}$(.*?)(^## |\Z)", text, re.M | re.S)[1]


def code_words(text):
    return {word for code in re.findall("`(.*?)`", text) for word in re.findall(r"[\w-]+", code)}


@pytest.mark.parametrize("name", GAMES)
def test_the_rules_page_has_every_option_and_kind_of_move(name):
    game = spookbox.load(name)
    words = code_words(section("rules.md", game.title))
    assert {*game.options, *(move.kind for move in game.moves)} <= words


@pytest.mark.parametrize("name", GAMES)
def test_the_library_page_has_every_key_of_the_views_and_events(name):
    sight = importlib.import_module(f"spookbox.games.{name.replace('-', '_')}.sight")

    def keys(shape):
        if not is_typeddict(shape):
            return set().union(*map(keys, getattr(shape, "__args__", ())))
        return set(shape.__annotations__).union(*map(keys, shape.__annotations__.values()))

    words = code_words(section("library.md", GAMES[name].game.title))
    assert (keys(sight.View) | keys(sight.Event)) - words <= {"kind", "move"}

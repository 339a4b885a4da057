"""The service needs no threads, no processes and no folder of its own, which a browser lacks."""

import ast
import json
import os
import re
import subprocess
import sys
import tomllib
import zipapp
from pathlib import Path

import pytest

import spookbox
from spookbox.games import GAMES, review
from tests.project.manual import ROOT
from tests.support.server import PATIENCE

PROGRAM = Path(__file__).with_name("from_zip.py")
NOT_PORTABLE = {
    *("__file__", "__path__"),
    *("threading", "concurrent", "multiprocessing", "subprocess"),
    *("to_thread", "run_in_executor"),
}


def service_and_below():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    layers = project["tool"]["importlinter"]["contracts"][0]["layers"]
    return re.findall(r"\w+", " ".join(layers[layers.index("service") :]))


def names_in(path):
    """Every variable, attribute and imported module."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name) | ast.alias(name=name):
                yield from name.split(".")
            case ast.ImportFrom(module=str(name)):
                yield from name.split(".")


@pytest.mark.parametrize("layer", service_and_below())
def test_no_module_names_its_own_file_a_thread_or_a_process(layer):
    package = ROOT / "src/spookbox"
    modules = [*package.glob(f"{layer}.py"), *package.glob(f"{layer}/**/*.py")]
    assert modules
    uses = {(path, name) for path in modules for name in names_in(path) if name in NOT_PORTABLE}
    assert uses == set()


def test_the_service_answers_the_same_from_a_zip(direct_host, tmp_path):
    archive = tmp_path / "spookbox.zip"
    zipapp.create_archive(
        ROOT / "src",
        archive,
        main="spookbox.cli:main",
        filter=lambda path: "__pycache__" not in path.parts,
    )
    argv = [sys.executable, "-P", PROGRAM, tmp_path / "games.db"]
    env = os.environ | {"PYTHONPATH": str(archive)}
    run = subprocess.run(argv, env=env, capture_output=True, text=True, timeout=2 * PATIENCE)
    assert (run.returncode, run.stderr) == (0, "")
    answers = json.loads(run.stdout)

    assert Path(answers["package"]).is_relative_to(archive)
    for game in GAMES:
        finished = spookbox.replay(answers["records"][game])
        assert finished.winners
        assert answers["reviews"][game] == review(finished)
        assert answers["lessons"][game] == direct_host.call("lesson", game=game, step=1)
    assert answers["puzzles"] == direct_host.call("puzzles", game="phantom-rallye")
    board = {"game": "phantom-rallye", "option": "board", "name": "cobweb"}
    assert answers["board"] == direct_host.call("shipped_file", **board)

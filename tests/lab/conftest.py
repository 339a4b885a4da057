import sys

import pytest

from tests.support.server import KEEP_BYTECODE


@pytest.fixture(autouse=True)
def _quick_starts(monkeypatch):
    for name, value in KEEP_BYTECODE.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty current folder. What a test imports from it is forgotten afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield tmp_path
    for name, module in list(sys.modules.items()):
        held = getattr(module, "__dict__", {})
        if str(tmp_path) in f"{held.get('__file__')} {held.get('__path__')}":
            del sys.modules[name]

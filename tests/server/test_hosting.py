"""What docs/hosting.md tells an operator to do. Its proxy is in test_proxy.py."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from configparser import ConfigParser

import httpx
import pytest

from spookbox.cli.serve import serve
from spookbox.server.storage import database_at
from spookbox.server.storage.schema import migrate
from tests.project.manual import ROOT, blocks, section
from tests.support.server import KEEP_BYTECODE, PATIENCE, command, rows

BLOCKS = list(blocks(ROOT / "docs/hosting.md"))


@pytest.fixture
def unit(tmp_path):
    """The manual's service, with this environment's program and a state folder of its own."""
    (text,) = [block.text for block in BLOCKS if block.language == "ini"]
    path = tmp_path / "spookbox.service"
    path.write_text(text.replace("/opt/spookbox", sys.prefix).replace("/var/lib", str(tmp_path)))
    return path


def test_the_manual_lists_exactly_the_options_of_serve():
    table = section("hosting.md", "Options of `spookbox serve`")
    first_column = re.findall(r"^\| (.*?) \|", table, re.MULTILINE)
    listed = re.findall(r"--[\w-]+", " ".join(first_column))
    assert sorted(listed) == sorted(flag for option in serve.params for flag in option.opts)


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="it needs systemd")
def test_systemd_finds_no_fault_in_the_service(unit):
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert unit.name not in result.stderr  # A key that it does not know is only a warning.


def test_the_services_command_serves_and_keeps_its_database_in_the_state_folder(unit, tmp_path):
    sections = ConfigParser()
    sections.read(unit)
    service = sections["Service"]
    argv = [*shlex.split(service["ExecStart"]), "--port", "0"]
    environment = os.environ | KEEP_BYTECODE | dict([service["Environment"].split("=")])
    with subprocess.Popen(argv, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().split()[-1]
            reach = httpx.get(f"{url}api/ui/reach", timeout=PATIENCE, trust_env=False).json()
            process.terminate()
            process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
    assert reach["url"] == "https://games.example.org/games/"
    # Only a clean stop leaves no second file.
    state = tmp_path / service["StateDirectory"]
    assert [path.name for path in state.iterdir()] == ["spookbox.db"]


def test_the_manuals_backups_move_the_tables_to_postgres_and_back(tmp_path, postgres, monkeypatch):
    source = shutil.copyfile(ROOT / "tests/server/databases/schema-1.sqlite", tmp_path / "a.db")
    migrate(database_at(str(source)))
    monkeypatch.setenv("SPOOKBOX_DB", str(source))
    monkeypatch.chdir(tmp_path)
    (lines,) = [block.text for block in BLOCKS if "backup postgresql:" in block.text]
    lines = lines.replace("postgresql://db.example.org/games", postgres.new_database())
    for line in lines.splitlines():
        assert command(*shlex.split(line)[1:]).returncode == 0
    for name in ("tables", "moves"):
        everything = f"SELECT * FROM {name}"
        assert set(rows("home.db", everything)) == set(rows(source, everything))

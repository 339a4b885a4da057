"""A command that cannot write its file says so, and leaves no half of one."""

import resource
import subprocess
import sys

import pytest

from tests.support.server import PATIENCE, message

OLD = '{"variants": [{}]}'


def on_a_full_disk(arguments, folder):
    return subprocess.run(
        [sys.executable, "-B", "-m", "spookbox", *arguments.split()],
        cwd=folder,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        ("board new --cards 2", "new.toml"),
        ("study peek-and-push --games 2 --workers 1", "old.json"),
    ],
)
def test_the_folder_is_left_as_it_was(arguments, name, tmp_path):
    (tmp_path / "old.json").write_text(OLD)
    result = on_a_full_disk(f"{arguments} --output {name}", tmp_path)
    assert message(result) == f"{name}: it cannot be written: File too large"
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.json": OLD}

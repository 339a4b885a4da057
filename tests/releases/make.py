"""Make this release's folder: python -m tests.releases.make

It holds a file of every kind that the release stores, and what each program gave. Once the version
has been released, never make it again.
"""

import json
import shutil
import tempfile
from contextlib import chdir
from importlib.metadata import version
from pathlib import Path

import spookbox
from tests.releases import make_files, programs
from tests.releases.stored import HERE


def write(path, data):
    """One line for each key, which keeps the file small and a search in it useful."""
    lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in data.items()]
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())


if __name__ == "__main__":
    target = HERE / version("spookbox")
    if target.exists():
        raise SystemExit(f"{target} is there already, and a release's folder is never made again.")
    print(f"Making {target} with {Path(spookbox.__file__).parent}")
    with tempfile.TemporaryDirectory() as scratch:
        release = Path(scratch, "release")
        (release / "files").mkdir(parents=True)
        with chdir(release / "files"):
            make_files.everything()
        for name in programs.names():
            write(release / "outputs" / f"{name}.json", programs.run(name, release, Path(scratch)))
        shutil.copytree(release, target)

"""A bot's own modules as a zip file, for Dask to upload to a cluster's workers."""

import sys
import threading
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from zipfile import ZipFile

# A module keeps its path on the user's machine, which its faults name and its data may lie beside.
_MODULE = "__file__ = {!r}; exec(compile({!r}, __file__, 'exec'))"
_importing = threading.Lock()


def zip_modules(folder: Path, target: Path) -> None:
    """Write the modules that this process has imported from `folder`, but not Spookbox's own."""
    found = {}
    for name, module in list(sys.modules.items()):
        home = folder.joinpath(*name.split("."))
        file = getattr(module, "__dict__", {}).get("__file__")
        if name.split(".")[0] != "spookbox" and file in (f"{home}.py", str(home / "__init__.py")):
            path = Path(file).relative_to(folder)
            found[path] = _MODULE.format(file, Path(file).read_bytes())
            for package in path.parents[:-1]:  # A folder is a package even without this file.
                found.setdefault(package / "__init__.py", "")
    with ZipFile(target, "w") as archive:
        for path, code in found.items():
            archive.writestr(path.as_posix(), code)


@lru_cache(maxsize=16)
def import_uploaded(upload: str, name: str) -> ModuleType:
    """On a worker, which may have imported other runs' modules of the same names."""
    from distributed import get_worker

    path = str(Path(get_worker().local_directory, upload))
    with _importing, ZipFile(path) as archive:
        for file in archive.namelist():
            sys.modules.pop(file[:-3].removesuffix("/__init__").replace("/", "."), None)
        sys.path.insert(0, path)
        try:
            return import_module(name)
        finally:
            sys.path.remove(path)

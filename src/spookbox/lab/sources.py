"""How a bot's modules get to a worker on another machine: as text, with each batch of games.

So a worker that joins late has them too, and nothing is written to anybody's disk.
"""

import sys
import threading
from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

_importing = threading.Lock()


class Source(NamedTuple):
    module: str
    file: str
    code: bytes

    @property
    def is_package(self) -> bool:
        return self.file.endswith("__init__.py")


def sources_in(folder: Path) -> tuple[Source, ...]:
    """The modules that this process has imported from `folder`, but not Spookbox's own."""
    found = {}
    for name, module in list(sys.modules.items()):
        parts = name.split(".")
        home = folder.joinpath(*parts)
        file = getattr(module, "__dict__", {}).get("__file__")
        if parts[0] != "spookbox" and file in (f"{home}.py", str(home / "__init__.py")):
            found[name] = Source(name, file, Path(file).read_bytes())
            # A folder is a package even without an __init__.py.
            for depth in range(1, len(parts)):
                package, init = ".".join(parts[:depth]), Path(folder, *parts[:depth], "__init__.py")
                found.setdefault(package, Source(package, str(init), b""))
    return tuple(sorted(found.values()))


@lru_cache(maxsize=16)
def import_from(sources: tuple[Source, ...], name: str) -> ModuleType:
    """Import a module, with `sources` in the place of any modules of the same names."""
    finder = _Finder(sources)
    with _importing:
        # A worker outlives a run, and must not play yesterday's version of a bot.
        for source in sources:
            sys.modules.pop(source.module, None)
        sys.meta_path.insert(0, finder)
        try:
            return import_module(name)
        finally:
            sys.meta_path.remove(finder)


class _Finder(Loader):
    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = {source.module: source for source in sources}

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        source = self._sources.get(name)
        return ModuleSpec(name, self, is_package=source.is_package) if source else None

    def exec_module(self, module: ModuleType) -> None:
        source = self._sources[module.__name__]
        module.__file__ = source.file
        exec(compile(source.code, source.file, "exec"), vars(module))

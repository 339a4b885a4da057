"""How slow work is handed to the host, which may do it in another process."""

from collections.abc import Callable
from typing import Protocol, TypeVar, TypeVarTuple

_Args = TypeVarTuple("_Args")
_Result = TypeVar("_Result")


class Offload(Protocol):
    async def __call__(self, function: Callable[[*_Args], _Result], /, *args: *_Args) -> _Result:
        """Call a function, perhaps in another process. So all that goes in and out must pickle."""


async def on_the_loop(function: Callable[[*_Args], _Result], /, *args: *_Args) -> _Result:
    """The Offload for where there are no processes."""
    return function(*args)

"""What to say when a part is used without the extra that it needs."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Wrap the imports of an extra's packages, so that a missing one says how to get it."""
    try:
        yield
    except ModuleNotFoundError as missing:
        raise ModuleNotFoundError(
            f"{missing.name} is not installed. It comes with Spookbox's extra '{extra}': "
            f'run pip install ".[{extra}]" in the checkout.',
            name=missing.name,
        ) from None

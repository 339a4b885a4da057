"""Reads what people type, and hears when they or the system want the game to stop."""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

_LONGEST_LINE = 200

# Ctrl-C, a request to end, a closed terminal, Ctrl-\ and Ctrl-Break. No system has them all.
_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


class Stopped(BaseException):
    """The input has ended, or a signal asks to stop. Like KeyboardInterrupt, it is no error."""


def attended() -> bool:
    """Whether somebody is there to press Enter, rather than a file or a program."""
    return sys.stdin is not None and sys.stdin.isatty()


def read_line() -> str:
    # Not input(): with readline loaded, its history would remember a secret guess.
    line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    if not line:
        raise Stopped
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        line, rest = f"{line[:_LONGEST_LINE]}...", sys.stdin.readline(_LONGEST_LINE)
    return line.strip()


@contextmanager
def unechoed() -> Iterator[None]:
    """Hide what is typed, and drop what was typed ahead: a double Enter must not skip a secret."""
    if sys.platform == "win32":
        yield  # Every console there can erase its screen, echo and all.
    else:
        import termios

        try:
            before = termios.tcgetattr(sys.stdin)
            quiet = [*before[:3], before[3] & ~termios.ECHO, *before[4:]]
            try:
                termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, quiet)
                yield
            finally:
                termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
        except termios.error:
            raise Stopped from None  # The terminal has been closed.


@contextmanager
def handling(names: Iterable[str], handler: Callable[[], None]) -> Iterator[None]:
    """Handle those of the signals that this system has, and that are not being ignored."""
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = {
        number: signal.signal(number, lambda *_: handler())
        for number in numbers
        if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, old_handler in before.items():
            signal.signal(number, old_handler)


@contextmanager
def until_stopped() -> Iterator[None]:
    """Run a block until it ends or is stopped. A second signal must not cut its tidying short."""
    stopped = False

    def stop() -> None:
        nonlocal stopped
        if not stopped:
            stopped = True
            raise Stopped

    # Reading or writing fails once the terminal has been closed.
    with handling(_STOPS, stop), suppress(Stopped, OSError):
        yield


def undisturbed() -> AbstractContextManager[None]:
    return handling(_STOPS, lambda: None)

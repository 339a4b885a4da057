import signal

import pytest


@pytest.fixture(scope="session", autouse=True)
def _children_hear_signals():
    """Tests that run in the background or under nohup ignore some, and a child inherits that.

    It does not inherit a handler, so one that does nothing keeps this process alone deaf.
    """
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)

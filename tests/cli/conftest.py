import pytest

from tests.cli.terminal import Terminal


@pytest.fixture
def start(tmp_path):
    """Starts `spookbox play` in a pseudo-terminal, in an empty folder."""
    terminals = []

    def start(arguments, **surroundings):
        terminals.append(Terminal(tmp_path, arguments, **surroundings))
        return terminals[-1]

    yield start
    for terminal in terminals:
        terminal.process.close(force=True)

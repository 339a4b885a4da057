import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that leave it running as they found it."""
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limit") as running:
        yield running
        assert "Traceback" not in running.output
        assert "failed" not in running.output

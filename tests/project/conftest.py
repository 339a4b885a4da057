import pytest


@pytest.fixture(scope="session")
def root(pytestconfig):
    return pytestconfig.rootpath

import subprocess

import pytest

from tests.browser.device import HOST
from tests.browser.engines.proxy import loopback_proxy

CURL_REFUSED_BY_PROXY = 97


@pytest.mark.parametrize(
    ("host", "status"),
    [(HOST, 0), ("localhost", CURL_REFUSED_BY_PROXY), ("127.0.0.1", CURL_REFUSED_BY_PROXY)],
)
def test_the_proxy_lets_only_its_own_name_through(server, host, status):
    with loopback_proxy(HOST) as port:
        curl = ["curl", "--fail", "--noproxy", "", "--socks5-hostname", f"127.0.0.1:{port}"]
        fetched = subprocess.run([*curl, f"http://{host}:{server.port}/"], capture_output=True)
    assert fetched.returncode == status

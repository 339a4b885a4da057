"""The `serve` command, the pages that it serves, and the ways in for other devices."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urljoin

import httpx
import pytest
import segno
from click.testing import CliRunner

import spookbox
from spookbox.cli import main
from spookbox.server import network
from tests.support.players import Table, bearer, refusal
from tests.support.server import PATIENCE, Server, command, eventually, message

HOME = "127.0.0.2"
BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}


@pytest.fixture(scope="module")
def site(tmp_path_factory, bundle):
    with Server(tmp_path_factory.mktemp("site"), bundle=bundle) as running:
        yield running


def test_serve_prints_its_address_opens_the_browser_as_host_and_stops_on_ctrl_c(tmp_path):
    opened = tmp_path / "opened"
    environment = {
        **os.environ,
        "BROWSER": f"sh -c 'echo \"$0\" > {opened}' %s",
        "XDG_DATA_HOME": str(tmp_path),
        "WEB_CONCURRENCY": "auto",  # Hosts set it for other web servers.
    }
    argv = [sys.executable, "-m", "spookbox", "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(argv, env=environment, **pipes) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/$", process.stdout.readline())[0]
            assert httpx.get(f"{url}healthz", timeout=PATIENCE, trust_env=False).is_success
            address = eventually(lambda: opened.exists() and opened.read_text().strip())
            process.send_signal(signal.SIGINT)
            _, complaints = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
    assert re.fullmatch(rf"{url}#host=[\w-]{{22}}", address)
    assert (process.returncode, complaints) == (0, "")
    assert [path.name for path in (tmp_path / "spookbox").iterdir()] == ["spookbox.db"]


def test_spookbox_alone_is_serve_with_its_defaults(monkeypatch):
    calls = []
    monkeypatch.setattr(main.commands["serve"], "callback", lambda **flags: calls.append(flags))
    for args in ([], ["serve"]):
        CliRunner().invoke(main, args, env={"SPOOKBOX_DB": "attic.db"})
    assert calls[0] == calls[1]
    assert (calls[0]["port"], calls[0]["db"]) == (8765, "attic.db")


def test_a_port_in_use_gets_a_plain_message(site, tmp_path):
    result = command("serve", "--port", site.port, "--db", tmp_path / "other.db", "--no-browser")
    assert message(result).startswith(f"port {site.port} is in use")
    assert not (tmp_path / "other.db").exists()


@pytest.mark.parametrize(
    "url",
    [
        "games.example",
        "ftp://a",
        "http://",
        "http://:80",
        "http://a:x",
        "http://a/?b",
        "http://u@a",
    ],
)
def test_a_public_url_must_be_a_plain_address(url):
    with pytest.raises(ValueError, match="is not an address like"):
        network.base_url(url)


def test_the_page_is_the_same_at_a_table_but_for_its_base(site):
    home, at_table = site.http.get("/"), site.http.get("/t/anything")
    assert '<base href="./"' in home.text
    assert at_table.text == home.text.replace('<base href="./"', '<base href="../"')
    assert home.headers["content-type"] == "text/html; charset=utf-8"
    assert home.headers["cache-control"] == "no-cache"
    unchanged = site.http.get("/", headers={"If-None-Match": home.headers["etag"]})
    assert unchanged.status_code == 304


def test_an_asset_is_sent_zipped_to_be_kept_for_good(site, bundle):
    path = "assets/main-1a2b.js"
    for accepted, encoding in (("gzip, br", "gzip"), ("identity", None), ("gzip;q=0", None)):
        asset = site.http.get(path, headers={"Accept-Encoding": accepted})
        assert asset.headers.get("content-encoding") == encoding
        assert asset.content == (bundle / path).read_bytes()
    assert asset.headers["content-type"] == "text/javascript; charset=utf-8"
    assert "immutable" in asset.headers["cache-control"]
    unchanged = site.http.get(path, headers={"If-None-Match": asset.headers["etag"]})
    assert unchanged.status_code == 304
    assert "immutable" in unchanged.headers["cache-control"]


def test_the_api_is_not_compressed(site):
    assert "content-encoding" not in site.http.get("/api/games").headers


def test_a_file_takes_only_get_and_an_unknown_address_takes_nothing(site):
    for path in ("/", "/t/anything", "/assets/main-1a2b.js"):
        assert site.http.head(path).status_code == 200
        assert refusal(site.http.post(path)) == (405, "wrong-method")
    assert refusal(site.http.post("/assets/other.js")) == (404, "not-found")


def test_the_client_is_served_from_a_zip_whatever_the_system_calls_a_script(tmp_path, monkeypatch):
    package = Path(spookbox.__file__).parent
    archive = shutil.make_archive(tmp_path / "all", "zip", package.parent, package.name)
    (tmp_path / "sitecustomize.py").write_text(
        "import mimetypes, spookbox\n"
        "for suffix in ('.js', '.css', '.svg'): mimetypes.add_type('text/plain', suffix)\n"
        "print(spookbox.__file__, flush=True)\n"
    )
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([archive, str(tmp_path)]))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    static = package / "server/static"
    with Server(tmp_path) as server:
        assert server.output.startswith(archive)
        assert server.http.get("/").text == (static / "index.html").read_text("utf-8")
        for pattern, media_type in [
            ("assets/*.js", "text/javascript; charset=utf-8"),
            ("assets/*.css", "text/css; charset=utf-8"),
            ("assets/*.woff2", "font/woff2"),
            ("*.svg", "image/svg+xml"),
            ("*.webmanifest", "application/manifest+json"),
        ]:
            file = min(static.glob(pattern))
            answer = server.http.get(file.relative_to(static).as_posix())
            assert answer.headers["content-type"] == media_type
            assert answer.content == file.read_bytes()


@pytest.mark.parametrize("path", ["/assets/", "/assets/%2e%2e/index.html", "/%00"])
def test_nothing_but_the_bundle_is_served(site, path):
    assert refusal(site.http.get(path)) == (404, "not-found")


@pytest.mark.parametrize("path", ["/t/", "/t/anything/more", "/play", "/a%2Fb/c", "/assets/"])
def test_a_browser_gets_the_page_at_any_address_and_finds_its_files_from_there(site, path):
    answer = site.http.get(path, headers=BROWSER)
    assert answer.status_code == 404
    base = re.search(r'<base href="(.*?)"', answer.text)[1]
    assert urljoin(f"https://proxy.test/games{path}", base) == "https://proxy.test/games/"
    assert refusal(site.http.get(path)) == (404, "not-found")


def test_a_browser_is_refused_in_words_except_by_the_api(site):
    stranger = BROWSER | {"Host": "other.test"}
    answer = site.http.get("/", headers=stranger)
    assert (answer.status_code, answer.text[:10]) == (403, "Spookbox: ")
    assert refusal(site.http.get("/api/games", headers=stranger)) == (403, "bad-host")
    assert refusal(site.http.get("/api/nothing", headers=BROWSER)) == (404, "not-found")


def test_a_missing_client_gets_a_plain_message(tmp_path):
    with Server(tmp_path, bundle=tmp_path / "nowhere") as server:
        assert "npm run build" in server.http.get("/").text


def test_only_the_holder_of_the_host_token_can_let_the_home_network_in(tmp_path):
    with Server(tmp_path, home=HOME) as server:
        at_home = f"http://{HOME}:{server.port}/"
        table = Table.new(server)
        for key in (None, "wrong", table.maker_key):
            assert refusal(server.http.post("/api/ui/lan", headers=bearer(key))) == (401, "bad-key")
        assert server.http.get("/api/ui/reach").json() == {"url": None, "home_network": False}
        with pytest.raises(httpx.ConnectError):
            server.http.get(at_home)

        for _ in range(2):
            opened = server.http.post("/api/ui/lan", headers=bearer(server.host_token))
            assert opened.json() == {"url": at_home, "home_network": True}
        assert server.http.get(f"{at_home}api/ui/reach").json() == opened.json()
        assert server.http.get("/healthz", headers={"Host": "evil.example"}).status_code == 403


def test_without_a_home_network_the_host_is_told_so(tmp_path):
    with Server(tmp_path, home=None) as server:
        response = server.http.post("/api/ui/lan", headers=bearer(server.host_token))
        assert refusal(response) == (409, "no-network")


def test_lan_listens_everywhere_and_prints_the_home_address_with_its_qr_code(tmp_path):
    with Server(tmp_path, "--lan", home=HOME) as server:
        at_home = f"http://{HOME}:{server.port}/"
        assert "listening on 0.0.0.0" in server.output
        assert server.http.get("/api/ui/reach").json() == {"url": at_home, "home_network": True}
        assert server.http.get(f"{at_home}healthz", headers={"Host": "attic.local"}).is_success
        assert f"on this Wi-Fi only: {at_home}" in server.output

    drawn = [line for line in server.output.splitlines() if set(line) & set("▀▄█")]
    modules = [
        [int(block in dark) for block in line[2:-2]] for line in drawn for dark in ("▀█", "▄█")
    ]
    assert modules[:-1] == [list(row) for row in segno.make_qr(at_home).matrix]


def test_the_home_address_is_the_one_that_a_phone_is_likeliest_to_reach(monkeypatch):
    def home_among(**interfaces):
        adapters = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in interfaces.items()
        ]
        monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
        return network.home_address()

    useless = {"lo": "127.0.0.1", "en1": "169.254.3.4", "en2": ("fe80::1", 0, 2), "ppp": "9.9.9.9"}
    assert home_among(**useless) is None
    assert home_among(**useless, docker0="172.17.0.1", wlan0="192.168.1.5") == "192.168.1.5"
    assert home_among(vboxnet0="192.168.56.1", en0="10.0.0.9") == "10.0.0.9"

"""A real nginx in front, with TLS and a sub-path, set up exactly as docs/hosting.md says."""

import json
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

import httpx
from websockets.sync.client import connect

from tests.support.players import Screen, bearer
from tests.support.postgres import UNPRIVILEGED, program, unprivileged_folder
from tests.support.server import PATIENCE, Server, eventually, reserve_port

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"
HOST = "games.example.org"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(port, upstream):
    """Yields the TLS settings of a client that trusts it."""
    folder = unprivileged_folder()
    run = {"cwd": folder, **UNPRIVILEGED}
    certificate = "req -x509 -newkey ed25519 -nodes -keyout games.key -out games.pem -subj /CN=test"
    names = ["-addext", f"subjectAltName=DNS:{HOST},IP:127.0.0.1"]
    subprocess.run(["openssl", *certificate.split(), *names], check=True, **run)

    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8765", f":{upstream}")
    paths = "".join(f"{name}_temp_path {folder}/{name};" for name in TEMPORARY)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}\n"
        f"http {{ access_log off; {paths}\n{site.replace('/etc/ssl', str(folder))} }}"
    )
    argv = [program("nginx", "/usr/sbin"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(argv, **run) as process:
        try:
            eventually(lambda: process.poll() is not None or is_listening(port), "nginx")
            yield ssl.create_default_context(cafile=folder / "games.pem")
        finally:
            process.kill()
            shutil.rmtree(folder)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_pages_sockets_and_invitations_work_under_a_sub_path_with_tls(tmp_path, bundle):
    reservation = reserve_port()
    port = reservation.getsockname()[1]
    origin, base = f"https://{HOST}:{port}", f"https://127.0.0.1:{port}/games/"
    with (
        reservation,
        Server(tmp_path, "--public-url", f"{origin}/games/", bundle=bundle) as server,
        nginx(port, server.port) as tls,
        httpx.Client(
            base_url=base,
            verify=tls,
            headers={"Host": f"{HOST}:{port}", "Origin": origin},
            timeout=PATIENCE,
            trust_env=False,
        ) as browser,
    ):
        body = {"game": "phantom-rallye", "seats": ["here", "here"]}
        made = browser.post("api/tables", json=body).raise_for_status().json()
        assert browser.get("api/ui/reach").json()["url"] == f"{origin}/games/"

        for address in (base, f"{base}t/{made['id']}"):
            page = browser.get(address).text
            page_base = urljoin(address, re.search(r'<base href="(.*?)"', page)[1])
            script = urljoin(page_base, re.search(r'src="(.*?)"', page)[1])
            assert page_base == base
            assert "boo" in browser.get(script).text

        with connect(
            f"wss://{HOST}:{port}/games/api/tables/{made['id']}/live",
            sock=socket.create_connection(("127.0.0.1", port)),
            ssl=tls,
            origin=origin,
            open_timeout=PATIENCE,
        ) as live:
            screen = Screen(live)
            live.send(json.dumps({"key": made["keys"][1]}))
            screen.next()
            move = {"json": {"version": 1, "move": "roll"}, "headers": bearer(made["keys"][0])}
            moved = browser.post(f"api/tables/{made['id']}/moves", **move).json()
            assert screen.next()["events"] == moved["events"]

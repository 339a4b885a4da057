"""A real nginx in front, with TLS and a sub-path."""

import json
import re
import socket
from urllib.parse import urljoin

import httpx
from websockets.sync.client import connect

from tests.support.nginx import HOST, nginx
from tests.support.players import Screen, bearer
from tests.support.server import PATIENCE, Server, reserve_port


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

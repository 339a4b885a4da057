"""Starting Chromium, Firefox and WebKit, and the few commands that all of them are given.

Selenium is only ever handed the address of a driver that is already running, so it never starts
its Manager, which downloads drivers and sends statistics. Debian has no geckodriver, so Firefox
is spoken to directly, in WebDriver BiDi.
"""

import json
import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.command import Command
from selenium.webdriver.remote.remote_connection import RemoteConnection
from websockets.sync.client import connect

from tests.browser.studio import CHROMIUM_FLAGS, chromium_program
from tests.support.server import PATIENCE, eventually, reserve_port


class WebDriver:
    def __init__(self, port, options):
        direct = webdriver.Proxy({"proxyType": "DIRECT"})
        config = ClientConfig(f"http://127.0.0.1:{port}", proxy=direct, timeout=PATIENCE)
        self._session = webdriver.Remote(RemoteConnection(client_config=config), options=options)
        self.version = self._session.capabilities["browserVersion"]

    def goto(self, url):
        self._session.get(url)

    def evaluate(self, expression):
        return self._session.execute_script(f"return {expression}")

    def perform(self, actions):
        self._session.execute(Command.W3C_ACTIONS, {"actions": actions})

    def resize(self, width, height):
        more = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self._session.set_window_size(width + more[0], height + more[1])


class ChromeDriver(WebDriver):
    def resize(self, width, height):
        """Its window cannot be as narrow as a phone, so the page takes a part of it."""
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self._session.command_executor.add_command(
            "cdp", "POST", "/session/$sessionId/goog/cdp/execute"
        )
        self._session.execute(
            "cdp", {"cmd": "Emulation.setDeviceMetricsOverride", "params": metrics}
        )


class BiDi:
    def __init__(self, socket):
        self._socket = socket
        self._ids = count()
        self.version = self._call("session.new", capabilities={})["capabilities"]["browserVersion"]
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}

    def goto(self, url):
        self._call("browsingContext.navigate", **self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        as_json = f"Promise.resolve({expression}).then(value => JSON.stringify(value ?? null))"
        ran = self._call("script.evaluate", target=self._tab, expression=as_json, awaitPromise=True)
        assert ran["type"] == "success", ran["exceptionDetails"]["text"]
        return json.loads(ran["result"]["value"])

    def perform(self, actions):
        self._call("input.performActions", **self._tab, actions=actions)

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._call("browsingContext.setViewport", **self._tab, viewport=size)

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        # Nothing is subscribed to, so the next message is the answer.
        answer = json.loads(self._socket.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]


@contextmanager
def chromium(home, screen, proxy_port, reduced_motion):
    options = webdriver.ChromeOptions()
    options.binary_location = chromium_program()
    options.add_experimental_option("excludeSwitches", ["enable-automation"])
    for flag in [
        *CHROMIUM_FLAGS,
        *(["--no-sandbox", "--test-type"] if os.geteuid() == 0 else []),
        *(["--force-prefers-reduced-motion"] if reduced_motion else []),
        f"--proxy-server=socks5://127.0.0.1:{proxy_port}",
        f"--user-data-dir={home / 'profile'}",
        "--window-position=0,0",
        "--window-size={},{}".format(*screen.size),
    ]:
        options.add_argument(flag)
    with _listening(["chromedriver", "--port={port}"], home, screen) as port:
        yield ChromeDriver(port, options)


@contextmanager
def webkit(home, screen, proxy_port, reduced_motion):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    # With WebDriver's own "socksProxy" capability, it went round the proxy.
    options.add_argument(f"--proxy=socks5://127.0.0.1:{proxy_port}")
    gtk = home / ".config" / "gtk-3.0"
    _write(gtk / "settings.ini", f"[Settings]\ngtk-enable-animations={int(not reduced_motion)}")
    # The toolbar would keep the window wider than a phone.
    _write(gtk / "gtk.css", "* { min-width: 0; padding: 0; margin: 0; }")
    with _listening(["WebKitWebDriver", "--port={port}"], home, screen) as port:
        yield WebDriver(port, options)


# Firefox turns most of its background requests off by itself when it is remote-controlled.
_FIREFOX_PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks5_remote_dns": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.security.https_first": False,
    # A bar about the missing speech library would push the page down.
    "media.webspeech.synth.dont_notify_on_error": True,
    # Each of these would start a process that no test needs.
    "browser.newtabpage.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


@contextmanager
def firefox(home, screen, proxy_port, reduced_motion):
    profile = home / "profile"
    preferences = {
        **_FIREFOX_PREFERENCES,
        "network.proxy.socks_port": proxy_port,
        "ui.prefersReducedMotion": int(reduced_motion),
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    _write(profile / "user.js", "".join(lines))
    width, height = map(str, screen.size)
    command = ["firefox-esr", "--profile", str(profile), "--width", width, "--height", height]
    with (
        _listening([*command, "--remote-debugging-port={port}"], home, screen) as port,
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=PATIENCE) as socket,
    ):
        yield BiDi(socket)


ENGINES = {"chromium": chromium, "firefox": firefox, "webkit": webkit}


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


@contextmanager
def _listening(command, home, screen):
    """Runs a program that listens on "{port}". At the end it is killed, with all it started."""
    # None of the user's settings, proxies or desktop session reaches the browser.
    environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "DISPLAY": screen.name}
    environment |= {"HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}
    log = home / "browser.log"
    with reserve_port() as reservation, log.open("ab") as output:
        port = reservation.getsockname()[1]
        process = subprocess.Popen(
            [part.replace("{port}", str(port)) for part in command],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            process_group=0,
        )

        def listens():
            assert process.poll() is None, f"{command[0]} ended:\n{log.read_text('utf-8')}"
            return is_connectable(port, "127.0.0.1")

        try:
            eventually(listens, f"{command[0]} to start")
            yield port
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait(PATIENCE)

"""Where the server listens, and by which address others reach it."""

import errno
import os
import re
import socket
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import TypedDict
from urllib.parse import urlsplit

import ifaddr

from spookbox.core.wording import quoted
from spookbox.tables.refusals import Reason, Refused

_MAX_URL = 200
_PLAIN_URL = re.compile(r"https?://[A-Za-z0-9._:\[\]-]+(/[A-Za-z0-9._~%/+-]*)?")
_NOT_FOR_PHONES = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|bridge\d|u?tun|tap|wg|tailscale|zt)|virtual|vmware|vpn",
    re.IGNORECASE,
)


class Reach(TypedDict):
    """The address at which other devices reach the server, if they can."""

    url: str | None
    home_network: bool


class CannotListen(Exception):
    """The message says why, for the operator."""


def listening_socket(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise CannotListen(
                f"port {port} is in use. Is Spookbox running already? Choose another with --port."
            ) from None
        cause = os.strerror(number) if number and number > 0 else "no such host"
        raise CannotListen(f"cannot listen on {quoted(host)}, port {port}: {cause}") from None
    # Connections inherit it. Without it, a small message may wait for the last one's receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def home_address() -> str | None:
    """This machine's likeliest address on the home network, from its list of interfaces."""
    candidates = [
        (bool(_NOT_FOR_PHONES.search(adapter.nice_name)), not ip.startswith("192.168."), ip)
        for adapter in ifaddr.get_adapters()
        for ip in (each.ip for each in adapter.ips)
        if isinstance(ip, str) and _is_at_home(ip_address(ip))
    ]
    return min(candidates)[-1] if candidates else None


def base_url(text: str) -> str:
    """Check an address under which the pages are served, and end it with a slash."""
    try:
        plain = len(text) <= _MAX_URL and _PLAIN_URL.fullmatch(text)
        if plain and _name_in(text) and urlsplit(text).port != 0:
            return text.rstrip("/") + "/"
    except ValueError:
        pass
    raise ValueError(f"{quoted(text)} is not an address like https://example.org/games/")


@dataclass
class Network:
    host: str
    """The IP address of the first listening socket."""
    port: int
    public_url: str | None
    find_home: Callable[[], str | None]
    listen: Callable[[socket.socket], Awaitable[None]]
    _opened: str | None = None

    @cached_property
    def _on_loopback(self) -> bool:
        return ip_address(self.host).is_loopback

    @property
    def own_url(self) -> str:
        """The address for a browser on this machine."""
        everywhere = {"0.0.0.0": "127.0.0.1", "::": "::1"}
        return self._url(everywhere.get(self.host, self.host))

    def reach(self) -> Reach:
        if self.public_url:
            return {"url": self.public_url, "home_network": False}
        host = ip_address(self.host)
        if host.is_loopback:
            address = self._opened
        else:
            address = self.find_home() if host.is_unspecified else self.host
        if address is None:
            return {"url": None, "home_network": False}
        return {"url": self._url(address), "home_network": ip_address(address).is_private}

    async def open_to_home(self) -> None:
        if self.public_url or not self._on_loopback:
            return
        address = self.find_home()
        if address is None:
            raise Refused(Reason.NO_NETWORK, "this computer is on no home network")
        if address != self._opened:
            try:
                listener = listening_socket(address, self.port)
            except CannotListen as fault:
                raise Refused(Reason.NO_NETWORK, str(fault)) from None
            self._opened = address
            await self.listen(listener)

    def accepts_host(self, host: str, arrived_at: str) -> bool:
        """On loopback, refuse a name that a foreign site may have pointed at this machine."""
        if arrived_at != self.host or not self._on_loopback:
            return True
        name = _name_in(f"//{host}")
        return name == "localhost" or _is_address(name) or self._is_public(name)

    def accepts_origin(self, origin: str, host: str) -> bool:
        same_site = origin.lower().partition("://")[2] == host.lower()
        return same_site or self._is_public(_name_in(origin))

    def _is_public(self, name: str) -> bool:
        return self.public_url is not None and name == _name_in(self.public_url)

    def _url(self, address: str) -> str:
        return f"http://{f'[{address}]' if ':' in address else address}:{self.port}/"


def _is_at_home(address: IPv4Address | IPv6Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local)


@lru_cache
def _name_in(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


@lru_cache
def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True

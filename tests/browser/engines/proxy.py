"""A browser's only way out."""

import select
import socket
import socketserver
import struct
import threading
from contextlib import contextmanager, suppress

# The parts of SOCKS 5 (RFC 1928) that a browser uses.
_NO_AUTHENTICATION = b"\x05\x00"
_BY_NAME = 3
_CONNECTED = b"\x05\x00\x00\x01" + bytes(6)
_NOT_ALLOWED = b"\x05\x02\x00\x01" + bytes(6)


@contextmanager
def loopback_proxy(*names):
    """Yields the port of a SOCKS proxy that takes these names to 127.0.0.1, and refuses all else.

    The browser leaves names to the proxy, so it looks none up either.
    """
    allowed = [name.encode() for name in names]

    def serve(near, *_):
        with suppress(OSError, struct.error):
            name, port = _destination(near)
            if name not in allowed:
                near.sendall(_NOT_ALLOWED)
                return
            with socket.create_connection(("127.0.0.1", port)) as far:
                near.sendall(_CONNECTED)
                _relay({near: far, far: near})

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), serve) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


def _destination(near):
    """The name and port that are asked for. An address by number gives None for both."""

    def read(layout):
        return struct.unpack(layout, near.recv(struct.calcsize(layout), socket.MSG_WAITALL))

    (methods,) = read("xB")
    read(f"{methods}x")
    near.sendall(_NO_AUTHENTICATION)
    kind, length = read("xxxBB")
    return read(f"!{length}sH") if kind == _BY_NAME else (None, None)


def _relay(other_end):
    for end in other_end:
        end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    while True:
        for source in select.select(other_end, [], [])[0]:
            if not (data := source.recv(65536)):
                return
            other_end[source].sendall(data)

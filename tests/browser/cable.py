"""The way between one device and the server, which a test can cut and mend."""

import socket
import threading
from contextlib import suppress


class Cable:
    """Relays a loopback port of its own to the server's."""

    def __init__(self, server_port):
        self._server = ("127.0.0.1", server_port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._ends = []
        self._whole = True
        self._lock = threading.Lock()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        with self._lock:
            self._whole = False
            _hang_up(*self._ends)
            self._ends.clear()

    def mend(self):
        self._whole = True

    def close(self):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                self._connect(self._listener.accept()[0])

    def _connect(self, near):
        with self._lock:
            try:
                far = self._whole and socket.create_connection(self._server)
            except OSError:
                far = None
            if not far:
                _hang_up(near)
                return
            self._ends += [near, far]
        for source, target in ((near, far), (far, near)):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=_relay, args=(source, target), daemon=True).start()


def _relay(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
    _hang_up(source, target)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()

"""A real nginx with TLS and a sub-path, set up exactly as docs/hosting.md says."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.postgres import UNPRIVILEGED, program, unprivileged_folder
from tests.support.server import eventually

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"
HOST = "games.example.org"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(port, upstream):
    """Yields the TLS settings of a client that trusts it."""
    folder = unprivileged_folder()
    run = {"cwd": folder, **UNPRIVILEGED}
    certificate = "req -x509 -newkey rsa -nodes -keyout games.key -out games.pem -subj /CN=test"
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

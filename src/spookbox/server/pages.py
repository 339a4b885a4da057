"""The built client."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse

from spookbox.tables.refusals import Reason, Refused

BUNDLE = Path(__file__).with_name("static")

# Not from `mimetypes`, which on Windows reads the registry and may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
_BASE = re.compile(rb'<base href="\./"')
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


class _File(NamedTuple):
    plain: bytes
    zipped: bytes
    etag: str


def add_routes(app: FastAPI, bundle: Path) -> None:
    # Only what is listed is served, so no path from a request ever reaches the file system.
    files = {
        path.relative_to(bundle).as_posix(): path for path in bundle.rglob("*") if path.is_file()
    }

    def page(request: Request, base: str) -> Response:
        if "index.html" not in files:
            message = "This copy of Spookbox has no client. Build it: cd web && npm run build\n"
            return PlainTextResponse(message, 503)
        return _send(request, files["index.html"], "no-cache", base)

    async def home(request: Request) -> Response:
        return page(request, "./")

    async def table(request: Request) -> Response:
        # Addresses stay relative, so that they work under a proxy's sub-path that we never hear of.
        return page(request, "../")

    async def asset(request: Request) -> Response:
        name = request.scope["path"].removeprefix("/")
        hashed = name.startswith("assets/")
        return _send(request, files[name], "max-age=31536000, immutable" if hashed else "no-cache")

    app.add_route("/", home)
    app.add_route("/t/{table_id}", table)
    for name in files:
        app.add_route(f"/{name}", asset)


def _send(request: Request, path: Path, caching: str, base: str = "./") -> Response:
    try:
        file = _prepared(path, base)
    except OSError:
        raise Refused(Reason.NOT_FOUND, "the client has changed: restart the server") from None
    headers = {"cache-control": caching, "etag": file.etag, "vary": "accept-encoding"}
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    body = file.plain
    worth_it = len(file.zipped) < 0.9 * len(body)
    if worth_it and _ACCEPTS_GZIP.search(request.headers.get("accept-encoding", "")):
        body, headers["content-encoding"] = file.zipped, "gzip"
    return Response(body, 200, headers, _TYPES.get(path.suffix, "application/octet-stream"))


@cache
def _prepared(path: Path, base: str) -> _File:
    plain = path.read_bytes()
    if path.suffix == ".html":
        plain = _BASE.sub(f'<base href="{base}"'.encode(), plain, count=1)
    etag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
    return _File(plain, gzip.compress(plain, mtime=0), etag)

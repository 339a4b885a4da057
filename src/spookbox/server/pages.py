"""The built client."""

import atexit
import mimetypes
import re
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from hashlib import sha256
from importlib.resources import as_file, files
from importlib.resources.abc import Traversable
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import HTMLResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.routing import Route
from starlette.types import ASGIApp, Scope

BUNDLE = files(__package__) / "static"

# Python's own list overrules the system's: Windows' registry may call a script plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript", ".woff2": "font/woff2"}
_DECLINES_GZIP = re.compile(r"gzip\s*;\s*q=0(\.0*)?\s*(,|$)")
_NO_CLIENT = "This copy of Spookbox has no client. Build it: cd web && npm run build\n"


def add_routes(app: FastAPI, bundle: Traversable) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    for address in ("/", "/t/{table_id}", "/t/{table_id}/"):
        app.routes.append(Route(address, partial(page, bundle)))
    # A route for each file, so that any other address or method is refused as the API refuses it.
    copies = ExitStack()
    atexit.register(copies.close)
    for address, file in _walk(bundle):
        app.routes.append(Route(address, partial(_file, copies.enter_context(as_file(file)))))


def _walk(entry: Traversable, address: str = "") -> Iterator[tuple[str, Traversable]]:
    if entry.is_dir():
        for child in entry.iterdir():
            yield from _walk(child, f"{address}/{child.name}")
    elif entry.is_file():
        yield address, entry


def wants_page(scope: Scope) -> bool:
    """Whether a browser is opening an address, so that a person will see the answer."""
    accepts_html = b"text/html" in dict(scope["headers"]).get(b"accept", b"")
    return accepts_html and scope["method"] == "GET" and not scope["path"].startswith("/api/")


async def page(bundle: Traversable, request: Request, status: int = 200) -> Response:
    index = bundle / "index.html"
    if not index.is_file():
        return PlainTextResponse(_NO_CLIENT, 503)
    # Addresses stay relative, so that they work under a proxy's sub-path that we never hear of.
    base = "../" * (request.scope["raw_path"].count(b"/") - 1) or "./"
    html = index.read_text("utf-8").replace('<base href="./"', f'<base href="{base}"', 1)
    headers = {"cache-control": "no-cache", "etag": f'"{sha256(html.encode()).hexdigest()[:16]}"'}
    if headers["etag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return HTMLResponse(html, status, headers)


async def _file(path: Path, request: Request) -> ASGIApp:
    folder = StaticFiles(directory=path.parent, check_dir=False, follow_symlink=True)
    response = await folder.get_response(path.name, request.scope)
    hashed = request.scope["path"].startswith("/assets/")
    response.headers["cache-control"] = "max-age=31536000, immutable" if hashed else "no-cache"
    declined = _DECLINES_GZIP.search(request.headers.get("accept-encoding", ""))
    return response if declined else GZipMiddleware(response, compresslevel=6)

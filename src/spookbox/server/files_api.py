"""Options that people keep in files: the shipped files to start from, and a check of their own."""

from typing import Any

from fastapi import FastAPI, Request, Response

from spookbox.core.options import FileOption
from spookbox.core.wording import quoted
from spookbox.games import GAMES, configure, prove_playable
from spookbox.server import wire
from spookbox.server.answers import answer
from spookbox.server.limits import Limiter
from spookbox.tables.manager import TableManager
from spookbox.tables.refusals import Reason, Refused

_FILES = "/api/ui/files/{game}/{option}"


def add_routes(app: FastAPI, lobby: TableManager, limiter: Limiter) -> None:
    @app.get(_FILES)
    async def shipped(game: str, option: str) -> Response:
        found = _option(game, option)
        return answer({name: found.check(name) for name in found.names})

    @app.get(_FILES + "/{name}.toml")
    async def download(game: str, option: str, name: str) -> Response:
        found = _option(game, option)
        if name not in found.names:
            raise Refused(Reason.NOT_FOUND, f"there is no {option} {quoted(name)}")
        headers = {"content-disposition": f'attachment; filename="{name}.toml"'}
        return Response(found.shipped_file(name), headers=headers, media_type="application/toml")

    @app.post(_FILES)
    async def check(request: Request, game: str, option: str) -> Response:
        """The body is the file as it was saved. Nothing is stored."""
        _option(game, option)
        limiter.allowance(request.scope).uploads.take()
        content = await wire.read_body(request)
        try:
            return answer(await lobby.study(_proven_table, game, option, content))
        except ValueError as fault:
            raise Refused(Reason.BAD_SETUP, str(fault)) from None


def _option(game: str, name: str) -> FileOption:
    for option in GAMES[game].game.known_options if game in GAMES else ():
        if option.name == name and isinstance(option, FileOption):
            return option
    raise Refused(Reason.NOT_FOUND, f"{quoted(game)} takes no file for {quoted(name)}")


def _proven_table(game: str, option: str, content: bytes) -> dict[str, Any]:
    table = _option(game, option).read_file(content)
    prove_playable(configure(game, GAMES[game].game.player_counts[0], {option: table}))
    return table

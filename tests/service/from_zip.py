"""Use all that reads the package's data, and print the answers: from_zip.py DATABASE"""

import asyncio
import json
import sys
from contextlib import aclosing, closing
from random import Random

import spookbox
from spookbox.games import GAMES
from spookbox.server.storage import database_at
from spookbox.server.storage.store import SqlStore
from spookbox.service.service import Service
from spookbox.tables.bot_cache import BotCache
from spookbox.tables.manager import TableManager, Timing


async def play_against_expert(service, game):
    made = await service.create_table(game, [{"kind": "here"}, {"kind": "expert"}])
    table_id, key, choices = made["id"], made["keys"][0], Random(0)
    async with aclosing(service.watch(table_id, key)) as snapshots:
        async for shown in snapshots:
            if shown["actor"] is None:
                return table_id
            if moves := [each for each in shown["legal"] if not each.startswith("declare")]:
                await service.move(table_id, key, shown["version"], choices.choice(moves))
    raise AssertionError("the table closed")


async def main(db):
    with closing(SqlStore(database_at(db))) as store:
        tables = TableManager(store, Random(0), BotCache().think, Timing())
        service = Service(tables)
        async with tables.running():
            played = {game: await play_against_expert(service, game) for game in GAMES}
            return {
                "package": spookbox.__file__,
                "records": {game: await service.record(played[game]) for game in GAMES},
                "reviews": {game: await service.review(played[game]) for game in GAMES},
                "lessons": {game: await service.lesson(game, 1) for game in GAMES},
                "puzzles": await service.puzzles("phantom-rallye"),
                "board": await service.shipped_file("phantom-rallye", "board", "cobweb"),
            }


json.dump(asyncio.run(main(sys.argv[1])), sys.stdout, default=list)

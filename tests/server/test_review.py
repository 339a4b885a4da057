"""The review's route: only after the game, and not too often."""

import spookbox
from spookbox.games import review
from tests.browser.games.peek_and_push import record
from tests.support.players import Table, refusal
from tests.support.server import Server


def test_a_review_waits_for_the_end_and_has_its_own_rate(tmp_path):
    with Server(tmp_path, limits={"reviews": [1, 0]}) as server:
        table = Table(server, server.table_from(record(), ["here", "here"]))
        route = f"/api/ui/tables/{table.id}/review"
        assert refusal(server.http.get(route)) == (409, "not-over")

        table.move("declare row 1 same-symbol")
        stranger = {"authorization": f"Bearer {'x' * 22}"}
        assert refusal(server.http.get(route, headers=stranger)) == (401, "bad-key")
        expected = review(spookbox.replay(record("declare row 1 same-symbol")))
        assert server.http.get(route).json() == expected
        assert refusal(server.http.get(route)) == (429, "too-fast")

"""How long bots' games last on each shipped board, and how often the wheels jam."""

from collections import Counter

import spookbox
from spookbox.games.phantom_rallye.rules.board_option import SHIPPED

GAMES = 200
LEVELS = ("easy", "normal", "hard", "expert")


def count(end: spookbox.State) -> Counter[str]:
    state, seen = end.game.new_state(), Counter[str]()
    for move in end.record()["moves"]:
        state.apply(move)
        seen["rolls"] += move == "roll"
        if cranking := (state.event(None) or {}).get("cranking"):
            seen.update(cranks=1, jams=cranking["jammed"])
    seen.update(jammed_games=seen["jams"] > 0, draws=not end.winners)
    return seen


def main() -> None:
    print("| board | bots | rolls a game | cranks that jam | games with a jam | draws |")
    print("|---|---|---|---|---|---|")
    for board in SHIPPED:
        game = spookbox.load("phantom-rallye", board=board, track=8)
        for level in LEVELS:
            seen = Counter[str]()
            for seed in range(GAMES):
                seen.update(count(spookbox.play(game, [level, level], seed)))
            print(
                f"| `{board}` | `{level}` | {seen['rolls'] / GAMES:.0f} "
                f"| {seen['jams'] / seen['cranks']:.0%} | {seen['jammed_games'] / GAMES:.0%} "
                f"| {seen['draws']} |",
                flush=True,
            )


if __name__ == "__main__":
    main()

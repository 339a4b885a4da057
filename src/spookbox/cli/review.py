"""spookbox review"""

import json
from collections.abc import Iterator, Mapping

import click

from spookbox import games
from spookbox.cli._files import blaming, read_record
from spookbox.coach.commentator import GoodMove, Lapse, Luck
from spookbox.coach.review import Review
from spookbox.core.state import State

_CHART_WIDTH = 50
_BARS = "_.:-=+*#%@"

_SENTENCES: Mapping[Luck | GoodMove | Lapse, str] = {
    "lucky-roll": "The die was kind to {seat}.",
    "unlucky-roll": "The die was no help to {seat}.",
    "lucky-find": "A lucky find for {seat}.",
    "unlucky-push": "This push helped the other side, which {seat} could not know.",
    "lucky-guess": "A brave guess by {seat}, and it was right.",
    "unlucky-guess": "A brave guess by {seat}. It might have been right.",
    "sure-line": "Well spotted: {seat} knew that this line fits.",
    "built-line": "Clever: {seat} pushed a line together.",
    "broke-line": "Just in time, {seat} broke up a line that both knew.",
    "telling-check": "A good look in the mirror told {seat} a lot.",
    "followed-ghost": "Sharp eyes: {seat} kept track of the real ghost.",
    "knew-candle": "Well remembered: {seat} knew the ghost's candle.",
    "joined-ghost": "A good gear: {seat} joined a ghost to the crank.",
    "repair": "Just the right post: {seat} repaired the machine.",
    "missed-line": "Tricky to remember: {seat} had seen a line that fits.",
    "forgot-tile": "Tricky to remember: {seat} had seen that this line cannot fit.",
    "forgot-figure": "Tricky to follow: the mirror had told {seat} that this is a child.",
    "forgot-candle": "Tricky to remember: {seat} had seen that it is another candle.",
}


@click.command(epilog="Example: spookbox review game.json")
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print every move's chances, as JSON.")
def review(file: str, *, as_json: bool) -> None:
    """Explain a finished game: its turning points, and each seat's chances.

    FILE is a record in JSON, or - for standard input.
    """
    state = read_record(file)
    with blaming(file):
        found = games.review(state)
    click.echo(json.dumps(found) if as_json else "\n".join(_lines(state, found)))


def _lines(state: State, found: Review) -> Iterator[str]:
    since, chances = found["since"], found["chances"]
    last = len(chances) - 1
    yield f"{state.game.title} for {state.game.players} players"
    yield ""
    yield f"Chance of winning over moves {since + 1} to {since + last}, from _ (none) to @ (sure)"
    width = min(_CHART_WIDTH, last)
    columns = [chances[column * last // width] for column in range(width + 1)]
    for seat, row in enumerate(zip(*columns, strict=True)):
        bars = "".join(_BARS[round(chance * (len(_BARS) - 1))] for chance in row)
        yield f"  seat {seat}  {bars}  {row[-1]:.0%}"
    yield ""
    yield "Turning points" if found["turning_points"] else "No one move turned this game."
    for point in found["turning_points"]:
        seat, at = point["seat"], point["version"] - since
        swing = f"seat {seat} from {chances[at - 1][seat]:.0%} to {chances[at][seat]:.0%}"
        yield f"  move {point['version']}, {point['move']} ({point['kind']}; {swing})"
        yield f"    {_SENTENCES[point['reason']].format(seat=f'seat {seat}')}"

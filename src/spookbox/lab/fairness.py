"""Whether it matters who moves first."""

from typing import Literal, NamedTuple, TypeAlias

from spookbox.lab.rates import CONFIDENCE, draw_rate, place_share
from spookbox.lab.tally import Tally

TOLERANCE = 0.05
"""How far a place's share of the wins may be from an even one in a fair game."""

Word: TypeAlias = Literal["fair", "uneven", "unfair", "unclear"]


class Verdict(NamedTuple):
    word: Word
    reason: str


def judge(tally: Tally, players: int) -> Verdict:
    """The verdict on games between equal players."""
    if (draws := draw_rate(tally).hits) > tally.games / 2:
        return Verdict("unclear", "Most games are draws, which favour nobody.")

    even = 1 / players
    shares = [place_share(tally, place) for place in range(players)]
    # With more than two places, there are that many chances of a false alarm.
    confidence = CONFIDENCE if players == 2 else 1 - (1 - CONFIDENCE) / players
    strict = [each.estimate(confidence) for each in shares]
    proven = [max(each.low - even, even - each.high) for each in strict]
    place = 0 if players == 2 else proven.index(max(proven))
    who, share = ordinal(place), strict[place].value
    what = "the points, with draws split" if draws else "the wins"
    edge = f"The {who} to move gets {share:.1%} of {what}, where {even:.1%} is even."
    limit = f"{TOLERANCE * 100:g} points"

    if proven[place] > TOLERANCE:
        return Verdict("unfair", f"{edge} The gap is over {limit}.")
    intervals = [each.estimate() for each in shares]
    if all(even - TOLERANCE <= low and high <= even + TOLERANCE for _, low, high in intervals):
        if proven[place] > 0:
            return Verdict("fair", f"{edge} The gap is probably not luck, but under {limit}.")
        return Verdict("fair", f"Every place in the order of play is within {limit} of even.")
    if proven[place] > 0:
        return Verdict("uneven", f"{edge} The gap is probably not luck, and may be over {limit}.")
    return Verdict("unclear", "These are too few games to tell. Play more with --games.")


def ordinal(place: int) -> str:
    """A place in the order of play, from 0, as "1st"."""
    return f"{place + 1}{('st', 'nd', 'rd')[place] if place < 3 else 'th'}"

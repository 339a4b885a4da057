"""A study's plots, as SVG. Each row is named, so that no colour has to be told from another."""

import io
import textwrap
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple

from spookbox.core.extras import needing
from spookbox.lab.fairness import TOLERANCE, ordinal
from spookbox.lab.rates import Estimate
from spookbox.lab.ratings import MEAN_RATING
from spookbox.lab.study import Finding, Study

with needing("lab"):
    import matplotlib.style
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter

_INK, _PURPLE, _LILAC, _MINT, _RULE = "#33203f", "#5f2391", "#b184e0", "#dcf3e6", "#e3dcec"
_STYLE = {
    "axes.axisbelow": True,
    "axes.edgecolor": _INK,
    "axes.grid": True,
    "axes.grid.axis": "x",
    "axes.labelcolor": _INK,
    "axes.spines.left": False,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": 10,
    "grid.color": _RULE,
    "svg.fonttype": "none",
    "svg.hashsalt": "spookbox",  # Or else its ids are random.
    "text.color": _INK,
    "text.parse_math": False,  # A file's name may have dollar signs.
    "xtick.color": _INK,
    "ytick.color": _INK,
    "ytick.left": False,
}
_INCHES_WIDE = 6
_LABEL_LETTERS = 24
_BINS = 50
_AS_A_DOT = "as a dot, on a line that spans its 95% interval."


class Plot(NamedTuple):
    svg: str
    subject: str
    caption: str


def ratings(study: Study) -> Plot:
    groups = {
        each.variant: {bot.bot: bot.rating for bot in each.ranking} for each in study.findings
    }
    with _style():
        axes = _intervals(groups, "rating")
        axes.axvline(MEAN_RATING, color=_INK, linewidth=0.8, zorder=1)
        return _plot(axes, "the ratings", f"Each bot's rating {_AS_A_DOT}")


def win_rates(study: Study) -> Plot:
    groups = {
        each.variant: {bot.bot: bot.win_rate for bot in each.ranking} for each in study.findings
    }
    with _style():
        axes = _intervals(groups, "win rate")
        axes.set_xlim(0, 1)
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        return _plot(axes, "the win rates", f"Each bot's win rate {_AS_A_DOT}")


def places(study: Study) -> Plot:
    groups = {finding.variant: _edges(finding) for finding in study.findings}
    band = TOLERANCE * 100
    reach = max(abs(end) for rows in groups.values() for edge in rows.values() for end in edge)
    reach = 1.1 * max(reach, 1.5 * band)
    with _style():
        axes = _intervals(groups, "percentage points from an even share")
        axes.axvspan(-band, band, color=_MINT, zorder=0)
        axes.axvline(0, color=_INK, linewidth=0.8, zorder=1)
        axes.set_xlim(-reach, reach)
        axes.xaxis.set_major_formatter(lambda points, _: f"{points:+g}" if points else "even")
        return _plot(
            axes,
            "the advantage of each place in the order of play",
            f"Each place's share of the wins {_AS_A_DOT} "
            f"The shaded band is within {band:g} points of even.",
        )


def lengths(study: Study) -> Plot:
    # A few very long games would squeeze all the others into a corner.
    end = max(min(each.lengths.longest, 2 * each.lengths.p90) for each in study.findings)
    step = ceil(end / _BINS)
    edges = [start + 0.5 for start in range(0, end + step, step)]
    with _style():
        axes = _rows([each.variant for each in study.findings], "players' moves", inches=0.8)
        for row, finding in enumerate(study.findings):
            bins = [0] * (len(edges) - 1)
            for moves, games in finding.lengths.counts.items():
                if moves <= edges[-1]:
                    bins[(moves - 1) // step] += games
            floor = row + 0.4
            heights = [floor - 0.8 * games / max(bins) for games in bins]
            axes.stairs(heights, edges, baseline=floor, fill=True, color=_LILAC)
            axes.hlines(floor, 0, edges[-1], color=_PURPLE, linewidth=0.8)
            axes.vlines(finding.lengths.median, floor - 0.85, floor, color=_INK, linewidth=1.5)
        axes.set_xlim(0, edges[-1])
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        cut = any(each.lengths.longest > edges[-1] for each in study.findings)
        return _plot(
            axes,
            "the lengths of the games",
            "How common each length is, with a line at the median."
            + (" The longest games are off the scale." if cut else ""),
        )


def _edges(finding: Finding) -> dict[str, Estimate]:
    even = 1 / finding.game.players
    return {
        f"{ordinal(place)} to move": Estimate(*(100 * (each - even) for each in share))
        for place, share in enumerate(finding.places)
    }


def _intervals(groups: Mapping[str, Mapping[str, Estimate]], measure: str) -> Axes:
    """A row for each estimate. In a sweep, each variant's rows have a row for a heading."""
    rows: list[tuple[str, Estimate | None]] = []
    for variant, estimates in groups.items():
        rows += [(variant, None)] if len(groups) > 1 else []
        rows += estimates.items()
    axes = _rows([label for label, _ in rows], measure, inches=0.24)
    for row, (_, estimate) in enumerate(rows):
        if estimate is None:
            axes.get_yticklabels()[row].set_fontweight("bold")
        else:
            axes.hlines(row, estimate.low, estimate.high, color=_PURPLE, linewidth=2)
            axes.plot(estimate.value, row, "o", color=_PURPLE, clip_on=False)
    return axes


def _rows(labels: Sequence[str], measure: str, inches: float) -> Axes:
    wrapped = [textwrap.wrap(label, _LABEL_LETTERS) for label in labels]
    height = max(inches, 0.17 * max(map(len, wrapped))) * len(labels) + 0.8
    axes = Figure((_INCHES_WIDE, height), layout="constrained").subplots()
    axes.set_yticks(range(len(labels)), map("\n".join, wrapped))
    axes.set_ylim(len(labels) - 0.4, -0.6)
    axes.set_xlabel(measure)
    return axes


def _plot(axes: Axes, subject: str, caption: str) -> Plot:
    svg, figure = io.StringIO(), axes.get_figure()
    assert isinstance(figure, Figure)
    figure.savefig(svg, format="svg", metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"]))
    return Plot(svg.getvalue(), subject, caption)


@contextmanager
def _style() -> Iterator[None]:
    with matplotlib.style.context(_STYLE, after_reset=True), warnings.catch_warnings():
        # The browser draws the text, and has more letters than Matplotlib's font.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield

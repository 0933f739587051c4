"""The reports' style and the tournament's charts. The browser draws their text, so any script shows."""

import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import StringIO

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, to_hex
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from wizard_duel.matches.statistics import HIGHEST_EVEN_RATE, LOWEST_EVEN_RATE, MatchTally, Score
from wizard_duel.messages import Message, tr

_INK, FAINT, _GRID = "#2b2140", "#6d6482", "#e9e3d6"
BLUE, ORANGE, VIOLET, _GREY = "#23629f", "#b4540f", "#6a4fb3", "#b9b3c4"
_HEAT = LinearSegmentedColormap.from_list(
    "heat", ["#e0823a", "#f5bf83", "#faf7f0", "#9cc7e8", "#5b9bd8"], N=255
)
_POINT_COLOURS = {"damage": "#d9534a", "shield": "#4f86dd", "healing": "#ee9cc3", "poison": "#6fae35"}
MEASURES = {
    "damage": Message("Damage"),
    "shield": Message("Shield"),
    "healing": Message("Healing"),
    "poison": Message("Poison"),
    "burned": Message("Tiles burned"),
    "frozen": Message("Tiles frozen"),
    "stolen": Message("Tiles stolen"),
}
WIDE, _HALF = 10.4, 4.9
_ROW = 0.32


@contextmanager
def chart_style() -> Iterator[None]:
    """Charts are drawn inside this, whatever the user's own matplotlib settings are."""
    with mpl.rc_context(), warnings.catch_warnings():
        mpl.rcdefaults()
        mpl.rc("svg", fonttype="none", hashsalt="wizard-duel")
        mpl.rc("text", parse_math=False, color=_INK)
        mpl.rc("axes", edgecolor=_GREY, labelcolor=FAINT, axisbelow=True)
        mpl.rc("axes.spines", top=False, right=False, left=False)
        mpl.rc("grid", color=_GRID)
        mpl.rc("xtick", color=_GREY, labelcolor=FAINT)
        mpl.rc("ytick", left=False, labelcolor=_INK)
        mpl.rc("legend", frameon=False)
        warnings.filterwarnings("ignore", message=".*(missing from|does not support)")
        yield


def heat_colour(win_rate: float) -> str:
    """A match-up's background. Dark text reads on all of them."""
    return to_hex(_HEAT(win_rate))


def win_rates(ranking: Sequence[tuple[str, Score]]) -> str:
    figure, axes = _rows([name for name, _ in ranking])
    axes.axvspan(LOWEST_EVEN_RATE, HIGHEST_EVEN_RATE, color="#e9f1e0", linewidth=0, zorder=0)
    axes.axvline(0.5, color=FAINT, linewidth=0.8)
    for row, (_, score) in enumerate(ranking):
        low, high = score.interval
        colour = BLUE if low > 0.5 else ORANGE if high < 0.5 else FAINT
        axes.plot([low, high], [row, row], color=colour, linewidth=3, alpha=0.45, solid_capstyle="butt")
        axes.plot(score.win_rate, row, "o", color=colour, markersize=7, clip_on=False)
        figures = f"{score.win_rate:.1%}  ({100 * low:.1f}–{100 * high:.1f})"
        axes.text(1.02, row, figures, transform=axes.get_yaxis_transform(), va="center")
    reach = max(abs(end - 0.5) for _, score in ranking for end in score.interval)
    reach = min(max(reach + 0.02, 0.1), 0.5)
    axes.set_xlim(0.5 - reach, 0.5 + reach)
    axes.xaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return as_svg(figure)


def lengths(tally: MatchTally) -> str:
    figure, axes = new_figure(_HALF, 2.7)
    turns = sorted(tally.lengths)
    axes.bar(turns, [tally.lengths[each] / tally.matches for each in turns], width=0.85, color=VIOLET)
    axes.set_xlabel(tr("Turns"))
    axes.set_xlim(0, turns[-1] + 2)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="y")
    return as_svg(figure)


def first_mover(tally: MatchTally) -> str:
    figure, axes = new_figure(_HALF, 2.7)
    drawn = tally.draws / tally.matches
    first = tally.first_mover.win_rate - drawn / 2
    shares = [first, drawn, 1 - first - drawn]
    bars = axes.bar(
        [tr("First mover won"), tr("Drawn"), tr("Second mover won")],
        shares,
        0.55,
        color=[BLUE, _GREY, ORANGE],
    )
    axes.bar_label(bars, [f"{abs(share):.1%}" for share in shares], padding=3)
    axes.set_ylim(0, max(shares) * 1.18)
    axes.set_yticks([])
    axes.tick_params(axis="x", length=0, pad=7)
    return as_svg(figure)


def letter_types(added_by_type: Mapping[str, Mapping[str, float]]) -> str:
    """Draws the measures that are counted in points. Empty if no type adds any."""
    points = {
        name: sum(added.get(each, 0) for each in _POINT_COLOURS) for name, added in added_by_type.items()
    }
    names = [name for name, amount in Counter(points).most_common() if amount]
    if not names:
        return ""
    figure, axes = _rows(names, margin=1.2)
    ends = [0.0] * len(names)
    for measure, colour in _POINT_COLOURS.items():
        amounts = [added_by_type[name].get(measure, 0) for name in names]
        axes.barh(range(len(names)), amounts, 0.62, left=ends, color=colour, label=MEASURES[measure]())
        ends = [end + amount for end, amount in zip(ends, amounts, strict=True)]
    axes.set_xlim(0, max(ends) * 1.05)
    axes.set_xlabel(tr("Points that one tile adds to a cast"))
    figure.legend(loc="outside upper right", ncols=len(_POINT_COLOURS))
    return as_svg(figure)


def shortened(label: str) -> str:
    return label if len(label) <= 36 else f"{label[:20]}…{label[-15:]}"


def new_figure(width: float, height: float) -> tuple[Figure, Axes]:
    figure = Figure((width, height), layout="constrained")
    return figure, figure.add_subplot()


def _rows(labels: Sequence[str], margin: float = 0.5) -> tuple[Figure, Axes]:
    figure, axes = new_figure(WIDE, margin + _ROW * len(labels))
    axes.set_yticks(range(len(labels)), [shortened(label) for label in labels])
    axes.set_ylim(len(labels) - 0.4, -0.6)
    axes.grid(axis="x")
    return figure, axes


def as_svg(figure: Figure) -> str:
    document = StringIO()
    figure.savefig(
        document,
        format="svg",
        transparent=True,
        metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")),
    )
    svg = document.getvalue()
    return svg[svg.index("<svg") :]

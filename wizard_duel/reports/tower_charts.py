"""The charts of the Tower's page."""

from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import nlargest
from math import sqrt

import numpy as np
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter, PercentFormatter

from wizard_duel.messages import tr
from wizard_duel.reports.charts import BLUE, FAINT, ORANGE, VIOLET, WIDE, as_svg, new_figure, shortened

_NAMED_RELICS = 12
_LABEL_WIDTH, _LABEL_HEIGHT = 0.17, 0.06


def endings(lost_on_floor: Counter[int], wins: int, top_floor: int) -> str:
    figure, axes = new_figure(WIDE, 2.9)
    runs, floors = lost_on_floor.total() + wins, range(1, max([top_floor, *lost_on_floor]) + 1)
    axes.bar(
        floors,
        [lost_on_floor[floor] / runs for floor in floors],
        color=ORANGE,
        label=tr("Lost on this floor"),
    )
    climbing = [1 - sum(lost_on_floor[below] for below in range(floor + 1)) / runs for floor in floors]
    axes.step(floors, climbing, where="mid", color=BLUE, linewidth=2, label=tr("Got past it"), clip_on=False)
    axes.set(xlabel=tr("Floor"), xlim=(0.4, floors.stop - 0.4), ylim=(0, 1))
    axes.xaxis.set_major_locator(MaxNLocator(20, integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="y")
    figure.legend(loc="outside upper right", ncols=2)
    return as_svg(figure)


def hits(hits_by_floor: Mapping[int, Counter[int]]) -> str:
    """Empty if no word was played."""
    floors = sorted(floor for floor, sizes in hits_by_floor.items() if sizes)
    if not floors:
        return ""
    spreads = [np.percentile(list(hits_by_floor[floor].elements()), [10, 50, 90, 100]) for floor in floors]
    low, median, high, best = np.maximum(np.array(spreads).T, 1)
    figure, axes = new_figure(WIDE, 3.4)
    axes.plot(floors, median, "o-", color=VIOLET, markersize=4, label=tr("Median"))
    axes.fill_between(floors, low, high, color=VIOLET, alpha=0.18, linewidth=0, label=tr("Four hits in five"))
    axes.plot(floors, best, "^", color=ORANGE, markersize=5, label=tr("Best"))
    axes.set(xlabel=tr("Floor"), ylabel=tr("Damage"), yscale="log")
    axes.xaxis.set_major_locator(MaxNLocator(20, integer=True))
    axes.yaxis.set_major_locator(LogLocator(subs=(1, 3)))
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_minor_formatter(NullFormatter())
    axes.tick_params(axis="y", which="minor", left=False)
    axes.grid(axis="y")
    figure.legend(loc="outside upper right", ncols=3)
    return as_svg(figure)


def picks_against_wins(relics: Sequence[tuple[str, float, float, int]], overall: float) -> str:
    """Each relic is its name, pick rate, win rate and runs. Empty if there is none."""
    if not relics:
        return ""
    figure, axes = new_figure(WIDE, 4.6)
    _, picked, won, runs = zip(*relics, strict=True)
    sizes = [12 + 160 * each / max(runs) for each in runs]
    axes.scatter(picked, won, sizes, color=VIOLET, alpha=0.4, linewidths=0, clip_on=False)
    axes.axhline(overall, color=FAINT, linewidth=0.8)
    named: list[tuple[float, float]] = []
    for name, x, y, _ in nlargest(
        _NAMED_RELICS, relics, key=lambda each: abs(each[2] - overall) * sqrt(each[3])
    ):
        if all(abs(x - at) > _LABEL_WIDTH or abs(y - up) > _LABEL_HEIGHT for at, up in named):
            named.append((x, y))
            side = "left" if x < 0.1 else "right" if x > 0.9 else "center"
            axes.annotate(shortened(name), (x, y), (0, 7), textcoords="offset points", ha=side, fontsize=9)
    axes.set(xlabel=tr("Taken, of the runs that were offered it"), ylabel=tr("Won, of the runs that took it"))
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.03, 1.07))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid()
    return as_svg(figure)

"""Simulated runs of the Tower as one self-contained HTML page."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from wizard_duel.campaign.simulation.tally import RunTally
from wizard_duel.content.schema.content import Content
from wizard_duel.matches.statistics import share_interval
from wizard_duel.messages import tr
from wizard_duel.reports import ReportOrigin, charts, tower_charts
from wizard_duel.reports.page import render, share
from wizard_duel.text.descriptions import describe_relic


class _FoeRow(NamedTuple):
    name: str
    kind: str
    met: int
    ended: int
    health: float
    """The mean that the party lost in one fight. `turns` is a mean too."""
    turns: float


class _WinRateRow(NamedTuple):
    name: str
    runs: int
    win_rate: float | None
    interval: tuple[float, float]
    note: str = ""
    offered: int = 0


def tower_page(content: Content, tally: RunTally, terms: str, origin: ReportOrigin) -> str:
    """`terms` says who played, and at what level."""
    relics = _relics(content, tally)
    points = [
        (each.name, each.runs / each.offered, each.win_rate or 0, each.runs) for each in relics if each.runs
    ]
    with charts.chart_style():
        drawn = {
            "endings": tower_charts.endings(
                tally.lost_on_floor, tally.wins, max(tally.hits_by_floor, default=1)
            ),
            "hits": tower_charts.hits(tally.hits_by_floor),
            "relics": tower_charts.picks_against_wins(points, tally.win_rate),
        }
    heroes = {key: wizard.name for key, wizard in content.wizards.items()}
    return render(
        "tower.html",
        origin=origin,
        terms=terms,
        tally=tally,
        interval=share_interval(tally.wins, tally.runs),
        charts=drawn,
        foes=_foe_rows(content, tally),
        relics=relics,
        heroes=_win_rate_rows(tally.heroes, heroes),
        builds=_win_rate_rows(tally.builds, {"mixed": tr("Mixed")}),
    )


def _foe_rows(content: Content, tally: RunTally) -> list[_FoeRow]:
    rows = []
    for key, sums in tally.foes.items():
        name, met = content.fighters[key].name if key in content.fighters else key, sums["met"]
        rows.append(
            _FoeRow(name, _kind(content, key), met, sums["ended"], sums["health"] / met, sums["turns"] / met)
        )
    return sorted(rows, key=lambda row: (-row.health, row.name))


def _kind(content: Content, key: str) -> str:
    if monster := content.monsters.get(key):
        return tr("elite") if monster.elite else tr("monster")
    return tr("boss") if key in content.bosses else tr("rival")


def _relics(content: Content, tally: RunTally) -> list[_WinRateRow]:
    rows = []
    for key, sums in tally.relics.items():
        spec, taken, won = content.campaign.relics[key], sums["taken"], sums["won"]
        interval = share_interval(won, taken)
        rows.append(
            _WinRateRow(
                spec.name,
                taken,
                share(won, taken),
                interval,
                describe_relic(spec, names=content),
                sums["offered"],
            )
        )
    return sorted(rows, key=lambda row: (-row.interval[0], -row.runs, row.name))


def _win_rate_rows(sums: Mapping[str, Counter[str]], names: Mapping[str, str]) -> list[_WinRateRow]:
    rows = [
        _WinRateRow(
            names.get(key, key.capitalize()),
            each["runs"],
            each["won"] / each["runs"],
            share_interval(each["won"], each["runs"]),
        )
        for key, each in sums.items()
    ]
    return sorted(rows, key=lambda row: (-(row.win_rate or 0), row.name))

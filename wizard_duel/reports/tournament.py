"""A tournament as one self-contained HTML page."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from wizard_duel.engine.specs import LetterType
from wizard_duel.matches.ablation import TraitWorth
from wizard_duel.matches.league import League
from wizard_duel.reports import ReportOrigin, charts
from wizard_duel.reports.page import render, share
from wizard_duel.text.descriptions import describe_trait

_FAVOURITES = 6


class _TypeRow(NamedTuple):
    name: str
    kind: LetterType
    share: float
    """Of all the tiles cast."""
    added: dict[str, float]
    """By one tile on average, for each measure that it changes."""


class _TraitRow(NamedTuple):
    owner: str
    name: str
    text: str
    times_a_duel: float
    worth: TraitWorth | None


class _Habits(NamedTuple):
    chants: float | None
    """Of its moves."""
    swaps: float | None
    chants_lost: float | None
    """Of its chants."""
    shatters: float
    """The mean for one duel, as are the sparks."""
    sparks_earned: float
    sparks_spent: float


def tournament_page(
    league: League, worths: Mapping[tuple[str, str], TraitWorth], origin: ReportOrigin
) -> str:
    ranking, names, types = league.ranking(), _names(league), _type_rows(league)
    with charts.chart_style():
        drawn = {
            "win_rates": charts.win_rates([(names[key], score) for key, score in ranking.items()]),
            "lengths": charts.lengths(league.tally),
            "first_mover": charts.first_mover(league.tally),
            "letter_types": charts.letter_types({row.name: row.added for row in types}),
        }
    return render(
        "tournament.html",
        origin=origin,
        league=league,
        tally=league.tally,
        ranking=ranking,
        names=names,
        players=sorted({entrant.player for entrant in league.entrants.values()}),
        charts=drawn,
        types=types,
        measures=charts.MEASURES,
        traits=_trait_rows(league, worths),
        habits={key: _habits(league, [key]) for key in ranking},
        common_habits=_habits(league, list(ranking)),
        favourites=_favourites(league),
    )


def _names(league: League) -> dict[str, str]:
    """Wizards that share a name also show their ids."""
    names = {key: entrant.wizard.name or key for key, entrant in league.entrants.items()}
    uses = Counter(names.values())
    return {key: name if uses[name] == 1 else f"{name} ({key})" for key, name in names.items()}


def _trait_rows(league: League, worths: Mapping[tuple[str, str], TraitWorth]) -> list[_TraitRow]:
    rows = []
    for key, score in league.ranking().items():
        traits = league.entrants[key].wizard.traits
        for name in dict.fromkeys(trait.name for trait in traits):
            text = " ".join(
                describe_trait(trait, names=league.content) for trait in traits if trait.name == name
            )
            times = league.usage.fired[key, name] / score.matches
            rows.append(_TraitRow(key, name, text, times, worths.get((key, name))))
    return sorted(rows, key=lambda row: -row.worth.gain if row.worth else 1)


def _habits(league: League, keys: list[str]) -> _Habits:
    def times(action: str) -> int:
        return sum(league.usage.actions[key, action] for key in keys)

    duels = sum(score.matches for key in keys for score in league.match_ups[key].values())
    return _Habits(
        share(times("chanted"), times("moved")),
        share(times("swapped"), times("moved")),
        share(times("lost a chant"), times("chanted")),
        times("shattered") / duels,
        times("earned a spark") / duels,
        times("spent a spark") / duels,
    )


def _type_rows(league: League) -> list[_TypeRow]:
    usage = league.usage
    kinds = {name: kind for pairing in league.pairings for name, kind in pairing.setup.letter_types.items()}
    return [
        _TypeRow(
            name,
            kinds[name],
            count / usage.tiles_cast.total(),
            {
                measure: amount / count
                for (of, measure), amount in usage.added.items()
                if of == name and amount
            },
        )
        for name, count in usage.tiles_cast.most_common()
    ]


def _favourites(league: League) -> dict[str, list[tuple[str, int]]]:
    """Each entrant's most played words, the longer first on a tie."""
    return {
        key: sorted(words.items(), key=lambda item: (-item[1], -len(item[0]), item[0]))[:_FAVOURITES]
        for key, words in league.usage.words.items()
    }

"""A tournament as one self-contained HTML page. It needs the `report` extra."""

from collections import Counter
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from wizard_duel.engine.specs import LetterType
from wizard_duel.matches import charts
from wizard_duel.matches.league import League

_FAVOURITES = 6


class _TypeRow(NamedTuple):
    name: str
    kind: LetterType
    share: float
    """Of all the tiles cast."""
    added: dict[str, float]
    """By one tile on average, for each measure that it changes."""


def render_report(league: League) -> str:
    ranking, names, types = league.ranking(), _names(league), _type_rows(league)
    with charts.chart_style():
        drawn = {
            "win_rates": charts.win_rates([(names[key], score) for key, score in ranking.items()]),
            "lengths": charts.lengths(league.tally),
            "first_mover": charts.first_mover(league.tally),
            "letter_types": charts.letter_types({row.name: row.added for row in types}),
        }
    environment = Environment(
        loader=PackageLoader("wizard_duel.matches", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": "{:.1%}".format, "commas": "{:,}".format, "heat": charts.heat_colour}
    return environment.get_template("report.html").render(
        league=league,
        tally=league.tally,
        ranking=ranking,
        names=names,
        players=sorted({entrant.player for entrant in league.entrants.values()}),
        charts=drawn,
        types=types,
        favourites=_favourites(league),
    )


def _names(league: League) -> dict[str, str]:
    """Namesakes are told apart by how they were entered."""
    names = {key: entrant.wizard.name or key for key, entrant in league.entrants.items()}
    uses = Counter(names.values())
    return {key: name if uses[name] == 1 else f"{name} ({key})" for key, name in names.items()}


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

"""A tournament as tables in the terminal."""

from collections.abc import Iterator

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from wizard_duel.content.mod_changes import changes_in_duel
from wizard_duel.matches.league import League
from wizard_duel.matches.statistics import Score, percent_range
from wizard_duel.messages import tr, tr_plural
from wizard_duel.player.mod_notices import seed_label

# The lowest percentage that gets each style. Blue and orange differ for colour-blind readers too.
_HEAT = (
    (71, "#ffffff on #005faf"),
    (56, "#000000 on #87d7ff"),
    (45, ""),
    (30, "#000000 on #ffd787"),
    (0, "#ffffff on #af5f00"),
)
_CELL_WIDTH = 4
_NAME_WIDTH = 24


class _PipeConsole(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit with status 1. In every other command, a closed pipe counts as success."""
        raise BrokenPipeError


def print_league(league: League) -> None:
    console, tally = _PipeConsole(markup=False, emoji=False, highlight=False), league.tally
    ranking = league.ranking()
    changes = tuple(change for each in league.pairings for change in changes_in_duel(each.setup))
    seed = seed_label(league.seed, changes)
    console.print(
        tr_plural("{count:,} match, seed {seed}", "{count:,} matches, seed {seed}", tally.matches, seed=seed)
    )
    console.print(
        tr(
            "The first mover won {rate:.1%}; a duel lasted {turns:.1f} turns.",
            rate=tally.first_mover.win_rate,
            turns=tally.mean_turns,
        ),
        end="\n\n",
    )
    console.print(_ranking_table(league, ranking))
    console.print("\n" + tr("How often each row beat each column, in percent:"))
    for table in _match_up_tables(league, list(ranking), console.width):
        console.print()
        console.print(table)


def _ranking_table(league: League, ranking: dict[str, Score]) -> Table:
    table = Table(
        Column("#", justify="right", no_wrap=True),
        Column(tr("Id"), overflow="fold"),
        Column(tr("Name"), overflow="fold"),
        Column(tr("AI"), overflow="fold"),
        Column(tr("Win rate"), justify="right", no_wrap=True),
        Column(tr("95% interval"), justify="right", no_wrap=True),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        collapse_padding=True,
    )
    for place, (name, score) in enumerate(ranking.items(), start=1):
        entrant = league.entrants[name]
        figures = f"{score.win_rate:.1%}", percent_range(score.interval)
        table.add_row(str(place), entrant.id, entrant.wizard.name, entrant.player, *figures)
    return table


def _match_up_tables(league: League, names: list[str], width: int) -> Iterator[Table]:
    """Columns are headed by rank, and come in as many blocks as the terminal's width calls for."""
    labels = [Text(f"{place:>3} {name} ") for place, name in enumerate(names, start=1)]
    label_width = min(max(label.cell_len for label in labels), _NAME_WIDTH)
    block = max((width - label_width) // _CELL_WIDTH, 1)
    for start in range(0, len(names), block):
        rivals = names[start : start + block]
        table = Table(Column(width=label_width, no_wrap=True, overflow="crop"), box=None, padding=0)
        for place in range(start + 1, start + len(rivals) + 1):
            table.add_column(f"{place:>3}", width=_CELL_WIDTH)
        for label, name in zip(labels, names, strict=True):
            table.add_row(label, *(_cell(league.match_ups[name].get(rival)) for rival in rivals))
        yield table


def _cell(score: Score | None) -> Text:
    if score is None:
        return Text("  -", style="dim")
    percent = round(100 * score.win_rate)
    return Text(f"{percent:>3} ", style=next(style for least, style in _HEAT if percent >= least))

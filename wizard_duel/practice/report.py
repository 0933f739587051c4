"""A class's results as a file: CSV for a spreadsheet, or a page to print."""

import csv
from datetime import date
from io import StringIO
from pathlib import Path

from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.practice.class_results import ClassResults
from wizard_duel.practice.wording import HELP_NAMES, misspellings_text
from wizard_duel.storage import write_atomically

_STARTS_A_FORMULA = ("=", "+", "-", "@")


def write_class_report(results: ClassResults, path: Path) -> None:
    """The file's ending chooses its kind. Raises `WizardDuelError`."""
    ending = path.suffix.lower()
    if ending not in (".csv", ".html", ".htm"):
        raise WizardDuelError(tr("{path}: a report's name ends in .csv or .html", path=path))
    # Without a byte order mark, Excel does not read CSV as UTF-8.
    write_atomically(
        path, _table(results).encode("utf-8-sig") if ending == ".csv" else _page(results).encode()
    )


def _table(results: ClassResults) -> str:
    text, yes, no = StringIO(), tr("yes"), tr("no")
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(
        (
            *(tr("Pupil"), tr("Word"), tr("Tries"), tr("First tries"), tr("Right first time"), tr("Hints")),
            *(tr("Misspellings"), tr("Known"), tr("Least help"), tr("Last practised"), tr("On the list")),
        )
    )
    for at, pupil in enumerate(results.pupils):
        former = [(word, no) for word in results.former_words if word.results[at].last_day]
        for word, listed in (*((word, yes) for word in results.words), *former):
            each = word.results[at]
            row = (
                *(pupil.name, word.name, each.tries, each.adventures, each.right_first_time, each.hints),
                misspellings_text(each.misspellings),
                yes if each.known else no,
                HELP_NAMES[each.least_help]() if each.least_help else "",
                each.last_day or "",
                listed,
            )
            writer.writerow(f"'{cell}" if str(cell).startswith(_STARTS_A_FORMULA) else cell for cell in row)
    return text.getvalue()


def _page(results: ClassResults) -> str:
    from wizard_duel.text.templates import templates_in

    environment = templates_in("wizard_duel.practice")
    environment.filters["misspelled"] = misspellings_text
    return environment.get_template("report.html").render(
        results=results, today=date.today(), help_names=HELP_NAMES
    )

"""Extracts every message into a template for translators: `python -m tools.messages FILE.pot`."""

import sys
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import write_po

PACKAGE = Path(__file__).parents[1] / "wizard_duel"
KEYWORDS: dict[str, Any] = DEFAULT_KEYWORDS | {
    "tr": (1,),
    "tr_plural": (1, 2),
    "tr_context": ((1, "c"), 2),
    # By the number of arguments. Babel counts a trailing comma as one more.
    "Message": {1: (1,)} | dict.fromkeys((2, 3), (1, (2, "c"))),
    "PluralMessage": {2: (1, 2)} | dict.fromkeys((3, 4), (1, 2, (3, "c"))),
}
"""The calls of `wizard_duel.messages` with the places of their texts, beside the usual ones for templates."""
_EXTRACTORS = [("**.py", "python"), ("**.html", "jinja2")]


def extract() -> Catalog:
    catalog = Catalog(project="Wizard Duel", header_comment="# The messages of Wizard Duel.")
    found = extract_from_dir(PACKAGE, _EXTRACTORS, keywords=KEYWORDS, comment_tags=["Translators:"])
    for file, line, message, comments, context in found:
        catalog.add(message, locations=[(file, line)], auto_comments=comments, context=context)
    for each in catalog:
        if all(file.endswith(".py") for file, _ in each.locations):
            # Slots in code are in braces, but Babel takes the "% d" of "{amount}% damage" for one.
            each.flags.discard("python-format")
    return catalog


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    catalog = extract()
    with Path(sys.argv[1]).open("wb") as file:
        write_po(file, catalog)
    print(f"{len(catalog)} messages")


if __name__ == "__main__":
    main()

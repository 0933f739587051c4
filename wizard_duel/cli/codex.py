"""The `codex` command."""

from __future__ import annotations

import argparse
import json
from textwrap import fill, indent
from typing import TYPE_CHECKING

from wizard_duel.cli.options import Commands, add_command, content_for
from wizard_duel.messages import join_list, tr

if TYPE_CHECKING:
    from wizard_duel.content.codex import Entry

_WIDTH = 96


def add_commands(commands: Commands) -> None:
    codex = add_command(commands, "codex", tr("list the content, as the game describes it"), _codex)
    codex.add_argument(
        "kind", nargs="?", metavar=tr("KIND"), help=tr("only this kind, such as relics or monsters")
    )
    codex.add_argument("--json", action="store_true", help=tr("print it as JSON, by kind and id"))


def _codex(args: argparse.Namespace) -> None:
    from wizard_duel.content.codex import codex

    kinds = codex(content_for(args), args.kind)
    if args.json:
        print(json.dumps(kinds, indent=2))
        return
    for kind, entries in kinds.items():
        if entries or args.kind:
            print(f"{kind.replace('_', ' ').upper()} ({len(entries)})\n")
        for key, entry in entries.items():
            print(_as_text(key, entry, with_words=bool(args.kind)), end="\n\n")


def _as_text(key: str, entry: Entry, with_words: bool) -> str:
    facts = [
        entry.get("rarity"),
        entry.get("act"),
        entry.get("elite") and tr("elite"),
        entry.get("minion") and tr("minion"),
        tr("{health} health", health=entry["health"]) if "health" in entry else "",
    ]
    about = join_list(filter(None, facts))
    words = fill(" ".join(entry.get("words", ())), _WIDTH) if with_words else ""
    choices = [f"- {label}" for label in entry.get("choices", ())]
    body = "\n".join(filter(None, [entry.get("flavour"), entry["text"], *choices, words]))
    return f"{key}: {entry['name']}{f' ({about})' if about else ''}\n{indent(body, '    ')}"

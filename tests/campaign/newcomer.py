"""A reader who knows none of the game's terms, and notes each that it meets too soon."""

import re

from wizard_duel.campaign.first_climb.duels import LessonDuel
from wizard_duel.campaign.first_climb.script import lesson_at
from wizard_duel.content.loading import bundled_content
from wizard_duel.text.glossary import Glossary

_GLOSSARY = Glossary(bundled_content())
# Words that the glossary lacks, and that a newcomer would not know either.
_OTHER_TERMS = {
    "own_rule": "own rule|Short and Sharp",
    "sealed": "seal(ed)?",
    "boss": "boss(es)?",
    **{term: f"{term}s?" for term in ("opening", "region", "seed", "upgrade", "rival", "trait", "reroll")},
    **{term: term for term in ("overkill", "par", "bounty", "countered")},
}


def terms_in(text):
    """A word in capitals, such as FROST, is one that was spelled, unless it is said of a tile."""
    text = re.sub(r"(?<!\()\b[A-Z]{3,}\b(?! tile)", "", text)
    others = {term for term, pattern in _OTHER_TERMS.items() if re.search(rf"\b({pattern})\b", text, re.I)}
    return others | {term.id for term in _GLOSSARY.used_in(text)}


def note_on_screen(run):
    """The lesson's text that the run shows now, if it shows one."""
    if run.duel:
        return LessonDuel(run.stop, run.duel).step
    return (
        lesson_at(run.tower.content.language, run.climb.onward[0]).on_the_map if run.phase == "map" else None
    )


class Newcomer:
    def __init__(self):
        self.known, self.faults = set(), []

    def read(self, where, texts, note=None):
        shown = "\n".join(texts)
        explained = set(note.teaches) & terms_in(note.text) if note and note.text in shown else set()
        new = terms_in(shown) - self.known
        if len(new) > 2:
            self.faults.append(f"{where}: more than two new terms, {sorted(new)}")
        for term in sorted(new - explained):
            self.faults.append(
                f"{where}: {term}, in {next(each for each in texts if term in terms_in(each))!r}"
            )
        self.known |= explained

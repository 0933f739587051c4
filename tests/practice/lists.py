"""A list with every awkward kind of word, and a way to play one."""

from datetime import date

from wizard_duel.practice.adventure import Adventure
from wizard_duel.practice.list_store import ListStore
from wizard_duel.practice.results import HelpLevel, PupilResults
from wizard_duel.practice.spelling_list import ListWord

MONDAY, TUESDAY = date(2026, 3, 2), date(2026, 3, 3)
WORDS = (
    ListWord("library", "We borrow books from the library."),
    ListWord("because"),
    ListWord("friend"),
    ListWord("don't", "Please don\u2019t feed the wolf."),
    ListWord("well-known", "She is a well-known singer."),
    ListWord("café"),
    ListWord("Wednesday", "The day after Tuesday."),
    ListWord("ice cream", "A cold, sweet treat in a cone."),
    ListWord("uncharacteristically"),
    ListWord("necessary"),
)


def make_list(profile, words=WORDS, name="Week 3", language="en"):
    listed = [ListWord(each) if isinstance(each, str) else each for each in words]
    return ListStore(profile.shared).create(name, language, listed)


def begin(content, profile, spelling_list, level=HelpLevel.LETTERS, day=MONDAY, seed=1):
    return Adventure(
        content,
        spelling_list,
        content.language,
        PupilResults(profile),
        level,
        other_lists=ListStore(profile.shared).all(),
        seed=seed,
        today=lambda: day,
    )


def wanted(adventure):
    return adventure.foe.words[0].word.spelling


def play(adventure, slips=None):
    """Each word of `slips` is first misspelled in that way."""
    slips, verdicts = dict(slips or {}), []
    while not adventure.over:
        adventure.ask(with_voice=False)
        verdicts.append(adventure.answer(slips.pop(wanted(adventure), wanted(adventure))))
    return verdicts

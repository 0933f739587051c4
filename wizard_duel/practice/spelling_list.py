"""A teacher's list: its words as the teacher spelled them, each with an optional clue."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from unicodedata import category, normalize

from wizard_duel.content.files.word_lists import EntryFault, fault_of, masked
from wizard_duel.content.loading import language_coded
from wizard_duel.content.reader.problems import quoted
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon.language import Language, LanguageCode
from wizard_duel.messages import tr

MAX_LIST_WORDS = 2_000
MAX_WORD_LENGTH = 45
MAX_CLUE_LENGTH = 240
MAX_NAME_LENGTH = 60
JOINERS = " -'."
"""What a word may hold besides letters."""

# Word processors put these in place of the apostrophe and the hyphen of a keyboard.
_AS_ON_A_KEYBOARD = str.maketrans("\u2018\u2019\u02bc\u00b4`\u2010\u2011\u2013", "'''''---")


@dataclass(frozen=True)
class ListWord:
    spelling: str
    clue: str = ""
    """The teacher's own clue or sentence. It may hold the word, which practice blanks."""


@dataclass(frozen=True)
class SpellingList:
    id: str
    """Never changes, so that results outlive a new name."""
    name: str
    language: LanguageCode
    words: tuple[ListWord, ...]

    @property
    def duel_words(self) -> tuple[str, ...]:
        """Those that a duel's tiles can spell, as tiles."""
        return self.as_tiles(language_coded(self.language))

    def as_tiles(self, language: Language) -> tuple[str, ...]:
        """For a language that a mod defines, whose alphabet `duel_words` can't know."""
        spellings = (each.spelling for each in self.words)
        return tuple(dict.fromkeys(language.fold(each) for each in spellings if not fault_of(each, language)))

    def corrected(self, words: Iterable[ListWord]) -> "SpellingList":
        """With new words. One that it already had keeps its capitals, and its clue if given none."""
        earlier = {each.spelling.lower(): each for each in self.words}
        pairs = ((earlier.get(each.spelling.lower(), each), each) for each in words)
        return replace(self, words=tuple(ListWord(old.spelling, new.clue or old.clue) for old, new in pairs))


def one_line(text: str) -> str:
    """With single spaces, composed accents, and nothing invisible."""
    return "".join(filter(str.isprintable, normalize("NFC", " ".join(text.split())))).strip()


def tidy_spelling(text: str) -> str:
    return one_line(text.translate(_AS_ON_A_KEYBOARD))


def is_letter(character: str) -> bool:
    """Some alphabets write vowels as marks, which `str.isalpha` refuses."""
    return category(character)[0] in "LM"


def is_made_of_letters(spelling: str) -> bool:
    """With at least one, and nothing else but `JOINERS`."""
    return any(map(is_letter, spelling)) and all(is_letter(each) or each in JOINERS for each in spelling)


def entry_fault(spelling: str, language: str) -> EntryFault | None:
    """Why a tidy spelling can't be on a list."""
    if len(spelling) > MAX_WORD_LENGTH:
        return EntryFault.TOO_LONG
    if not is_made_of_letters(spelling):
        return EntryFault.OTHER_LETTERS
    known = language_coded(language)
    parts = re.split(f"[{re.escape(JOINERS)}]", known.fold(spelling))
    return EntryFault.SLUR if any(map(known.is_refused, parts)) else None


def spelling_fault(spelling: str, language: str) -> str:
    """`entry_fault` as a sentence, or "" if there is none."""
    match entry_fault(spelling, language):
        case None:
            return ""
        case EntryFault.TOO_LONG:
            return tr("{word} is over {limit} letters long.", word=quoted(spelling), limit=MAX_WORD_LENGTH)
        case EntryFault.SLUR:
            return tr("{word} is a slur.", word=masked(spelling))
    return tr(
        "{word} is not a word: use letters, spaces, hyphens, apostrophes and full stops.",
        word=quoted(spelling),
    )


def checked_list_name(name: str) -> str:
    if not 0 < len(name := one_line(name)) <= MAX_NAME_LENGTH:
        raise WizardDuelError(tr("A list's name has 1 to {limit} letters.", limit=MAX_NAME_LENGTH))
    return name


def checked_words(words: Iterable[ListWord], language: str) -> tuple[ListWord, ...]:
    """Tidy, and each spelling once. Raises `WizardDuelError` for the first that can't be on a list."""
    kept: dict[str, ListWord] = {}
    for each in words:
        word = ListWord(tidy_spelling(each.spelling), one_line(each.clue))
        if fault := spelling_fault(word.spelling, language):
            raise WizardDuelError(fault)
        if len(word.clue) > MAX_CLUE_LENGTH:
            message = tr(
                "The clue for {word} is over {limit} letters long.", word=word.spelling, limit=MAX_CLUE_LENGTH
            )
            raise WizardDuelError(message)
        if word.spelling not in kept or not kept[word.spelling].clue:
            kept[word.spelling] = word
        if len(kept) > MAX_LIST_WORDS:
            raise WizardDuelError(tr("A list has at most {limit:,} words.", limit=MAX_LIST_WORDS))
    if not kept:
        raise WizardDuelError(tr("A list needs at least one word."))
    return tuple(kept.values())

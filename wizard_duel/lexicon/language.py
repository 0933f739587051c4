"""A language of words: its letters, how typed text becomes them, and its lists."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from pathlib import Path
from string import ascii_uppercase
from typing import Annotated, ClassVar, Literal
from unicodedata import category, normalize

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints

from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon.bundled_lists import list_file, read_list
from wizard_duel.lexicon.letters import LETTER, unaccented
from wizard_duel.lexicon.meanings import FORM_OF, Meanings
from wizard_duel.merge_mode import MergeMode
from wizard_duel.messages import join_and, tr
from wizard_duel.paths import LANGUAGES

THEMES = ("animal", "food", "plant", "body", "color", "light", "water", "sound", "clothing", "money")
WordListName = Literal["basic", "everyday", "common", "accepted", "refused", "sensitive"]
MAX_ALPHABET = 60

# Unicode does not take these apart, as it does a letter with an accent.
_LIGATURES = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L"})


def _distinct_capitals(text: str) -> str:
    letters = normalize("NFC", text).replace(" ", "").replace(",", "")
    capitals = [each for each in re.findall(LETTER, letters) if each.isalpha() and each == each.upper()]
    if stray := next((each for each in letters if each not in capitals), ""):
        raise ValueError(tr("expected capital letters, and {stray!r} is not one", stray=stray))
    if twice := next((each for each in letters if letters.count(each) > 1), ""):
        raise ValueError(tr("{letter} is here twice", letter=twice))
    if not 0 < len(letters) <= MAX_ALPHABET:
        raise ValueError(tr("expected 1 to {most} letters", most=MAX_ALPHABET))
    return letters


def _known_themes(themes: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    if unknown := themes.keys() - THEMES:
        raise ValueError(
            tr("{name!r} is no theme: they are {themes}", name=min(unknown), themes=join_and(THEMES))
        )
    return themes


LanguageCode = Annotated[
    str, Field(pattern=r"^[a-z]{2,3}(-[a-z0-9]{2,8})?$", description="a code in lower case, like es or pt-br")
]
_Alphabet = Annotated[str, Field(description="capital letters"), AfterValidator(_distinct_capitals)]
_Character = Annotated[str, Field(min_length=1, max_length=1, description="one character")]
_Tiles = Annotated[str, StringConstraints(to_upper=True, max_length=4)]
_Headword = Annotated[str, Field(min_length=1, max_length=40)]
_Definition = Annotated[str, Field(min_length=1, max_length=300)]
_Words = tuple[Annotated[str, Field(max_length=12)], ...]


@dataclass(frozen=True)
class Language:
    """The language of the words. The defaults are English."""

    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid")

    code: LanguageCode = "en"
    """What `--language` calls it. A mod that gives a code applies only while the words are in it."""
    name: Annotated[str, Field(min_length=1, max_length=40)] = "English"
    """Its name for itself."""
    alphabet: _Alphabet = ascii_uppercase
    """The letters of its tiles, in order."""
    vowels: _Alphabet = "AEIOU"
    """Those that rules count as vowels."""
    folds: Annotated[dict[_Character, _Tiles], MergeMode.WHOLE] = field(default_factory=dict)
    """The tiles that a character stands for, where capitalising it and dropping its accent is wrong."""
    keys: Annotated[dict[_Character, _Tiles], MergeMode.WHOLE] = field(default_factory=dict)
    """Keys that type a letter which a US keyboard lacks."""
    lists: dict[WordListName, _Words] = field(default_factory=dict)
    """The tiers `basic`, `everyday` and `common`, and the `accepted`, `refused` and `sensitive` words."""
    themes: Annotated[dict[str, _Words], AfterValidator(_known_themes)] = field(default_factory=dict)
    """The words of each theme."""
    glossary: dict[_Headword, _Definition] = field(default_factory=dict)
    """Meanings by word, shown before any that the game has. `=GOOSE` says that a word is a form of GOOSE."""
    rare_letters: _Alphabet = "JQXZ"
    """Those that achievements count as rare."""
    awkward_letters: _Alphabet = "JQVWXZ"
    """Those that the strongest AIs would rather spend than keep."""
    plural_endings: tuple[_Tiles, ...] = ("S", "ES")
    """A puzzle's answer is never another word with one of these added."""
    other_endings: tuple[_Tiles, ...] = ("ED", "ING", "IES")
    """A puzzle's answer of five letters or more never ends in one of these."""

    def __post_init__(self) -> None:
        used = [("vowels", [self.vowels]), ("folds", [*self.folds.values()]), ("keys", [*self.keys.values()])]
        for key, texts in (*used, *self.lists.items(), *self.themes.items()):
            if stray := set().union(*texts) - self._letters:
                raise ValueError(
                    tr("{key} has {letter}, which the alphabet lacks", key=key, letter=min(stray))
                )

    def __hash__(self) -> int:
        return hash(self.code)

    def __reduce__(self) -> tuple[object, ...]:
        """Leaves out all that is cached."""
        return type(self), tuple(getattr(self, each.name) for each in fields(self))

    @property
    def folder(self) -> Path:
        """It exists only for a language that comes with the game."""
        return LANGUAGES / self.code

    @property
    def has_every_theme(self) -> bool:
        """Whether it has every theme, as the Tower's relics, monsters and puzzles need."""
        return all(
            self.themes.get(name) or list_file(self.code, f"themes/{name}").is_file() for name in THEMES
        )

    @property
    def letters_named(self) -> str:
        """The alphabet for a sentence, such as "A to Z and Ñ"."""
        if set(ascii_uppercase) <= self._letters:
            first, last, others = "A", "Z", [each for each in self.alphabet if not each.isascii()]
        else:
            first, last, others = self.alphabet[0], self.alphabet[-1], []
        return join_and([tr("{first} to {last}", first=first, last=last), *others])

    def spells(self, text: str) -> bool:
        """Whether every character is a letter of the alphabet. Fold it first."""
        return self._letters.issuperset(text)

    def fold(self, text: str) -> str:
        """Written text as tiles: año is AÑO, and café is CAFE. What is no letter stays."""
        if text.isascii() and not self.folds:
            return text.upper()
        return "".join(map(self._fold_one, normalize("NFKC", text)))

    def typed(self, text: str) -> str:
        """As `fold`, for what a player types, where `keys` stand for letters too."""
        return self.fold("".join(self.keys.get(each) or self.keys.get(each.lower(), each) for each in text))

    def key_for(self, letter: str) -> str:
        """The key of a US keyboard that types a letter which is not on it, or ""."""
        return next((key for key, typed in self.keys.items() if typed == letter), "")

    def shifted(self, letters: str, steps: int) -> str:
        """Each letter moved along the alphabet, which wraps round."""
        alphabet = self.alphabet
        return "".join(alphabet[(alphabet.index(letter) + steps) % len(alphabet)] for letter in letters)

    def consonants_of(self, word: str) -> str:
        return word.translate(self._no_vowels)

    def vowels_in(self, word: str) -> int:
        return len(word) - len(word.translate(self._no_vowels))

    def words(self, name: WordListName) -> Sequence[str]:
        """One of its lists. A bundled one is read again on each call."""
        return self.lists[name] if name in self.lists else read_list(self.code, name)

    def is_refused(self, word: str) -> bool:
        """Whether `word` is a slur, which no mod or player can add."""
        return word in self.refused

    @cached_property
    def refused(self) -> frozenset[str]:
        return _bundled_words(self.code, "refused").union(self.lists.get("refused", ()))

    @cached_property
    def sensitive(self) -> frozenset[str]:
        """Swearing, sexual terms and insults, in all their forms. They are accepted, and in no tier."""
        return _bundled_words(self.code, "sensitive").union(self.lists.get("sensitive", ()))

    @cached_property
    def meanings(self) -> Meanings:
        glossary = {
            self.fold(word): self.fold(text) if text.startswith(FORM_OF) else text
            for word, text in self.glossary.items()
        }
        return Meanings(self.folder, glossary)

    def theme_words(self, name: str) -> frozenset[str]:
        """Some are for players only: the game chooses among the common ones."""
        if name not in THEMES:
            raise WizardDuelError(f"a theme is one of {', '.join(THEMES)}, not {name!r}")
        return self._own_themes.get(name) or _bundled_words(self.code, f"themes/{name}")

    def theme_nouns(self, name: str) -> frozenset[str]:
        """The theme's common, singular nouns that plainly name a thing of it: CAKE, but not DINE or DATE.

        A mod's language has no such list, and gives the whole theme.
        """
        whole = self.theme_words(name)
        return _bundled_words(self.code, f"themes/nouns/{name}") or whole

    def themes_of(self, word: str) -> tuple[str, ...]:
        """The themes that hold `word`, in the order of `THEMES`."""
        word = word.upper()
        return tuple([name for name, words in self._all_themes if word in words])

    def _fold_one(self, character: str) -> str:
        if character in self.folds:
            return self.folds[character]
        if category(character) in ("Mn", "Cf"):
            return ""
        capital = character if character in self._letters else normalize("NFC", character.lower().upper())
        return capital if capital in self._letters else unaccented(capital).translate(_LIGATURES)

    @cached_property
    def _no_vowels(self) -> dict[int, int | None]:
        return str.maketrans("", "", self.vowels)

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset(self.alphabet)

    @cached_property
    def _own_themes(self) -> dict[str, frozenset[str]]:
        return {name: frozenset(words) for name, words in self.themes.items()}

    @cached_property
    def _all_themes(self) -> list[tuple[str, frozenset[str]]]:
        return [(name, self.theme_words(name)) for name in THEMES]


ENGLISH = Language()


@lru_cache(maxsize=64)
def _bundled_words(code: str, name: str) -> frozenset[str]:
    return frozenset(read_list(code, name))

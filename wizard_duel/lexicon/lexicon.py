"""Which words count: the common ones that the game chooses from, and the rest that it accepts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, chain
from typing import TYPE_CHECKING, Literal, get_args

from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon.language import ENGLISH, Language
from wizard_duel.lexicon.letters import MAX_LENGTH, MIN_LENGTH
from wizard_duel.messages import tr

if TYPE_CHECKING:
    from wizard_duel.lexicon.index import Indices, WordIndex

Vocabulary = Literal["basic", "everyday", "common"]
TIERS: tuple[Vocabulary, ...] = get_args(Vocabulary)


class Lexicon:
    def __init__(
        self,
        tiers: Mapping[Vocabulary, Sequence[str]],
        read_rest: Callable[[], Iterable[str]] = tuple,
        language: Language = ENGLISH,
    ) -> None:
        """`read_rest` gives the words that are only accepted. AI matches never need them."""
        lists = [tiers.get(tier, ()) for tier in TIERS]
        if not any(lists):
            raise WizardDuelError(tr("no common word is left: every one is banned"))
        self.language = language
        self.common = _indexed(list(chain(*lists)), language)
        self._tier_ends = dict(zip(TIERS, accumulate(map(len, lists)), strict=True))
        self._common_words = frozenset(self.common.words)
        self._read_rest = read_rest
        # A turn asks about one bank several times: for its repair, for the AI, for a hint.
        self._find = lru_cache(maxsize=8)(self.common.find)

    def is_common(self, word: str) -> bool:
        return word in self._common_words

    def is_everyday(self, word: str) -> bool:
        return word in self._everyday_words

    def accepts(self, word: str) -> bool:
        return word in self._common_words or word in self._rest

    def find(
        self, letters: str, vocabulary: Vocabulary = "common", max_length: int = MAX_LENGTH, without: str = ""
    ) -> Indices:
        """Indices into `common.words` of what `letters` spell, using none of the letters in `without`."""
        if vocabulary not in self._tier_ends:
            raise WizardDuelError(f"a vocabulary is one of {', '.join(TIERS)}, not {vocabulary!r}")
        found = self._find(letters, self._tier_ends[vocabulary])
        if max_length < len(letters):
            found = found[self.common.lengths.take(found) <= max_length]
        if without:
            barred = self.common.needs_of(without)
            found = found[[not self.common.needs[index] & barred for index in found.tolist()]]
        return found

    def words_from(self, letters: str, vocabulary: Vocabulary = "common", without: str = "") -> list[str]:
        words = self.common.words
        return [words[index] for index in self.find(letters, vocabulary, without=without).tolist()]

    def accepted_from(self, letters: str) -> list[str]:
        """Every word that a player could spell from `letters`."""
        index = self.accepted
        return [index.words[found] for found in index.find(letters).tolist()]

    @cached_property
    def _everyday_words(self) -> frozenset[str]:
        return frozenset(self.common.words[: self._tier_ends["everyday"]])

    @cached_property
    def _rest(self) -> frozenset[str]:
        return frozenset(self._read_rest()) - self._common_words

    @cached_property
    def accepted(self) -> WordIndex:
        return _indexed([*self.common.words, *self._rest], self.language)


@lru_cache(maxsize=8)
def bundled_lexicon(
    added: tuple[str, ...] = (), banned: tuple[str, ...] = (), language: Language = ENGLISH
) -> Lexicon:
    """A language's words. Added words are accepted but never chosen by the game, and a ban beats an add."""
    ban = language.refused.union(banned)

    def read_rest() -> set[str]:
        playable = (word for word in added if len(word) >= MIN_LENGTH and language.spells(word))
        words = {*language.words("accepted"), *language.lists.get("sensitive", ()), *playable}
        words -= ban
        return words

    # A mod's lists may overlap, unlike the bundled ones.
    tiers, left_out = {}, ban.union(language.lists.get("sensitive", ()))
    for tier in TIERS:
        tiers[tier] = [word for word in language.words(tier) if word not in left_out]
        left_out = left_out.union(tiers[tier]) if language.lists else left_out
    return Lexicon(tiers, read_rest, language)


def _indexed(words: Sequence[str], language: Language) -> WordIndex:
    # numpy is slow to import, and neither the title nor the commands that only read content need it.
    from wizard_duel.lexicon.index import WordIndex

    return WordIndex(words, language.alphabet)

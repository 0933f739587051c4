"""Words that the player has added. They count in free duels only."""

from dataclasses import dataclass, replace

from wizard_duel.engine.fields import Word
from wizard_duel.engine.specs import Setup
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import is_refused
from wizard_duel.paths import user_folder
from wizard_duel.storage import Format, Store, StoreResult, unchanged


@dataclass(frozen=True)
class WordList:
    words: tuple[Word, ...] = ()


OWN_WORDS = Format("word list", 2, WordList, [unchanged], sealed_since=2)


class OwnWords:
    def __init__(self) -> None:
        self._store = Store(user_folder() / "own-words.json", OWN_WORDS, WordList, earlier_copy=True)

    def read(self) -> StoreResult[WordList]:
        return self._store.read()

    def add(self, word: str, banned: tuple[str, ...] = ()) -> list[str]:
        """Returns notices. `banned` is what the mods in use have banned."""
        if is_refused(word):
            raise WizardDuelError("that word can't be added")
        if word in banned:
            raise WizardDuelError(f"a mod bans {word}")
        return self._store.change(lambda old: WordList(tuple(sorted({*old.words, word})))).notices

    def remove(self, word: str) -> list[str]:
        return self._store.change(lambda old: WordList(tuple(sorted(set(old.words) - {word})))).notices

    def allowed_in(self, setup: Setup) -> StoreResult[Setup]:
        own, notices = self.read()
        added = tuple(dict.fromkeys(setup.words.add + own.words))
        return StoreResult(replace(setup, words=replace(setup.words, add=added)), notices)

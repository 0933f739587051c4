"""Words that the player has added, in one file for each language. They count in free duels only."""

from dataclasses import dataclass, replace

from wizard_duel.engine.fields import Word
from wizard_duel.engine.specs import Setup
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import ENGLISH, Language
from wizard_duel.messages import tr
from wizard_duel.player.profile import Profile
from wizard_duel.storage import Format, Store, StoreResult, unchanged


@dataclass(frozen=True)
class OwnWordList:
    words: tuple[Word, ...] = ()


OWN_WORDS = Format("word list", 2, OwnWordList, [unchanged], checksum_since=2)


class OwnWords:
    def __init__(self, profile: Profile, language: Language = ENGLISH) -> None:
        self.language, self._profile = language, profile
        name = "own-words.json" if language.code == ENGLISH.code else f"own-words-{language.code}.json"
        self._store = Store(profile.folder / name, OWN_WORDS, OwnWordList)

    def in_language(self, language: Language) -> "OwnWords":
        return self if language.code == self.language.code else OwnWords(self._profile, language)

    def read(self) -> StoreResult[OwnWordList]:
        return self._store.read()

    def add(self, word: str, banned: tuple[str, ...] = ()) -> list[str]:
        """Returns notices. `banned` is what the mods in use have banned."""
        if self.language.is_refused(word):
            raise WizardDuelError(tr("That word can't be added."))
        if word in banned:
            raise WizardDuelError(tr("A mod bans {word}.", word=word))
        return self._store.change(lambda old: OwnWordList(tuple(sorted({*old.words, word})))).notices

    def remove(self, word: str) -> list[str]:
        return self._store.change(lambda old: OwnWordList(tuple(sorted(set(old.words) - {word})))).notices

    def allowed_in(self, setup: Setup) -> StoreResult[Setup]:
        """With the player's words in the setup's language."""
        own, notices = self.in_language(setup.language).read()
        added = tuple(dict.fromkeys(setup.words.add + own.words))
        return StoreResult(replace(setup, words=replace(setup.words, add=added)), notices)

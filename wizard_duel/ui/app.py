"""What all views share: the shell, the content and the player's files."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import Language
from wizard_duel.messages import current_translations, tr
from wizard_duel.player.players import Player, Players
from wizard_duel.player.profile import Profile
from wizard_duel.player.settings import settings_store
from wizard_duel.storage.numbered import numbers_in_use
from wizard_duel.ui.live_content import LiveContent
from wizard_duel.ui.toolkit.shell import Shell
from wizard_duel.ui.toolkit.window import GameWindow

if TYPE_CHECKING:
    from wizard_duel.campaign.saves.slot import SaveSlot
    from wizard_duel.content.schema.content import Content
    from wizard_duel.player.grimoire import Grimoire
    from wizard_duel.player.own_words import OwnWords
    from wizard_duel.text.glossary import Glossary


class App(Shell):
    """What the title's first frame doesn't need is imported and made on first use."""

    def __init__(self, window: GameWindow, live_content: LiveContent, profile: Profile) -> None:
        super().__init__(window, settings_store(profile))
        self.live_content = live_content
        self.players = Players(profile.shared)
        self._open_files(profile)
        self._glossary: tuple[Content, object, Glossary] | None = None
        self.shows_breakdown = False
        """Whether a duel lists the count of the word being spelled. It holds from one duel to the next."""
        if live_content.is_loaded:
            self.finish_loading()

    def finish_loading(self) -> None:
        """Loads any content that was deferred, and gives notice of broken mods and a damaged grimoire."""
        library = self.live_content.library
        self._check_grimoire()
        if problem := library.switches_problem:
            self.notices.add(problem.located(problem.file.name))
        for mod in library.mods:
            if mod.enabled and not mod.loaded:
                self.notices.add(
                    tr("The mod {name} is broken, and was skipped. The Workshop shows why.", name=mod.name)
                )

    def _open_files(self, profile: Profile) -> None:
        self.profile = profile
        self.player = self.players.of(profile)
        self.notices.add(*self.players.take_notices())
        self._grimoire: Grimoire | None = None
        self._save_slot: SaveSlot | None = None
        self._own_words: OwnWords | None = None

    def _check_grimoire(self) -> None:
        """Only the first read reports damage, and a command may open any view first."""
        self.notices.add(*self.grimoire.read().notices)

    def switch_to(self, player: Player) -> None:
        """If the choice can't be stored, it still holds until the game is closed."""
        self.change_players(lambda players: players.choose(player))
        self._become(player)

    def change_players(self, change: Callable[[Players], object]) -> bool:
        """Whether it was stored. If not, a notice says why."""
        try:
            change(self.players)
        except WizardDuelError as error:
            self.notices.add(error)
            return False
        self.reread_player()
        return True

    def reread_player(self) -> None:
        """If the player has been removed, the one who played before them takes over."""
        self.player = self.players.of(self.profile)
        if self.player.details.removed:
            self._become(self.players.last())

    def _become(self, player: Player) -> None:
        if player.profile != self.profile:
            self.use_settings(settings_store(player.profile))
            self.use_languages(self.settings.word_language, self.settings.menu_language)
            # These come last, so that any notice about the player's files is in the player's language.
            self._open_files(player.profile)
            self._check_grimoire()

    @property
    def content(self) -> Content:
        return self.live_content.library.content

    @property
    def word_language(self) -> Language:
        return self.content.language

    @property
    def grimoire(self) -> Grimoire:
        from wizard_duel.player.grimoire import Grimoire

        self._grimoire = self._grimoire or Grimoire(self.profile, content=lambda: self.content)
        return self._grimoire

    @property
    def own_words(self) -> OwnWords:
        """Those in the language of the words."""
        from wizard_duel.player.own_words import OwnWords

        self._own_words = (self._own_words or OwnWords(self.profile)).in_language(self.word_language)
        return self._own_words

    def use_languages(self, words: str, menus: str) -> bool:
        """Whether they could be used. If not, a notice says why."""
        try:
            if (words, menus) != (self.live_content.language, self.live_content.menu_language):
                self.live_content.switch_to(words, menus)
        except WizardDuelError as error:
            self.notices.add(error)
            return False
        return True

    def glossary(self) -> Glossary:
        """Made on first use, and again when the mods or the language change."""
        from wizard_duel.text.glossary import Glossary

        made = self._glossary
        if not (made and made[0] is self.content and made[1] is current_translations()):
            made = self._glossary = self.content, current_translations(), Glossary(self.content)
        return made[2]

    @property
    def save_slot(self) -> SaveSlot:
        if self._save_slot is None:
            from wizard_duel.campaign.saves.slot import SaveSlot

            self._save_slot = SaveSlot(self.grimoire)
        return self._save_slot

    @property
    def has_saved_run(self) -> bool:
        return self._save_slot.any_on_disk if self._save_slot else bool(numbers_in_use(self.profile.run_file))

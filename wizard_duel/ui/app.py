"""What all views share: the shell, the content and the player's files."""

from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.content.schema.content import Content
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.own_words import OwnWords
from wizard_duel.ui.live_content import LiveContent
from wizard_duel.ui.toolkit.shell import Shell
from wizard_duel.ui.toolkit.window import GameWindow


class App(Shell):
    def __init__(self, window: GameWindow, live_content: LiveContent) -> None:
        super().__init__(window)
        self.live_content = live_content
        self.grimoire = Grimoire(content=lambda: self.content)
        # The first reader is the one told of damage, and a command may open any view first.
        self.notices.add(*self.grimoire.read().notices)
        self.save_slot = SaveSlot(self.grimoire)
        self.own_words = OwnWords()
        self.shows_breakdown = False
        """Whether a duel lists the count of the word being spelled. It holds from one duel to the next."""
        if problem := live_content.library.switches_problem:
            self.notices.add(f"{problem.file.name} {problem.message}")
        for mod in live_content.library.mods:
            if mod.enabled and not mod.loaded:
                self.notices.add(f"The mod {mod.name} is broken, and was skipped. The Workshop shows why.")

    @property
    def content(self) -> Content:
        return self.live_content.library.content

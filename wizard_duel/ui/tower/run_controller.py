"""A run as the window holds it: every action goes through here, and is saved at once."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.campaign.tower import RunError
from wizard_duel.campaign.views import InventoryView, holdings, view
from wizard_duel.campaign.views.awards import awards_among
from wizard_duel.campaign.views.glossary import glossary_of
from wizard_duel.campaign.views.sentences import rule_news
from wizard_duel.messages import tr
from wizard_duel.player.announcements import News
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.tile_art import TileArt


class RunController:
    def __init__(
        self, app: App, run: Run, slot: SaveSlot | None, screen_for: Callable[["RunController"], Screen]
    ) -> None:
        self.app = app
        self.run = run
        self.slot = slot
        """None in a test run."""
        self.leave_label = tr("Save and leave") if slot else tr("End the test")
        self.art = TileArt(run.tower.names)
        self.view = view(run)
        self.holdings = holdings(run)
        self.refusal = ""
        """Why the last action was refused, if it was."""
        self.gained: set[str] = set()
        """The ids of the relics and potions that the last action brought."""
        self._news: list[News] = []
        self.explain = cache(partial(glossary_of, run))
        self._screen_for = screen_for

    def do(self, action: Callable[[], object], sound: str = "") -> bool:
        """Whether the run allowed it."""
        logged = len(self.run.journal.log)
        try:
            action()
        except RunError as error:
            self.refuse(str(error))
            return False
        self.refusal = ""
        self.app.notices.add(*rule_news(self.run, logged))
        self.save()
        before = _ids(self.holdings)
        self.view, self.holdings = view(self.run), holdings(self.run)
        self.gained = _ids(self.holdings) - before
        if sound:
            self.app.audio.play(sound)
        return True

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self.app.audio.play("refuse")

    def save(self) -> None:
        if self.slot:
            news, notices = self.slot.save(self.run)
            self.add_news(news)
            self.app.notices.add(*notices)

    def add_news(self, news: Sequence[News]) -> None:
        """Awards go in the run's log too, so that its end can list those from before it was last loaded."""
        self._news += news
        if not self.run.over:
            self.run.journal.write(self.run.floor, *awards_among(news))

    def take_news(self) -> list[News]:
        """The grimoire's news since this was last called."""
        fresh, self._news = self._news, []
        return fresh

    def screen(self) -> Screen:
        return self._screen_for(self)

    def move_on(self) -> None:
        self.app.replace(self.screen())


def _ids(held: InventoryView) -> set[str]:
    return {each.card.id for each in (*held.relics, *held.potions)}

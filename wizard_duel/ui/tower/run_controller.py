"""A run as the window holds it: every action goes through here, and is saved at once."""

import re
from collections.abc import Callable, Sequence

from wizard_duel.campaign.run import Run
from wizard_duel.campaign.tower import RunError
from wizard_duel.campaign.views import InventoryView, holdings, view
from wizard_duel.phrases import sentence
from wizard_duel.player.grimoire import AWARD_NEWS
from wizard_duel.text.descriptions import describe_curse, describe_status
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.screen import Screen
from wizard_duel.ui.toolkit.tile_art import TileArt

_SEVERAL = dict(zip(AWARD_NEWS, ("Achievements: ", "New heroes: ", "Relics unlocked: "), strict=True))


def awards(news: Sequence[str], most: int | None = None) -> list[str]:
    """The achievements and unlocks among the news, a line for each kind: a good first run earns a dozen."""
    names = {kind: [line.removeprefix(kind) for line in news if line.startswith(kind)] for kind in AWARD_NEWS}
    lines = []
    for kind, each in names.items():
        named = each[:most]
        rest = f" and {len(each) - len(named)} more" * (named != each)
        lines += [(kind if len(each) == 1 else _SEVERAL[kind]) + ", ".join(named) + rest] if each else []
    return lines


class RunController:
    def __init__(self, app: App, run: Run, screen_for: Callable[["RunController"], Screen]) -> None:
        self.app = app
        self.run = run
        self.art = TileArt(run.tower.content.letter_types, names=run.tower.content)
        self.view = view(run)
        self.holdings = holdings(run)
        self.refusal = ""
        """Why the last action was refused, if it was."""
        self.gained: set[str] = set()
        """The ids of the relics and potions that the last action brought."""
        self._news: list[str] = []
        content = run.tower.content
        self._glossary = {
            **{
                each.name: describe_status(each, names=run.tower.content)
                for each in content.statuses.values()
            },
            **{each.name: describe_curse(each, names=run.tower.content) for each in content.curses.values()},
        }
        self._screen_for = screen_for

    def do(self, action: Callable[[], object], sound: str = "") -> bool:
        """Whether the run allowed it."""
        try:
            action()
        except RunError as error:
            self.refuse(sentence(str(error).removesuffix(".")))
            return False
        self.refusal = ""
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
        news, notices = self.app.save_slot.save(self.run)
        self.hear(news)
        self.app.notices.add(*notices)

    def hear(self, news: Sequence[str]) -> None:
        """Awards go in the run's log too, so that its end can list those of an earlier sitting."""
        self._news += news
        if not self.run.over:
            self.run.journal.write(self.run.floor, *(line for line in news if line.startswith(AWARD_NEWS)))

    def explain(self, text: str) -> str:
        """A line for each status and curse that the text names without explaining."""
        words = set(re.findall(r"[\w+]+", text))
        return "\n".join(
            f"{name} – {meaning}"
            for name, meaning in self._glossary.items()
            if {name, name.lower()} & words and f"{name} –" not in text
        )

    def take_news(self) -> list[str]:
        """What the grimoire has had to say since this was last asked."""
        fresh, self._news = self._news, []
        return fresh

    def screen(self) -> Screen:
        return self._screen_for(self)

    def move_on(self) -> None:
        self.app.replace(self.screen())


def _ids(held: InventoryView) -> set[str]:
    return {each.card.id for each in (*held.relics, *held.potions)}

"""What to tell the player after something was recorded."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from wizard_duel.messages import Message, tr, tr_plural

AwardKind = Literal["achievement", "hero", "relic"]

_TEXTS = {
    "achievement": Message("Achievement: {name}"),
    "hero": Message("New hero: {name}"),
    "relic": Message("Relic unlocked: {name}"),
    "best_word": Message("New best word: {name} ({number} power)"),
    "longest_word": Message("New longest word: {name}"),
    "best_daily": Message("New best daily score: {number:,}"),
}


@dataclass(frozen=True)
class News:
    """Something that the grimoire has gained. `str` gives its text."""

    kind: AwardKind | Literal["best_word", "longest_word", "new_words", "best_daily"]
    name: str = ""
    number: int = 0
    whose: str = ""
    """The player's name, where several share the screen."""

    @property
    def is_award(self) -> bool:
        return self.kind in get_args(AwardKind)

    def __str__(self) -> str:
        return tr("{name} – {news}", name=self.whose, news=self._text) if self.whose else self._text

    @property
    def _text(self) -> str:
        if self.kind == "new_words":
            return tr_plural(
                "{count} word that is new for you", "{count} words that are new for you", self.number
            )
        return _TEXTS[self.kind](name=self.name, number=self.number)


class Announcements(NamedTuple):
    news: list[News]
    notices: list[str]
    """Errors with files, none of which stops play."""


def combined(*reports: Announcements) -> Announcements:
    """A lasting error gives each report the same notice, which is kept once."""
    news = [line for report in reports for line in report.news]
    return Announcements(news, list(dict.fromkeys(line for report in reports for line in report.notices)))

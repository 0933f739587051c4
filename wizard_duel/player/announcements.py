"""What to tell the player after something was recorded."""

from typing import NamedTuple

from wizard_duel.messages import Message

_AWARDS = {
    "achievement": Message("Achievement: {name}"),
    "hero": Message("New hero: {name}"),
    "relic": Message("Relic unlocked: {name}"),
}


class AwardNews(str):
    """A line of news that keeps its facts, so that nobody need read them out of the sentence."""

    kind: str
    name: str

    def __new__(cls, kind: str, name: str) -> "AwardNews":
        news = super().__new__(cls, _AWARDS[kind](name=name))
        news.kind, news.name = kind, name
        return news

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        return AwardNews, (self.kind, self.name)


class Announcements(NamedTuple):
    news: list[str]
    """Good news, such as "New longest word: THUNDER"."""
    notices: list[str]
    """Errors with files, none of which stops play."""


def combined(*reports: Announcements) -> Announcements:
    """A lasting error gives each report the same notice, which is kept once."""
    news = [line for report in reports for line in report.news]
    return Announcements(news, list(dict.fromkeys(line for report in reports for line in report.notices)))

"""What to tell the player after something was recorded."""

from typing import NamedTuple


class Announcements(NamedTuple):
    news: list[str]
    """Good news, such as "New longest word: THUNDER"."""
    notices: list[str]
    """Trouble with files. Play goes on."""


def combined(*reports: Announcements) -> Announcements:
    """Lasting trouble gives each report the same notice, which is told once."""
    news = [line for report in reports for line in report.news]
    return Announcements(news, list(dict.fromkeys(line for report in reports for line in report.notices)))

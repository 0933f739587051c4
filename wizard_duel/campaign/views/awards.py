"""The achievements and unlocks that a run has earned."""

from collections.abc import Iterable, Sequence

from wizard_duel.campaign.facts import Fact, fact
from wizard_duel.messages import PluralMessage, join_list, tr_plural
from wizard_duel.player.announcements import News

_HEADINGS = {
    "achievement": PluralMessage("Achievement: {names}", "Achievements: {names}"),
    "hero": PluralMessage("New hero: {names}", "New heroes: {names}"),
    "relic": PluralMessage("Relic unlocked: {names}", "Relics unlocked: {names}"),
}


def awards_among(news: Iterable[News]) -> list[Fact]:
    return [fact(each.kind, name=each.name) for each in news if each.is_award]


def award_lines(facts: Sequence[Fact], most: int | None = None) -> list[str]:
    """A line for each kind of award, naming up to `most`, since a good first run earns a dozen."""
    lines = []
    for kind, heading in _HEADINGS.items():
        if names := list(dict.fromkeys(str(each.shown["name"]) for each in facts if each.kind == kind)):
            text = join_list(names[:most])
            if more := len(names) - len(names[:most]):
                text = tr_plural("{names} and {count} more", "{names} and {count} more", more, names=text)
            lines.append(heading(len(names), names=text))
    return lines

"""Puts a run's stored facts into words."""

from typing import NamedTuple

from wizard_duel.campaign.facts import Fact
from wizard_duel.campaign.goods.good import Good
from wizard_duel.campaign.journal import Visit
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.stops.stop import STOP_KINDS
from wizard_duel.campaign.tower import Tower
from wizard_duel.messages import Message, PluralMessage, join_and, tr

# A fact's values fill the slots. `{good}` is the name of the good that they describe.
_SENTENCES: dict[str, Message | PluralMessage] = {
    "speech": Message('"{text}"'),
    "said": Message('{name}: "{text}"'),
    "choose_one": Message("Choose one."),
    "choose_way": Message("Choose one. Your hero keeps it for the rest of the run."),
    "chose_option": Message("You chose: {label}."),
    "chose": Message("Chose {good}."),
    "bought": Message("Bought {good} for {price} gold."),
    "sold": Message("Sold {good} for {price} gold."),
    "dismissed": Message("Parted with {name}."),
    "solved": Message("{word} is right."),
    "unsolved": Message("{word} would have done."),
    "push_your_luck": Message("Stop now with your prize, or risk it for a better one?"),
    "nobody_here": Message("There is nobody here today."),
    "dare": Message("Dare: {name}"),
    "dare_prize": Message("You kept the dare."),
    "won_duel": PluralMessage(
        "Won in {count} turn, for {gold} gold.", "Won in {count} turns, for {gold} gold."
    ),
    "won_run": Message("The Tower is yours."),
    "lost_run": Message("The climb ends on floor {floor}."),
    "climbed_on": Message("Your win is safe. From here, enemies grow faster on every floor."),
    "endless_ended": Message("Your win stands. The endless climb ends on floor {floor}."),
    "out_of_air": Message("Your win stands. The air runs out on floor {floor}."),
    "thin_air": Message("Thin air takes {percent}% of your full health."),
    "achievement": Message("Achievement: {name}"),
    "hero": Message("New hero: {name}"),
    "relic": Message("Relic unlocked: {name}"),
    "bounty": Message("For the win"),
    "purse": Message("A purse"),
    "shatters": PluralMessage("{count} shatter", "{count} shatters"),
    "long_word": Message("Long: {word}"),
    "long_words": PluralMessage("Long: {count} word", "Long: {count} words"),
    "themed_word": Message("Themed: {word}"),
    "themed_words": PluralMessage("Themed: {count} word", "Themed: {count} words"),
    "overkill": Message("Overkill: {damage:,} to spare"),
    "quick": PluralMessage("Quick: {count} turn, par {par}", "Quick: {count} turns, par {par}"),
    "fled": Message("Gone with those who fled"),
    "ally_share": PluralMessage("Your ally's share", "Your allies' shares"),
    "winnings_changed": Message("Winnings {percent:+}%"),
    "used_up": Message("{name} is used up."),
    "made_in_duel": Message("Made in the duel"),
    "lost_in_duel": Message("Lost in the duel"),
}


class LineItem(NamedTuple):
    """A line of a win's gold, or of a run's score."""

    reason: str
    amount: int


def sentence_of(run: Run, fact: Fact) -> str:
    """Empty for a kind of fact that only a later release knows."""
    values, tower = fact.shown, run.tower
    if fact.kind == "text":
        return str(values["text"])
    if fact.kind == "visited":
        return tr("{place}.", place=visit_title(tower, run.journal.road[int(values["visit"])]))
    if fact.kind == "received":
        return _good(fact).rules.receipt(tower, run.party, _good(fact), int(values["hero_gain"]))
    if fact.kind == "rule_gave":
        gift = sentence_of(run, Fact("received", fact.values))
        return tr("{name}: {result}", name=values["name"], result=gift)
    if "kind" in values:
        values["good"] = _good(fact).rules.name(tower, _good(fact))
    message = _SENTENCES.get(fact.kind)
    if isinstance(message, PluralMessage):
        text = message(int(values.pop("count")), **values)
    else:
        text = message(**values) if message else ""
    return tr("{reason} ({times} paid)", reason=text, times=values["paid"]) if "paid" in values else text


def log_lines(run: Run) -> list[tuple[int, str]]:
    """The run's log, each line with its floor."""
    return [(floor, line) for floor, fact in run.journal.log for line in sentence_of(run, fact).splitlines()]


def rule_news(run: Run, since: int) -> list[str]:
    """What rules have done between duels since the log had that many entries."""
    facts = (each.fact for each in run.journal.log[since:])
    return [sentence_of(run, each) for each in facts if each.kind in ("rule_gave", "used_up")]


def floor_text(tower: Tower, floor: int) -> str:
    if floor > tower.floors:
        return tr("Floor {floor}", floor=floor)
    return tr("Floor {floor} of {floors}", floor=floor, floors=tower.floors)


def visit_title(tower: Tower, visit: Visit) -> str:
    if visit.names:
        return join_and(visit.names)
    kind = STOP_KINDS[visit.kind]
    return kind.title(tower) if kind.title else kind.label()


def _good(fact: Fact) -> Good:
    values = fact.values
    return Good(str(values["kind"]), str(values["id"]), int(values["amount"]), str(values["letter"]))

"""The gold that a win pays, item by item."""

from collections.abc import Iterator
from typing import NamedTuple

from wizard_duel.campaign.act_map.stops import Stop
from wizard_duel.campaign.tower import Tower
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Countered, Damaged, GoldChanged, WordCast, WordChanted
from wizard_duel.lexicon import themes_of
from wizard_duel.phrases import counted


class Earning(NamedTuple):
    reason: str
    gold: int


def party_words(duel: Duel) -> list[WordCast | WordChanted]:
    return [each for each in duel.events if isinstance(each, WordCast | WordChanted) and each.seat[0] == "a"]


def party_turns(duel: Duel) -> int:
    return sum(wizard.turns for seat, wizard in duel.wizards.items() if seat[0] == "a")


def party_shatters(duel: Duel) -> int:
    return sum(isinstance(each, Countered) and each.shattered and each.seat[0] == "a" for each in duel.events)


def earnings(tower: Tower, stop: Stop, duel: Duel, allies: int) -> tuple[Earning, ...]:
    """What is paid after the duel. Gold that relics made during it is in the pack already."""
    lines = [line for line in _wages(tower, stop, duel) if line.gold]
    if share := sum(line.gold for line in lines) * allies * tower.campaign.ally_share_percent // 100:
        lines.append(Earning("Your ally's share" if allies == 1 else "Your allies' shares", -share))
    return tuple(lines)


def made_in_the_duel(duel: Duel) -> tuple[Earning, ...]:
    gold = sum(each.amount for each in duel.events if isinstance(each, GoldChanged) and each.seat[0] == "a")
    return (Earning("Made in the duel" if gold > 0 else "Lost in the duel", gold),) if gold else ()


def _wages(tower: Tower, stop: Stop, duel: Duel) -> Iterator[Earning]:
    rates, danger = tower.campaign.gold, tower.campaign.dangers.at(stop.danger)
    most, words = rates.most_times, list(dict.fromkeys(spell.word for spell in party_words(duel)))
    long = [word for word in words if len(word) >= rates.long_word_length]
    themed = [word for word in words if themes_of(word)]
    shatters, spare_turns = party_shatters(duel), min(max(danger.par - party_turns(duel), 0), most)
    overkill, quarters = _overkill(duel)

    def each(reason: str, times: int, rate: int) -> Earning:
        return Earning(reason + f" ({most} paid)" * (times > most), min(times, most) * rate)

    yield Earning("Bounty", danger.gold)
    yield Earning("A purse", rates.purse * (stop.prize == "gold"))
    yield each(f"{counted(shatters, 'chant')} shattered", shatters, rates.shatter)
    yield each(f"Long: {_named(long)}", len(long), rates.long_word)
    yield each(f"Themed: {_named(themed)}", len(themed), rates.theme)
    yield Earning(f"Overkill: {overkill:,} to spare", min(quarters, most) * rates.overkill)
    yield Earning(f"Quick: {counted(party_turns(duel), 'turn')}, par {danger.par}", spare_turns * rates.speed)


def _named(words: list[str]) -> str:
    return words[0] if len(words) == 1 else counted(len(words), "word")


def _overkill(duel: Duel) -> tuple[int, int]:
    """The most damage that a blow had to spare, and how many quarters of its victim's health that is."""
    blows = [each for each in duel.events if isinstance(each, Damaged) and each.seat[0] == "b"]
    spare = ((each.overkill, 4 * each.overkill // duel.wizards[each.seat].max_health) for each in blows)
    return max(spare, default=(0, 0))

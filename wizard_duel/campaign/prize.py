"""What a win pays: gold, item by item, and a choice of goods."""

from collections.abc import Iterator

from wizard_duel.campaign.duel_stats import party_shatters, party_turns, party_words
from wizard_duel.campaign.facts import Earning, fact
from wizard_duel.campaign.goods.good import Good
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.scene import Offer, Scene, takes
from wizard_duel.campaign.stops.stop import Stop, StopContext
from wizard_duel.campaign.tower import Tower
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Damaged, Fled, GoldChanged


def prize_scene(here: StopContext, duel: Duel, paid: tuple[Earning, ...], *, can_heal: bool) -> Scene:
    """`can_heal` says whether any stop of the act heals. If none does, a hurt party may rest instead."""
    tower, party, stop, campaign = here.tower, here.party, here.stop, here.tower.campaign
    picker = GoodsPicker(tower, party, tower.luck("prize", stop.floor, stop.id))
    rarities = campaign.dangers.at(stop.danger).rarities
    cards = max(party.prize_cards(tower) - _share_that_fled(stop, duel, party.prize_cards(tower)), 1)
    goods = [] if stop.prize == "gold" else picker.of_kind(stop.prize, cards, rarities)
    extra = [Good("rest")] if party.badly_hurt and not can_heal else []
    if stop.prize == "ally":
        extra = extra or picker.ally(stop.foes) or picker.trainings(1)
    goods += [good for good in extra if good not in goods]
    if made := sum(
        each.amount for each in duel.events if isinstance(each, GoldChanged) and each.seat[0] == "a"
    ):
        paid += (Earning(fact("made_in_duel" if made > 0 else "lost_in_duel"), made),)
    if not goods:
        return Scene("reward", (Offer("go_on"),), earnings=paid)
    consolation = (Good("gold", amount=campaign.gold.declining),) if campaign.gold.declining else ()
    return Scene("reward", (*takes(goods), Offer("decline", consolation)), (fact("choose_one"),), paid)


def earnings(tower: Tower, stop: Stop, duel: Duel, allies: int, more_percent: int = 0) -> tuple[Earning, ...]:
    """What is paid after the duel. Gold that relics made during it is in the pack already."""
    lines = [line for line in _gold_for_play(tower, stop, duel) if line.gold]
    if lost := _share_that_fled(stop, duel, sum(line.gold for line in lines)):
        lines.append(Earning(fact("fled"), -lost))
    if change := sum(line.gold for line in lines) * max(more_percent, -100) // 100:
        lines.append(Earning(fact("winnings_changed", percent=more_percent), change))
    if share := sum(line.gold for line in lines) * allies * tower.campaign.ally_share_percent // 100:
        lines.append(Earning(fact("ally_share", count=allies), -share))
    return tuple(lines)


def _share_that_fled(stop: Stop, duel: Duel, amount: int) -> int:
    """The part of a prize that is lost with the enemies that fled. Summoned enemies have no part."""
    seats = [seat for seat in duel.wizards if seat[0] == "b"][: len(stop.foes)]
    fled = sum(isinstance(each, Fled) and each.seat in seats for each in duel.events)
    return amount * fled // len(seats) if fled else 0


def _gold_for_play(tower: Tower, stop: Stop, duel: Duel) -> Iterator[Earning]:
    rates, danger = tower.campaign.gold, tower.campaign.dangers.at(stop.danger)
    most, words = rates.most_times, list(dict.fromkeys(spell.word for spell in party_words(duel)))
    long = [word for word in words if len(word) >= rates.long_word_length]
    themed = [word for word in words if duel.setup.language.themes_of(word)]
    turns, (overkill, quarters) = party_turns(duel), _overkill(duel)

    def each(kind: str, times: int, rate: int, word: str = "") -> Earning:
        limit = {"paid": most} if times > most else {}
        return Earning(fact(kind, count=times, word=word, **limit), min(times, most) * rate)

    yield Earning(fact("bounty"), danger.gold)
    yield Earning(fact("purse"), rates.purse * (stop.prize == "gold"))
    yield each("shatters", party_shatters(duel), rates.shatter)
    for kind, found, rate in (("long_word", long, rates.long_word), ("themed_word", themed, rates.theme)):
        yield each(kind, 1, rate, found[0]) if len(found) == 1 else each(f"{kind}s", len(found), rate)
    yield Earning(fact("overkill", damage=overkill), min(quarters, most) * rates.overkill)
    yield Earning(
        fact("quick", count=turns, par=danger.par), min(max(danger.par - turns, 0), most) * rates.speed
    )


def _overkill(duel: Duel) -> tuple[int, int]:
    """The most damage beyond what a knockout needed, and that amount in quarters of the victim's health."""
    blows = [each for each in duel.events if isinstance(each, Damaged) and each.seat[0] == "b"]
    spare = ((each.overkill, 4 * each.overkill // duel.wizards[each.seat].max_health) for each in blows)
    return max(spare, default=(0, 0))

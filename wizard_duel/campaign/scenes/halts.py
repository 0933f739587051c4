"""The scenes that every run has: the story, a win's prize, a rest and a shop."""

from collections.abc import Collection

from wizard_duel.campaign.act_map.stops import Stop
from wizard_duel.campaign.goods.earnings import Earning
from wizard_duel.campaign.goods.good import Good, usual_price
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.scenes.scene import Offer, Scene, leave, takes
from wizard_duel.campaign.tower import Tower

_TRAININGS_AT_A_REST = 2
_GREETINGS = (
    "Everything is one of a kind, and I have more in the back.",
    "You may be thinking of my brother. I am cheaper, and he is me.",
    "There is a lift, since you ask. It is for stock.",
    "All of it was left here by wizards on their way up.",
    "Browse as long as you like. I charge for that later.",
    "No credit. I have read your last chapter.",
    "The prices are fixed. I fixed them myself.",
)


def opening(tower: Tower, act: int) -> Scene | None:
    lines = (*(tower.campaign.premise if act == 0 else ()), *tower.acts[act].opening)
    return Scene("story", tower.acts[act].name, "\n".join(lines), (leave("Climb"),)) if lines else None


def prize(tower: Tower, party: Party, stop: Stop, earnings: tuple[Earning, ...], *, rests: bool) -> Scene:
    """`rests` says whether the act has any. If it has none, a hurt party may rest instead of a prize."""
    stock, campaign = GoodsPicker(tower, party, tower.luck("prize", stop.floor, stop.id)), tower.campaign
    rarities = campaign.dangers.at(stop.danger).rarities
    goods = [] if stop.prize == "gold" else stock.of_kind(stop.prize, tower.cards, rarities)
    extra = [Good("rest")] if party.badly_hurt and not rests else []
    if stop.prize == "ally":
        extra = extra or stock.ally(stop.foes) or stock.trainings(1)
    goods += [good for good in extra if good not in goods]
    consolation = [Good("gold", amount=campaign.gold.declining)] * bool(goods and campaign.gold.declining)
    offers = (*takes(goods), leave("Take nothing" if goods else "Go on", *consolation))
    return Scene("reward", "Victory", "Choose one." if goods else "", offers, earnings)


def rest(tower: Tower, party: Party, stop: Stop) -> Scene:
    trainings = GoodsPicker(tower, party, tower.luck("rest", stop.floor, stop.id)).trainings(
        _TRAININGS_AT_A_REST
    )
    text = "A fire, and nobody trying to spell anything at you. Sleep, or sit up and study."
    return Scene("rest", "A Quiet Landing", text, takes([Good("rest"), *trainings]))


def shop(tower: Tower, party: Party, stop: Stop, rerolls: int = 0, seen: Collection[str] = ()) -> Scene:
    """A reroll never brings back the relics in `seen`."""
    stock, spec = (
        GoodsPicker(tower, party, tower.luck("shop", stop.floor, stop.id, rerolls)),
        tower.campaign.shop,
    )
    goods = stock.relics(spec.relics, spec.rarities, seen)
    goods += stock.potions(spec.potions) + stock.engravings(spec.engravings)
    wares = [Offer("take", (good,), tower.price(usual_price(tower, good))) for good in goods]
    reroll = Offer("reroll", price=tower.price(spec.reroll * (rerolls + 1)), label="New stock")
    text = f'"{tower.luck("greeting", stop.floor).choice(_GREETINGS)}"'
    return Scene(
        "shop", "Mr Natterjack's", text, (*wares, reroll, leave("Leave")), rerolls=rerolls, takes_all=True
    )

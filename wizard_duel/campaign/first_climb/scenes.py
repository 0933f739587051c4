"""The prizes, shops, events and rests of the lessons, which offer only what has been taught."""

from dataclasses import replace

from wizard_duel.campaign.facts import Earning
from wizard_duel.campaign.first_climb.script import LessonStop, scripted, taught_by
from wizard_duel.campaign.goods.good import Good
from wizard_duel.campaign.scene import Scene, takes
from wizard_duel.campaign.stops.event_pages import open_page
from wizard_duel.campaign.stops.stop import StopContext

_TERM_OF_EARNING = {"themed_word": "theme", "themed_words": "theme", "overkill": "overkill", "quick": "par"}


def lesson_scene(here: StopContext, usual: Scene) -> Scene:
    """The stop's usual scene, with the lesson's goods in place of its own."""
    if (spec := scripted(here.tower.content.language, here.stop)) is None or spec.kind == "boss":
        return usual
    if spec.event:
        return open_page(here, spec.event)
    ways_out = [offer for offer in usual.offers if offer.action in ("leave", "decline", "go_on")]
    goods = [Good("rest")] if usual.kind == "rest" else _goods(here, spec)
    scene = replace(usual, offers=(*takes(goods), *ways_out))
    return here.stop.rules.refresh(here, scene) if usual.kind == "shop" and here.stop.rules.refresh else scene


def explained_earnings(here: StopContext, paid: tuple[Earning, ...]) -> tuple[Earning, ...]:
    """A lesson pays for nothing that has yet to be taught."""
    if not here.stop.lesson:
        return paid
    known = {None, *taught_by(here.tower.content.language, here.stop)}
    return tuple(line for line in paid if _TERM_OF_EARNING.get(line.reason.kind) in known)


def _goods(here: StopContext, spec: LessonStop) -> list[Good]:
    campaign, held = here.tower.campaign, here.party.relic_ids
    relics = [Good("relic", key) for key in spec.relics if key in campaign.relics and key not in held]
    return relics + [Good("potion", key) for key in spec.potions if key in campaign.potions]

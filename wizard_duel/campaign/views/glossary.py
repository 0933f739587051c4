"""Explains the statuses and curses that the rules on a card use."""

from collections.abc import Iterable, Iterator

from wizard_duel.campaign.run import Run
from wizard_duel.campaign.scene import Offer
from wizard_duel.campaign.stops.stop import Stop
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.belongings import PotionSpec
from wizard_duel.engine.fields import Spec
from wizard_duel.engine.references import references
from wizard_duel.messages import tr
from wizard_duel.text.descriptions import describe_curse, describe_status


def glossary_of(run: Run, target: Stop | Offer) -> str:
    """For a stop's foes as their duel starts, or for an offer's goods."""
    specs: list[Spec]
    if isinstance(target, Stop):
        foes = run.foes(target).entrants if target.foes else ()
        specs = [trait for foe in foes for trait in foe.wizard.traits if trait.when.phase in (None, 1)]
    else:
        goods = (*target.goods, *target.otherwise)
        specs = [spec for good in goods for spec in good.rules.specs(run.tower, good)]
    return glossary(specs, run.tower.content)


def glossary(specs: Iterable[Spec], content: Content) -> str:
    """A line for each status and curse."""
    lines = (
        tr("{name} – {meaning}", name=name, meaning=meaning)
        for spec in specs
        for name, meaning in _terms(spec, content)
    )
    return "\n".join(dict.fromkeys(lines))


def _terms(spec: Spec, content: Content) -> Iterator[tuple[str, str]]:
    named = [(each.kind, each.name) for each in references(spec)]
    # Effects such as `poison` and `shield_percent` name their status in their key.
    rules = [rule for rule in (spec, *getattr(spec, "traits", ())) if hasattr(rule, "effects")]
    keys = [key.removesuffix("_percent") for rule in rules for key in rule.effects.given]
    named += [("status", key) for key in keys]
    for kind, key in named:
        if kind == "curse" and (curse := content.curses.get(key)):
            yield curse.name, describe_curse(curse, names=content)
        elif kind == "status" and (status := content.statuses.get(key)):
            on_card = isinstance(spec, PotionSpec) and key in (spec.effects.give or {}) | (
                spec.effects.take or {}
            )
            # A potion's own text explains such a status.
            if not (on_card and status.traits):
                yield status.name, describe_status(status, names=content)

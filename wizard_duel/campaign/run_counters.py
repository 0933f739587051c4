"""Keeps run-long counters with their owner, as relics are moved, sold and regained and allies come and go.

A duel knows a wizard's counts by its seat, and a copy's tallies by the relic that copies. So before either
changes, its counts are stored in `Belongings.counters` under their true owner's name.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from wizard_duel.engine.belongings import Belongings, Relic, RelicSpec
from wizard_duel.engine.bound_traits import copied_by, tally_index, tally_name

_OF_A_SEAT = re.compile(r"a(?P<number>\d)(?P<rest>[:/].*)")
_OF_A_WIZARD = re.compile(r"wizard (?P<id>.+?)\|(?P<rest>.*)")
# The friends that a party can summon sit after its wizards.
_SUMMONED = ("first friend", "second friend")


def with_relics(pack: Belongings, relics: Sequence[Relic]) -> Belongings:
    """A relic that leaves loses its counters, but not the record of its uses."""
    aside = dict(pack.counters)
    for place, relic in enumerate(pack.relics):
        model = copied_by(pack.relics, place)
        for name in filter(is_tally, relic.counters):
            copied = model.id if model and tally_index(name)[1] else ""
            aside[_stored_prefix(relic.id, copied) + name] = relic.counters[name]
    held = []
    for place, relic in enumerate(relics):
        counters = {name: value for name, value in relic.counters.items() if not is_tally(name)}
        model = copied_by(relics, place)
        for prefix in (_stored_prefix(relic.id), _stored_prefix(relic.id, model.id if model else "")):
            counters |= {
                key.removeprefix(prefix): aside.pop(key) for key in list(aside) if key.startswith(prefix)
            }
        held.append(replace(relic, counters=counters))
    return replace(pack, relics=tuple(held), counters=aside)


def was_used(pack: Belongings, key: str, spec: RelicSpec) -> bool:
    """Whether the party once held this relic, and spent any of the uses that it has for a whole run."""
    between = (rule_tally("relic", key, at) for at, rule in enumerate(spec.between_duels) if rule.uses)
    return any(map(pack.counters.get, between)) or any(
        trait.uses and pack.counters.get(_stored_prefix(key) + tally_name(index), 0) >= trait.every
        for index, trait in enumerate(spec.traits)
    )


def rule_tally(kind: str, key: str, index: int) -> str:
    """The key that counts how often a rule has acted between duels."""
    return f"between {kind} {key}|{index}"


def with_seats(pack: Belongings, before: Sequence[str], after: Sequence[str]) -> Belongings:
    """`before` and `after` are the ids of the party's wizards, in the order of their seats."""
    before, after = [*before, *_SUMMONED], [*after, *_SUMMONED]

    def unseated(key: str) -> str:
        found = _OF_A_SEAT.fullmatch(key)
        if found and int(found["number"]) <= len(before):
            return f"wizard {before[int(found['number']) - 1]}|{found['rest']}"
        return key

    def seated(key: str) -> str:
        found = _OF_A_WIZARD.fullmatch(key)
        return f"a{after.index(found['id']) + 1}{found['rest']}" if found and found["id"] in after else key

    return replace(pack, counters={seated(unseated(key)): value for key, value in pack.counters.items()})


def is_tally(name: str) -> bool:
    """Whether a relic's counter counts a trait's firings, and so is not one that a rule names."""
    return name.startswith("#") and name[1:].isdecimal()


def _stored_prefix(relic_id: str, model_id: str = "") -> str:
    """How the keys of a relic's own tallies start while they are set aside, or those of its copy."""
    return f"relic {relic_id}|{model_id}|"

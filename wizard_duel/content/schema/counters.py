"""Counters that a rule reads and nothing gains, which are nearly always misspelt.

Rules are found by their shape, so those in a new part of the content are checked too. They are read from the
nodes, so that a mistake elsewhere hides none, and a stored run that has one still opens.
"""

from collections.abc import Collection, Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from wizard_duel.content.reader.merging import touched_part
from wizard_duel.content.reader.nodes import KeyPath, YamlNode
from wizard_duel.content.reader.problems import MAX_PROBLEMS, Problem, quoted, suggestion
from wizard_duel.content.reader.shapes import RecordShape, Shape, entry_at, shape_at, walk
from wizard_duel.content.schema.names import fighter_paths
from wizard_duel.content.schema.validation import CONTENT
from wizard_duel.engine.between_duels import TowerEffects
from wizard_duel.engine.fields import fold_id
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.language.quantities import QUANTITIES
from wizard_duel.engine.language.traits import PER_MATCH
from wizard_duel.messages import tr

_PER = ("word", *PER_MATCH)
# The keys whose values are counters' names, by the spec that has them.
_NAMING: dict[type, tuple[str, ...]] = {
    Trait: ("per",),
    Condition: ("at_least", "at_most", "length_is"),
    Effects: ("gain", "reset"),
    TowerEffects: ("gain",),
}
_MOST_COMPARED = 100


class CounterMention(NamedTuple):
    owner: KeyPath
    """The entry whose counter it is, such as `("wizards", "pip")`."""
    path: KeyPath
    node: YamlNode
    name: str

    @property
    def gains(self) -> bool:
        return self.path[-1] == "gain"


def unknown_counters(root: YamlNode, layer: YamlNode) -> Iterator[Problem]:
    """The counters that are read and never gained, in the entries that `layer` touches."""
    by_owner: dict[KeyPath, list[CounterMention]] = {}
    for each in mentions(touched_part(root, layer, CONTENT)):
        by_owner.setdefault(each.owner, []).append(each)
    found = (problem for owner, own in by_owner.items() for problem in _unknown_to(owner, own, root))
    return islice(found, MAX_PROBLEMS + 1)


def mentions(node: YamlNode, start: Shape = CONTENT) -> Iterator[CounterMention]:
    for path, record, shape in walk(node, start):
        if not isinstance(shape, RecordShape):
            continue
        for key in (key for spec, keys in _NAMING.items() if issubclass(shape.spec, spec) for key in keys):
            if written := record.entries.get(key):
                owner = entry_at(start, path)
                yield from (CounterMention(owner, (*path, key), *each) for each in _names_in(written))


def _names_in(node: YamlNode) -> list[tuple[YamlNode, str]]:
    values = [(each, fold_id(each.value)) for each in node.items or [node] if isinstance(each.value, str)]
    return [*values, *((each, name) for name, each in node.entries.items())]


def _unknown_to(owner: KeyPath, own: list[CounterMention], root: YamlNode) -> Iterator[Problem]:
    gained = {each.name for each in own if each.gains}
    unknown = [each for each in own if each.name not in gained and not _is_built_in(each)]
    if unknown:
        gained |= _counters_shared_with(owner, root)
    for each in unknown:
        if each.name not in gained:
            yield each.node.problem(each.path, _complaint(each, gained))
    for each in own:
        # A trait checks these names itself, but a threat becomes a trait only when the duel starts.
        if each.path[-1] in _NAMING[Effects] and each.name in QUANTITIES and "pattern" in each.path[-4:]:
            message = tr(
                "{name} is a quantity that the game counts: give the counter another name", name=each.name
            )
            yield each.node.problem(each.path, message)


def _is_built_in(mention: CounterMention) -> bool:
    return mention.name in QUANTITIES or (mention.path[-1] == "per" and mention.name in _PER)


def _complaint(mention: CounterMention, gained: Collection[str]) -> str:
    known = [*sorted(gained)[:_MOST_COMPARED], *(_PER if mention.path[-1] == "per" else ()), *QUANTITIES]
    advice = suggestion(mention.name, known)
    return tr(
        "{name} is not a quantity, or a counter that a rule here gains: {advice}",
        name=quoted(mention.name),
        advice=advice,
    )


def _counters_shared_with(owner: KeyPath, root: YamlNode) -> set[str]:
    """The Tower adds some traits to an enemy's own, and they then share their counters."""
    match owner:
        case ("campaign", "ascensions", key):
            below = takewhile(lambda each: each != key, root.section("campaign", "ascensions").entries)
            return {name for each in below for name in _gained_at((*owner[:-1], each), root)}
        case ("campaign", "acts" | "regions", _, "encounters", _):
            members = {name for _, name in _names_in(root.find(owner).section("members"))}
            homes = (path for path in fighter_paths(root) if path[-1] in members)
            return {name for path in homes for name in _gained_at(path, root)}
    return set()


def _gained_at(path: KeyPath, root: YamlNode) -> set[str]:
    return {each.name for each in mentions(root.find(path), shape_at(CONTENT, path)) if each.gains}

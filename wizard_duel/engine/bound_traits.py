"""Gathers every rule that can work for a seat, once a duel, grouped by the occasion on which it can fire."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from wizard_duel.engine.belongings import Belongings, Relic
from wizard_duel.engine.habits import with_habit_resolved
from wizard_duel.engine.language import Condition, Moment, Trait
from wizard_duel.engine.language.condition_keys import CONDITIONS, Tests, passes
from wizard_duel.engine.language.duel_conditions import status
from wizard_duel.engine.language.moments import OWN_WORD
from wizard_duel.engine.language.situation import RuleOrigin, Situation, memory_key
from wizard_duel.engine.language.traits import PER_MATCH
from wizard_duel.engine.statuses_and_curses import CurseSpec, StatusSpec
from wizard_duel.lexicon import Language

# The kinds of word that each moment covers. A word is exactly one: a cast, a shatter or a chant for its
# speller, and a hit or shattered for its target.
_OCCASIONS: dict[Moment, tuple[str, ...]] = {
    "word": ("cast", "shatter", "chant"),
    "cast": ("cast", "shatter"),
    "chant_shattered": ("shatter",),
    "chant_landed": ("chant",),
    "enemy_word": ("hit", "shattered"),
    "chant_lost": ("shattered",),
}
# A copy's tallies are numbered from here, so that they don't collide with the relic's own.
_COPIED = 100


class BoundTrait:
    """A trait together with its owner."""

    def __init__(self, trait: Trait, origin: RuleOrigin, tally: str = "", while_true: Tests = ()) -> None:
        self.trait, self.origin = trait, origin
        self.name, self.source, self.id = trait.name, origin.source, origin.id
        self.tally = tally if trait.remembers else ""
        """The key in `State.memory` that counts its occasions, if it has `uses` or `every`."""
        self.duel_tests = while_true + trait.when.duel_tests
        # A test whose matches `per` counts need not be run separately.
        counted = CONDITIONS[PER_MATCH[trait.per]].test if trait.per in PER_MATCH else None
        self.word_tests = tuple(each for each in trait.when.word_tests if each[0] is not counted)
        self.tests = self.duel_tests + self.word_tests
        self.boost, self.summed, self.separate = (
            trait.effects.boost,
            trait.effects.summed,
            trait.effects.separate,
        )

    def threshold(self, max_health: int) -> int:
        """The most health at which its `health_below` holds."""
        below: int = self.trait.when.health_below
        return (below * max_health - 1) // 100

    def is_due(self, memory: Mapping[str, int]) -> bool:
        """Whether its `every` lets it fire the next time that its condition holds."""
        return not self.tally or (memory.get(self.tally, 0) + 1) % self.trait.every == 0

    def uses_left(self, memory: Mapping[str, int]) -> int | None:
        uses = self.trait.uses
        return None if uses is None else uses - memory.get(self.tally, 0) // self.trait.every

    def is_live(self, now: Situation) -> bool:
        """Whether it could fire as the duel stands, given the right word."""
        if self.tally and self.uses_left(now.duel.memory) == 0:
            return False
        now.origin = self.origin
        return passes(now, self.duel_tests)


class Loadout:
    """All the rules that can work for one seat."""

    def __init__(self, traits: Iterable[BoundTrait]) -> None:
        self.traits = tuple(traits)
        self.at: dict[str, list[BoundTrait]] = {}
        """By occasion, which for a moment with no word is the moment itself."""
        for bound in self.traits:
            for occasion in _occasions(bound.trait):
                self.at.setdefault(occasion, []).append(bound)


def relic_holder(side: str, relic_id: str) -> str:
    return f"{side}/{relic_id}"


def tally_name(index: int) -> str:
    return f"#{index}"


def tally_index(name: str) -> tuple[int, bool]:
    """The place of the trait that a tally counts for, and whether that is a copy of another relic's."""
    copied, index = divmod(int(name.removeprefix("#")), _COPIED)
    return index, bool(copied)


def bind(
    seat: str,
    traits: Sequence[Trait],
    pack: Belongings,
    enemy_pack: Belongings,
    statuses: Mapping[str, StatusSpec],
    curses: Mapping[str, CurseSpec],
    language: Language,
) -> Loadout:
    """A seat's own traits, then those of its side's relics, and of every status and curse."""

    def bind_all(
        rules: Sequence[Trait], origin: RuleOrigin, name: str = "", held: Tests = ()
    ) -> Iterator[BoundTrait]:
        # A copy reads the original's counters, and has uses of its own.
        holder = relic_holder(seat[0], origin.id) if origin.copied else origin.holder
        for index, trait in enumerate(rules, start=_COPIED if origin.copied else 0):
            history = enemy_pack.history if trait.when.event in ("enemy_word", "chant_lost") else pack.history
            trait = with_habit_resolved(
                replace(trait, name=name) if name and not trait.name else trait, history, language
            )
            yield BoundTrait(trait, origin, memory_key(holder, tally_name(index)), held)

    bound: list[BoundTrait] = []
    bound += bind_all(traits, RuleOrigin("trait", "", seat))
    for place, relic in enumerate(pack.relics):
        bound += bind_all(relic.spec.traits, _origin_in_row(seat[0], pack.relics, place), relic.spec.name)
        if original := copied_by(pack.relics, place):
            origin = _origin_in_row(seat[0], pack.relics, pack.relics.index(original))
            copy = origin._replace(id=relic.id, copied=True)
            bound += bind_all([replace(part, name=relic.spec.name) for part in original.spec.traits], copy)
    for key, held in statuses.items():
        bound += bind_all(
            held.traits, RuleOrigin("status", key, f"{seat}/{key}"), held.name, ((status, key),)
        )
    for key, curse in curses.items():
        bound += bind_all(
            curse.traits, RuleOrigin("curse", key, f"{seat}/{key}"), curse.name, ((_has_curse, key),)
        )
    return Loadout(bound)


def _origin_in_row(side: str, relics: Sequence[Relic], place: int) -> RuleOrigin:
    def asked_by(at: int) -> Condition | None:
        conditions = (trait.when for trait in relics[at].spec.traits) if at in range(len(relics)) else ()
        return next(filter(_asks_for_words, conditions), None)

    key = relics[place].id
    return RuleOrigin(
        "relic",
        key,
        relic_holder(side, key),
        relics_to_left=place,
        relics_to_right=len(relics) - 1 - place,
        asked_on_left=asked_by(place - 1),
        asked_on_right=asked_by(place + 1),
    )


def _asks_for_words(when: Condition) -> bool:
    """Whether it picks out some of its owner's words, so that a neighbour's `like_relic` can use it."""
    if any(part.like_relic for part in (when, *when.parts)):
        return False  # Two such relics would refer to each other without end.
    return when.event in OWN_WORD and (when.needs_word or when.event != "word")


def copied_by(relics: Sequence[Relic], place: int) -> Relic | None:
    """The relic whose traits the one at `place` has too. A copy of a copy copies the original."""
    start = place
    for _ in relics:
        sides = [part.effects.copy_relic for part in relics[place].spec.traits if part.effects.copy_relic]
        if not sides:
            return relics[place] if place != start else None
        place += 1 if sides[0] == "right" else -1
        if place not in range(len(relics)):
            break
    return None


def bind_letter_types(traits: Mapping[str, Trait]) -> dict[str, dict[str, BoundTrait]]:
    rules: dict[str, dict[str, BoundTrait]] = {"cast": {}, "shatter": {}, "chant": {}}
    for name, trait in traits.items():
        bound = BoundTrait(trait, RuleOrigin("tile", name))
        for occasion in _occasions(trait):
            rules.setdefault(occasion, {})[name] = bound
    return rules


def _occasions(trait: Trait) -> tuple[str, ...]:
    return _OCCASIONS.get(trait.when.event, (trait.when.event,))


def _has_curse(now: Situation, name: str) -> bool:
    return name in now.curses_of(now.owner).values()

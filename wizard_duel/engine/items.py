"""Potions and abilities: what a wizard can use without spending its turn."""

from typing import Literal, NamedTuple

from wizard_duel.engine.bound_traits import BoundTrait
from wizard_duel.engine.fields import fold_id
from wizard_duel.engine.fighter import most_hurt
from wizard_duel.engine.language import Trait
from wizard_duel.engine.language.situation import RuleOrigin, Situation, memory_key
from wizard_duel.engine.state import State, potion_holder
from wizard_duel.engine.wizard import Wizard


class Item(NamedTuple):
    id: str
    """A potion's id, a relic's, or a trait's name in lower case with _ for each space."""
    name: str
    kind: Literal["potion", "ability"]
    left: int
    """How many more times it can be used."""
    bound: BoundTrait

    @property
    def trait(self) -> Trait:
        return self.bound.trait


def items_of(state: State, wizard: Wizard) -> list[Item]:
    side = wizard.side
    potions, abilities = state.setup.packs[side].potions, state.setup.loadouts[wizard.seat].at.get("use")
    if state.over or not (potions or abilities):
        return []
    items: dict[str, Item] = {}

    def offer(item: Item) -> None:
        items[item.id] = item._replace(left=item.left + items[item.id].left) if item.id in items else item

    for place in state.potions_left(side):
        potion, tally = potions[place], memory_key(potion_holder(side), str(place))
        bound = BoundTrait(potion.spec.trait, RuleOrigin("potion", potion.id), tally)
        offer(Item(potion.id, potion.spec.name, "potion", 1, bound))
    now = Situation(state, wizard, most_hurt(state.enemies_of(wizard)))
    for bound in abilities or ():
        if bound.is_live(now):
            key = bound.id or fold_id(bound.name).replace(" ", "_")
            offer(Item(key, bound.name, "ability", bound.uses_left(state.memory) or 0, bound))
    return list(items.values())

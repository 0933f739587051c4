"""The view of the table: all that every seat may know of a duel as it stands."""

from collections.abc import Sequence

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.playing.monsters import next_threat, threat_damage
from wizard_duel.engine.specs import Side
from wizard_duel.engine.tiles import Bank, Tile
from wizard_duel.engine.wizard import Wizard
from wizard_duel.seat.dare import dare_view
from wizard_duel.seat.odds import odds_lines
from wizard_duel.seat.rulebook import Rulebook, RuleState
from wizard_duel.seat.view import (
    BelongingView,
    ChantView,
    GuardView,
    SideView,
    TableView,
    ThreatView,
    TileView,
    WizardView,
)
from wizard_duel.text.descriptions import (
    describe_guard,
    describe_potion,
    describe_relic,
    describe_threat,
    guard_words,
)
from wizard_duel.text.previews import describe_first_turn, describe_impact


def table_view(duel: Duel, rulebook: Rulebook, own_seats: Sequence[str]) -> TableView:
    """The rules of the viewer's side are addressed to the viewer. A spectator's side is A."""
    own_side = (duel.actor.seat if duel.actor.seat in own_seats else [*own_seats, "a"][0])[0]
    return TableView(
        event_count=len(duel.events),
        turn=duel.turn,
        round=duel.round,
        sudden_death_round=duel.setup.rules.sudden_death_round,
        order=duel.state.order,
        actor=duel.actor.seat,
        over=duel.over,
        winner=duel.winner,
        first_turn_note=describe_first_turn(duel),
        wizards={
            seat: _wizard_view(duel, wizard, rulebook, theirs=seat[0] != own_side)
            for seat, wizard in duel.wizards.items()
        },
        sides={"a": _side_view(duel, "a"), "b": _side_view(duel, "b")},
        dare=dare_view(duel),
        odds=odds_lines(duel.setup),
    )


def _wizard_view(duel: Duel, wizard: Wizard, rulebook: Rulebook, theirs: bool) -> WizardView:
    seat, bank, is_monster = wizard.seat, wizard.bank, wizard.spec.is_monster
    rules = duel.rules_of(seat)
    curses = frozenset(bank.curses.values())
    state = RuleState(seat, theirs, wizard.phase, bank.forbidden, curses, tuple(wizard.statuses))
    return WizardView(
        seat=seat,
        name=rulebook.names[seat],
        sprite=wizard.spec.sprite,
        is_monster=is_monster,
        health=wizard.health,
        max_health=wizard.max_health,
        fallen=wizard.fallen,
        waiting=wizard.waiting,
        phase=wizard.phase,
        statuses=dict(wizard.statuses),
        counters=duel.counters(seat),
        sparks=wizard.sparks,
        max_sparks=0 if is_monster else rules.max_sparks,
        spark_length=rules.spark_length,
        bank=tuple(_tile_view(bank, tile) for tile in bank.tiles),
        bank_size=rules.bank_size,
        sealed=bank.forbidden,
        chant=_chant_view(duel, wizard),
        next_threat=_threat_view(duel, wizard) if is_monster and not (wizard.fallen or duel.over) else None,
        rules=rulebook.rules(state),
        guards=tuple(_guard_view(duel, wizard, place) for place in wizard.standing_guards),
        weak_spot=wizard.spec.weak_to or "",
    )


def _guard_view(duel: Duel, wizard: Wizard, place: int) -> GuardView:
    guard, strength = wizard.spec.guards[place], wizard.guards[place]
    text, words = describe_guard(guard, strength, names=duel.setup), guard_words(guard, names=duel.setup)
    return GuardView(place, guard.name, strength, text, words)


def _tile_view(bank: Bank, tile: Tile) -> TileView:
    curse, sealed = bank.curses.get(tile.id, ""), tile.letter in bank.forbidden
    return TileView(tile, tile.id in bank.burning, tile.id in bank.frozen, curse, sealed)


def _chant_view(duel: Duel, wizard: Wizard) -> ChantView | None:
    chant, landing = wizard.chant, duel.threat(wizard.seat)
    if chant is None or landing is None:
        return None
    effects = tuple(describe_impact(duel, landing.impact))
    return ChantView(
        chant.word,
        chant.standing,
        chant.tiles,
        chant.needed,
        landing.target,
        landing.impact.damage,
        effects,
        wizard.has_deadly_chant,
    )


def _threat_view(duel: Duel, monster: Wizard) -> ThreatView:
    place = next_threat(duel.state, monster)
    damage = threat_damage(duel.state, monster, place)
    return ThreatView(place, damage, describe_threat(monster.spec.pattern[place], damage, names=duel.setup))


def _side_view(duel: Duel, side: Side) -> SideView:
    pack, setup = duel.pack(side), duel.setup
    relics = [
        BelongingView(
            each.id,
            each.title,
            describe_relic(each.spec, names=setup),
            duel.counters(f"{side}1", each.id),
        )
        for each in pack.relics
    ]
    potions = [
        BelongingView(each.id, each.spec.name, describe_potion(each.spec, setup.statuses, names=setup), {})
        for each in pack.potions
    ]
    return SideView(tuple(relics), tuple(potions), pack.gold)

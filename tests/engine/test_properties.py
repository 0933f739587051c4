"""What holds in every duel, whatever a mod says and whatever is played."""

import pickle
from collections import Counter
from dataclasses import fields
from itertools import takewhile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings

from tests.engine.strategies import CONDITION_VALUES, EFFECT_VALUES, random_move, seeds, setups
from tests.engine.table import all_of, setup_of, wizard
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.language import Condition, Effects
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.engine.state import State
from wizard_duel.storage import Format

SAVED = Format("test", 1, State)
thorough = settings(max_examples=max(150, settings().max_examples))


def turns(duel, seed):
    """Yields each move before it is played."""
    rng = Random(seed)
    while not duel.over:
        move = random_move(duel, rng)
        yield move
        duel.play(move)


def played_out(duel, seed):
    for _ in turns(duel, seed):
        pass
    return duel


def test_the_random_mods_use_every_condition_and_effect():
    assert set(EFFECT_VALUES) == {each.name for each in fields(Effects)}
    assert {*CONDITION_VALUES, "event"} == {each.name for each in fields(Condition)}


@thorough
@given(setups, seeds)
def test_a_turn_starts_with_a_full_bank_that_spells_a_common_word(setup, seed):
    duel = Duel.start(setup, seed)
    for _ in turns(duel, seed):
        bank = duel.actor.bank
        word = duel.words()[0]
        usable = Counter(
            tile.letter
            for tile in bank.tiles
            if tile.id not in bank.frozen and tile.letter not in bank.forbidden
        )
        assert (Counter(word) - usable).total() <= usable["?"]
        assert duel.lexicon.is_common(word)
        assert not set(word) & set(bank.forbidden)
        assert len(bank.tiles) == duel.actor.spec.bank_size
        assert duel.actor.health > 0


@thorough
@given(setups, seeds)
def test_wizards_stay_in_bounds_and_the_duel_ends(setup, seed):
    duel, rules = Duel.start(setup, seed), setup.rules
    for _ in turns(duel, seed):
        assert duel.round < rules.sudden_death_round + 100 / rules.sudden_death_percent
        ids = [tile.id for each in duel.wizards.values() for tile in each.bank.tiles]
        assert len(ids) == len(set(ids))
        for each in duel.wizards.values():
            assert 0 <= each.health <= each.max_health
            assert min(each.shield, each.poison) >= 0
            assert each.fallen == (each.health == 0)
            assert each.bank.letters.count("?") <= 1
            assert len(each.bank.tiles) <= each.spec.bank_size
            assert each.bank.burning | each.bank.frozen <= {tile.id for tile in each.bank.tiles}
            assert not each.bank.burning & each.bank.frozen
    standing = {seat[0] for seat, each in duel.wizards.items() if each.health}
    assert standing == {duel.winner} - {None}
    assert all_of("ended", duel.events) == [duel.events[-1]]


def assert_happened(outcome, events, speller, endurance):
    """`endurance` is the target's health and shield beforehand."""
    impact, target = outcome.impact, outcome.target
    own = list(
        takewhile(lambda event: (event.kind, getattr(event, "seat", "")) != ("trait_fired", target), events)
    )

    def amount(kind, **wanted):
        matching = [e for e in all_of(kind, own) if all(getattr(e, k) == v for k, v in wanted.items())]
        return sum(event.amount + getattr(event, "absorbed", 0) for event in matching)

    def marked(mark):
        return tuple(
            tile for event in all_of("tiles_marked", own) if event.mark == mark for tile in event.tiles
        )

    assert tuple(event.name for event in all_of("trait_fired", own)) == impact.traits
    assert amount("damaged", seat=target) == min(impact.damage + impact.storm, endurance)
    assert (target in [event.seat for event in all_of("fell", events)]) >= impact.kills
    assert impact.kills == any(event.seat == target and not event.health for event in all_of("damaged", own))
    assert amount("shielded") == impact.shield
    assert amount("healed", cause="heal") == amount("healed", cause="heal", seat=impact.healed) == impact.heal
    assert amount("healed", cause="drain", seat=speller) == impact.drain
    assert amount("poison_changed", cause="poisoned", seat=target) == impact.poison
    assert amount("poison_changed", cause="cleansed", seat=speller) == impact.cleanse
    assert (marked("burning"), marked("frozen")) == (impact.burned, impact.frozen)
    assert tuple(event.tile for event in all_of("tile_stolen", own)) == impact.stolen
    counters = [(event.strikes, event.shattered) for event in all_of("countered", own)]
    assert counters == ([(outcome.strikes, outcome.shatters)] if outcome.strikes else [])
    answers = [event.name for event in all_of("trait_fired", events) if event.seat == target]
    assert tuple(answers) == (outcome.backlash.traits if outcome.backlash else ())


@thorough
@given(setups, seeds)
def test_the_preview_equals_the_outcome(setup, seed):
    duel, rng = Duel.start(setup, seed), Random(seed)
    while not duel.over:
        move = random_move(duel, rng)
        if move.action == "swap":
            duel.play(move)
            continue
        speller, target = duel.actor.seat, duel.wizards[move.target]
        outcome, endurance = duel.preview(move), target.health + target.shield
        played, *events = takewhile(lambda event: event.kind != "turn_started", duel.play(move))
        assert (played.word, played.tiles, played.power) == (outcome.word, outcome.tiles, outcome.power)
        if move.action == "cast":
            assert_happened(outcome, events, speller, endurance)
        else:
            assert played.damage == outcome.impact.damage


@thorough
@given(setups, seeds)
def test_a_chant_lands_as_its_threat_foretold(setup, seed):
    duel, rng = Duel.start(setup, seed), Random(seed)
    while not duel.over:
        threats = {seat: threat for seat in duel.wizards if (threat := duel.threat(seat))}
        endurance = {seat: each.health + each.shield for seat, each in duel.wizards.items()}
        events = duel.play(Move("swap") if threats and rng.random() < 0.7 else random_move(duel, rng))
        # With only a pass in between, nothing has changed since the threat was read.
        if [event.kind for event in events[:3]] == ["swapped", "turn_started", "chant_landed"]:
            seat, threat = events[2].seat, threats[events[2].seat]
            if "turn_start" not in duel.wizards[seat].spec.moments:
                landing = list(takewhile(lambda event: event.kind != "turn_started", events[3:]))
                assert_happened(threat, landing, seat, endurance[threat.target])


@thorough
@given(setups, seeds)
def test_the_events_alone_tell_the_state(setup, seed):
    duel = played_out(Duel.start(setup, seed), seed)
    told = {
        seat: {"health": each.wizard.health, "shield": 0, "poison": 0} for seat, each in setup.seats.items()
    }
    banks = {seat: {} for seat in setup.seats}
    for event in duel.events:
        match event.kind:
            case "damaged":
                before = told[event.seat]
                assert (before["health"] - event.amount, before["shield"] - event.absorbed) == (
                    event.health,
                    event.shield,
                )
            case "fell":
                told[event.seat] |= {"shield": 0, "poison": 0}
            case "dealt":
                banks[event.seat] |= dict.fromkeys(event.tiles, "clear")
            case "cast" | "chanted" | "swapped" | "discarded":
                for tile in event.tiles:
                    del banks[event.seat][tile]
            case "tile_stolen":
                del banks[event.victim][event.tile]
                banks[event.seat][event.tile] = "clear"
            case "tiles_marked":
                banks[event.seat] |= dict.fromkeys(event.tiles, event.mark)
        for name in ("health", "shield", "poison"):
            if hasattr(event, name):
                told[event.seat][name] = getattr(event, name)
    for seat, each in duel.wizards.items():
        marks = dict.fromkeys(each.bank.burning, "burning") | dict.fromkeys(each.bank.frozen, "frozen")
        assert told[seat] == {"health": each.health, "shield": each.shield, "poison": each.poison}
        assert list(banks[seat].items()) == [(tile, marks.get(tile.id, "clear")) for tile in each.bank.tiles]


@given(setups, seeds)
def test_illegal_moves_previews_and_copies_change_nothing(setup, seed):
    duel = Duel.start(setup, seed)
    for move in turns(duel, seed):
        word, tile = duel.words()[0], duel.actor.bank.tiles[0].id
        for illegal in (
            Move("chant", word[:2]),
            Move("cast", "QQQ"),
            Move("chant", word, duel.actor.seat),
            Move("chant", word, tiles=(tile,)),
            Move("swap", tiles=(tile, -1)),
        ):
            with pytest.raises(IllegalMoveError):
                duel.play(illegal)
        duel.preview(Move("chant", word))
        duel.copy().play(move)
    assert repr(duel.state) == repr(played_out(Duel.start(setup, seed), seed).state)


@given(setups, seeds)
def test_a_seed_repeats_exactly_also_with_a_setup_sent_to_another_process(setup, seed):
    first = played_out(Duel.start(setup, seed), seed)
    assert first.events == played_out(Duel.start(pickle.loads(pickle.dumps(setup)), seed), seed).events


def test_seeds_and_seats_have_luck_of_their_own():
    duels = [Duel.start(setup_of(), seed) for seed in range(-50, 50)]
    assert len({each.bank.letters for duel in duels for each in duel.wizards.values()}) == 200


@given(setups, seeds)
def test_a_stored_state_goes_on_identically(setup, seed):
    duel, rng = Duel.start(setup, seed), Random(seed)
    for _ in range(rng.randrange(12)):
        if not duel.over:
            duel.play(random_move(duel, rng))
    with TemporaryDirectory() as folder:
        SAVED.write(Path(folder, "duel.json"), duel.state)
        restored = Duel(SAVED.read(Path(folder, "duel.json")))
    assert restored.setup == setup
    assert played_out(restored, seed).events == played_out(duel, seed).events


@pytest.mark.parametrize("refill", ["words", "bag"])
def test_a_copy_tells_nothing_of_the_tiles_to_come(refill):
    duel = Duel.start(setup_of(wizard(refill=refill)), seed=1)
    swap_all = Move("swap", tiles=tuple(tile.id for tile in duel.actor.bank.tiles))
    futures = [duel.copy() for _ in range(20)] + [duel.copy().copy(), duel]
    assert {future.actor.bank.letters for future in futures} == {duel.actor.bank.letters}
    assert len({future.state.seed for future in futures}) == len(futures)
    for future in futures:
        future.play(swap_all)
    assert len({future.wizards["a1"].bank.letters for future in futures}) == len(futures)

"""What holds in every duel, whatever a mod says and whatever is played."""

import pickle
from collections import Counter
from dataclasses import fields, replace
from itertools import takewhile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings

from tests.engine.strategies import CONDITION_VALUES, EFFECT_VALUES, random_move, seeds, setups
from tests.engine.table import all_of, setup_of, wizard
from wizard_duel.engine.changes import StatusChange
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.fields import MAX_AMOUNT
from wizard_duel.engine.language import Condition, Effects
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.engine.snapshot import Snapshot, restore, take
from wizard_duel.engine.specs import LetterType
from wizard_duel.storage import Format

SAVED = Format("test", 1, Snapshot)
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
@pytest.mark.slow
@given(setups, seeds)
def test_a_turn_starts_with_a_full_bank_that_spells_a_common_word(setup, seed):
    duel = Duel.start(setup, seed)
    for _ in turns(duel, seed):
        bank = duel.actor.bank
        word = duel.words()[0]
        usable = Counter(
            tile.letter
            for tile in bank.tiles
            if tile.id not in bank.frozen | bank.locked and tile.letter not in bank.forbidden
        )
        assert (Counter(word) - usable).total() <= usable["?"]
        assert duel.lexicon.is_common(word)
        assert not set(word) & set(bank.forbidden)
        assert len(bank.tiles) >= duel.rules_of(duel.actor.seat).bank_size
        assert duel.actor.health > 0


@thorough
@pytest.mark.slow
@given(setups, seeds)
def test_wizards_stay_in_bounds_and_the_duel_ends(setup, seed):
    duel, rules = Duel.start(setup, seed), setup.rules
    for _ in turns(duel, seed):
        assert duel.round < rules.sudden_death_round + 100 / rules.sudden_death_percent
        ids = [tile.id for each in duel.wizards.values() for tile in each.bank.tiles]
        assert len(ids) == len(set(ids))
        for each in duel.wizards.values():
            assert 0 <= each.health <= each.max_health
            assert all(0 < stacks <= MAX_AMOUNT for stacks in each.statuses.values())
            assert each.bank.locked <= each.bank.curses.keys() <= {tile.id for tile in each.bank.tiles}
            assert each.sparks >= 0
            assert each.fallen == (each.health == 0)
            assert each.bank.letters.count("?") <= 1
            assert len(each.bank.tiles) <= (
                12 if "always" in setup.loadouts[each.seat].at else duel.rules_of(each.seat).bank_size
            )
            assert each.bank.burning | each.bank.frozen <= {tile.id for tile in each.bank.tiles}
            assert not each.bank.burning & each.bank.frozen
    standing = {seat[0] for seat, each in duel.wizards.items() if each.health}
    assert standing == {duel.winner} - {None}
    assert all_of("ended", duel.events) == [duel.events[-1]]


def blow(outcome, events):
    """The events of a word's own impact, and the names of all the traits that fire up to the next thing."""
    fired = [
        (each.seat, bound.name)
        for each in (outcome.impact, outcome.backlash, *outcome.aftermath)
        if each
        for bound in each.fired
    ]
    own, seen = [], 0
    for event in events:
        seen += event.kind == "trait_fired"
        if seen > len(outcome.impact.fired) or event.kind in ("turn_started", "fell"):
            break
        own.append(event)
    return own, fired


def assert_happened(outcome, events, endurance):
    """`endurance` is the target's health and shield beforehand."""
    impact, target, speller = outcome.impact, outcome.target, outcome.impact.seat
    own, fired = blow(outcome, events)
    endurance -= impact.health_floor

    def amount(kind, **wanted):
        matching = [e for e in all_of(kind, own) if all(getattr(e, k) == v for k, v in wanted.items())]
        return sum(event.amount + getattr(event, "absorbed", 0) for event in matching)

    def marked(mark):
        return tuple(
            tile for event in all_of("tiles_marked", own) if event.mark == mark for tile in event.tiles
        )

    assert [(event.seat, event.name) for event in all_of("trait_fired", events)][: len(fired)] == fired
    assert all_of("damaged", own)[0].amount + all_of("damaged", own)[0].absorbed == min(
        impact.damage, endurance
    )
    assert (target in [event.seat for event in all_of("fell", events)]) >= impact.kills
    counters = [(event.strikes, event.sparked, event.shattered) for event in all_of("countered", own)]
    if outcome.strikes or outcome.sparked:
        assert counters[0] == (outcome.strikes, outcome.sparked, outcome.shatters)
    assert amount("damaged", seat=target, source=speller) == min(impact.damage + impact.storm, endurance)
    assert amount("shielded", seat=speller) == impact.shield
    assert amount("healed", cause="heal") == impact.heal
    assert amount("healed", cause="drain", seat=speller) == impact.drain
    assert amount("poison_changed", cause="poisoned", seat=target) == impact.poison
    statuses = [each for each in impact.changes if isinstance(each, StatusChange)]
    cleansed = sum(
        max(-each.amount, 0) for each in statuses if (each.seat, each.status) == (speller, "poison")
    )
    assert amount("poison_changed", cause="cleansed", seat=speller) == cleansed
    assert (marked("burning"), marked("frozen")) == (impact.burned, impact.frozen)
    # A monster with no room for teeth destroys what it can't hold.
    lost = [tile for event in all_of("discarded", own) if event.reason == "destroyed" for tile in event.tiles]
    assert tuple(event.tile for event in all_of("tile_stolen", own)) == tuple(
        tile for tile in impact.stolen if tile not in lost
    )


def quiet_tiles(setup):
    """A tile that works from the bank announces nothing, so its events can't be told from a word's."""
    return replace(
        setup,
        letter_types={
            name: kind if kind.when.has_word else LetterType() for name, kind in setup.letter_types.items()
        },
    )


@thorough
@pytest.mark.slow
@given(setups.map(quiet_tiles), seeds)
def test_the_preview_equals_the_outcome(setup, seed):
    duel, rng = Duel.start(setup, seed), Random(seed)
    while not duel.over:
        move = random_move(duel, rng)
        if move.action in ("swap", "use"):
            duel.play(move)
            continue
        target = duel.wizards[move.target]
        outcome, endurance = duel.preview(move), target.health + target.shield
        played, *events = takewhile(lambda event: event.kind != "turn_started", duel.play(move))
        assert (played.word, played.tiles, played.power) == (outcome.word, outcome.tiles, outcome.power)
        last = outcome.steps[-1]
        assert int(last.power * last.multiplier + 0.500001) + last.bonus == outcome.impact.damage
        assert last.id != "limit" or outcome.impact.damage >= MAX_AMOUNT / 100
        if move.action == "cast":
            assert played.steps == outcome.steps
            assert_happened(outcome, events, endurance)
        else:
            assert played.damage == outcome.impact.damage


@thorough
@pytest.mark.slow
@given(setups.map(quiet_tiles), seeds)
def test_a_chant_lands_as_its_threat_foretold(setup, seed):
    duel, rng = Duel.start(setup, seed), Random(seed)
    while not duel.over:
        threats = {seat: threat for seat in duel.wizards if (threat := duel.threat(seat))}
        endurance = {seat: each.health + each.shield for seat, each in duel.wizards.items()}
        events = duel.play(Move("swap") if threats and rng.random() < 0.7 else random_move(duel, rng))
        # With only a pass in between, nothing has changed since the threat was read but the clock.
        if [event.kind for event in events[:3]] == ["swapped", "turn_started", "chant_landed"]:
            threat = threats[events[2].seat]
            if events[1].round < setup.rules.sudden_death_round:
                landing = list(takewhile(lambda event: event.kind != "turn_started", events[3:]))
                assert_happened(threat, landing, endurance[threat.target])


@thorough
@pytest.mark.slow
@given(setups, seeds)
def test_the_events_alone_tell_the_state(setup, seed):
    duel = played_out(Duel.start(setup, seed), seed)
    told = {
        seat: {
            "health": 0 if each.waiting else each.wizard.health,
            "shield": 0,
            "poison": 0,
            "sparks": 0,
            "phase": 1,
        }
        for seat, each in setup.seats.items()
    }
    banks = {seat: {} for seat in setup.seats}
    marks, curses, statuses = {}, {}, {seat: {} for seat in setup.seats}
    for event in duel.events:
        ids = [tile.id for tile in getattr(event, "tiles", ())]
        match event.kind:
            case "damaged":
                before = told[event.seat]
                assert before["health"] - event.amount == event.health
                assert before["shield"] - event.absorbed == event.shield
            case "fell" | "fled":
                assert (event.kind == "fled") == bool(told[event.seat]["health"])
                told[event.seat] |= {"health": 0, "shield": 0, "poison": 0, "sparks": 0}
                statuses[event.seat] = {}
            case "status_changed":
                (told if event.status == "shield" else statuses)[event.seat][event.status] = event.stacks
            case "dealt" | "tiles_changed":
                assert (event.kind == "dealt") != bool(banks[event.seat].keys() & ids) or not ids
                banks[event.seat] |= zip(ids, event.tiles, strict=True)
            case "cast" | "chanted" | "swapped" | "discarded" if getattr(event, "threat", -1) < 0:
                assert tuple(map(banks[event.seat].pop, ids)) == event.tiles
            case "tile_stolen":
                banks[event.seat][event.tile.id] = banks[event.victim].pop(event.tile.id)
                marks[event.tile.id], curses[event.tile.id] = "clear", ""
            case "tiles_marked":
                marks |= dict.fromkeys(ids, event.mark)
            case "tiles_cursed":
                curses |= dict.fromkeys(ids, event.curse)
        for name in told["a1"]:
            if hasattr(event, name):
                told[event.seat][name] = getattr(event, name)
    for seat, each in duel.wizards.items():
        assert told[seat] == {name: getattr(each, name) for name in told[seat]}
        stacks = statuses[seat] | {name: told[seat][name] for name in ("shield", "poison")}
        assert {name: count for name, count in stacks.items() if count} == each.statuses
        assert list(banks[seat].values()) == each.bank.tiles
        assert {key for key in banks[seat] if marks.get(key) == "burning"} == each.bank.burning
        assert {key for key in banks[seat] if marks.get(key) == "frozen"} == each.bank.frozen
        assert {key: curses[key] for key in banks[seat] if curses.get(key)} == each.bank.curses


@pytest.mark.slow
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
    assert take(duel.state) == take(played_out(Duel.start(setup, seed), seed).state)


@pytest.mark.slow
@given(setups, seeds)
def test_a_seed_repeats_exactly_also_with_a_setup_sent_to_another_process(setup, seed):
    first = played_out(Duel.start(setup, seed), seed)
    assert first.events == played_out(Duel.start(pickle.loads(pickle.dumps(setup)), seed), seed).events


def test_seeds_and_seats_have_luck_of_their_own():
    duels = [Duel.start(setup_of(), seed) for seed in range(-50, 50)]
    assert len({each.bank.letters for duel in duels for each in duel.wizards.values()}) == 200


@pytest.mark.slow
@given(setups, seeds)
def test_a_stored_state_goes_on_identically(setup, seed):
    duel, rng = Duel.start(setup, seed), Random(seed)
    for _ in range(rng.randrange(12)):
        if not duel.over:
            duel.play(random_move(duel, rng))
    with TemporaryDirectory() as folder:
        SAVED.write(Path(folder, "duel.json"), take(duel.state))
        restored = Duel(restore(SAVED.read(Path(folder, "duel.json"))))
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

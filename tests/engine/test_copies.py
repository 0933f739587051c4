import pickle
from concurrent.futures import ProcessPoolExecutor
from dataclasses import fields
from itertools import product
from random import Random

from hypothesis import given, settings

from tests.engine.strategies import random_move, seeds, setups
from tests.engine.table import PASS, only, setup_of, table
from wizard_duel import Duel, Move
from wizard_duel.engine.random_streams import SEATS, StreamPurpose, stream
from wizard_duel.engine.snapshot import restore, take


def refill(duel):
    twin = duel.copy()
    twin.play(Move("swap", tiles=tuple(tile.id for tile in twin.actor.bank.tiles)))
    return twin.wizards["a1"].bank.letters


def test_copies_differ_in_whichever_process_they_are_made():
    duel = Duel.start(setup_of(), seed=1)
    sent = pickle.dumps(duel)
    assert len({refill(pickle.loads(sent)) for _ in range(4)}) == 4
    with ProcessPoolExecutor(1) as pool:
        copies = [pool.submit(Duel.copy, duel).result() for _ in range(4)]
    assert len({each.state.seed for each in copies}) == 4


def test_a_seeded_copy_repeats_and_so_do_its_own_copies_wherever_they_go():
    duel = Duel.start(setup_of(), seed=1)

    def search(seed):
        root = duel.copy(seed=seed)
        return [refill(root), *(refill(pickle.loads(pickle.dumps(root))) for _ in range(3))]

    assert search(5) == search(5) != search(6)
    assert len(set(search(5))) == 4
    assert duel.copy(seed=duel.state.seed).state.seed != duel.state.seed


def test_a_copy_shares_the_past_and_not_the_future():
    duel = Duel.start(setup_of(), seed=1)
    opening = list(duel.events)
    twin = duel.copy()
    passed = twin.play(PASS)
    grandchild = twin.copy()
    assert twin.events == opening + passed
    twin.play(PASS)
    duel.play(Move("cast", duel.words()[0]))
    assert grandchild.events == pickle.loads(pickle.dumps(grandchild)).events == opening + passed


def test_a_casts_steps_are_those_of_its_preview_and_survive_pickling():
    duel = table("BR:ATK+ EAD")
    previewed = duel.preview(Move("cast", "BREAD")).steps
    (cast, *_) = duel.play(Move("cast", "BREAD"))
    sent = pickle.loads(pickle.dumps(duel))
    duel.play(PASS)
    assert cast.steps == only("cast", sent.events).steps == previewed
    assert len(previewed) == 6


def held(value):
    """Every field of a live object, without the conversion that saving does."""
    return {each.name: getattr(value, each.name) for each in fields(value)}


@settings(max_examples=15)
@given(setups, seeds)
def test_a_snapshot_and_a_copy_hold_every_field_of_the_duel(setup, seed):
    duel, rng = Duel.start(setup, seed), Random(seed)
    while not duel.over and duel.turn < 12:
        duel.play(random_move(duel, rng))
        for twin in (restore(take(duel.state)), duel.state.copy(duel.state.seed)):
            assert held(twin) | {"wizards": duel.wizards} == held(duel.state)
            assert list(map(held, twin.wizards.values())) == list(map(held, duel.wizards.values()))


def test_each_seed_seat_purpose_and_count_has_a_stream_of_its_own():
    keys = list(product((0, 1, 2), SEATS, StreamPurpose, (0, 1, 2**31)))
    assert len({stream(*key).random() for key in keys}) == len(keys)

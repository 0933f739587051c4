import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.duels import play_out
from tests.engine.strategies import random_move, seeds, setups
from wizard_duel import Duel, load_content
from wizard_duel.engine.events import Event
from wizard_duel.player.profile import Profile
from wizard_duel.player.replay_check import first_inconsistency
from wizard_duel.player.replays import keep_replay, kept_replays, read_replay, write_replay
from wizard_duel.storage import DamagedFileError, NewerFileError, StorageError
from wizard_duel.text.narration import Narrator

SAMPLE = Path(__file__).parent.parent / "samples" / "replay-1.json"
SAMPLE_2 = SAMPLE.with_name("replay-2.json")
GUARDS = SAMPLE.with_name("replay-3-guards.json")


def finished(setup, seed=1):
    duel = Duel.start(setup, seed)
    play_out(duel)
    return duel


def story(replay):
    return Narrator(replay.setup).lines(replay.events)


def test_format_1_opens_whole():
    replay, stored = read_replay(SAMPLE), json.loads(SAMPLE.read_bytes())["data"]
    assert [event.kind for event in replay.events] == [event["kind"] for event in stored["events"]]
    assert len(set(map(type, replay.events))) == 20
    assert replay.played == datetime(2026, 1, 2, 3, 4, 5, tzinfo=UTC)
    assert replay.setup.a[0].wizard.name == "The Toad Witch"
    assert story(replay)[-1] == "Rook Silverbeak and Count Vesper win."


@pytest.mark.slow
@given(st.data(), st.integers(0, 10**12))
def test_any_duel_comes_back_as_it_was_written(content, tmp_path, data, seed):
    side = st.lists(st.sampled_from(list(content.wizards)), min_size=1, max_size=3).map(",".join)
    duel = finished(content.setup(data.draw(side), data.draw(side)), seed)
    write_replay(tmp_path / "duel.json", duel)
    replay = read_replay(tmp_path / "duel.json")
    assert (replay.setup, list(replay.events), replay.seed) == (duel.setup, list(duel.events), seed)


def test_the_samples_hold_every_kind_of_event():
    kinds = {type(event) for sample in (SAMPLE, SAMPLE_2, GUARDS) for event in read_replay(sample).events}
    assert kinds == set(get_args(get_args(Event)[0]))


@given(setups, seeds)
def test_whatever_the_rules_can_do_fits_a_replay(setup, seed):
    duel, rng = Duel.start(setup, seed), Random(seed)
    while not duel.over:
        duel.play(random_move(duel, rng))
    assert first_inconsistency(setup, duel.events) is None


def test_a_replay_outlives_its_mod(tmp_path):
    path = tmp_path / "toad.yaml"
    path.write_text("wizards: {toad: {name: Жаба, health: 500}}", "utf-8")
    write_replay(tmp_path / "duel.json", finished(load_content([path]).setup("toad", "pip")))
    path.unlink()
    assert story(read_replay(tmp_path / "duel.json"))[-1] == "Жаба wins."


def test_the_latest_fifty_are_kept_and_the_users_own_files_are_left_alone(content, home):
    assert kept_replays(Profile.default()) == []
    duel = Duel.start(content.setup("pip", "rook"), 1)
    favourite = keep_replay(Profile.default(), duel).rename(home / "replays" / "duel-best.json")
    written = [keep_replay(Profile.default(), duel) for _ in range(53)]
    assert kept_replays(Profile.default()) == written[:2:-1]
    assert favourite.exists()


def test_duels_that_end_together_each_keep_their_replay(content):
    duels = [Duel.start(content.setup("pip", "rook"), seed) for seed in range(12)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda duel: keep_replay(Profile.default(), duel), duels))
    assert sorted(read_replay(path).seed for path in kept_replays(Profile.default())) == list(range(12))


def test_a_home_that_cannot_be_written_is_a_storage_error(content, home):
    home.write_text("a file, not a folder")
    with pytest.raises(StorageError, match="can't be written"):
        keep_replay(Profile.default(), finished(content.setup("pip", "rook")))


@pytest.mark.parametrize(
    ("change", "error", "told"),
    [
        (lambda raw: raw[: len(raw) // 2], DamagedFileError, "cut off"),
        (lambda raw: b'{"name": "something else"}', DamagedFileError, "not a Wizard Duel replay"),
        (lambda raw: raw.replace(b'"format":1', b'"format":99'), NewerFileError, "newer"),
    ],
)
def test_a_cut_off_foreign_or_newer_file_says_so(tmp_path, change, error, told):
    (tmp_path / "duel.json").write_bytes(change(SAMPLE.read_bytes()))
    with pytest.raises(error, match=told):
        read_replay(tmp_path / "duel.json")


def read_edited(tmp_path, edit, sample=SAMPLE):
    stored = json.loads(sample.read_bytes())
    edit(stored["data"])
    (tmp_path / "duel.json").write_text(json.dumps(stored))
    return read_replay(tmp_path / "duel.json")


def first(data, kind):
    return next(event for event in data["events"] if event["kind"] == kind)


@pytest.mark.parametrize(
    ("kind", "values", "told"),
    [
        ("turn_started", {"seat": "c9"}, "unknown seat"),
        ("cast", {"target": "b3"}, "unknown seat"),
        ("cast", {"word": "\x1b[2J"}, "garbled word"),
        ("cast", {"word": "QQQ"}, "don't spell its word"),
        ("cast", {"tiles": [[9999, "A", 1, "NEUTRAL"]]}, "not in the bank"),
        ("dealt", {"tiles": [[1, "A", 1, "GOLD"]]}, "unknown type"),
        ("dealt", {"tiles": [[1, "\x1b", 1, "NEUTRAL"]]}, "no letter"),
        ("dealt", {"tiles": [[1, "A", 1, "NEUTRAL"]] * 2}, "twice"),
        ("dealt", {"tiles": [[n, "A", 1, "NEUTRAL"] for n in range(13)]}, "overfills"),
        ("countered", {"strikes": [[0, 40]]}, "not there"),
        ("countered", {"strikes": []}, "strikes nothing"),
        ("chant_landed", {"word": "OTHER"}, "not in progress"),
        ("trait_fired", {"name": "Ding\nDong"}, "control character"),
        ("damaged", {"health": -1}, "impossible health"),
        ("damaged", {"health": 9000}, "exceeds full health"),
    ],
)
def test_an_event_that_does_not_fit_is_damage(tmp_path, kind, values, told):
    with pytest.raises(DamagedFileError, match=told):
        read_edited(tmp_path, lambda data: first(data, kind).update(values))


@pytest.mark.parametrize(
    ("kind", "values", "told"),
    [
        ("chanted", {"threat": 40}, "unknown threat"),
        ("chanted", {"next_threat": -9}, "unknown threat"),
        ("countered", {"sparked": [12]}, "not there"),
        ("countered", {"bite": True, "strikes": [[12, 0]]}, "not there"),
        ("status_changed", {"status": "hiccups"}, "unknown status"),
        ("tiles_cursed", {"curse": "hiccups"}, "unknown curse"),
        ("tiles_changed", {"tiles": [[9999, "A", 1, "NEUTRAL"]]}, "not in the bank"),
        ("sparks_changed", {"sparks": 10**6}, "sparks"),
        ("summoned", {"caller": "c1"}, "unknown seat"),
        ("said", {"text": "One\nTwo"}, "control character"),
    ],
)
def test_a_newer_event_that_does_not_fit_is_damage(tmp_path, kind, values, told):
    with pytest.raises(DamagedFileError, match=told):
        read_edited(tmp_path, lambda data: first(data, kind).update(values), SAMPLE_2)


@pytest.mark.parametrize(
    "edit",
    [
        lambda data: data["setup"]["a"][0].update(player="\n"),
        lambda data: data["setup"]["a"][0].update({"\x1b[31m": 1}),
        lambda data: data["setup"]["a"][0]["wizard"].update(letter_weights={"GOLD": 1}),
        lambda data: data["events"].append(data["events"][-1]),
        lambda data: data["events"].clear(),
        lambda data: data.update(played="0001-01-01T00:00:00Z"),
    ],
)
def test_other_damage_is_refused_without_being_echoed(tmp_path, edit):
    with pytest.raises(DamagedFileError) as caught:
        read_edited(tmp_path, edit)
    assert str(caught.value).isprintable()


@given(st.randoms(use_true_random=True), st.sampled_from([SAMPLE, SAMPLE_2]))
def test_whatever_is_accepted_can_be_told(tmp_path, rng, sample):
    def scramble(data):
        event = rng.choice(data["events"])
        event[rng.choice(list(event))] = rng.choice([0, -1, "", "a1", "CAT", "\x1b", [], [[0, 9]], None])

    with suppress(DamagedFileError):
        assert all(line.isprintable() for line in story(read_edited(tmp_path, scramble, sample)))

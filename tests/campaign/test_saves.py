import errno
import json
import os
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from shutil import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.campaign.runs import at_a_puzzle, pick, whole, with_gold
from wizard_duel.campaign.puzzles.puzzle import Puzzle
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.catalogues import CATALOGUE
from wizard_duel.campaign.saves.conversion import unpacked
from wizard_duel.campaign.saves.slot import SAVE
from wizard_duel.campaign.views import log_lines, summary, view
from wizard_duel.campaign.views.awards import award_lines
from wizard_duel.player.announcements import News
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.profile import Profile
from wizard_duel.storage import DamagedFileError

SAMPLE = Path(__file__).parents[1] / "samples" / "run-1.json"


@pytest.fixture
def saved_twice(mid_duel, launch, step):
    """The slot, and the run and its file as they were at the first of its two saves."""
    slot = launch()
    slot.save(mid_duel)
    earlier = whole(mid_duel), first_save().read_bytes()
    step(mid_duel)
    slot.save(mid_duel)
    return slot, earlier


@pytest.fixture
def full_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    @contextmanager
    def while_full():
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            yield

    return while_full


def first_save():
    return Profile.default().folder / "run.json"


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.json") if "catalogue" not in path.name}


@pytest.mark.parametrize("sample", ["run-2.json", "run-3.json", "run-4.json"])
def test_a_sample_continues_beside_its_catalogue(launch, home, step, sample):
    home.mkdir(exist_ok=True)
    stored = json.loads(SAMPLE.with_name(sample).read_bytes())["data"]
    copy(SAMPLE.with_name(sample), home / "run.json")
    copy(SAMPLE.with_name("run-catalogue-1.json"), home / f"run.catalogue-{stored['catalogue']}.json")
    run, notices, _ = launch().load()
    monster = run.duel.wizards["b1"]
    assert (notices, monster.chant.word, monster.chant.tiles_left) == ([], "BAYING", len(monster.bank.tiles))
    step(run)
    assert len(run.duel.events) > len(stored["duel"]["events"])


def test_no_save_is_no_trouble(launch, home):
    assert launch().load() == (None, [], [])
    assert not home.exists()


@pytest.mark.slow
def test_a_run_reopened_after_every_action_goes_the_same_way(easily, launch, step):
    kept = easily("campaign: {stops: {event: 200, shop: 60, fight: 1, pair: 0, trio: 0}}", seed=3)
    launch().save(kept)
    phases, wanted = set(), {"door", "map", "duel", "reward", "event", "puzzle", "shop"}
    while kept.climb.act == 0 or not phases >= wanted:
        assert not kept.over, f"the run never came to {wanted - phases}"
        phases.add(kept.phase)
        slot = launch()
        reopened, _, notices = slot.load()
        if kept.phase == "duel" and kept.duel.over:
            kept.finish_duel()
        assert (whole(reopened), notices) == (whole(kept), [])
        step(kept)
        step(reopened)
        assert slot.save(reopened).notices == []


def test_a_run_goes_on_after_its_mod_is_removed(modded, launch, advance):
    changed = modded("""
letter_types: {SLIME: {effects: {damage: 900}}}
ai: {dozy: {words_considered: 1}}
wizards: {toad: {health: 9000, letter_weights: {SLIME: 1}}}
campaign: {difficulties: {swamp: {name: Swamp, replace_ai: {novice: dozy}}}}
""")
    launch().save(Run.start(changed, "toad", "swamp", seed=1))
    slot = launch()
    run = advance(slot.load().run, lambda run: run.floor == 3)
    run.give_up()
    slot.save(run)
    [record] = Grimoire(Profile.default()).read().data.runs
    assert (record.hero, record.difficulty, record.floor) == ("toad", "Swamp", 3)


def test_a_damaged_save_is_set_aside_and_the_one_before_is_offered(saved_twice, launch, home):
    _, (earlier, its_file) = saved_twice
    first_save().write_bytes(damaged := first_save().read_bytes()[:5000])
    run, _, notices = launch().load()
    assert whole(run) == earlier
    assert "set aside" in notices[0]
    assert files_in(home) == {"run.json": its_file, "run.damaged-1.json": damaged}


def test_two_damaged_saves_are_both_kept(saved_twice, launch, home):
    first_save().write_text("one")
    (home / "run.previous.json").write_text("two")
    assert launch().load().run is None
    assert files_in(home) == {"run.damaged-1.json": b"one", "run.damaged-2.json": b"two"}


def test_a_save_damaged_during_play_is_set_aside_too(saved_twice, mid_duel, launch, home):
    slot, _ = saved_twice
    first_save().write_text("oops")
    assert "set aside" in slot.save(mid_duel).notices[0]
    assert files_in(home)["run.damaged-1.json"] == b"oops"
    assert whole(launch().load().run) == whole(mid_duel)


@pytest.mark.slow
@pytest.mark.parametrize("change", [{"act": 99}, {"party": []}, {"duel": None}, {"relics": {"gone": {}}}])
def test_a_save_that_parses_but_makes_no_sense_is_damaged(saved_twice, launch, change):
    _, (earlier, _) = saved_twice
    document = json.loads(first_save().read_bytes())
    document["data"] |= change
    first_save().write_text(json.dumps(document))
    assert whole(launch().load().run) == earlier


@given(st.data())
def test_one_wrong_byte_never_opens_as_another_run(data):
    raw = bytearray(SAMPLE.read_bytes())
    raw[data.draw(st.integers(raw.index(b'"data"'), len(raw) - 1))] ^= 1 << data.draw(st.integers(0, 7))
    with pytest.raises(DamagedFileError):
        SAVE.decode(bytes(raw), SAMPLE)


@pytest.mark.slow
def test_a_newer_save_is_untouched_even_by_a_whole_new_run(saved_twice, launch, last_blow, home):
    first_save().write_text(json.dumps({"kind": "wizard-duel run", "format": SAVE.version + 1, "data": {}}))
    before, slot = files_in(home), launch()
    run, _, [notice] = slot.load()
    assert run is None
    assert "newer" in notice
    assert slot.save(last_blow).notices == []
    last_blow.finish_duel()
    assert News("hero", "Queen Isolde") in slot.save(last_blow).news
    assert before.items() <= files_in(home).items()


def test_a_save_that_cannot_be_read_is_untouched(saved_twice, launch, mid_duel, home, monkeypatch):
    def locked_by_a_scanner(path, *args):
        raise PermissionError(errno.EACCES, "Permission denied")

    before, slot = files_in(home), launch()
    with monkeypatch.context() as patch:
        patch.setattr("time.sleep", lambda _: None)
        patch.setattr(Path, "open", locked_by_a_scanner)
        assert "Permission denied" in slot.load().notices[0]
        slot.save(mid_duel)
    assert before.items() <= files_in(home).items()


def test_a_full_disk_gives_one_notice_and_saving_resumes(
    saved_twice, mid_duel, launch, step, home, full_disk
):
    slot, before = saved_twice[0], files_in(home)
    step(mid_duel)
    with full_disk():
        assert "No space left" in slot.save(mid_duel).notices[0]
        assert slot.save(mid_duel).notices == []
    assert files_in(home) == before
    assert slot.save(mid_duel).notices == []
    assert whole(launch().load().run) == whole(mid_duel)


@pytest.mark.slow
@pytest.mark.parametrize("saved_before", [False, True])
def test_a_run_that_could_not_be_written_is_still_offered(mid_duel, launch, step, full_disk, saved_before):
    slot = launch()
    if saved_before:
        slot.save(mid_duel)
    with full_disk():
        step(mid_duel)
        slot.save(mid_duel)
        for _ in range(2):
            run, _, [notice] = slot.load()
            assert run is mid_duel
            assert "not being saved" in notice
    assert slot.load() == (mid_duel, [], [])
    assert whole(launch().load().run) == whole(mid_duel)


def test_an_unwritten_run_moves_on_from_its_finished_duel(mid_duel, launch, advance, full_disk):
    slot = launch()
    with full_disk():
        slot.save(advance(mid_duel, lambda run: run.duel.over))
        assert slot.load().run.phase == "reward"


def test_a_run_that_ended_unwritten_is_not_offered_again(saved_twice, mid_duel, full_disk, home):
    slot, _ = saved_twice
    with full_disk():
        mid_duel.give_up()
        slot.save(mid_duel)
        assert slot.load().run is None
    assert slot.load() == (None, [], [])
    assert not list(home.glob("run*.json"))
    assert len(Grimoire(Profile.default()).read().data.runs) == 1


def newer(path):
    stored = json.loads(path.read_bytes())
    path.write_text(json.dumps(stored | {"format": stored["format"] + 1}))


def unreadable(path):
    path.unlink()
    path.mkdir()


def contents_of(folder):
    return {path.read_bytes() for path in folder.glob("run*.json") if path.is_file()}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "spoil"),
    [
        ("*catalogue*", Path.unlink),
        ("*catalogue*", lambda path: path.write_text(f"oops {path.name}")),
        ("*catalogue*", newer),
        ("*catalogue*", unreadable),
        ("run.json", newer),
        ("run.json", unreadable),
    ],
)
def test_a_run_that_cannot_be_opened_is_kept_and_a_new_one_is_saved_beside_it(
    saved_twice, launch, content, home, step, files, spoil
):
    for path in list(home.glob(files)):
        spoil(path)
    before, slot, new = contents_of(home), launch(), Run.start(content, "cinder")
    run, _, notices = slot.load()
    assert run is None
    assert "left as it is" in notices[-1]
    assert (slot.load().notices, slot.any_on_disk) == ([], False)
    for _ in range(3):
        step(new)
        assert slot.save(new).notices == []
    assert whole(launch().load().run) == whole(new)
    new.give_up()
    slot.save(new)
    assert contents_of(home) == before


@pytest.mark.slow
def test_two_windows_each_save_and_go_on_with_their_own_run(launch, content, step):
    windows = [(launch(), Run.start(content, hero)) for hero in ("pip", "cinder")]
    for slot, run in windows * 3:
        step(run)
        assert slot.save(run).notices == []
    for slot, run in windows:
        assert whole(slot.load().run) == whole(run)
    later = launch()
    later.load()
    assert {run.id: whole(run) for run in later.runs} == {run.id: whole(run) for _, run in windows}


@pytest.mark.slow
def test_the_run_saved_last_is_offered_and_the_other_can_be_chosen(launch, content, home, step):
    for hero in ("pip", "cinder"):
        launch().save(Run.start(content, hero))
    os.utime(home / "run.json", (0, 0))
    slot, untouched = launch(), (home / "run-2.json").read_bytes()
    assert slot.load().run.party.hero.id == "cinder"
    slot.switch_to(other := slot.runs[1])
    step(other)
    slot.save(other)
    assert whole(slot.load().run) == whole(other)
    other.give_up()
    slot.save(other)
    assert not (home / "run.json").exists()
    assert (slot.load().run.party.hero.id, (home / "run-2.json").read_bytes()) == ("cinder", untouched)


@pytest.mark.slow
def test_two_windows_on_one_run_keep_both_versions(saved_twice, mid_duel, launch, step):
    first, second = saved_twice[0], launch()
    fork = second.load().run
    step(mid_duel)
    first.save(mid_duel)
    step(fork)
    step(fork)
    assert "both versions are kept" in second.save(fork).notices[0]
    assert (whole(first.load().run), whole(second.load().run)) == (whole(mid_duel), whole(fork))


@pytest.mark.skipif(os.name == "nt", reason="there the lock is not taken through os.open")
def test_a_read_only_folder_still_offers_the_last_good_save(saved_twice, launch, home, monkeypatch):
    def read_only(*args):
        raise OSError(errno.EROFS, "Read-only file system")

    _, (earlier, _) = saved_twice
    first_save().write_text("oops")
    before, slot = files_in(home), launch()
    monkeypatch.setattr(os, "open", read_only)
    run, _, notices = slot.load()
    assert whole(run) == earlier
    assert "damaged" in notices[0]
    assert "Read-only" in slot.save(run).notices[0]
    assert files_in(home) == before


@pytest.mark.slow
def test_a_window_never_tramples_the_progress_of_another(saved_twice, mid_duel, launch, step):
    first, second = saved_twice[0], launch()
    stale = second.load().run
    step(mid_duel)
    first.save(mid_duel)
    second.save(stale)
    stale.give_up()
    second.save(stale)
    assert whole(second.load().run) == whole(mid_duel)


@pytest.mark.slow
def test_a_new_run_replaces_the_one_that_was_loaded(saved_twice, launch, content):
    slot = launch()
    slot.load()
    assert slot.save(Run.start(content, "cinder")).notices == []
    assert launch().load().run.party.hero.id == "cinder"


@pytest.mark.slow
def test_a_win_unlocks_heroes_once_and_clears_the_slot(last_blow, launch, content, home):
    slot = launch()
    slot.save(last_blow)
    last_blow.finish_duel()
    assert slot.save(last_blow).news[:2] == [News("hero", "Queen Isolde"), News("hero", "Count Vesper")]
    assert slot.save(last_blow) == ([], [])
    # The run stays saved until the offer to climb on is answered.
    last_blow.give_up()
    assert slot.save(last_blow) == ([], [])
    assert list(files_in(home)) == ["grimoire.json", "grimoire.previous.json"]
    assert Grimoire(Profile.default()).read().data.unlocked_heroes == content.campaign.locked_heroes[:2]


def test_giving_up_records_a_loss_and_unlocks_nobody(saved_twice, mid_duel, launch):
    mid_duel.give_up()
    saved_twice[0].save(mid_duel)
    records = Grimoire(Profile.default()).read().data
    assert ([run.won for run in records.runs], records.unlocked_heroes) == ([False], ())
    assert launch().load().run is None


@pytest.mark.slow
def test_a_win_waits_in_the_save_until_the_grimoire_can_take_it(last_blow, launch, content, home):
    (home / "grimoire.json").mkdir(parents=True)
    last_blow.finish_duel()
    slot, later = launch(), launch()
    assert slot.save(last_blow).notices
    slot.save(Run.start(content, "pip"))
    later.load()
    later.save(Run.start(content, "pip"))
    (home / "grimoire.json").rmdir()
    assert News("hero", "Queen Isolde") in launch().load().news


def test_the_catalogue_is_written_once_and_a_move_writes_little(mid_duel, launch, step, home):
    launch().save(mid_duel)
    written = {path: path.stat().st_ino for path in home.glob("*catalogue*")}
    slot = launch()
    run = slot.load().run
    step(run)
    slot.save(run)
    assert {path: path.stat().st_ino for path in home.glob("*catalogue*")} == written
    assert first_save().stat().st_size * 4 < min(path.stat().st_size for path in written)


def test_a_damaged_catalogue_falls_back_on_its_copy(saved_twice, mid_duel, launch, home):
    min(home.glob("*catalogue*"), key=lambda path: len(path.name)).write_text("oops")
    run, _, notices = launch().load()
    assert whole(run) == whole(mid_duel)
    assert "set aside" in notices[0]


@pytest.mark.slow
def test_no_catalogue_outlasts_the_saves_that_name_it(saved_twice, launch, content, home):
    slot, run = launch(), Run.start(content, "pip")
    slot.load()
    slot.save(run)
    assert len(list(home.glob("*catalogue*"))) == 4
    pick(run, 0)
    slot.save(run)
    assert len(list(home.glob("*catalogue*"))) == 2
    run.give_up()
    slot.save(run)
    assert not list(home.glob("run*.json"))


def test_a_run_that_mods_change_is_still_known_as_one_after_loading(easily, launch):
    launch().save(started := easily("wizards: {pip: {health: 9000}}"))
    slot = launch()
    run = slot.load().run
    run.give_up()
    slot.save(run)
    assert Grimoire(Profile.default()).read().data.runs[0].mod_changes == started.tower.mod_changes != ()


def reloaded(run, launch):
    launch().save(run)
    return launch().load().run


def test_loading_keeps_the_ascension(content, launch):
    assert reloaded(Run.start(content, "pip", ascension=3), launch).tower.ascension == 3


def test_loading_keeps_a_puzzles_guesses(content, launch):
    run = at_a_puzzle(content)
    run.scene = replace(run.scene, puzzle=Puzzle("anagram", ("NEDRAG",), "GARDEN"))
    run.answer("cat")
    puzzle = reloaded(run, launch).scene.puzzle
    assert (puzzle.guesses, puzzle.tries_left) == (("CAT",), 2)


def test_loading_keeps_a_shops_rerolls(first_at, launch):
    run = with_gold(first_at("shop"), 500)
    run.choose(run.choices()[-1])
    run = reloaded(run, launch)
    run.choose(run.choices()[-1])
    assert run.choices()[-1].price == 3 * run.tower.campaign.shop.reroll


def in_format_3(scene=None, log=()):
    """The sample's run, outside its duel."""
    old = json.loads(SAMPLE.with_name("run-3.json").read_bytes())["data"]
    old |= {"duel": None, "scene": scene}
    old["journal"]["log"] += log
    stored = SAVE.adapter.validate_python(SAVE.migrations[2](old), extra="forbid")
    return old, unpacked(stored, CATALOGUE.read(SAMPLE.with_name("run-catalogue-1.json")))


def test_format_3_keeps_its_log_its_road_and_its_awards():
    old, run = in_format_3(log=[[1, "New hero: Jinx"], [1, "Sold {it} for 3 gold."]])
    assert [list(line) for line in log_lines(run)] == old["journal"]["log"]
    assert [[each.floor, each.kind, each.title] for each in summary(run).road] == old["journal"]["road"]
    assert award_lines([entry.fact for entry in run.journal.log])[-1] == "New hero: Jinx"


def test_format_3_keeps_its_shop_and_can_reroll_it():
    offers = [{"action": "reroll", "label": "New stock"}, {"action": "leave", "label": "Leave"}]
    _, run = in_format_3({"kind": "shop", "title": "Mr Natterjack's", "text": '"Hello."', "offers": offers})
    shown = view(run)
    assert (shown.title, shown.text, shown.speech) == ("Mr Natterjack's", '"Hello."', "Hello.")
    assert [each.label for each in run.choices()] == ["Leave", "New stock"]
    run.choose(run.choices()[-1])
    assert view(run).speech in run.tower.lines.shop_greetings


def test_format_3_keeps_its_earnings():
    offers, earnings = [{"action": "leave", "label": "Go on"}], [["Long: GIRAFFE", 4]]
    _, run = in_format_3(
        {"kind": "reward", "title": "Victory", "text": "", "offers": offers, "earnings": earnings}
    )
    assert (view(run).title, view(run).earnings, run.choices()[0].label) == (
        "Victory",
        (("Long: GIRAFFE", 4),),
        "Go on",
    )


@pytest.mark.parametrize(
    ("kind", "question"),
    [
        ("cipher", "In this code, CAT is written DBU. What does this say?"),
        (
            "zipper",
            "Two words are tangled here, each with its letters in order. One is PLANT. What is the other?",
        ),
        ("vowels", "A word has lost all its vowels. What was it?"),
    ],
)
def test_format_3_keeps_its_puzzle(kind, question):
    puzzle = {
        "kind": kind,
        "question": question,
        "rows": ["X"],
        "answer": "HOUSE",
        "theme": "",
        "tries": 3,
        "guesses": ["DOG"],
    }
    offers = [{"action": "option", "label": "Give up"}]
    _, run = in_format_3(
        {"kind": "puzzle", "title": "", "text": "", "offers": offers, "event": "typesetter", "puzzle": puzzle}
    )
    assert (view(run).puzzle.question, view(run).puzzle.tries_left) == (question, 2)
    run.choose(run.choices()[0])
    assert view(run).text.startswith("HOUSE would have done.")

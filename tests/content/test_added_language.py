"""A mod adds a language that shares no letter with English."""

import io
import pickle
from dataclasses import replace
from random import Random

import pytest

from tests import toy_language as toy
from wizard_duel import Duel, Run, WizardDuelError, load_content
from wizard_duel.campaign.saves.catalogues import CATALOGUE
from wizard_duel.content.languages import language_packs, translations_for
from wizard_duel.messages import retranslated, tr, translating
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.own_words import OwnWords
from wizard_duel.player.profile import Profile
from wizard_duel.player.replays import keep_replay, read_replay
from wizard_duel.player.settings import settings_store


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    return toy.write_toy_language(tmp_path_factory.mktemp("toy"))


@pytest.fixture(scope="module")
def greek(mod):
    return load_content([mod])


def played(content, a, b, seed=1):
    duel, bot = Duel.start(content.setup(a, b), seed), content.bot("adept")
    while not duel.over:
        duel.play(bot.choose(duel, Random(1)))
    return duel


def test_every_fighter_duels_in_its_letters_alone(greek):
    for seed, key in enumerate(greek.fighters):
        duel = Duel.start(greek.setup("pip", key), seed)
        for _ in range(4):
            if not duel.over:
                duel.play(greek.bot("adept").choose(duel, Random(1)))
        shown = "".join(each.bank.letters + "".join(each.words) for each in duel.wizards.values())
        assert set(shown) - {"?"} <= set(toy.ALPHABET), key


def test_its_lists_decide_what_counts(greek):
    lexicon = greek.words.lexicon
    assert [lexicon.accepts(word) for word in (toy.ACCEPTED, toy.RUDE, toy.SLUR, "CAT")] == [1, 1, 0, 0]
    assert [lexicon.is_common(word) for word in (toy.BASIC[0], toy.ACCEPTED, toy.RUDE)] == [1, 0, 0]
    assert toy.RUDE in lexicon.language.sensitive


def test_typed_text_folds_into_its_tiles(greek):
    assert (greek.language.fold("γάλας"), greek.language.typed("Gaλ")) == ("ΓΑΛΑΣ", "ΓΑΛ")


def test_a_replay_and_a_worker_need_no_mod(greek):
    duel = played(greek, "pip", "rook")
    assert read_replay(keep_replay(Profile.default(), duel)).setup.language == greek.language
    assert pickle.loads(pickle.dumps(duel.setup)).lexicon.accepts(toy.ACCEPTED)


def test_records_and_own_words_are_kept_by_language(greek, content):
    profile, duel = Profile.default(), played(greek, "pip@human", "rook")
    Grimoire(profile).record_duel(duel)
    records = Grimoire(profile).read().data
    assert (records.words, set(records.words_in("toy"))) == ({}, set(duel.wizards["a1"].words))
    OwnWords(profile, greek.language).add("ΦΦΦ")
    assert OwnWords(profile).allowed_in(duel.setup).data.lexicon.accepts("ΦΦΦ")
    assert OwnWords(profile).allowed_in(content.setup("pip", "pip")).data.words.add == ()


def test_an_agent_has_an_action_for_each_letter(greek):
    from wizard_duel import env

    game = env(greek.setup("pip", "pip"))
    game.reset(seed=1)
    assert game.actions[: len(toy.ALPHABET) + 1] == (*toy.ALPHABET, "cast")
    assert game.observation_space("a1").contains(game.observe("a1"))


def test_the_tower_needs_themes(greek):
    with pytest.raises(WizardDuelError, match="needs themes"):
        Run.start(greek, "pip")


@pytest.mark.slow
def test_with_themes_a_run_goes_to_its_end(tmp_path):
    content = load_content([toy.write_toy_language(tmp_path, toy.WITH_THEMES)])
    for seed in range(3):
        run, bot = Run.start(content, "pip", "easy", seed), content.bot("adept")
        while not run.over:
            run.play(bot.choose(run.duel, Random(1))) if run.duel else run.choose(run.choices()[0])
        assert run.floor > 1


def test_content_is_stored_in_english_and_shown_in_the_language_of_the_day(mod, content, tmp_path):
    with translating(translations_for("toy", [mod])):
        translated = load_content()
        stored = CATALOGUE.encode(translated)
        assert translated.wizards["pip"].name == "Πιπ"
        assert CATALOGUE.decode(stored, tmp_path).wizards["pip"].name == "Πιπ"
        assert retranslated(content.wizards["pip"]).name == "Πιπ"
        assert tr("{name} falls.", name=content.wizards["pip"].name) == "Πιπ falls."
    assert stored == CATALOGUE.encode(content)


def test_installed_it_is_offered_and_leaves_english_alone(run, home):
    toy.write_toy_language(home / "mods" / "toy")
    assert language_packs(folder=home / "mods")["toy"] == ("toy", "Παιχνίδι", True)
    assert run("words", "cat")[1:] == ("ACT\nCAT\n", "")
    assert run("words", "γαλ", "--language", "toy")[1].split() == ["ΓΑΛ", "ΛΑΓ"]
    assert run("check")[0] == 0


@pytest.mark.slow
def test_a_class_list_is_read_in_its_letters(run, home, write):
    toy.write_toy_language(home / "mods" / "toy")
    status, _, err = run("new", "week", "--list", write("γάλα\nφίδια\ncat\n", "a.txt"), "--language", "toy")
    assert (status, "γάλα, φίδια, cat\n" in err, "can't spell them:\n  cat" in err) == (0, True, True)
    assert "ΦΙΔΙΑ" in run("words", "φιδια", "--language", "toy")[1]
    assert (
        "is in the language toy"
        in run("new", "week", "--list", write("cat\ndog\n", "a.txt"), "--language", "en")[2]
    )


def test_the_terminal_takes_its_letters_and_its_commands(run, mod, greek, monkeypatch):
    word = Duel.start(greek.setup("pip", "rook"), 1).words()[0]
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{word.lower()}\nέξοδος\nlook\n"))
    _, out, _ = run("play", "pip", "rook", "--text", "--seed", 1, "--mod", mod, "--language", "toy")
    assert out.startswith("Σπόρος 1")
    assert f"Πιπ casts {word}" in out
    assert out.count("Πιπ> ") == 2


@pytest.mark.parametrize("is_broken", [False, True])
def test_a_setting_outlives_its_mod(run, home, is_broken):
    if is_broken:
        toy.write_toy_language(home / "mods" / "toy", toy.YAML.replace("basic.txt", "gone.txt"))
    settings_store(Profile.default()).change(lambda old: replace(old, word_language="toy"))
    status, out, err = run("words", "cat")
    assert (status, out, "so the words are English" in err) == (0, "ACT\nCAT\n", True)
    assert run("words", "cat", "--language", "toy")[0] == 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("    code: toy\n", "", "needs code"),
        ("code: toy", "code: en", "another alphabet needs another code"),
        ("code: toy", "code: Greek", "a code in lower case"),
        ("alphabet: Α", "alphabet: α", "'α' is not one"),
        ("alphabet: Α", "alphabet: ΑΑ", "Α is here twice"),
        ("vowels: Α", "vowels: A", "vowels has A, which the alphabet lacks"),
        ("    name: Παιχνίδι\n", "", "needs name"),
        ("letter_values: {Α: 1, ", "letter_values: {", "it lacks Α"),
        ("basic: basic.txt", "basic: bsaic.txt", "did you mean basic.txt"),
        ("basic.txt\n      everyday: everyday.txt\n      common: common.txt", "[ΓΑΛ]", "and have 1"),
        (
            "rules:",
            "wizards: {pip: {letter_odds: {Q: 2}}}\nrules:",
            "expected only the letters Α to Ψ, not 'Q'",
        ),
    ],
)
def test_check_names_what_is_wrong(run, home, old, new, cause):
    toy.write_toy_language(home / "mods" / "toy", toy.YAML.replace(old, new))
    status, _, err = run("check")
    assert (status, cause in err) == (2, True), err


def test_a_translation_that_could_not_be_filled_stays_english(run, tmp_path):
    mod = toy.write_toy_language(tmp_path, catalogue=toy.CATALOGUE.replace("Σπόρος {seed}", "{seed.real}"))
    assert "not used, since the English text has no '{seed.real}'" in run("check", mod)[2]
    with translating(translations_for("toy", [mod])):
        assert (tr("Seed {seed}.", seed=1), tr("Settings")) == ("Seed 1.", "Ρυθμίσεις")

from dataclasses import fields, replace
from pathlib import Path

import pytest

from tests.engine.table import PASS, cast, chant, stack, table, wizard
from wizard_duel import Duel, load_content
from wizard_duel.content.reader.problems import ContentError
from wizard_duel.content.schema.achievements import AchievementFacts
from wizard_duel.engine.belongings import Belongings, Relic
from wizard_duel.player import achievement_facts
from wizard_duel.player.achievements import achievement_progress, awarded
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.profile import Profile
from wizard_duel.player.records import DuelsRecord, Records, RunRecord

SAMPLE = Path(__file__).parents[1] / "samples" / "grimoire-1.json"
LOST_RUN = RunRecord("r", "pip", "Pip", "Normal", 3, False, 20, 0, 100, stops={"rest": 1})


@pytest.fixture
def grimoire(content):
    return Grimoire(Profile.default(), content=lambda: content)


@pytest.fixture
def finished(content):
    """A duel against the computer, which the player's only word wins, or is followed by a loss."""

    def play(word, wins=True, rival="rook@novice", pack=None):
        hero = content.entrant("pip", "human")
        duel = Duel.start(content.setup([replace(hero, pack=pack or hero.pack)], rival), 1)
        duel.wizards["b1"].health = 1 if wins else 9999
        duel.wizards["b1"].guards = ()
        stack(duel, "a1", word)
        cast(duel, word)
        while not duel.over:
            duel.play(PASS if duel.actor.seat == "a1" else duel.moves()[0])
        return duel

    return play


def test_at_least_thirty_ask_about_different_things(content):
    asked = {(*spec.bounds, bool(spec.beat)) for spec in content.achievements.values()}
    assert len(asked) >= 30


def test_all_that_they_name_exists_and_every_fact_is_asked(content):
    specs = content.achievements.values()
    assert {key for spec in specs for key in spec.beat} <= content.fighters.keys()
    assert (
        set() < {key for spec in specs for key in spec.unlocks_heroes} <= set(content.campaign.locked_heroes)
    )
    assert set() < set(content.lockable_relics) <= content.campaign.relics.keys()
    assert {fact for spec in specs for fact in spec.bounds} == {
        each.name for each in fields(AchievementFacts)
    }


def test_every_fact_is_measured(finished):
    duel = finished("CAT")
    spell = next(event for event in duel.events if event.kind == "cast")
    measured = [
        achievement_facts.word_facts(duel, spell),
        achievement_facts.duel_facts(duel, "a"),
        achievement_facts.run_facts(LOST_RUN),
        achievement_facts.grimoire_facts(Records(), ()),
    ]
    given = [name for facts in measured for name, value in vars(facts).items() if value is not None]
    assert given == [each.name for each in fields(AchievementFacts)]


@pytest.mark.parametrize(
    ("word", "earned"),
    [
        ("CAT", set()),
        ("LEVEL", {"there_and_back"}),
        ("MYTH", {"dry_spell"}),
        ("QUIZ", {"back_of_the_drawer"}),
        ("BANANA", {"stuck_key"}),
        ("SEQUOIA", {"open_wide"}),
    ],
)
def test_a_word_earns_what_it_should_and_no_more(grimoire, finished, word, earned):
    grimoire.record_duel(finished(word))
    assert set(grimoire.read().data.achievements) - {"look_it_up"} == earned | {"enough_said"}


def test_a_duels_facts_follow_its_events():
    duel = table("CAT", "THUNDER", b=wizard(health=30))
    cast(duel, "CAT")
    chant(duel, "THUNDER")
    stack(duel, "a1", "TIGER")
    duel.actor.sparks = 1
    cast(duel, "TIGER")
    duel.play(PASS)
    stack(duel, "a1", "RED")
    duel.wizards["b1"].set_status("poison", 50)
    chant(duel, "RED")
    facts = achievement_facts.duel_facts(duel, "a")
    assert (facts.duel_won, facts.duel_turns, facts.duel_casts, facts.duel_longest_word) == (1, 3, 2, 5)
    assert (facts.duel_shatters, facts.duel_spark_shatters, facts.duel_poison_kills) == (1, 1, 1)
    assert (facts.duel_word_chain, facts.duel_themes, facts.duel_health_lost) == (3, 2, 0)


def test_a_lost_duel_earns_and_unlocks_once(grimoire, finished, content):
    duel = finished("WONDERFUL", wins=False)
    news = grimoire.record_duel(duel).news
    assert {"Achievement: Famous Last Words", f"New hero: {content.wizards['isolde'].name}"} <= set(
        map(str, news)
    )
    assert grimoire.record_duel(duel) == ([], [])


def test_a_lost_run_earns_too(grimoire):
    assert grimoire.record_run(LOST_RUN, {}, 0).news == []
    news = grimoire.record_run(replace(LOST_RUN, id="s", puzzles_solved=3), {}, 0).news
    assert str(news[0]) == "Achievement: Done in Ink"


def test_two_people_at_one_keyboard_earn_no_feat(grimoire, finished):
    grimoire.record_duel(finished("LEVEL", rival="rook@human"))
    assert (grimoire.read().data.achievements, grimoire.read().data.foes) == ((), {})


def test_the_bestiary_and_the_collection_fill_from_duels(grimoire, finished, content):
    key, relic = next(iter(content.campaign.relics.items()))
    grimoire.record_duel(finished("CAT", rival="wyrm", pack=Belongings(relics=(Relic(key, relic),))))
    records = grimoire.read().data
    assert records.foes == {"wyrm": DuelsRecord(content.fighters["wyrm"].name, 1, 1)}
    assert records.relics == {key: DuelsRecord(relic.name, 1, 1)}
    assert achievement_progress("management", records, content) == (1, 6)


def test_the_highest_ascension_is_one_that_was_won():
    runs = [
        replace(LOST_RUN, ascension=level, won=won) for level, won in [(None, True), (0, True), (4, False)]
    ]
    assert [Records(runs=tuple(runs[:count])).highest_ascension_won for count in (1, 2, 3)] == [None, 0, 0]


@pytest.mark.parametrize(("difficulty", "highest"), [("Easy", None), ("Normal", 0), ("Hard", 0)])
def test_a_first_release_grimoire_keeps_all_and_its_wins_open_the_ladder(
    grimoire, finished, home, difficulty, highest
):
    home.mkdir()
    grimoire.path.write_text(SAMPLE.read_text().replace("Easy", difficulty))
    before = grimoire.read().data
    grimoire.record_duel(finished("CAT"))
    after = Grimoire(Profile.default()).read().data
    assert (after.runs, after.dailies, after.unlocked_heroes) == (
        before.runs,
        before.dailies,
        ("isolde", "vesper"),
    )
    assert after.words.items() > before.words.items()
    assert after.highest_ascension_won == highest


def test_a_grimoire_that_lost_its_last_byte_loses_only_its_last_change(grimoire, finished):
    for word in ("CAT", "DOG"):
        grimoire.record_duel(finished(word))
    grimoire.path.write_bytes(grimoire.path.read_bytes()[:-1])
    records, notices = Grimoire(Profile.default()).read()
    assert (list(records.words), len(notices)) == (["CAT"], 2)


def with_mod(tmp_path, text):
    (tmp_path / "mod.yaml").write_text(f"achievements: {{tidy: {{name: Tidy, text: Do it., {text}}}}}")
    return load_content([tmp_path / "mod.yaml"])


def test_a_mod_adds_one_that_keeps_a_relic_back_until_it_is_earned(tmp_path, content):
    key = next(key for key in content.campaign.relics if key not in content.lockable_relics)
    modded = with_mod(tmp_path, f"at_least: {{words_found: 2}}, unlocks_relics: [{key}]")
    assert modded.lockable_relics == [*content.lockable_relics, key]
    assert awarded(Records(words={"CAT": 1}), modded, []).unlocked_relics == ()
    assert awarded(Records(words={"CAT": 1, "DOG": 1}), modded, []).unlocked_relics == (key,)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("symbol: star", "needs at_least"),
        ("beat: [pip], unlocks_relics: [miror]", "did you mean mirror"),
        ("at_least: {word_lenght: 2}", "word_length"),
        ("at_least: {word_length: 5, run_won: 1}", "can't be asked together"),
        ("at_least: {word_length: 5}, at_most: {word_length: 4}", "at least 5 and at most 4"),
    ],
)
def test_one_that_could_never_be_earned_is_refused(tmp_path, text, cause):
    with pytest.raises(ContentError, match=cause):
        with_mod(tmp_path, text)

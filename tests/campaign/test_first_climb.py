from dataclasses import replace
from random import Random

import pytest

from tests.campaign.newcomer import Newcomer, note_on_screen
from tests.campaign.runs import pick, whole
from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.first_climb.duels import LessonDuel
from wizard_duel.campaign.first_climb.script import first_climb_script
from wizard_duel.campaign.first_climb_start import difficulties, is_offered, start_first_climb
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.campaign.views.tips import tip
from wizard_duel.cli.campaign.session import play_run
from wizard_duel.content.loading import bundled_content, bundled_language
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.profile import Profile
from wizard_duel.player.records import Records, RunRecord
from wizard_duel.translations import bundled_languages

SCRIPTS = {
    code: first_climb_script(bundled_language(code))
    for code in bundled_languages()
    if bundled_language(code).has_every_theme
}
pytestmark = pytest.mark.parametrize("code", SCRIPTS)


def step_of(run):
    return LessonDuel(run.stop, run.duel).step


def suggested(run):
    """The lesson's move, or else a small speller's."""
    duel, step = run.duel, step_of(run)
    if not (step and step.word):
        return choose_move(
            duel, replace(run.tower.content.ai["apprentice"], strategy="longest", chant_chance=0)
        )
    if step.needs == "swap":
        return Move(
            "swap", tiles=tuple(each.id for each in duel.actor.bank.tiles if each.letter in step.word)
        )
    return Move(*step.typed.split())


def climb_to(code, floor, seed=1, move=suggested):
    """Yields the run before each action, until it reaches that floor's duel or scene."""
    run, luck = start_first_climb(bundled_content(code), "easy", seed), Random(seed)
    while run.floor < floor or run.phase in ("story", "map"):
        yield run
        run.play(move(run)) if run.duel else run.choose(luck.choice(run.choices()))
    yield run


def test_it_is_offered_only_to_a_player_with_no_recorded_run(code):
    content, lost = bundled_content(code), RunRecord("id", "pip", "Pip", "Easy", 1, won=False, turns=1)
    assert is_offered(content, Records(tutorial_offered=True))
    assert not is_offered(content, Records(runs=(lost,)))
    assert not Run.start(content, "pip").in_lessons


def test_no_lesson_has_an_early_sudden_death(code):
    run = start_first_climb(bundled_content(code), "hard")
    assert {run.foes(stop).early_sudden_death for stop in run.climb.stops} == {None}


def test_it_counts_as_a_run_without_mods(code):
    assert start_first_climb(bundled_content(code), "easy").tower.mod_changes == ()


def test_the_script_fits_the_content(code):
    content = bundled_content(code)
    stops = [stop for lesson in SCRIPTS[code].floors.values() for stop in lesson.stops]
    assert len(SCRIPTS[code].floors) == next(iter(content.campaign.acts.values())).floors
    assert list(difficulties(content)) == list(SCRIPTS[code].foe_health_percent)
    assert {key for stop in stops for key in stop.relics} <= set(content.campaign.relics) - set(
        content.lockable_relics
    )
    assert {key for stop in stops for key in stop.potions} <= set(content.campaign.potions)


def test_the_six_hard_things_come_in_separate_fights_and_each_must_be_done(code):
    needs = ["shatter", "relic", "spend_spark", "safe_chant", "weak_spot", "cursed_tile"]
    found = [
        [step.needs for step in each.steps if step.needs in needs] for each in SCRIPTS[code].floors.values()
    ]
    assert list(filter(None, found)) == [[each] for each in needs]


def test_nothing_is_in_a_duel_before_its_lesson(code):
    first = {}
    for run in climb_to(code, 12):
        if duel := run.duel:
            setup, hero, foe = duel.setup, duel.wizards["a1"], duel.wizards["b1"]
            present = {
                "threat": foe.spec.pattern,
                "relic": setup.packs["a"].relics or hero.spec.traits,
                "spark": setup.rules.max_sparks,
                "teeth": foe.has_teeth and foe.bank.tiles,
                "tiles": setup.active_types,
                "theme": foe.spec.weak_to,
                "curse": setup.curses,
                "dare": setup.dare,
            }
            first = {name: run.stop.lesson for name, value in present.items() if value} | first
    assert first.pop("relic", "relic") == "relic"
    assert first == {name: name for name in ("threat", "spark", "teeth", "tiles", "theme", "curse")}


def test_a_move_that_misses_the_lesson_is_refused_and_changes_nothing(code):
    refused = 0
    for run in climb_to(code, 12):
        if run.duel and (step := step_of(run)) and step.needs != "anything":
            before = whole(run)
            with pytest.raises(IllegalMoveError) as refusal:
                run.play(Move("cast", "TAN") if step.needs == "swap" else Move("swap"))
            assert (str(refusal.value), whole(run)) == (step.refusal, before)
            refused += 1
    assert refused == sum(
        step.needs != "anything" for each in SCRIPTS[code].floors.values() for step in each.steps
    )


def test_no_hint_is_refused_or_names_what_is_yet_to_be_taught(code):
    for run in climb_to(code, 6):
        if (duel := run.duel) and not ((step := step_of(run)) and step.needs == "swap"):
            lesson = LessonDuel(run.stop, duel.copy())
            hint = lesson.hint(duel, "b1")
            assert not hint.theme
            assert lesson.play(Move(hint.action, hint.word))


def test_the_second_act_explains_each_new_danger_before_it_can_hurt(code):
    run = start_first_climb(bundled_content(code), "normal", 1)
    while run.phase != "door":
        if run.duel and not (step_of(run) and step_of(run).word):
            run.duel.wizards["b1"].health = 1
        run.play(suggested(run)) if run.duel else run.choose(run.choices()[-1])
    assert "half damage" in tip(run)
    pick(run, 0)
    assert "sudden death starts" in tip(run)
    pick(run, 0)
    duel, foe = run.duel, run.duel.wizards["b1"]
    pattern = foe.spec.pattern
    foe.spec = replace(foe.spec, pattern=tuple(replace(each, deadly=True) for each in pattern))
    assert "deadly" in tip(run)
    foe.spec = replace(foe.spec, pattern=tuple(replace(each, deadly=False) for each in pattern))
    assert foe.guards and "Guards" in tip(run)
    duel.state.round = duel.setup.rules.sudden_death_round - 1
    assert "Sudden death starts next round" in tip(run)


def test_the_numbers_that_lessons_quote_are_true(code):
    quoted = {}
    for run in climb_to(code, 12):
        if run.duel and (step := step_of(run)) and step.word and step.needs != "swap":
            quoted[step.title] = run.duel.preview(suggested(run))
            if step.title == "Every letter helps":
                hero, health = run.duel.actor, run.duel.actor.health
                after = run.duel.copy()
                after.play(suggested(run))
                assert health - after.wizards[hero.seat].health == 12
    long, chant, weak = (
        quoted[each] for each in ("Long words hit harder", "Slow, but strong", "Find the weak spot")
    )
    assert (long.power, long.impact.damage) == (12, 12)
    assert chant.impact.damage == pytest.approx(2.5 * chant.power, abs=0.5)
    assert weak.impact.damage >= 2 * weak.power
    assert "+40%" in [each.boosts for each in quoted["Use your relic"].steps]
    assert sum("+25%" in each.boosts for each in quoted["Coloured tiles"].steps) == 2


@pytest.mark.slow
@pytest.mark.parametrize("relic", SCRIPTS["en"].floors["chant"].stops[0].relics)
def test_the_relic_lessons_word_sets_off_any_first_relic(code, relic):
    *_, before = (run for run in climb_to(code, 3))
    while before.duel:
        before.play(suggested(before))
    before.choose(next(each for each in before.choices() if each.target.goods[0].id == relic))
    pick(before, 0)
    assert relic in [each.id for each in before.duel.preview(suggested(before)).steps]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_strongest_words_skip_no_lesson(code, seed):
    met = []

    def strongest(run):
        duel, step = run.duel, step_of(run)
        met.append(step)
        if not step or step.needs == "swap":
            return suggested(run)
        for move in sorted(duel.moves("accepted"), key=lambda each: -duel.preview(each).impact.damage):
            try:
                LessonDuel(run.stop, duel.copy()).play(move)
            except IllegalMoveError:
                continue
            return move
        raise AssertionError(step)

    list(climb_to(code, 12, seed, strongest))
    assert [
        step.title
        for each in SCRIPTS[code].floors.values()
        for step in each.steps
        if step.word and step not in met
    ] == []


@pytest.mark.slow
def test_a_saved_climb_resumes_at_the_same_step(code):
    slot = SaveSlot(Grimoire(Profile.default()))
    for run in climb_to(code, 11):
        if run.floor in (1, 10) and (not run.duel or step_of(run)):
            slot.save(run)
            loaded = SaveSlot(Grimoire(Profile.default())).load().run
            assert (whole(loaded), note_on_screen(loaded)) == (whole(run), note_on_screen(run))


def test_after_the_boss_the_tower_is_the_usual_one(code):
    *_, run = climb_to(code, 12)
    run.duel.wizards["b1"].health = 1
    while run.phase != "door":
        run.play(suggested(run)) if run.duel else pick(run, 0)
    usual = Run.start(run.tower.content, SCRIPTS[code].hero, "easy", run.tower.seed)
    assert not run.in_lessons
    assert run.party.hero.wizard.letter_weights == usual.party.hero.wizard.letter_weights
    assert set(map(repr, usual.party.hero.wizard.traits)) <= set(map(repr, run.party.hero.wizard.traits))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_terminal_shows_no_term_before_its_lesson(code, seed, monkeypatch, capsys):
    run, luck, reader = start_first_climb(bundled_content(code), "easy", seed), Random(seed), Newcomer()

    def answer(prompt):
        reader.read(
            f"floor {run.floor}, {run.phase}", capsys.readouterr().out.splitlines(), note_on_screen(run)
        )
        if not run.duel:
            return str(run.offered().index(luck.choice(run.choices())) + 1)
        step = step_of(run)
        return "quit" if run.floor == 12 else (step and step.typed) or f"cast {suggested(run).word}"

    monkeypatch.setattr("builtins.input", answer)
    play_run(run, None)
    assert not reader.faults, "\n".join(reader.faults)
    assert run.floor == 12
    assert reader.known >= {"threat", "teeth", "spark", "relic", "theme", "curse"}

"""The tips, terms, awards and endings that a player reads, in a small Tower."""

from dataclasses import replace

import pytest

from tests.campaign.small_tower import fight, small_content, small_run, stop_of, visit
from wizard_duel.campaign.facts import fact
from wizard_duel.campaign.journal import Journal
from wizard_duel.campaign.views import chart, summary, view
from wizard_duel.campaign.views.awards import award_lines
from wizard_duel.campaign.views.glossary import glossary
from wizard_duel.campaign.views.tips import duel_warning, tip
from wizard_duel.engine.language import Effects, Trait


def guided(campaign=""):
    run = small_run(campaign)
    run.guided = True
    return run


def test_each_of_the_first_two_maps_has_a_tip_but_only_in_a_guided_run():
    run, tips = guided(), []
    assert tip(small_run()) == ""
    for _ in range(3):
        tips.append(tip(run)[:15])
        visit(run, "shop").choose(next(each for each in run.choices() if each.kind == "leave"))
    assert tips == ["Choose where to", "Each stop shows", ""]


def test_a_kind_of_stop_has_its_tip_only_on_the_first_visit():
    run, tips = guided(), []
    for _ in range(2):
        tips.append(bool(tip(visit(run, "shop"))))
        run.choose(next(each for each in run.choices() if each.kind == "leave"))
    assert tips == [True, False]


@pytest.mark.parametrize(
    ("act", "round_", "guards", "warning"),
    [
        (1, 2, (2, 2), "Guards keep"),
        (1, 3, (2, 2), ""),
        (1, 2, (0, 2), ""),
        (0, 2, (2, 2), ""),
        (1, 18, (), ""),
        (1, 19, (), "Sudden death"),
        (1, 20, (), ""),
    ],
)
def test_the_second_act_warns_of_whole_guards_at_first_and_of_sudden_death_a_round_ahead(
    act, round_, guards, warning
):
    run = fight(guided())
    run.climb = replace(run.climb, act=act)
    run.duel.state.round, run.duel.wizards["b1"].guards = round_, guards
    assert " ".join(duel_warning(run).split()[:2]) == warning


@pytest.mark.parametrize(
    ("most", "heroes"), [(None, "Ann, Bob, Cy"), (3, "Ann, Bob, Cy"), (1, "Ann and 2 more")]
)
def test_awards_are_listed_once_by_kind_up_to_a_limit(most, heroes):
    facts = [fact("relic", name="Axe"), *(fact("hero", name=name) for name in ("Ann", "Bob", "Ann", "Cy"))]
    assert award_lines(facts, most) == [f"New heroes: {heroes}", "Relic unlocked: Axe"]


def test_the_glossary_explains_each_status_that_rules_use_once():
    rules = [Trait("A", Effects(**keys)) for keys in ({"poison": 1}, {"give": {"poison": 1}}, {"power": 1})]
    lines = glossary([*rules, Trait("B", Effects(shield_percent=10))], small_content()).splitlines()
    assert [line.partition(" – ")[0] for line in lines] == ["Poison", "Shield"]


@pytest.mark.parametrize(
    ("kind", "size", "prize", "title", "line"),
    [
        ("fight", 1, "training", "A monster", "Prize: a training."),
        ("fight", 2, "ally", "Two monsters", "Prize: a relic or an ally."),
        ("fight", 3, "relic", "Three monsters", "Prize: a rarer relic."),
        ("boss", 0, "relic", "Boss", "Prize: a boss relic."),
    ],
)
def test_a_stop_whose_foes_are_not_known_yet_gives_their_number_and_its_prize(kind, size, prize, title, line):
    run = small_run()
    stop_of(run, kind, size=size, prize=prize)
    card = chart(run).places[0].card
    assert (card.title, card.text.splitlines()[-1]) == (title, line)


def test_only_a_wizard_alone_at_a_stop_is_not_named_again_and_three_share_one_line_of_terms():
    run = small_run("difficulties: {normal: {name: N, rounds_past_par: [1]}}")
    texts = []
    for foes in (("rat",), ("rat", "bat", "cat")):
        stop_of(run, "fight", size=len(foes), foes=foes, prize="potion")
        texts.append(chart(run).places[0].card.text.splitlines())
    assert [texts[0][0], texts[1][0]] == ["100 health.", "Rat, 100 health."]
    assert [len(lines) for lines in texts] == [3, 4]
    assert texts[1][-1].startswith("Sudden death from round") and texts[1][-1].endswith("Prize: a potion.")


@pytest.mark.parametrize(
    ("result", "title"), [("won", "The Top of the Tower"), ("lost", "The End of the Road")]
)
def test_the_last_page_has_the_last_line_of_the_log(result, title):
    run = fight(small_run())
    run.result = result
    run.journal.write(1, fact("text", text="First."), fact("text", text="Last."))
    assert (view(run).title, view(run).text, view(run).choices) == (title, "Last.", ())


def test_play_adds_at_most_9999_to_the_score():
    run = fight(small_run())
    run.result, run.journal = "lost", Journal(gold_earned=30_000)
    assert [each.amount for each in summary(run).points] == [15_000, -5_001]

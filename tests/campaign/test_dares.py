"""Dares: how a duel counts them, what the seat says of them, and what the Tower pays."""

from dataclasses import replace

import pytest

from tests.campaign.runs import pick, whole
from wizard_duel.ai.advice import hint
from wizard_duel.ai.review import better_play
from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.dares import dare_at
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.views import view
from wizard_duel.cli.terminal.command_parser import spell
from wizard_duel.cli.terminal.session import play_duel
from wizard_duel.engine.dares import Dare
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.language import Condition
from wizard_duel.engine.moves import Move
from wizard_duel.errors import WizardDuelError
from wizard_duel.referee.referee import Referee
from wizard_duel.seat.seat import Seat
from wizard_duel.text.dares import describe_dare

NO_E = Dare("No E", every_word=Condition(lacks=("E",)))
ANIMALS = Dare("Zoo", words=Condition(in_list=("animal",)), count=2)


def dared(content, dare):
    setup = content.setup(content.side("cinder", "human"), "vesper@human")
    return deal(Duel.start(replace(setup, dare=dare), 1))


def deal(duel):
    duel.stack_bank(duel.actor.seat, [(letter, "NEUTRAL") for letter in "CATDOGE"])
    return duel


def play(duel, *words):
    """Side B answers each with a word that would break a dare against E."""
    for word in words:
        deal(duel).play(Move("cast", word) if word else Move("swap"))
        deal(duel).play(Move("cast", "AGE"))
    return Seat(Referee(duel)).table.dare


def spelling(duel, word):
    seat = Seat(Referee(duel))
    for command in spell("cast", [word]):
        seat.do(command)
    return seat.turn


@pytest.mark.parametrize(
    ("dare", "words", "standing", "progress"),
    [
        (NO_E, ["CAT", "DOG"], "met", "kept so far"),
        (NO_E, ["GET", "DOG"], "broken", "missed"),
        (ANIMALS, ["CAT", "GET"], "open", "1 of 2 words"),
        (ANIMALS, ["CAT", "GET", "DOG"], "met", "done"),
        (Dare("Quick", within_turns=2), ["CAT"], "met", "1 turn left"),
        (Dare("Quick", within_turns=2), ["CAT", ""], "broken", "missed"),
        (Dare("Heckler", shatters=1), ["CAT"], "open", "0 of 1 chant"),
    ],
)
def test_a_dare_counts_only_the_partys_words(content, dare, words, standing, progress):
    shown = play(dared(content, dare), *words)
    assert (shown.standing, shown.progress) == (standing, progress)


def test_a_shatter_counts(content):
    duel = dared(content, Dare("Heckler", shatters=1))
    duel.play(Move("swap"))
    deal(duel).play(Move("chant", "CAT"))
    assert play(duel, "CAT").standing == "met"


def test_the_seat_warns_of_just_the_words_that_would_lose_it(content):
    duel = dared(content, NO_E)
    assert spelling(duel, "get").prompt.text == "GET would lose the dare"
    assert spelling(duel, "cat").prompt.topic != "dare"
    play(duel, "GET")
    assert spelling(deal(duel), "get").prompt.topic != "dare"


def test_the_seat_warns_of_a_win_that_comes_too_soon(content):
    duel = dared(content, ANIMALS)
    assert "counts for the dare" in spelling(duel, "cat").cast.effects
    assert "counts for the dare" in spelling(duel, "cat").chant.effects
    duel.wizards["b1"].health = 1
    assert "wins before the dare is done" in spelling(duel, "cat").cast.effects
    assert "wins before the dare is done" in spelling(duel, "cat").chant.effects


def test_the_terminal_asks_for_such_a_word_twice(content, monkeypatch, capsys):
    duel, lines = dared(content, NO_E), iter(["get", "get", "quit"])
    monkeypatch.setattr("builtins.input", lambda _: next(lines))
    play_duel(Referee(duel))
    said = capsys.readouterr().out
    assert "Dare, No E (kept so far): Play only words with no E." in said
    assert said.count("GET would lose the dare.") == 1
    assert duel.wizards["a1"].words == ("GET",)


@pytest.mark.parametrize(
    ("dare", "before", "asks"), [(ANIMALS, [], False), (ANIMALS, ["CAT"], True), (NO_E, ["CAT"], True)]
)
def test_a_win_needs_no_confirming_for_a_dare_not_begun(content, monkeypatch, capsys, dare, before, asks):
    duel, lines = dared(content, dare), iter(["get", "quit"])
    play(duel, *before)
    deal(duel).wizards["b1"].health = 1
    monkeypatch.setattr("builtins.input", lambda _: next(lines))
    play_duel(Referee(duel))
    assert ("Type it again" in capsys.readouterr().out, duel.over) == (asks, not asks)


@pytest.mark.slow
@pytest.mark.parametrize("word", ["CAT", "GET"])
def test_the_tower_pays_a_kept_dare_and_charges_nothing_for_a_lost_one(easily, launch, word):
    dare = "{name: X, weight: 999999, every_word: {lacks: E}, prize: {gold: 77, full_health: 9}}"
    dummy = "monsters: {dummy: {health: 1, pattern: [{words: [RAGE], damage: 1}]}}"
    run = easily(f"{dummy}\ncampaign: {{dare_percents: [100], dares: {{x: {dare}}}}}")
    stop = replace(run.climb.onward[0], floor=3, foes=("dummy",), encounter="")
    stops = (stop, *(replace(each, floor=max(each.floor, 3)) for each in run.climb.stops[1:]))
    run.climb, run.scene, health = replace(run.climb, stops=stops), None, run.party.hero.max_health
    assert "Play only words with no E. If you do: Gain 77 gold." in view(run).choices[0].card.text
    pick(run, 0)
    launch().save(run)
    run = launch().load().run
    deal(run.duel).play(Move("cast", word))
    run.finish_duel()
    launch().save(run)
    run, saved = launch().load().run, run
    assert whole(run) == whole(saved)
    assert (("Dare: X", 77) in view(run).earnings) == (word == "CAT")
    run.choose(run.choices()[-1])
    assert (run.phase, run.party.hero.max_health - health) == (("reward", 9) if word == "CAT" else ("map", 0))


def test_dares_are_commoner_after_the_first_act(content):
    tower = Run.start(content, "pip", seed=1).tower
    fights = [[stop for stop in Route.begin(tower, act).stops if stop.prize] for act in range(3)]
    counts = [
        sum(bool(dare_at(replace(tower, seed=seed), act, stop)) for stop in fights[act] for seed in range(10))
        for act in range(3)
    ]
    assert 0 < 2 * counts[0] < min(counts[1:])


def test_the_bundled_dares_all_ask_for_something_different(content):
    assert (
        len({describe_dare(each, content) for each in content.campaign.dares.values()})
        == len(content.campaign.dares)
        >= 10
    )


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("prize: {gold: 1}", "needs every_word"),
        ("shatters: 1", "needs a prize"),
        ("shatters: 1, count: 2, prize: {gold: 1}", "count needs words"),
        ("words: {event: cast, lacks: E}, prize: {gold: 1}", "no event"),
        ("words: {in_list: animl}, prize: {gold: 1}", "animal"),
    ],
)
def test_a_mistake_in_a_dare_is_named(modded, keys, cause):
    with pytest.raises(WizardDuelError, match=cause):
        modded(f"campaign: {{dares: {{x: {{name: X, {keys}}}}}}}")


def test_hints_and_advice_keep_a_dare_until_the_player_gives_it_up(content):
    duel = dared(content, Dare("No G", every_word=Condition(lacks=("G",))))
    assert "G" not in hint(duel, "b1").word
    duel.state.turn += 1
    duel.stack_bank("a1", [(letter, "NEUTRAL") for letter in "TOEGAWKYC"])
    kept, given_up = (better_play(duel, Move("cast", word), content.ai["master"]) for word in ("TOE", "GET"))
    assert "G" not in kept.outcome.word
    assert "G" in given_up.outcome.word
    play(duel, "GET")
    assert "G" in hint(deal(duel), "b1").word


def test_a_hint_is_given_when_no_word_keeps_the_dare(content):
    duel = dared(content, Dare("Only Z", every_word=Condition(starts_with=("Z",))))
    assert hint(duel, "b1").word in duel.words()

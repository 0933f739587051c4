import re
import runpy
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import wizard_duel
from wizard_duel import IllegalMoveError, WizardDuelError, load_content

MOD = """
campaign:
  potions:
    tonic: {name: Tonic, effects: {heal: 10}}
    acid: {name: Acid, effects: {damage: 10}}
wizards:
  tippler: {health: 80, potions: [tonic, acid]}
  hummer: {health: 80, traits: [{name: Hum, when: {event: always}, effects: {must_chant: true}}]}
monsters:
  mutt: {health: 60, teeth: 3, pattern: [{words: [HOWL, GROWL, SNARL], damage: 9}]}
"""
SIDES = [("pip", "rook"), ("tippler,jinx,isolde", "hummer,cinder"), ("tippler", "mutt,mutt")]


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    path = tmp_path_factory.mktemp("mod") / "mod.yaml"
    path.write_text(MOD)
    return load_content([path])


def act(env, *names):
    for name in names:
        env.step(env.actions.index(name))


def allowed(env):
    return {env.actions[number] for number in np.flatnonzero(env.last()[0]["action_mask"])}


def play_at_random(env, seed):
    """Gives each agent's reward, and the names of the actions taken."""
    env.reset(seed=seed)
    rng, rewards, taken = np.random.default_rng(seed), {}, set()
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        action = None if over else rng.choice(np.flatnonzero(seen["action_mask"]))
        taken.add(over or env.actions[action])
        env.step(action)
    return rewards, taken


@pytest.mark.filterwarnings("ignore:We recommend agents to be named")
@pytest.mark.parametrize("sides", SIDES)
def test_pettingzoos_own_tests_pass(modded, sides):
    api_test(wizard_duel.env(modded.setup(*sides)), num_cycles=150)
    seed_test(lambda: wizard_duel.env(modded.setup(*sides)), num_cycles=60)


def test_whatever_the_mask_allows_is_legal_and_sides_share_their_reward(modded):
    env, taken = wizard_duel.env(modded.setup(*SIDES[1])), set()
    for seed in range(8):
        rewards, names = play_at_random(env, seed)
        taken |= names
        assert rewards == {seat: 1 if seat[0] == env.duel.winner else -1 for seat in env.possible_agents}
    assert {"cast", "chant", "swap", "pass", "aim 3", "use 1"} <= taken


def test_a_cast_spends_the_sparks_that_its_action_names(content):
    env = wizard_duel.env(content.setup("pip", "aldric"))
    for name, spent in (("cast with no spark", 0), ("cast with one spark", 1), ("cast with every spark", 2)):
        env.reset(seed=1, options={"first": "b"})
        env.duel.wizards["a1"].sparks = 2
        act(env, *(chant := max(env.duel.words(), key=len)), "chant")
        act(env, *min(env.duel.words(), key=lambda word: sum(map(chant.count, word))), name)
        assert sum(len(event.sparked) for event in env.duel.events if event.kind == "countered") == spent


def test_the_mask_allows_exactly_the_vocabularys_words(content):
    env = wizard_duel.env(content.setup("pip", "pip"), vocabulary="basic")

    def words_after(letters):
        env.reset(seed=1)
        act(env, *letters)
        choices = allowed(env)
        further = [word for name in choices if len(name) == 1 for word in words_after(letters + name)]
        return further + [letters] * ("cast" in choices)

    assert sorted(words_after("")) == sorted(env.duel.words("basic"))


def test_actions_add_up_to_the_move_that_they_name(content):
    env = wizard_duel.env(content.setup("pip", "rook,jinx"))
    env.reset(seed=1, options={"first": "a"})
    word = env.duel.words()[0]
    act(env, "aim 2", *word)
    assert env.observe("a1")["observation"][env.layout["length"]].argmax() == len(word)
    assert not env.observe("b1")["action_mask"].any()
    act(env, "chant")
    chant = env.duel.wizards["a1"].chant
    assert (chant.word, chant.target, env.agent_selection) == (word, "b2", "b1")


def test_bots_and_monsters_play_their_own_seats(modded):
    env = wizard_duel.env(modded.setup("pip,rook", "mutt,jinx"), bots={"b2": modded.bot("master")})
    rewards, _ = play_at_random(env, 1)
    assert list(rewards) == env.possible_agents == ["a1", "a2"]
    assert env.duel.wizards["b2"].words


def test_a_seed_repeats_a_series_of_different_duels():
    def openings():
        env = wizard_duel.env(render_mode="ansi")
        for seed in (5, None, None):
            env.reset(seed=seed)
            yield env.duel.actor.bank.letters

    assert list(openings()) == list(openings())
    assert len(set(openings())) == 3


def test_render_tells_each_move_once():
    env = wizard_duel.env(render_mode="ansi")
    env.reset(seed=1)
    word = env.duel.words()[0]
    act(env, *word, "cast")
    assert word in env.render()
    assert env.render() == ""


@pytest.mark.parametrize("action", [26, 999, -1, None, "A", 1.5])
def test_a_forbidden_action_changes_nothing(action):
    env = wizard_duel.env()
    env.reset(seed=1)
    before = allowed(env)
    with pytest.raises(IllegalMoveError):
        env.step(action)
    assert allowed(env) == before


def test_mistakes_are_named(content, monkeypatch):
    novice = content.bot("novice")
    with pytest.raises(WizardDuelError, match="no seat is left"):
        wizard_duel.env(bots={"a1": novice, "b1": novice})
    with pytest.raises(WizardDuelError, match=r"until reset\(\)"):
        wizard_duel.env().step(0)
    with pytest.raises(WizardDuelError, match="not 'rgb_array'"):
        wizard_duel.env(render_mode="rgb_array")
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(WizardDuelError, match=r"\[learn\]"):
        wizard_duel.env()


@pytest.mark.slow
def test_the_example_learns(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples" / "learn.py"))["main"](250)
    before, after = map(float, re.findall(r"([\d.]+)%", capsys.readouterr().out))
    assert after > before + 10

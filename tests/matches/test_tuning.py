from dataclasses import replace
from statistics import mean

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from wizard_duel.matches.statistics import Score
from wizard_duel.matches.tuning import even_health

healths = st.integers(2, 9998)


def score_at(rate, matches):
    won = round(rate * matches)
    return Score(matches, 2 * won, matches, 2 * won, 4 * won)


@given(healths, healths)
def test_the_search_finds_the_even_health_from_any_start(even, start):
    tried = []

    def measure(health, matches):
        tried.append(health)
        return score_at(1 / (1 + (even / health) ** 5), matches)

    health, verdict = even_health(measure, start, 100_000)
    assert verdict == "even"
    assert health == pytest.approx(even, rel=0.01)
    assert len(set(tried)) <= 30


@pytest.mark.parametrize(("rate", "found"), [(0.9, (1, "too strong")), (0.1, (9999, "too weak"))])
def test_the_search_gives_up_at_the_limits(rate, found):
    assert even_health(lambda _, matches: score_at(rate, matches), 100, 1000) == found


@pytest.mark.parametrize(("rate", "health"), [(0.5, 1), (0.53, 1), (0.47, 9999)])
def test_a_wizard_that_is_even_at_a_limit_is_called_even(rate, health):
    assert even_health(lambda _, matches: score_at(rate, matches), 100, 1000) == (health, "even")


def test_tune_says_where_a_player_is_named(cli):
    ran = cli("tune", "pip@master")
    assert (ran.status, "--ai" in ran.err) == (2, True)


def test_a_roster_of_one_plays_itself_and_cannot_be_tuned(cli, content, monkeypatch):
    alone = replace(content, wizards={"pip": content.wizards["pip"]})
    for command in ("simulate", "tune"):
        monkeypatch.setattr(f"wizard_duel.cli.matches.{command}.content_for", lambda _: alone)
    assert cli("simulate").out.startswith("Pip Quickwick (adept) against Pip Quickwick (adept)")
    assert cli("tune", "pip") == (2, "", "pip is the only wizard in the roster, so it has no rival\n")


@pytest.mark.slow
def test_tune_prints_a_yaml_line_that_undoes_a_lopsided_mod(cli, mod, content):
    path = mod("wizards: {pip: {health: 30}}")
    ran = cli("tune", "PIP", "--matches", 44, "--seed", 1, "--mod", path)
    assert (ran.status, ran.out.count("\n")) == (0, 1)
    assert yaml.safe_load(ran.out) == {"health": pytest.approx(content.wizards["pip"].health, rel=0.4)}


@pytest.mark.slow
def test_tune_finds_a_monsters_health(cli, mod, content):
    path = mod("monsters: {mutt: {health: 5, pattern: [{words: [HOWLING, PROWLING], damage: 40}]}}")
    ran = cli("tune", "mutt", "--ai", "longest", "--matches", 24, "--seed", 1, "--mod", path)
    health = yaml.safe_load(ran.out)["health"]
    path = mod(path.read_text().replace("health: 5", f"health: {health}"))
    # It is tuned against the whole roster, and any one wizard may be far from even with it.
    options = "--matches", 4, "--seed", 2, "--json", "--mod", path
    runs = [cli("simulate", "mutt", f"{rival}@longest", *options) for rival in content.wizards]
    assert 0.3 < mean(yaml.safe_load(each.out)["win_rate"] for each in runs) < 0.7


def test_tune_says_when_no_health_will_do(cli, mod):
    path = mod(
        """
        wizards:
          doom:
            health: 2
            traits: [{name: Doom, when: {event: duel_start}, effects: {damage: 999}}]
        """
    )
    ran = cli("tune", "doom", "--matches", 20, "--mod", path)
    assert (ran.status, ran.out) == (2, "")
    assert "doom is too strong at any health: with 1 it wins 100.0%" in ran.err

import json
import re
import shlex
import sys
from collections import Counter
from dataclasses import replace
from html import unescape
from html.parser import HTMLParser

import pytest

from wizard_duel import Duel, Move, WizardDuelError, load_content, tournament
from wizard_duel.matches.ablation import Ablation
from wizard_duel.matches.batches import RecordingOptions, in_batches, play_batch
from wizard_duel.matches.league import League
from wizard_duel.matches.usage import UsageCounts
from wizard_duel.reports import ReportOrigin
from wizard_duel.reports.tournament import tournament_page

ODD_NAMES = {"tag": "<b>Bold</b> & co", "cash": r"$5 or $\x{", "red": "[red]:smile:[/x]", "far": "魔女 Жаба"}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.chart_texts, self.texts = Counter(), [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.links += [value for name, value in attributes if name.endswith(("src", "href"))]

    def handle_data(self, text):
        (self.chart_texts if self.lasttag == "text" else self.texts).append(text)


def test_the_ranking_follows_strength_and_match_ups_agree(cli, mod):
    path = mod("wizards: {giant: {health: 900}, plain: {health: 90}, gnat: {health: 1}}")
    ran = cli("tournament", "gnat,Giant", "plain", "--matches", 5, "--seed", 1, "--json", "--mod", path)
    figures = json.loads(ran.out)
    assert (figures["seed"], figures["matches"]) == (1, 15)
    assert [(name, each["win_rate"]) for name, each in figures["wizards"].items()] == [
        ("giant", 1),
        ("plain", 0.5),
        ("gnat", 0),
    ]
    assert figures["wizards"]["plain"]["against"] == {"giant": 0, "gnat": 1}
    assert 0.4 < figures["wizards"]["giant"]["interval"][0] < 0.7


@pytest.mark.slow
def test_the_call_and_the_command_agree_whatever_the_order_jobs_or_report(cli, content, tmp_path):
    standings = tournament(content, ["pip", "rook", "jinx"], matches=70, ai="novice", seed=2)
    options = (
        "--ai",
        "novice",
        "--matches",
        70,
        "--seed",
        2,
        "--jobs",
        2,
        "--report",
        tmp_path / "page.html",
    )
    wizards = json.loads(cli("tournament", "jinx", "rook", "pip", "--json", *options).out)["wizards"]
    assert [(name, each["win_rate"], tuple(each["interval"])) for name, each in wizards.items()] == [
        (name, each.win_rate, each.interval) for name, each in standings.items()
    ]


def test_one_wizard_can_enter_with_several_players(content):
    assert list(tournament(content, ["pip@novice", "pip@master"], matches=10, seed=1)) == [
        "pip@master",
        "pip@novice",
    ]


@pytest.mark.slow
def test_a_narrow_terminal_gets_every_match_up_in_blocks(cli, content, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    table = cli("tournament", "--matches", 1, "--seed", 1).out.partition("percent:")[2]
    rows = re.findall(r"^ *\d+ [a-z]\S* (.*)$", table, re.MULTILINE)
    assert max(map(len, table.splitlines())) <= 40
    assert sum(len(row.split()) for row in rows) == len(content.wizards) ** 2


@pytest.mark.filterwarnings("error")
def test_names_stay_text_in_the_tables_and_the_self_contained_report(cli, mod, tmp_path):
    wizards = {key: {"name": name, "health": 60} for key, name in ODD_NAMES.items()}
    path = mod(json.dumps({"wizards": wizards}, ensure_ascii=False))
    ran = cli("tournament", *ODD_NAMES, "--matches", 2, "--mod", path, "--report", tmp_path / "page.html")
    page = Page((tmp_path / "page.html").read_text(encoding="utf-8"))
    for name in ODD_NAMES.values():
        assert name in ran.out
        assert name in page.texts
        assert name in page.chart_texts
    assert (page.tags["b"], page.tags["script"], page.tags["section"]) == (0, 0, 7)
    assert all(link.startswith("#") for link in page.links)
    assert tmp_path.name not in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_a_run_cut_short_still_makes_a_report(content):
    league = League(content, [], None, seed=1)
    league.add(play_batch(next(in_batches(league.pairings, 2))))
    assert len(league.ranking()) == 2
    assert "2 wizards" in tournament_page(league, {}, ReportOrigin("1", [], "wizard-duel tournament"))


@pytest.mark.slow
def test_the_command_on_the_page_makes_the_same_page(cli, mod, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = mod("wizards: {pip: {health: 30}}")
    cli(
        "tournament", "pip,rook", "--ai", "novice", "--matches", 4, "--mod", path.name, "--report", "a b.html"
    )
    page = (tmp_path / "a b.html").read_text(encoding="utf-8")
    (tmp_path / "a b.html").unlink()
    cli(*shlex.split(unescape(re.search("<code>wizard-duel (.*)</code>", page)[1])))
    assert (tmp_path / "a b.html").read_text(encoding="utf-8") == page
    assert re.search(r"Wizard Duel \d+\.\d+.*the mod <bdi>mod.yaml", page, re.DOTALL)


def test_a_trait_is_worth_the_wins_that_are_lost_without_it(mod):
    path = mod(
        """
        wizards:
          ant: {health: 200}
          yak: {health: 200}
          mole:
            health: 60
            traits:
              - {name: Giant, effects: {damage: 900}}
              - {name: Idle, when: {starts_with: XX}, effects: {heal: 1}}
        """
    )
    league = League(load_content([path]), ["mole", "ant", "yak"], "longest", seed=1)
    ablation = Ablation(league, 6)
    for batch in in_batches(league.pairings, 6, RecordingOptions(usage=True)):
        league.add(play_batch(batch))
    for batch in in_batches(ablation.pairings, ablation.matches):
        ablation.add(play_batch(batch))
    assert {key: worth.gain for key, worth in ablation.worths().items()} == {
        ("mole", "Giant"): 1,
        ("mole", "Idle"): 0,
    }
    assert league.usage.fired == {("mole", "Giant"): 12}
    assert league.usage.actions["mole", "cast"] == league.usage.actions["mole", "moved"] == 12


def test_a_letter_types_contribution_is_what_it_adds_to_the_word(content):
    setup = replace(content.setup("pip", "pip"), letter_types=content.letter_types)
    duel, usage = Duel.start(setup, 1), UsageCounts()
    duel.stack_bank("a1", zip("BREAD", ["POISON", "POISON", "STORM", "FROST", "NEUTRAL"], strict=True))
    usage.note(duel, Move("cast", "bread"))
    effects = {name: kind.effects for name, kind in content.letter_types.items()}
    assert usage.words == {"a": {"BREAD": 1}}
    assert usage.tiles_cast == {"POISON": 2, "STORM": 1, "FROST": 1, "NEUTRAL": 1}
    assert +usage.added == {
        ("POISON", "poison"): 2 * effects["POISON"].poison,
        ("STORM", "damage"): effects["STORM"].storm,
        ("FROST", "frozen"): 1,
    }


@pytest.mark.parametrize(
    ("args", "told"),
    [
        ("pip", "2 to 64 wizards, not 1"),
        ("pip PIP", "pip is named twice"),
        ("pip nobody", "no wizard called 'nobody'"),
        ("--ai human", "wizard-duel play"),
        ("--ai adpet", "did you mean adept"),
        ("--report missing/page.html", "page.html: can't be written"),
        ("--report .", "can't be written"),
    ],
)
def test_bad_input_is_refused_before_the_run(cli, tmp_path, monkeypatch, args, told):
    monkeypatch.chdir(tmp_path)
    ran = cli("tournament", "--matches", 10**6, *args.split())
    assert (ran.status, ran.out) == (2, "")
    assert told in ran.err


def test_a_roster_too_large_for_a_tournament_is_refused(content):
    crowd = replace(content, wizards={f"w{number}": content.wizards["pip"] for number in range(65)})
    with pytest.raises(WizardDuelError, match="not 65"):
        tournament(crowd, matches=2)


def test_a_missing_extra_is_named_before_the_run(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    ran = cli("tournament", "--matches", 10**6, "--report", tmp_path / "page.html")
    assert ran.status == 2
    assert "needs matplotlib" in ran.err
    assert "[report]" in ran.err
    assert not (tmp_path / "page.html").exists()

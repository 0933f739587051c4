import json
import re
import shlex
from collections import Counter
from dataclasses import replace
from html import escape, unescape

import pytest

from wizard_duel.campaign.simulation.tally import RunTally
from wizard_duel.cli import main
from wizard_duel.reports import ReportOrigin
from wizard_duel.reports.tower import tower_page

ODD_NAME = r"<b>$\x{ & co"
ORIGIN = ReportOrigin("1", [ODD_NAME], "wizard-duel")


@pytest.mark.slow
def test_the_page_has_the_runs_figures_and_its_command_makes_it_again(content, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    options = "--simulate 1 --ai novice --difficulty hard --hero pip --seed 3 --json --report page.html"
    assert main(["campaign", *options.split()]) == 0
    figures, page = json.loads(capsys.readouterr().out), (tmp_path / "page.html").read_text(encoding="utf-8")
    assert figures["foes"]
    assert all(content.fighters[key].name in unescape(page) for key in figures["foes"])
    assert all(content.campaign.relics[key].name in unescape(page) for key in figures["relics"])
    (tmp_path / "page.html").unlink()
    main(shlex.split(unescape(re.search("<code>wizard-duel (.*)</code>", page)[1])))
    assert (tmp_path / "page.html").read_text(encoding="utf-8") == page


def test_names_stay_text(content):
    key, spec = next(iter(content.campaign.relics.items()))
    campaign = replace(content.campaign, relics={key: replace(spec, name=ODD_NAME)})
    tally = RunTally(runs=2, wins=1, lost_on_floor=Counter([4]))
    tally.relics[key].update(offered=2, taken=1, won=1)
    page = tower_page(replace(content, campaign=campaign), tally, ODD_NAME, ORIGIN)
    assert "<b>" not in page
    assert page.count(escape(ODD_NAME)) == 4


def test_a_run_in_which_nothing_happened_still_makes_a_page(content):
    page = tower_page(content, RunTally(runs=1, lost_on_floor=Counter([1])), "", ORIGIN)
    assert page.count("<svg") == 1


def test_a_page_that_cannot_be_written_is_refused_before_the_runs(tmp_path, capsys):
    assert main(["campaign", "--simulate", "100000", "--report", str(tmp_path / "no" / "page.html")]) == 2
    assert "can't be written" in capsys.readouterr().err

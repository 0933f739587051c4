"""All that the commands for matches print or write goes through gettext."""

from unittest.mock import Mock

import pytest
from bs4 import BeautifulSoup

from tests.pseudo_language import escaped, pseudo
from wizard_duel import load_content, simulate
from wizard_duel.cli import main
from wizard_duel.messages import use_translations

pytestmark = pytest.mark.usefixtures("pseudo_language")


@pytest.fixture(scope="module")
def names():
    content = load_content()
    fighters = content.fighters
    traits = {trait.name for each in fighters.values() for trait in each.traits}
    statuses = {each.name for each in (*content.statuses.values(), *content.curses.values())}
    relics = {each.name for each in content.campaign.relics.values()}
    return {*fighters, *(each.name for each in fighters.values()), *traits, *statuses, *relics, "adept"}


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("simulate pip@adept rook@adept", pseudo("Pip")),
        ("tournament pip rook --ai adept", "pip"),
        ("tune pip", "pip"),
    ],
)
def test_the_terminal(command, name, names, capsys):
    main([*command.split(), "--matches", "2", "--seed", "1", "--jobs", "1"])
    printed = capsys.readouterr().out
    assert name.lower() in printed.lower()
    assert escaped(printed, {*names, "health:"}) == []


def test_the_placeholders_in_help_are_translated(capsys):
    with pytest.raises(SystemExit):
        main(["--language", "es", "simulate", "--help"])
    printed = capsys.readouterr().out
    assert "--mod ARCHIVO" in printed
    assert not {"FILE", "NAME", "CODE", "SIDE", "DIR"} & set(printed.split())


@pytest.mark.slow
@pytest.mark.parametrize("command", ["tournament pip rook --ai adept --matches 2", "campaign --simulate 1"])
def test_the_report(command, names, tmp_path, content):
    builds = {build.capitalize() for relic in content.campaign.relics.values() for build in relic.builds}
    path = tmp_path / "page.html"
    main([*command.split(), "--seed", "1", "--report", str(path)])
    page = BeautifulSoup(path.read_text("utf-8"), "html.parser")
    # The campaign command writes the line under its heading, and is tested with the campaign.
    for each in page.select("style, code" + ", header p" * command.startswith("campaign")):
        each.decompose()
    texts = [*page.stripped_strings, *(each["title"] for each in page.select("[title]"))]
    assert len(texts) > 50
    assert [text for text in texts if escaped(text, {*names, *builds})] == []


def test_nothing_is_worded_while_duels_are_played():
    content, translations = load_content(), Mock()
    setups = [content.setup("pip", enemy) for enemy in ("rook", next(iter(content.bosses)))]
    use_translations(translations)
    assert [simulate(setup, matches=2, seed=1).matches for setup in setups] == [2, 2]
    assert translations.mock_calls == []

"""What the content's commands print is all made of messages, and of the user's own text."""

import pytest

from tests.pseudo_language import escaped
from wizard_duel.messages import tr

pytestmark = pytest.mark.usefixtures("pseudo_language")

# Every name is in capitals, or a key of the YAML, so that any other English is the game's.
KEYS = [
    "mod.yaml",
    "wizards",
    "pip",
    "health",
    "sprite",
    "words",
    "add",
    "mod",
    "requires",
    "traits",
    "effects",
]
MODS = [
    "wizards: {pip: {health: 0}}",
    "wizards: {pip: {health: [1]}}",
    "wizards: {pip: {HEALTH: 1}}",
    "wizards: {pip: {sprite: ZZ.PNG}}",
    "wizards: {pip: {traits: [{name: ZZ, effects: {}}]}}",
    "wizards: {pip: {",
    "wizards:\n\tpip: 1",
    "words: {add: [ZZ, ZZ ZZ]}",
    "words: {add: ZZ.TXT}",
    "mod: {requires: [ZZ]}",
]


@pytest.mark.parametrize("text", MODS)
def test_check_reports_in_messages(run, write, text):
    mod = write(text)
    _, out, err = run("check", mod)
    assert f"{mod}:" in err
    assert escaped(out + err, [str(mod), str(mod.parent), *KEYS]) == []


def test_a_list_is_reported_in_messages(run, write):
    status, _, err = run("new", "ZZ", "--list", write("WORDS:\nFROG\nOX\nCAFÉ\nFROG\n", "list.txt"))
    assert (status, escaped(err, ["wizard-duel play zz pip", "wizard-duel practice zz"])) == (0, [])


def test_a_question_about_a_list_is_a_message(run, write):
    file = write("CAT,CHAT\nDOG,CHIEN\nCOW,VACHE\n", "list.csv")
    _, _, err = run("new", "ZZ", "--list", file)
    assert tr("Which column holds the words?") in err
    assert escaped(err, [str(file), "column", "all"]) == []

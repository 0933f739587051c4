"""The terminal's duel, in the pseudo-language."""

import io

from tests.pseudo_language import content_texts, escaped
from wizard_duel.cli.terminal.session import play_duel
from wizard_duel.referee.referee import Referee


def test_no_text_in_the_terminal_escapes_translation(content, pseudo_language, monkeypatch, capsys):
    referee = Referee.start(content.setup("cinder@human", "wolf,vesper@novice"), 7)
    word = referee.copy_of_duel().words()[0]
    lines = ["help", "hint", "zz", "12", "chant", "use foo", "swap 7", f"try {word}", f"chant {word}", "pass"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
    play_duel(referee)
    names = content_texts(referee.setup)
    allowed = {*names, *map(str.lower, names), "chant", *referee.setup.seats}
    assert escaped(capsys.readouterr().out, allowed) == []

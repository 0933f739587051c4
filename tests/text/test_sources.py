"""Damage and rules are told by their true names."""

from dataclasses import replace

from tests.engine.table import CONTENT, PASS, cast, table, trait, wizard
from wizard_duel import Duel
from wizard_duel.cli.terminal import table_text
from wizard_duel.engine import events as ev
from wizard_duel.engine.belongings import Belongings
from wizard_duel.referee.referee import Referee
from wizard_duel.seat.seat import Seat
from wizard_duel.text.narration import Narrator
from wizard_duel.ui.duel.board.log import DuelLog


def told(duel, events):
    return Narrator(duel.setup).lines(events)


def test_rot_is_named_in_the_log_and_on_the_table():
    duel = table()
    duel.actor.bank.curses = {duel.actor.bank.tiles[0].id: "rot"}
    events, log = duel.play(PASS), DuelLog(duel.setup, ["a1"])
    assert "Ann takes 2 from Rot (98 left)." in told(duel, events)
    for event in events:
        log.note(event)
    assert log.recent_news("a1")[-1] == "Lost 2 to Rot"


def test_only_the_rules_that_dealt_it_are_named():
    costs = (
        trait(name="Toil", self_damage=1),
        trait(name="Trouble", self_damage=2),
        trait(name="Flair", power=1),
    )
    answers = [
        trait({"event": "enemy_word"}, name=name, **does)
        for name, does in (("Thorns", {"damage": 5}), ("Curl", {"shield": 1}))
    ]
    duel = table(a=wizard(*costs, name="Ann"), b=wizard(*answers, name="Bob"))
    lines = told(duel, cast(duel, "BREAD"))
    assert "Ann takes 3 from Toil and Trouble (97 left)." in lines
    assert "Ann takes 5 from Thorns (92 left)." in lines


def test_an_old_replay_that_names_no_rule_blames_none():
    duel = table()
    assert told(duel, [ev.Damaged("a1", "a1", "recoil", 2, 0, 98, 0)]) == ["Ann takes 2 (98 left)."]


def test_the_terminal_spells_out_the_biographers_rules_and_tells_the_new_ones():
    hero = replace(CONTENT.entrant("pip", "human"), pack=Belongings(history=("MIMIC", "MOMMY", "MUM")))
    duel = Duel.start(CONTENT.setup([hero], "biographer"), 1)
    details = "\n".join(table_text.details(duel.setup, Seat(Referee(duel)).table))
    assert "that start with M" in details
    assert "of exactly 5 letters" in details
    assert "favourite" not in details
    _, *rules = told(duel, [ev.PhaseChanged("b1", 2)])
    assert rules[0].startswith("  Your Pet Letter. Your words with M deal")
    assert not any("Usual" in rule for rule in rules)


def test_the_terminal_shows_sealed_letters_and_counters():
    duel = Duel.start(CONTENT.setup("pip@human", "censor,cloud"), 1)
    seat = Seat(Referee(duel))
    seen = "\n".join(table_text.look(duel.setup, seat.table, seat.turn))
    assert "Can't spell with E." in seen
    assert "charge: 0" in seen

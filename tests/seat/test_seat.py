"""The model of a seat, with no display."""

from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter, ValidationError

from tests.engine.strategies import random_setup
from tests.engine.table import chant, pass_until, table, wizard
from tests.pseudo_language import content_texts, escaped
from wizard_duel.engine import events as ev
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.guards import Guard
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.specs import HUMAN
from wizard_duel.engine.threats import Threat
from wizard_duel.referee.referee import Referee
from wizard_duel.seat import commands as cmd
from wizard_duel.seat.seat import Seat
from wizard_duel.seat.summary import best_words
from wizard_duel.seat.view import CommandResult, SeatView
from wizard_duel.text.narration import Narrator

COMMAND_JSON, RESULT_JSON, VIEW_JSON = map(TypeAdapter, (cmd.SeatCommand, CommandResult, SeatView))


def sit(duel, *seats):
    return Seat(Referee(duel), seats or None)


def type_in(seat, word):
    return [seat.do(cmd.TypeLetter(letter)).refusal for letter in word][-1]


def letters(duel, ids):
    tiles = [tile for each in duel.wizards.values() for tile in each.bank.tiles]
    return "".join(sorted(tile.letter for tile in tiles if tile.id in ids))


def random_command(rng, duel):
    tile = rng.choice([tile.id for tile in duel.actor.bank.tiles] + [-1])
    word = cmd.SpellWord(rng.choice(duel.words() or ["ZZZ"]), "chant")
    return rng.choice(
        [
            *[word] * 4,
            *map(cmd.PlayLine, ("cast", "cast", "chant", "swap")),
            cmd.TypeLetter(rng.choice("AEST?é")),
            cmd.PlaceTile(tile, rng.choice([None, -3, 1, 99])),
            cmd.ReturnTiles((tile,)),
            cmd.ExchangeTile(tile),
            cmd.AimAt(rng.choice(["", "a1", "b1", "b2", "c9"])),
            cmd.ToggleSparks(),
            cmd.SwapLetters(rng.choice("EQ")),
            cmd.UseItem(rng.choice([item.id for item in duel.items()] + ["none"])),
        ]
    )


def people_only(setup):
    a, b = (
        [each if each.wizard.is_monster else replace(each, player=HUMAN, ai=None) for each in side]
        for side in (setup.a, setup.b)
    )
    return replace(setup, a=tuple(a), b=tuple(b))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_any_commands_round_trip_and_previews_come_true(seed):
    rng = Random(seed)
    duel = Duel.start(people_only(random_setup(rng)), seed)
    seat = sit(duel)
    for _ in range(40):
        if duel.over:
            break
        command, view = random_command(rng, duel), replace(seat.view, advice=None)
        assert VIEW_JSON.validate_json(VIEW_JSON.dump_json(view)) == view
        assert COMMAND_JSON.validate_json(COMMAND_JSON.dump_json(command)) == command
        result = seat.do(command)
        assert RESULT_JSON.validate_json(RESULT_JSON.dump_json(result)) == result
        if result.refusal:
            assert result.refusal.reason and (seat.table, seat.turn) == (view.table, view.turn)
        if command == cmd.PlayLine("cast"):
            assert bool(result.events) == bool(view.turn.cast)
            hits = [each for each in result.events if isinstance(each, ev.Damaged) and each.cause == "word"]
            assert not hits or hits[0].amount + hits[0].overkill == view.turn.cast.most


def test_the_view_is_the_same_whatever_the_seed_and_the_tiles_to_come(content):
    sent, dealt = set(), set()
    for seed in (987654321, 123456789, 55555555):
        duel = Duel.start(content.setup("cinder@human,pip@human", "vesper@human,jinx@human"), 1)
        duel.state.seed = seed
        seat = sit(duel)
        seat.do(cmd.AskHint())
        seat.do(cmd.SpellWord(duel.words()[0]))
        sent.add(VIEW_JSON.dump_json(seat.view).decode())
        events = seat.do(cmd.PlayLine("cast")).events
        dealt.add(tuple(each.tiles for each in events if isinstance(each, ev.Dealt)))
    assert (len(sent), len(dealt)) == (1, 3)
    assert "seed" not in sent.pop()


def test_a_seat_moves_only_on_its_own_turn():
    duel = table("BREAD", "SOLID")
    referee = Referee(duel)
    ann, bob = Seat(referee, ["a1"]), Seat(referee, ["b1"])
    for command in (cmd.SwapLetters(""), cmd.TypeLetter("B"), cmd.AskHint()):
        assert bob.do(command).refusal.reason == "not_your_turn"
    assert (bob.turn, ann.turn.line.word) == (None, "")
    assert ann.do(cmd.SwapLetters("")).events
    assert ann.do(cmd.SwapLetters("")).refusal.reason == "not_your_turn"
    assert (ann.turn, bob.turn.seat) == (None, "b1")


def test_a_seat_cannot_move_for_a_computer(content):
    seat = sit(Duel.start(content.setup("pip@novice", "rook@human"), 1), "a1", "b1")
    assert seat.do(cmd.SwapLetters("")).refusal.reason == "not_your_turn"


@pytest.mark.parametrize("text", ['{"kind": "win"}', '{"kind": "place", "tile": "B"}', "[]", "{"])
def test_json_that_is_no_command_is_rejected(text):
    with pytest.raises(ValidationError):
        COMMAND_JSON.validate_json(text)


def test_refusals_are_facts():
    seat = sit(table("BREAD"))
    refusal = type_in(seat, "BRDB")
    assert (refusal.reason, refusal.facts, seat.line.word) == ("no_tile", {"letter": "B"}, "BRD")
    assert seat.turn.refusal.reason == seat.do(cmd.PlayLine("cast")).refusal.reason == "unknown_word"
    assert (seat.turn.prompt.topic, seat.turn.cast) == ("refusal", None)


def test_a_placed_wild_finds_a_word_and_a_typed_one_keeps_its_letter():
    duel = table("F ?:WILD T")
    seat, ids = sit(duel), [tile.id for tile in duel.actor.bank.tiles]
    for tile in ids:
        seat.do(cmd.PlaceTile(tile))
    assert seat.turn.cast
    first = seat.line.word
    seat.do(cmd.ExchangeTile(ids[1]))
    assert seat.turn.cast and seat.line.word != first
    seat.do(cmd.ReturnTiles(tuple(ids)))
    type_in(seat, "FXT")
    assert (seat.line.word, seat.turn.cast) == ("FXT", None)


def test_a_counter_is_highlighted_and_sparks_can_be_held():
    duel = table("THUNDER", "HUT SO")
    chant(duel, "THUNDER")
    duel.actor.sparks = 2
    seat = sit(duel)
    assert (seat.turn.prompt.topic, letters(duel, seat.turn.cast_highlights.counters)) == ("chant", "HTU")
    type_in(seat, "HUT")
    assert (len(seat.turn.cast_highlights.sparked), seat.turn.cast_highlights.weakened.needed) == (1, 0)
    assert seat.turn.chant_highlights.weakened is None
    seat.do(cmd.ToggleSparks())
    assert (seat.turn.cast_highlights.sparked, seat.turn.cast_highlights.weakened.needed) == ((), 1)


@pytest.mark.parametrize(("enemies", "shatters"), [(1, True), (2, False)])
def test_a_knockout_spends_sparks_only_if_it_is_the_last(enemies, shatters):
    duel = table("THUNDER", "HUT SO", a=[wizard(health=1), wizard(name="Cy")][:enemies])
    chant(duel, "THUNDER")
    duel.actor.sparks = 1
    seat = sit(duel)
    seat.do(cmd.AimAt("a1"))
    type_in(seat, "HUT")
    assert "a knockout" in seat.turn.cast.effects
    assert ("a shatter with 1 spark" in seat.turn.cast.effects) == shatters
    seat.do(cmd.ToggleSparks())
    assert ("a shatter with 1 spark" in seat.turn.cast.effects) != shatters


@pytest.mark.parametrize(
    ("bank", "curse", "word", "place"),
    [("?COFIN", "inked", "COFFIN", 2), ("ESENT", "inked", "SEEN", 2), ("?BREAD", "toll", "BREAD", 0)],
)
def test_a_whole_word_puts_a_cursed_tile_in_its_place(bank, curse, word, place):
    duel = table(bank)
    cursed = duel.actor.bank.tiles[0].id
    duel.actor.bank.curses = {cursed: curse}
    seat = sit(duel)
    seat.do(cmd.SpellWord(word))
    assert (seat.line.word, seat.line.tiles[place]) == (word, cursed)


@pytest.mark.parametrize(("health", "burns"), [(100, True), (1, False)])
def test_a_winning_cast_does_not_warn_of_burning(health, burns):
    duel = table("BREAD Z", b=wizard(health=health))
    duel.actor.bank.burning = frozenset({duel.actor.bank.tiles[-1].id})
    seat = sit(duel)
    type_in(seat, "BREAD")
    assert ("you burn for 8" in seat.turn.cast.effects) == burns
    assert "you burn for 8" in seat.turn.chant.effects


def test_a_preview_names_the_guards_left():
    lengths = {"Middle": 5, "Short": 3, "Long": 7}
    guards = tuple(Guard(name, Condition(min_length=n)) for name, n in lengths.items())
    seat = sit(table("BREAD", "XYZ", b=wizard(guards=guards)))
    type_in(seat, "BREAD")
    assert "leaves Short and Long standing" in seat.turn.cast.effects
    assert "leaves Long standing" in seat.turn.chant.effects


def test_a_free_action_keeps_the_word():
    seat = sit(table("BREAD", a=wizard(Trait("Guard", Effects(shield=9), Condition(event="use"), uses=1))))
    type_in(seat, "BRE")
    assert seat.turn.items[0].effects == ("+9 shield",)
    seat.do(cmd.UseItem("guard"))
    assert (seat.line.word, seat.turn.items, seat.table.wizards["a1"].statuses) == ("BRE", (), {"shield": 9})


def test_no_text_escapes_translation(content, pseudo_language):
    duel = Duel.start(content.setup("cinder@human", "vesper@human"), 2)
    seat, texts = sit(duel), []
    while duel.turn < 8:
        texts.append(seat.turn.prompt.text)
        seat.do(cmd.SpellWord(max(duel.words(), key=len)))
        turn = seat.turn
        for preview in (turn.cast, turn.chant):
            texts += [
                preview.headline,
                preview.summary,
                preview.steps_title,
                *preview.verdict,
                *preview.effects,
            ]
        seat.do(cmd.PlayLine("chant" if duel.turn % 3 == 0 else "cast"))
        if advice := seat.adviser.advice(None):
            texts.append(advice.text)
    texts += Narrator(duel.setup).lines(duel.events)
    allowed = content_texts(duel.setup)
    assert escaped("\n".join(set(texts)), allowed) == []


def test_a_meaning_can_be_asked_for_out_of_turn_and_travels_as_json():
    seat = sit(table(), "b1")
    assert seat.do(cmd.AskMeaning("geese")).refusal is None
    assert (seat.view.meaning.word, seat.view.meaning.lines[0]) == ("GEESE", "A form of GOOSE.")
    assert VIEW_JSON.validate_json(VIEW_JSON.dump_json(seat.view)) == seat.view
    seat.do(cmd.AskMeaning())
    assert seat.view.meaning is None


@pytest.mark.parametrize("allies", [0, 1])
def test_a_chant_at_a_monster_leads_with_its_likely_damage(allies):
    monster = wizard(
        pattern=(Threat(("HOWL",), 3),), teeth=5, guards=(Guard("Lid", Condition(holds=("Q",))),) * 2
    )
    duel = table("FLAMES", "FOXYZ", a=[wizard()] * (1 + allies), b=monster)
    seat = sit(duel, "a1")
    type_in(seat, "FLAMES")
    preview = seat.view.turn.chant
    chant(duel, "FLAMES")
    if allies:
        pass_until(duel, "a1")
    ((_, landed),) = best_words(duel, "a")
    assert preview.headline == f"{'likely ' * allies}{landed} damage"
    extremes = f"Other moves could make it {preview.least} to {preview.most} damage"
    assert preview.verdict == ("Merlin (b1) will bite out 1 letter", *[extremes] * allies)

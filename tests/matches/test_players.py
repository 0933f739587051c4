import re
import shlex

import pytest

from tests.duels import play_out
from wizard_duel import BotError, Duel, WizardDuelError, simulate
from wizard_duel.referee.computer_players import ComputerPlayers


def test_presets_play_a_duel_to_its_end(content):
    duel = Duel.start(content.setup("pip,rook@novice", "aldric@longest"), 1)
    play_out(duel)
    assert duel.over


def test_nobody_moves_for_a_person(content):
    duel = Duel.start(content.setup("pip@human", "rook"), 1)
    with pytest.raises(WizardDuelError, match="a person plays seat a1"):
        ComputerPlayers(duel.setup).choose(duel)


def test_a_bot_can_neither_change_the_duel_nor_see_its_tiles_to_come(content, bot):
    name = bot(
        """
        move = Move("swap", tiles=tuple(tile.id for tile in duel.actor.bank.tiles))
        duel.play(move)
        Bot.foreseen = duel.wizards["a1"].bank.letters
        duel.wizards["b1"].health = 1
        duel.wizards["b1"].bank.tiles.clear()
        return move
        """
    )
    duel = Duel.start(content.setup(f"pip@{name}", "rook"), 1)
    rival_bank = duel.wizards["b1"].bank.letters
    ComputerPlayers(duel.setup).play(duel)
    from my_bot import Bot

    assert duel.turn == 2
    assert duel.wizards["b1"].health == content.wizards["rook"].health
    assert duel.wizards["b1"].bank.letters == rival_bank
    assert duel.wizards["a1"].bank.letters != Bot.foreseen


def test_a_bot_that_searches_in_pickled_copies_repeats_from_its_seed(content, bot):
    name = bot(
        """
        import pickle
        trial = pickle.loads(pickle.dumps(duel)).copy()
        trial.play(duel.moves()[0])
        return duel.moves()[sum(trial.wizards["a1"].bank.letters.encode()) % len(duel.moves())]
        """
    )
    duels = [Duel.start(content.setup(f"pip@{name}", "rook"), 1) for _ in range(2)]
    for duel in duels:
        play_out(duel)
    assert duels[0].events == duels[1].events


def test_each_duel_gets_a_new_bot(content, bot):
    name = bot(
        """
        self.moves = getattr(self, "moves", 0) + 1
        assert self.moves == duel.round
        return rng.choice(duel.moves())
        """
    )
    assert simulate(content.setup(f"pip@{name}", "rook"), matches=3, seed=1).matches == 3


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return 1 / 0", r"raised ZeroDivisionError: division by zero \(at .*my_bot.py:4\)"),
        ("raise SystemExit(0)", "raised SystemExit"),
        ("duel.preview(Move('cast', 'QQQ'))", r"raised TilesError.*my_bot.py:4"),
        ("return 'CAT'", "returned 'CAT', which is not a Move"),
        ("pass", "returned None, which is not a Move"),
        ("return Move('cast', 'ZZZZ')", "illegal .* don't spell ZZZZ"),
        ("return Move('dance', duel.words()[0])", "illegal .*'dance'"),
        ("return Move('cast', duel.words()[0], 'a1')", "not a living enemy"),
        ("return Move('swap', tiles=(999,))", "Tile 999 is not in the bank"),
        ("return Move('cast', 7)", "a word is text"),
        ("return Move('swap', tiles=7)", "tiles are a tuple of ids"),
        ("return Move('swap', tiles=duel.actor.bank.tiles)", "tiles are a tuple of ids"),
        ("return Move('swap', tiles=(tile.id for tile in duel.actor.bank.tiles))", "tiles are a tuple"),
        ("return Move('swap', duel.actor.bank.letters)", "a swap takes the ids of tiles"),
        ("return Move('cast', duel.words()[0], duel.enemies[0])", r"illegal .{,120}: a target is a seat"),
    ],
)
def test_a_bots_mistake_names_its_cause_and_seed_and_changes_nothing(content, bot, body, told):
    duel = Duel.start(content.setup(f"pip@{bot(body)}", "rook"), 42)
    before = list(duel.events)
    with pytest.raises(BotError, match=told) as caught:
        ComputerPlayers(duel.setup).play(duel)
    assert "--seed 42" in str(caught.value)
    assert list(duel.events) == before


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        ("my_bot:Missing", "my_bot has no class Missing"),
        ("code:Bot", r"code has no class Bot \(in .*code.py\)"),
        ("my_bot:Move", "no method choose"),
        ("my_bot.py:Bot", "write my_bot:Bot"),
        ("bots/my_bot:Bot", "is not a bot's name"),
        (":", "is not a bot's name"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(content, bot, name, told):
    bot("pass")
    with pytest.raises(BotError, match=told):
        ComputerPlayers(content.setup(f"pip@{name}", "rook"))


def test_a_syntax_error_in_a_bot_gives_its_line(content, bot):
    with pytest.raises(BotError, match=r"SyntaxError.*my_bot.py, line 4"):
        ComputerPlayers(content.setup(f"pip@{bot('return (')}", "rook"))


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_command_in_the_error_repeats_a_failure_deep_in_a_run(cli, bot, jobs):
    name = bot(
        """
        if duel.turn == 2 and rng.random() < 0.1:
            raise ValueError(duel.actor.bank.letters)
        return rng.choice(duel.moves("basic") or duel.moves())
        """
    )
    failed = cli("simulate", f"pip@{name}", "rook", "--matches", 200, "--seed", 5, "--jobs", jobs)
    command = re.search(r"wizard-duel (simulate .*)", failed.err)[1]
    assert (failed.status, failed.out) == (2, "")
    assert "--seed 5 " not in command
    assert cli(*shlex.split(command)) == failed


def test_what_a_bot_prints_stays_out_of_the_results(cli, bot):
    name = bot("print('thinking'); return duel.moves()[0]")
    ran = cli("simulate", f"pip@{name}", "rook", "--json")
    assert ran.out.startswith("{")
    assert "thinking" in ran.err


def test_the_example_bot_beats_a_novice(content):
    setup = content.setup("pip@wizard_duel.bots.greedy:Greedy", "pip@novice")
    assert simulate(setup, matches=20, seed=1).interval[0] > 0.5


def test_a_bot_named_without_its_class_is_told_the_form(content):
    with pytest.raises(WizardDuelError, match="a bot is named as my_bot:Class"):
        content.setup("pip@my_bot", "rook")

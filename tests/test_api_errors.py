"""Each public call names the cause of a bad argument."""

import pytest

from wizard_duel import Duel, WizardDuelError, env, load_content, simulate, tournament

CONTENT = load_content()
SETUP = CONTENT.setup("pip", "rook")
DUEL = Duel.start(SETUP, 1)


def started():
    game = env(SETUP)
    game.reset(seed=1)
    return game


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: load_content([5]), "a mod is the path of a file, not 5"),
        (lambda: CONTENT.bot("wizzard"), "no AI called"),
        (lambda: CONTENT.bot(5), "is text, not 5"),
        (lambda: CONTENT.bot("novice").choose(None, None), "Duel, not None"),
        (lambda: CONTENT.setup(None, "pip"), "a side is text.*not None"),
        (lambda: CONTENT.setup(["pip"], "pip"), r"a side is text.*not \['pip'\]"),
        (lambda: CONTENT.setup([], "pip"), "a side is text"),
        (lambda: Duel.start("pip", 1), "a setup is.*not 'pip'"),
        (lambda: Duel.start(SETUP, "7"), "a seed is a whole number, not '7'"),
        (lambda: DUEL.copy(1.5), "a seed is a whole number, not 1.5"),
        (lambda: DUEL.threat("b9"), "seats a1 and b1, and no 'b9'"),
        (lambda: DUEL.threat(DUEL.actor), "seats a1 and b1"),
        (lambda: DUEL.words("rare"), "basic, everyday, common, accepted, not 'rare'"),
        (lambda: DUEL.moves([]), "a vocabulary is"),
        (lambda: DUEL.preview("BREAD"), "a move is a Move.*not 'BREAD'"),
        (lambda: DUEL.preview_use("tonic"), "a move is a Move"),
        (lambda: DUEL.play(None), "a move is a Move"),
        (lambda: DUEL.exposure(5), "a word is text, not 5"),
        (lambda: DUEL.exposure("two words"), "only the letters A to Z"),
        (lambda: simulate("pip", matches=1), "a setup is"),
        (lambda: simulate(SETUP, matches=1, seed="x"), "a seed is"),
        (lambda: simulate(SETUP, matches=1, executor=4), "an executor is.*not 4"),
        (lambda: simulate(SETUP, matches=1, on_match=5), "on_match is a function"),
        (lambda: tournament(SETUP, matches=1), "content is"),
        (lambda: tournament(CONTENT, 5, matches=1), "ids are a list"),
        (lambda: tournament(CONTENT, [1, 2], matches=1), "is text, not 1"),
        (lambda: tournament(CONTENT, matches=1, ai=5), "ai is the id"),
        (lambda: env("pip"), "a setup is"),
        (lambda: env(SETUP, vocabulary="rare"), "a vocabulary is"),
        (lambda: env(SETUP).reset(seed="x"), "a seed is"),
        (lambda: env(SETUP).reset(options=5), "options are a dict"),
        (lambda: env(SETUP).observe("a1"), "until reset"),
        (lambda: env(SETUP).last(), "until reset"),
        (lambda: started().observe("b9"), "one of a1, b1, not 'b9'"),
        (lambda: started().action_space("b9"), "one of a1, b1, not 'b9'"),
        (lambda: started().observation_space("b9"), "one of a1, b1, not 'b9'"),
    ],
)
def test_a_bad_argument_raises_an_error_that_names_it(call, cause):
    with pytest.raises(WizardDuelError, match=cause):
        call()

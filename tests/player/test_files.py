"""Settings and the player's own words."""

from pathlib import Path

import pytest

from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import ENGLISH
from wizard_duel.player.own_words import OWN_WORDS, OwnWords
from wizard_duel.player.profile import Profile
from wizard_duel.player.settings import SETTINGS, Settings

SAMPLES = Path(__file__).parents[1] / "samples"


def test_the_samples_of_format_1_open_whole():
    assert SETTINGS.read(SAMPLES / "settings-1.json") == Settings(30, 0, True, "instant", True, True)
    assert OWN_WORDS.read(SAMPLES / "own-words-1.json").words == ("FROODY", "ZORBLAX")


def test_own_words_are_accepted_but_never_chosen_until_removed(content):
    setup = content.setup("pip", "rook")
    OwnWords(Profile.default()).add("ZORBLAX")
    lexicon = OwnWords(Profile.default()).allowed_in(setup).data.words.lexicon
    assert lexicon.accepts("ZORBLAX") and not lexicon.is_common("ZORBLAX")
    OwnWords(Profile.default()).remove("ZORBLAX")
    assert not OwnWords(Profile.default()).allowed_in(setup).data.words.lexicon.accepts("ZORBLAX")


@pytest.mark.parametrize(
    ("word", "cause"), [(min(ENGLISH.refused), "can't be added"), ("CAT", "A mod bans CAT")]
)
def test_slurs_and_banned_words_cannot_be_added(word, cause):
    with pytest.raises(WizardDuelError, match=cause):
        OwnWords(Profile.default()).add(word, banned=("CAT",))
    assert OwnWords(Profile.default()).read().data.words == ()

import pytest

from wizard_duel.player.profile import Profile


@pytest.fixture
def profile():
    return Profile.default()

"""Two players in one process."""

from dataclasses import replace
from datetime import date

import pytest

from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.daily import DailyAttempt
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.paths import UserFolder
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.own_words import OwnWords
from wizard_duel.player.profile import Profile
from wizard_duel.player.replays import kept_replays
from wizard_duel.player.settings import settings_store


def stored_by(profile):
    grimoire = Grimoire(profile)
    return [
        OwnWords(profile).read().data.words,
        settings_store(profile).read().data.large_text,
        SaveSlot(grimoire).load().run,
        grimoire.read().data.dailies,
        kept_replays(profile),
    ]


@pytest.mark.slow
def test_each_profile_keeps_its_own_files_and_none_uses_the_default_folder(content, tmp_path):
    ann, bob = (Profile(tmp_path / name, UserFolder(tmp_path / "shared")) for name in ("ann", "bob"))
    OwnWords(ann).add("ZORBLAX")
    settings_store(ann).change(lambda old: replace(old, large_text=True))
    SaveSlot(Grimoire(ann)).save(Run.start(content, "pip", seed=1))
    daily = DailyAttempt(Grimoire(ann), date(2027, 1, 1))
    referee = daily.referee()
    while not daily.duel.over:
        if referee.awaits_person:
            referee.submit(choose_move(daily.duel, content.ai["master"]))
        referee.poll(None)

    assert all(stored_by(ann))
    assert not any(stored_by(bob))
    assert [path.name for path in tmp_path.iterdir()] == ["ann"]


def test_the_default_profile_is_the_user_folder_itself(home):
    profile = Profile.default()
    assert (profile.folder, profile.shared.mods) == (home, home / "mods")

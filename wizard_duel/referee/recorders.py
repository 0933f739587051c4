"""What is kept of any finished duel."""

from wizard_duel.engine.duel import Duel
from wizard_duel.messages import tr
from wizard_duel.player.announcements import Announcements
from wizard_duel.player.profile import Profile
from wizard_duel.player.replays import keep_replay
from wizard_duel.referee.referee import Recorder
from wizard_duel.storage import StorageError


def replay_keeper(profile: Profile, backdrop: str = "") -> Recorder:
    """Stores the duel among the player's replays, to be shown before the same `backdrop`."""

    def keep(duel: Duel) -> Announcements:
        try:
            keep_replay(profile, duel, backdrop)
        except StorageError as error:
            return Announcements([], [tr("This duel's replay was not kept: {reason}", reason=error)])
        return Announcements([], [])

    return keep

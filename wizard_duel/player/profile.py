"""Where one player's files are. The entry point makes a profile, and hands it to all that stores anything."""

from dataclasses import dataclass
from pathlib import Path

from wizard_duel.paths import UserFolder


@dataclass(frozen=True)
class Profile:
    folder: Path
    """Holds the player's grimoire, settings, own words, runs, daily duels and replays."""
    shared: UserFolder

    @classmethod
    def default(cls) -> "Profile":
        """The first player, whose files are in the user folder itself."""
        shared = UserFolder.default()
        return cls(shared.root, shared)

    @property
    def player_file(self) -> Path:
        return self.folder / "player.json"

    @property
    def grimoire_file(self) -> Path:
        return self.folder / "grimoire.json"

    @property
    def run_file(self) -> Path:
        return self.folder / "run.json"

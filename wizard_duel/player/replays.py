"""Stored duels. A replay holds its setup and its events, so it needs no mod, word list or rule to play."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.specs import Setup
from wizard_duel.messages import tr
from wizard_duel.player.profile import Profile
from wizard_duel.player.replay_check import first_inconsistency
from wizard_duel.storage import Format, locked, remove, unchanged
from wizard_duel.storage.duel_migrations import replay_from_format_1

MAX_KEPT_REPLAYS = 50


@dataclass(frozen=True)
class Replay:
    setup: Setup
    events: tuple[Event, ...]
    seed: int
    played: datetime | None
    """None for a simulated match, whose file depends on nothing but its seed."""
    backdrop: str = ""
    """Empty if the duel had none, as in the terminal."""


def _fault_in(replay: Replay) -> str | None:
    # Outside these years, some systems can't turn a date into local time.
    if replay.played and not 1971 <= replay.played.year < 3000:
        return tr("it is dated {date}", date=replay.played.date())
    return first_inconsistency(replay.setup, replay.events)


REPLAY = Format("replay", 3, Replay, [replay_from_format_1, unchanged], checksum_since=3, fault_in=_fault_in)


def read_replay(path: Path, mods: Path | None = None) -> Replay:
    """Readers can trust the result: events that don't fit their setup raise `DamagedFileError`."""
    return REPLAY.with_mods_in(mods).read(path)


def write_replay(
    path: Path, duel: Duel, mods: Path | None = None, *, dated: bool = True, backdrop: str = ""
) -> None:
    played = datetime.now(UTC).replace(microsecond=0) if dated else None
    REPLAY.with_mods_in(mods).write(
        path, Replay(duel.setup, tuple(duel.events), duel.state.seed, played, backdrop)
    )


def keep_replay(profile: Profile, duel: Duel, backdrop: str = "") -> Path:
    """Stores a duel in the player's folder, where the latest 50 stay."""
    with locked(_folder(profile)):
        kept = kept_replays(profile)
        # Files are numbered, not dated, so that a clock set back can't make the newest look oldest.
        path = _folder(profile) / f"duel-{_number(kept[0]) + 1 if kept else 1:06}.json"
        write_replay(path, duel, profile.shared.mods, backdrop=backdrop)
    for old in kept[MAX_KEPT_REPLAYS - 1 :]:
        with suppress(OSError):
            remove(old)
    return path


def kept_replays(profile: Profile) -> list[Path]:
    """Newest first. A file that the user has renamed or added is not one of them, and is never deleted."""
    return sorted(_folder(profile).glob(f"duel-{'[0-9]' * 6}.json"), key=_number, reverse=True)


def _folder(profile: Profile) -> Path:
    return profile.folder / "replays"


def _number(path: Path) -> int:
    return int(path.stem.removeprefix("duel-"))

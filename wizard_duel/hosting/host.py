"""Starts a host, with the duels that it had when it last stopped."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from wizard_duel.content.schema.content import Content
from wizard_duel.errors import WizardDuelError
from wizard_duel.hosting.addresses import DEFAULT_PORT, EVERY_ADDRESS, HostSite, page_addresses
from wizard_duel.hosting.directory import RoomDirectory
from wizard_duel.hosting.languages import GuestLanguages
from wizard_duel.hosting.limits import HostLimits
from wizard_duel.hosting.records import HOST_SEAT, Occupant, RoomFolder
from wizard_duel.hosting.room import Room
from wizard_duel.hosting.server import DuelServer, listen
from wizard_duel.messages import tr
from wizard_duel.player.players import player_of
from wizard_duel.player.profile import Profile
from wizard_duel.storage import writing


class HostOptions(NamedTuple):
    content: Content
    profile: Profile
    """If this player keeps to family words, so do the guests."""
    languages: GuestLanguages
    report: Callable[[str], object]
    """Is told of errors with files, on any thread."""
    limits: HostLimits = HostLimits()


class WindowRoom(NamedTuple):
    room: Room
    addresses: list[str]
    """The addresses of its page, best first."""


@contextmanager
def serving_rooms(options: HostOptions, site: HostSite, port: int) -> Iterator[DuelServer]:
    """Guests make their own rooms. They are stored by port, so port 0 first tries ports that have some."""
    root = options.profile.shared.root / "served"
    used = sorted({path.parent.name for path in root.glob("*/room-*.json")}) if port == 0 else []
    with (
        listen(site.listening_on, [*map(int, filter(str.isdecimal, used)), port]) as listener,
        _directory_in(root / str(listener.getsockname()[1]), options) as directory,
        closing(DuelServer(listener, site, directory, options.languages, can_create=True)) as server,
    ):
        yield server


@contextmanager
def hosting_for_window(options: HostOptions, host: Occupant) -> Iterator[WindowRoom]:
    """For the window. Afterwards the room is kept only if a duel is unfinished."""
    site = HostSite(os.environ.get("WIZARD_DUEL_LISTEN") or EVERY_ADDRESS)
    with _directory_in(options.profile.folder / "hosted", options) as directory:
        room = next(iter(directory.rooms), None) or directory.create(size=1, even=True)
        # A browser keeps its token for one address and port.
        with listen(site.listening_on, [room.record.port or DEFAULT_PORT, 0]) as listener:
            port = listener.getsockname()[1]
            room.seat_host(host, port)
            room.connect(HOST_SEAT, lambda: None)
            with closing(DuelServer(listener, site, directory, options.languages, can_create=False)):
                yield WindowRoom(room, page_addresses(site.listening_on, port))
        if room.record.phase != "playing":
            directory.remove(room)


@contextmanager
def _directory_in(path: Path, options: HostOptions) -> Iterator[RoomDirectory]:
    """Only its owner can enter the folder, and no other host can use it meanwhile."""
    with ExitStack() as stack:
        with writing(path):
            path.mkdir(0o700, parents=True, exist_ok=True)
            try:
                stack.enter_context(FileLock(path / "host.lock", timeout=0, mode=0o600))
            except Timeout:
                message = tr("Another copy of the game is already hosting these duels.")
                raise WizardDuelError(message) from None
        folder = RoomFolder(path, options.profile.shared.mods, options.report)
        family_words = player_of(options.profile).family_words
        yield stack.enter_context(
            closing(RoomDirectory(options.content, folder, options.limits, family_words))
        )

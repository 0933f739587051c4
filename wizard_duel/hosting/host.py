"""Starts a host, with the duels that it had when it last stopped."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from wizard_duel.content.schema.content import Content
from wizard_duel.errors import WizardDuelError
from wizard_duel.hosting.addresses import DEFAULT_PORT, HostSite
from wizard_duel.hosting.directory import RoomDirectory
from wizard_duel.hosting.limits import HostLimits
from wizard_duel.hosting.records import RoomFolder
from wizard_duel.hosting.server import DuelServer, listen
from wizard_duel.messages import tr
from wizard_duel.paths import UserFolder
from wizard_duel.storage import StorageError

_LIMITS = HostLimits()


@contextmanager
def serving(
    content: Content,
    user_folder: UserFolder,
    site: HostSite,
    port: int = DEFAULT_PORT,
    *,
    report: Callable[[str], object],
    limits: HostLimits = _LIMITS,
) -> Iterator[DuelServer]:
    """For many duels. Each port has its own, and port 0 tries first those that have some waiting."""
    root = user_folder.root / "hosting"
    used = sorted({path.parent.name for path in root.glob("*/room-*.json")}) if port == 0 else []
    with listen(site.listening_on, [*map(int, filter(str.isdecimal, used)), port]) as listener:
        folder = RoomFolder(root / str(listener.getsockname()[1]), user_folder.mods, report)
        with held(folder.path), closing(RoomDirectory(content, folder, limits)) as directory:
            server = DuelServer(listener, site, directory, can_create=True)
            try:
                yield server
            finally:
                server.stop()


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """Makes a folder that only its owner can enter, and keeps any other host out of it."""
    with ExitStack() as stack:
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / "host.lock", timeout=0, mode=0o600))
        except Timeout:
            raise WizardDuelError(tr("Another copy of the game is already hosting these duels.")) from None
        except OSError as error:
            raise StorageError(tr("can't be written: {reason}", reason=error.strerror), folder) from None
        yield

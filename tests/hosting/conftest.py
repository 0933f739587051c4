from contextlib import ExitStack

import pytest

from tests.hosting.guests import Guest
from wizard_duel.hosting.addresses import LOOPBACK, HostSite, checked_public_url
from wizard_duel.hosting.host import serving
from wizard_duel.hosting.limits import HostLimits
from wizard_duel.paths import UserFolder


class LoopbackHost:
    """A host on a free port of the loopback address."""

    def __init__(self, content, folder):
        self.content, self.folder = content, folder
        self.reports, self.stack, self.server = [], ExitStack(), None

    def start(self, url="", **limits):
        """Stops first, if it is running."""
        self.stack.close()
        site = HostSite(LOOPBACK, checked_public_url(url) if url else None)
        self.server = self.stack.enter_context(
            serving(
                self.content, self.folder, site, 0, report=self.reports.append, limits=HostLimits(**limits)
            )
        )
        return self

    @property
    def port(self):
        return (self.server or self.start().server).port

    def guest(self, *args, **options):
        guest = Guest(self.port, *args, **options)
        self.stack.callback(guest.socket.close_socket)
        return guest

    def pair(self):
        """Two guests in a new duel. The first is to move."""
        ana, ben = self.guest(), self.guest()
        ben.join(ana.create()["code"])
        return ana.settle(), ben


@pytest.fixture
def host(content, home):
    host = LoopbackHost(content, UserFolder(home))
    with host.stack:
        yield host


@pytest.fixture
def lexicon(content):
    return content.words.lexicon

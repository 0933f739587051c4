from contextlib import ExitStack

import pytest

from tests.hosting.guests import Guest
from wizard_duel.hosting.addresses import LOOPBACK, HostSite, checked_public_url
from wizard_duel.hosting.host import HostOptions, serving_rooms
from wizard_duel.hosting.languages import GuestLanguages
from wizard_duel.hosting.limits import HostLimits
from wizard_duel.paths import UserFolder
from wizard_duel.player.profile import Profile


class LoopbackHost:
    """A host on a free port of the loopback address."""

    def __init__(self, content, folder):
        self.content, self.folder, self.languages = content, folder, GuestLanguages()
        self.reports, self.stack, self.server = [], ExitStack(), None

    def start(self, url="", **limits):
        """Stops first, if it is running."""
        self.stack.close()
        site = HostSite(LOOPBACK, checked_public_url(url) if url else None)
        profile = Profile(self.folder.root, self.folder)
        options = HostOptions(
            self.content, profile, self.languages, self.reports.append, HostLimits(**limits)
        )
        self.server = self.stack.enter_context(serving_rooms(options, site, 0))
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

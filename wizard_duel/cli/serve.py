"""The command that hosts duels for browsers, with no display."""

import argparse
import gc
import signal
import sys
import time
from contextlib import suppress

from wizard_duel.cli.console import eprint
from wizard_duel.cli.options import (
    Commands,
    add_command,
    content_for,
    mods_folder_for,
    named_mods,
    port_number,
)
from wizard_duel.messages import tr, tr_plural

# By default, while a computer player thinks, the server waits 5 ms for the GIL several times in each answer.
_THREAD_SWITCH_SECONDS = 0.001
# A full collection of garbage pauses every duel. By default a busy host has one every few seconds.
_COLLECTIONS_TO_A_FULL_ONE = 200


def add_commands(commands: Commands) -> None:
    serve = add_command(commands, "serve", tr("host duels for browsers, with no display"), _serve)
    serve.add_argument(
        "--host",
        metavar=tr("ADDRESS"),
        help=tr("listen here, such as 0.0.0.0 for the whole network; by default, on this computer only"),
    )
    serve.add_argument(
        "--port", type=port_number, metavar="N", help=tr("8642 by default; 0 takes any free port")
    )
    serve.add_argument("--url", metavar="URL", help=tr("behind a proxy, the address that guests open"))


def _serve(args: argparse.Namespace) -> None:
    from wizard_duel.hosting import addresses
    from wizard_duel.hosting.host import HostOptions, serving_rooms
    from wizard_duel.hosting.languages import GuestLanguages

    public_url = addresses.checked_public_url(args.url) if args.url else None
    site = addresses.HostSite(args.host or addresses.LOOPBACK, public_url)
    port = addresses.DEFAULT_PORT if args.port is None else args.port
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    languages = GuestLanguages(named_mods(args), mods_folder_for(args))
    options = HostOptions(content_for(args), args.profile, languages, eprint)
    # Loading the word list, or collecting garbage among its words, would pause every duel.
    options.content.words.lexicon.accepted_from("")
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _COLLECTIONS_TO_A_FULL_ONE)
    with suppress(KeyboardInterrupt), serving_rooms(options, site, port) as server:
        for address in addresses.page_addresses(site.listening_on, server.port):
            print(tr("Hosting duels at {address}", address=address))
        if public_url:
            print(tr("Guests open {address}", address=public_url.geturl()))
        elif not args.host:
            print(tr("Only this computer can connect. To let your network in, add --host 0.0.0.0"))
        if resumed := len(server.directory.rooms):
            print(tr_plural("Resumed {count} duel.", "Resumed {count} duels.", resumed))
        print(tr("Press Ctrl+C to stop."), flush=True)
        while True:
            time.sleep(3600)

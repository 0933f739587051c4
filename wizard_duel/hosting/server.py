"""Listens for guests, on a thread of its own.

The event loop answers guests in turn, and never waits for one of them or for a computer's move. An answer
takes a few milliseconds, with its write to the disk. Handing each to a worker thread would double its cost.
"""

import asyncio
import logging
import socket
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Any, cast

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from wizard_duel.errors import WizardDuelError
from wizard_duel.hosting.addresses import HostSite
from wizard_duel.hosting.directory import RoomDirectory
from wizard_duel.hosting.languages import GuestLanguages
from wizard_duel.hosting.limits import TokenBucket
from wizard_duel.hosting.public_files import PublicFiles
from wizard_duel.hosting.responses import header, response_to
from wizard_duel.hosting.session import GuestSession
from wizard_duel.messages import tr

_EXPIRY_SECONDS = 60
_PING_SECONDS = 5
_BACKLOG = 512
_BATCH = 16
"""How many of a guest's requests are answered before it must read the answers."""


def listen(address: str, ports: Sequence[int]) -> socket.socket:
    """Takes the first of `ports` that is free. Port 0 is any."""
    family, reason = socket.AF_INET6 if ":" in address else socket.AF_INET, ""
    for port in ports:
        try:
            return socket.create_server((address, port), family=family, backlog=_BACKLOG)
        except (OSError, TypeError) as error:  # A name that can't be encoded is a TypeError.
            reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
    raise WizardDuelError(
        tr("can't listen on {address}, port {port}: {reason}", address=address, port=ports[-1], reason=reason)
    )


class DuelServer:
    """It serves from when it is made until `close`."""

    def __init__(
        self,
        listener: socket.socket,
        site: HostSite,
        directory: RoomDirectory,
        languages: GuestLanguages,
        *,
        can_create: bool,
    ) -> None:
        """`can_create` lets guests make rooms of their own."""
        self.port: int = listener.getsockname()[1]
        self.directory = directory
        self._site = site
        self._languages = languages
        self._can_create = can_create
        self._limits = directory.limits
        self._files = PublicFiles(directory.content.wizards.values())
        self._listener = listener
        self._stopping = Future[None]()
        self._connections: set[ServerConnection] = set()
        self._thread = Thread(target=lambda: asyncio.run(self._serve()), name="host", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Returns once nothing listens."""
        if not self._stopping.done():
            self._stopping.set_result(None)
        self._thread.join()

    async def _serve(self) -> None:
        limits, stopping = self._limits, asyncio.wrap_future(self._stopping)
        counted = partial(_CountedConnection, self._connections, limits.connections)
        async with serve(
            self._serve_guest,
            sock=self._listener,
            backlog=_BACKLOG,
            process_request=self._respond,
            create_connection=cast("type[ServerConnection]", counted),
            server_header=None,
            compression=None,
            max_size=limits.message_bytes,
            open_timeout=limits.greeting_seconds + limits.send_seconds,
            ping_interval=_PING_SECONDS,
            ping_timeout=2 * _PING_SECONDS,
            close_timeout=limits.send_seconds,
            logger=logging.getLogger(__name__),
        ) as server:
            while not (await asyncio.wait([stopping], timeout=_EXPIRY_SECONDS))[0]:
                await asyncio.to_thread(self.directory.expire)
            server.close(close_connections=False)
            # A closing handshake would wait for every phone that is asleep.
            while self._connections or server.is_serving():
                for connection in self._connections:
                    connection.transport.abort()
                await asyncio.sleep(0)

    async def _respond(self, _: ServerConnection, request: Request) -> Response | None:
        return await asyncio.to_thread(response_to, request, self._site, self._files)

    async def _serve_guest(self, connection: ServerConnection) -> None:
        assert connection.request is not None
        news, requests = asyncio.Event(), list[str | bytes]()
        session = GuestSession(
            self.directory,
            self._files,
            self._languages,
            partial(asyncio.get_running_loop().call_soon_threadsafe, news.set),
            address=self._guest_address(connection, connection.request),
            page_address=self._site.page_address(header(connection.request, "Host")),
            can_create=self._can_create,
        )
        reading = asyncio.create_task(self._read(connection, requests, news))
        try:
            # What arrived just before a connection dropped is still handled.
            while requests or not reading.done():
                await news.wait()
                batch, requests[:] = requests[:_BATCH], requests[_BATCH:]
                if not requests:
                    news.clear()
                await self._send(connection, session.respond(batch))
                await asyncio.sleep(0)  # Other guests go before this one's next batch.
        finally:
            reading.cancel()
            session.close()

    async def _read(self, connection: ServerConnection, into: list[str | bytes], news: asyncio.Event) -> None:
        bucket = TokenBucket(self._limits.messages)
        try:
            message = await asyncio.wait_for(connection.recv(), self._limits.greeting_seconds)
            while bucket.take():
                into.append(message)
                news.set()
                message = await connection.recv()
            into.clear()
            await connection.close(CloseCode.POLICY_VIOLATION, "too many messages")
        except TimeoutError:
            await connection.close(CloseCode.POLICY_VIOLATION, "no greeting")
        except ConnectionClosed:
            pass
        finally:
            asyncio.get_running_loop().call_soon(news.set)

    async def _send(self, connection: ServerConnection, messages: list[bytes]) -> None:
        try:
            async with asyncio.timeout(self._limits.send_seconds):
                with suppress(ConnectionClosed):
                    for message in messages:
                        await connection.send(message, text=True)
        except TimeoutError:
            connection.transport.abort()

    def _guest_address(self, connection: ServerConnection, request: Request) -> str:
        """A proxy adds the guest's address last. A forged one is still subject to the host's total limits."""
        forwarded = header(request, "X-Forwarded-For") if self._site.public_url else ""
        return forwarded.rpartition(",")[2].strip()[:64] or str(connection.remote_address[0])


class _CountedConnection(ServerConnection):
    """Is dropped as it opens if there are too many, before anything is read from it."""

    def __init__(self, everyone: set[ServerConnection], limit: int, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._everyone, self._limit = everyone, limit

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if len(self._everyone) >= self._limit:
            self.transport.abort()
        else:
            self._everyone.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._everyone.discard(self)
        super().connection_lost(exc)

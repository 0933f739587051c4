"""All of a host's rooms: making them, finding them by code or token, and expiring them."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from secrets import choice, compare_digest, token_urlsafe
from threading import RLock
from time import time

from wizard_duel.content.schema.content import Content
from wizard_duel.hosting.errors import GuestError
from wizard_duel.hosting.limits import HostLimits, TokenBucket
from wizard_duel.hosting.records import CODE_LENGTH, CODE_LETTERS, RoomFolder, RoomRecord
from wizard_duel.hosting.room import Room
from wizard_duel.messages import tr

# Threads share one processor, so more would only slow the answers to people.
_AI_THREADS = 2


class RoomDirectory:
    """Any thread may call it. It starts with the rooms that `folder` holds."""

    def __init__(
        self, content: Content, folder: RoomFolder, limits: HostLimits, family_words: bool = False
    ) -> None:
        self.content = content
        self.limits = limits
        self._folder = folder
        self._family_words = family_words
        self._lock = RLock()
        self._ai_threads = ThreadPoolExecutor(_AI_THREADS, "ai")
        self._rooms = {each.code: Room(each, content, folder, self._ai_threads) for each in folder.read()}
        self._wrong_codes = TokenBucket(limits.wrong_codes)
        self._wrong_codes_of = defaultdict[str, TokenBucket](
            lambda: TokenBucket(limits.wrong_codes_by_address)
        )
        self._new_rooms_of = defaultdict[str, TokenBucket](lambda: TokenBucket(limits.new_rooms_by_address))
        self.expire()
        for room in self.rooms:
            room.resume()

    @property
    def rooms(self) -> list[Room]:
        with self._lock:
            return list(self._rooms.values())

    def create(self, size: int, even: bool, address: str = "") -> Room:
        with self._lock:
            if len(self._rooms) >= self.limits.rooms or not self._new_rooms_of[address].take():
                raise GuestError("busy", tr("This host has too many duels. Try again later."))
            while (code := "".join(choice(CODE_LETTERS) for _ in range(CODE_LENGTH))) in self._rooms:
                pass
            record = RoomRecord(code, token_urlsafe(16), size, even, {}, time(), self._family_words)
            room = self._rooms[code] = Room(record, self.content, self._folder, self._ai_threads)
            return room

    def by_token(self, token: str) -> tuple[Room, str]:
        """The room and the seat."""
        room = self._rooms.get(token.partition(".")[0])
        if room and (seat := room.seat_of(token)):
            return room, seat
        raise GuestError("unknown_token", tr("Your duel is no longer here."))

    def by_code(self, typed: str, address: str, connection_tries: TokenBucket) -> Room:
        """`typed` is a short code, or the code and key of a link. Only tries at a short code are limited."""
        code, _, key = typed.partition(".")
        code = "".join(filter(str.isalnum, code)).upper()
        with self._lock:
            room = self._rooms.get(code)
            if not key:
                self._count_try(room is not None, address, connection_tries)
        if room and (not key or compare_digest(key.encode(), room.record.key.encode())):
            return room
        raise GuestError("wrong_code", tr("No duel has that code."))

    def remove(self, room: Room) -> None:
        with self._lock:
            self._rooms.pop(room.record.code, None)
        room.close(delete=True)

    def expire(self) -> None:
        """Removes the rooms that have been empty for too long."""
        for room in self.rooms:
            record, limits = room.record, self.limits
            kept_for = limits.idle_duel_seconds if record.phase == "playing" else limits.idle_room_seconds
            if not room.present and time() - record.last_seen > kept_for:
                self.remove(room)
        with self._lock:
            for buckets in (self._wrong_codes_of, self._new_rooms_of):
                for address in [address for address, each in buckets.items() if each.is_full]:
                    del buckets[address]

    def close(self) -> None:
        for room in self.rooms:
            room.close()
        self._ai_threads.shutdown(wait=False, cancel_futures=True)

    def _count_try(self, is_right: bool, address: str, connection_tries: TokenBucket) -> None:
        """Past a limit even the right code is refused, or else guessing could go on."""
        buckets = (connection_tries, self._wrong_codes_of[address], self._wrong_codes)
        if any(each.left < 1 for each in buckets):
            text = tr("Too many wrong codes. Wait ten seconds, or scan the QR code.")
            raise GuestError("too_many_tries", text)
        for each in () if is_right else buckets:
            each.take()

"""Many duels at once against `wizard-duel serve`, on the loopback address, with a move a second in each.

A move is two requests, and both are timed: the word, answered by its previews, and then playing it.
Run it on a quiet machine: the guests need a core of their own.
"""

import argparse
import asyncio
import gc
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from random import Random
from statistics import median, quantiles
from typing import Any

import psutil
from figures import Figure, report
from websockets.asyncio.client import ClientConnection, connect

from wizard_duel import load_content
from wizard_duel.lexicon import WILD

CONTENT = load_content()
LOST_AFTER_SECONDS = 10
MOVE_EVENTS = ("cast", "chanted", "swapped")


class Guest:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.last: dict[str, Any] = {}
        self.table: dict[str, Any] = {}
        self.moves_seen = 0

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(json.dumps({"kind": kind, **fields}))

    async def expect(self, kind: str) -> Any:
        async with asyncio.timeout(LOST_AFTER_SECONDS):
            while True:
                message = json.loads(await self.socket.recv())
                self.last[message["kind"]] = message
                if message["kind"] == "refused":
                    raise RuntimeError(message["text"])
                if message["kind"] == "view":
                    self.table = message["table"] or self.table
                    self.moves_seen += sum(event["kind"] in MOVE_EVENTS for event in message["events"])
                if message["kind"] == kind:
                    return message

    async def command(self, kind: str, **fields: object) -> float:
        """Returns the milliseconds until its answer."""
        view, start = self.last["view"], time.perf_counter()
        command = {"kind": kind, **fields}
        await self.send("command", stamp=view["stamp"], number=view["commands_done"] + 1, command=command)
        await self.expect("view")
        return 1000 * (time.perf_counter() - start)

    def word(self, rng: Random) -> str:
        bank = self.table["wizards"][self.table["actor"]]["bank"]
        usable = (each["tile"][1] for each in bank if not (each["frozen"] or each["sealed"] or each["curse"]))
        words = CONTENT.words.lexicon.words_from("".join(usable).replace(WILD, ""))
        return max(rng.sample(words, min(len(words), 10)), key=len, default="")


async def seat_pair(url: str, rng: Random) -> list[Guest]:
    guests = [Guest(await connect(url, proxy=None, max_queue=None)) for _ in "ab"]
    for guest in guests:
        choices = {"name": "Guest", "wizard": rng.choice(list(CONTENT.wizards))}
        await guest.send("hello")
        if guest is guests[0]:
            await guest.send("create", guest=choices)
        else:
            await guest.send("join", guest=choices, code=guests[0].last["seated"]["code"])
        await guest.expect("seated")
    for guest in guests:
        await guest.expect("view")
    return guests


async def play(guests: list[Guest], rng: Random, seconds: int, answers: list[float]) -> int:
    """Returns how many moves either guest did not see exactly once."""
    start = time.perf_counter() + rng.random()
    for second in range(seconds):
        await asyncio.sleep(start + second - time.perf_counter())
        if guests[0].last["view"]["result"]:
            await guests[0].send("rematch", after=guests[0].last["duel"]["number"])
            for guest in guests:
                await guest.expect("view")
        mover, other = guests if guests[0].last["view"]["turn"] else guests[::-1]
        action = "chant" if mover.last["view"]["turn"]["must_chant"] or rng.random() < 0.3 else "cast"
        if word := mover.word(rng):
            answers.append(await mover.command("spell", word=word, action=action))
        answers.append(await mover.command("play", action=action if word else "swap"))
        await other.expect("view")
    return max(abs(guest.moves_seen - seconds) for guest in guests)


async def measure(server: psutil.Process, url: str, duels: int, seconds: int) -> list[Figure]:
    pairs = [await seat_pair(url, Random(number)) for number in range(duels)]
    answers: list[float] = []
    gc.disable()  # A pause of this one process, which plays all the guests, would count against the host.
    start, used = time.perf_counter(), sum(server.cpu_times()[:2])
    plays = asyncio.gather(*(play(each, Random(at), seconds, answers) for at, each in enumerate(pairs)))
    memory = server.memory_info().rss
    while (await asyncio.wait([plays], timeout=0.5))[1]:
        memory = max(memory, server.memory_info().rss)
    moves, used = duels * seconds, sum(server.cpu_times()[:2]) - used
    return [
        Figure("moves a second", moves / (time.perf_counter() - start), unit=""),
        Figure("moves lost or played twice", sum(plays.result()), most=0, unit="", digits=0),
        Figure("answer, median", median(answers), unit="ms"),
        Figure("answer, 99th percentile", quantiles(answers, n=100)[-1], most=100, unit="ms"),
        Figure("the host's processor time for a move", 1000 * used / moves, unit="ms"),
        Figure("the host's memory", memory / 1e6, most=500, unit="MB", digits=0),
    ]


def figures(duels: int, seconds: int) -> Iterator[Figure]:
    command = [sys.executable, "-m", "wizard_duel", "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        settings = os.environ | {"WIZARD_DUEL_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings) as server:
            try:
                address = re.search(r"http://(\S+)", server.stdout.readline())[1]
                yield from asyncio.run(
                    measure(psutil.Process(server.pid), f"ws://{address}socket", duels, seconds)
                )
            finally:
                server.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=60)
    args = parser.parse_args()
    sys.exit(report(figures(args.duels, args.seconds)))

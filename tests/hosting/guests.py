"""A guest that speaks the protocol as the page does, over the loopback address."""

import json
from time import monotonic

from websockets.sync.client import connect

from wizard_duel.lexicon import WILD

PATIENCE = 20


class Guest:
    def __init__(self, port, token="", languages=("en",), path="/socket", **options):
        self.socket = connect(f"ws://127.0.0.1:{port}{path}", proxy=None, legacy=True, **options)
        self.last = {}
        """The latest message of each kind."""
        self.heard, self.events, self.table = [], [], None
        self.send("hello", token=token, languages=languages)
        self.expect("welcome")

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"kind": kind, **fields}))

    def expect(self, *kinds, where=lambda message: True):
        deadline = monotonic() + PATIENCE
        while True:
            self.heard.append(text := self.socket.recv(deadline - monotonic()))
            message = self.last[json.loads(text)["kind"]] = json.loads(text)
            if message["kind"] == "view":
                self.events += message["events"]
                self.table = message["table"] or self.table
            if message["kind"] in kinds and where(message):
                return message

    def settle(self):
        """Reads all that the host has to say so far. News follows the answers that it is sent with."""
        for _ in range(2):
            self.send("ping")
            self.expect("pong")
        return self

    def create(self, name="Ana", wizard="pip", level="adept", **fields):
        self.send("create", guest={"name": name, "wizard": wizard, "level": level}, **fields)
        return self._answer()

    def join(self, code, name="Ben", wizard="vesper", level="adept", **fields):
        self.send("join", guest={"name": name, "wizard": wizard, "level": level}, code=code, **fields)
        return self._answer()

    def command(self, kind, **fields):
        """Returns what it sent."""
        view = self.last["view"]
        request = {
            "stamp": view["stamp"],
            "number": view["commands_done"] + 1,
            "command": {"kind": kind, **fields},
        }
        self.send("command", **request)
        self.settle()
        return request

    def best_word(self, lexicon):
        bank = self.table["wizards"][self.seat]["bank"]
        usable = [each for each in bank if not (each["frozen"] or each["sealed"] or each["curse"])]
        letters = "".join(each["tile"][1] for each in usable).replace(WILD, "")
        return max(lexicon.words_from(letters), key=len, default="")

    def move(self, lexicon):
        action = "chant" if self.last["view"]["turn"]["must_chant"] else "cast"
        if word := self.best_word(lexicon):
            self.command("spell", word=word, action=action)
        return self.command("play", action=action if word else "swap")

    @property
    def seat(self):
        return self.last["seated"]["seat"]

    @property
    def token(self):
        return self.last["seated"]["token"]

    @property
    def is_to_move(self):
        return self.settle().last["view"]["turn"] is not None

    def _answer(self):
        answer = self.expect("seated", "refused")
        self.settle()
        return answer


def play_out(guests, lexicon):
    while not guests[0].settle().last["view"]["result"]:
        for guest in guests:
            if guest.is_to_move:
                guest.move(lexicon)
    for guest in guests:
        guest.settle()

"""A batch is the unit of work: some matches of one setup, small enough to send to another process."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.moves import Move
from wizard_duel.engine.specs import Setup, Side
from wizard_duel.matches.statistics import MatchTally
from wizard_duel.matches.usage import UsageCounts
from wizard_duel.referee.bots import Bots
from wizard_duel.referee.computer_players import ComputerPlayers

# The first pair plays the run's own seed, so any pair can be run again alone. The stride is long so that
# runs with neighbouring seeds share no matches.
_SEED_STRIDE = 1_000_000_007
_BATCHES_WANTED = 64
_MOST_PAIRS_A_BATCH = 25
# Mods can make duels very long, and a batch's log is held in memory.
_MOST_TURNS_A_BATCH = 4000


@dataclass(frozen=True)
class RecordingOptions:
    """What to keep of each match besides its result."""

    log: bool = False
    events: bool = False
    usage: bool = False
    match_results: bool = False
    replays: Path | None = None
    mods: Path | None = None
    """The mods folder, relative to which a replay names its pictures."""


class Pairing(NamedTuple):
    setup: Setup
    seed: int
    bots: Bots | None = None
    """Objects that play seats in place of the setup's players."""


class Match(NamedTuple):
    """One match's result. `Duel.start(setup, seed, first)` deals it again."""

    seed: int
    first: Side
    winner: Side | None
    turns: int


@dataclass(frozen=True)
class Batch:
    pairing: Pairing
    position: int
    """The pairing's place in its run."""
    matches: range
    """The matches' numbers within the pairing. The first is even, so that no pair is split."""
    recording: RecordingOptions

    @property
    def pairs(self) -> Iterator[range]:
        return (self.matches[start : start + 2] for start in range(0, len(self.matches), 2))


@dataclass
class BatchResult:
    """What comes back from a batch."""

    position: int
    tally: MatchTally = field(default_factory=MatchTally)
    log: list[str] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    usage: UsageCounts = field(default_factory=UsageCounts)
    match_results: list[Match] = field(default_factory=list)


def in_batches(
    pairings: Sequence[Pairing], matches: int, recording: RecordingOptions | None = None
) -> Iterator[Batch]:
    """`matches` of each pairing. Pairings take turns, so that a run cut short has sampled them alike."""
    setup = pairings[0].setup
    long_pair = 2 * len(setup.seats) * setup.rules.sudden_death_round
    even_share = matches * len(pairings) // (2 * _BATCHES_WANTED)
    size = 2 * max(min(even_share, _MOST_PAIRS_A_BATCH, _MOST_TURNS_A_BATCH // long_pair), 1)
    for start in range(0, matches, size):
        for position, pairing in enumerate(pairings):
            yield Batch(
                pairing, position, range(start, min(start + size, matches)), recording or RecordingOptions()
            )


def play_batch(batch: Batch) -> BatchResult:
    played = BatchResult(batch.position)
    for pair in batch.pairs:
        duels = [_play_match(batch, number, played) for number in pair]
        played.tally = played.tally.plus(MatchTally.of_sample(duels))
    return played


def _play_match(batch: Batch, number: int, played: BatchResult) -> Duel:
    (setup, seed, bots), recording = batch.pairing, batch.recording
    first: Side = "b" if number % 2 else "a"
    duel = Duel.start(setup, seed + number // 2 * _SEED_STRIDE, first)
    players = ComputerPlayers(setup, bots)
    items: list[str] = []
    while not duel.over:
        move = players.choose(duel)
        if move.action == "use":
            items.append(move.item)
        elif recording.log:
            played.log.append(_log_line(number, duel, move, items))
            items = []
        if recording.usage:
            played.usage.note(duel, move)
        duel.play(move)
    if recording.usage:
        played.usage.note_events(duel)
    if recording.match_results:
        played.match_results.append(Match(duel.state.seed, first, duel.winner, duel.turn - 1))
    if recording.events:
        played.events += duel.events
    if recording.replays:
        # Importing this takes longer than a short run takes to play.
        from wizard_duel.player.replays import write_replay

        write_replay(
            recording.replays / _replay_name(batch.pairing, number), duel, recording.mods, dated=False
        )
    return duel


def _log_line(number: int, duel: Duel, move: Move, items: list[str]) -> str:
    actor = duel.actor
    outcome = None if move.action == "swap" else duel.preview(move)
    line = {
        "match": number,
        "turn": duel.turn,
        "actor": actor.seat,
        "bank": actor.bank.letters,
        "types": [tile.type for tile in actor.bank.tiles],
        "health": {seat: wizard.health for seat, wizard in duel.wizards.items()},
        "sparks": {seat: wizard.sparks for seat, wizard in duel.wizards.items()},
        "action": move.action,
        "word": outcome.word if outcome else None,
        "target": outcome.target if outcome else None,
        "shatters": outcome.shatters if outcome else False,
        "sparks_spent": outcome.sparks if outcome else 0,
        "items": items,
    }
    return json.dumps(line) + "\n"


def _replay_name(pairing: Pairing, number: int) -> str:
    sides = ("_".join(entrant.id for entrant in side) for side in (pairing.setup.a, pairing.setup.b))
    a, b = (re.sub(r"\W", "_", side)[:24] for side in sides)
    return f"{a}-v-{b}-{pairing.seed}-{number:04}.json"

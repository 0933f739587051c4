"""The person at the terminal, as the referee sees them."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from wizard_duel.ai.advice import hint, review
from wizard_duel.ai.wording import describe_advice, describe_hint
from wizard_duel.cli.options import say
from wizard_duel.cli.terminal import move_parser
from wizard_duel.cli.terminal.table_text import TableText
from wizard_duel.content.mod_changes import in_duel
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.moves import IllegalMoveError, Move
from wizard_duel.engine.specs import Setup
from wizard_duel.phrases import sentence, unaccented
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.mod_notices import added_words_notice, duel_notice, seed_label
from wizard_duel.player.own_words import OwnWords
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Referee
from wizard_duel.text.found_words import describe_found_words
from wizard_duel.text.narration import Narrator

_HELP = """\
WORD or cast WORD   cast a word now; add an enemy's seat to aim it: cast BREAD b2
                    sparks are spent when that shatters a chant; to choose: cast BREAD with 0 sparks
chant WORD          chant it, to land next turn for more
try WORD            hear what it would do, as a cast and as a chant, piece by piece
use NAME            use a potion or an ability, and move again; try use NAME tells what it would do
swap LETTERS        swap those tiles for new ones; ? is the wild tile
pass                swap nothing
look                hear the table again
details             hear what the traits, relics, tile types, statuses and curses do
hint                a hint, and more each time
help                this list
quit                leave the duel
To play a word that is also a command, put cast before it: cast PASS."""


class OuterCommands(NamedTuple):
    """What a game around the duel, such as the Tower, adds to its commands."""

    obey: Callable[[list[str]], bool] = lambda _: False
    """Is given each line first, and returns whether that was a command of its own."""
    look: Callable[[], None] = lambda: None
    help: str = ""


class _QuitError(Exception):
    pass


def play_in_terminal(content: Content, setup: Setup, seed: int) -> None:
    setup, notices = OwnWords().allowed_in(setup)
    say(*notices)
    grimoire = Grimoire(content=lambda: content)
    changes = in_duel(setup)
    record = partial(grimoire.record_duel, mod_changes=changes)
    referee = Referee(Duel.start(setup, seed), at_end=[record, replay_keeper()])
    advice = " Type a word to cast it, or help for more." if referee.people else ""
    print(f"Seed {seed_label(seed, changes)}.{advice}")
    if referee.people and (notice := duel_notice(changes) or added_words_notice(content.words)):
        print(notice)
    if not play_duel(referee):
        print("You left the duel.")
    _print(map(sentence, referee.news))


def play_duel(referee: Referee, outer: OuterCommands | None = None) -> bool:
    """Plays until the duel ends, or returns False if the player leaves."""
    try:
        _Session(referee, outer or OuterCommands()).play()
    except (_QuitError, EOFError):
        return False
    return True


class _Session:
    def __init__(self, referee: Referee, outer: OuterCommands) -> None:
        self._referee = referee
        self._duel = referee.duel
        self._outer = outer
        self._narrator = Narrator(self._duel.setup)
        self._table = TableText(self._duel, self._narrator.names)
        self._hints = 0
        self._events_seen = 0

    def play(self) -> None:
        _print(self._table.details())
        if not any(wizard.turns for wizard in self._duel.wizards.values() if not wizard.spec.is_monster):
            self._tell(self._duel.events)
        self._referee.run(self, self._tell)
        _print(describe_found_words(self._duel))

    def choose(self, duel: Duel) -> Move:
        if len(duel.events) != self._events_seen:
            self._events_seen, self._hints = len(duel.events), 0
            _print(self._table.look())
        while True:
            # Moves that are piped in from a file may start with a byte-order mark.
            line = input(f"{self._narrator.names[duel.actor.seat]}> ").removeprefix("\ufeff")
            if move := self._read(unaccented(line).lower().split()):
                if move.word and (advice := review(duel, move)) and (advice.better or advice.best):
                    print(describe_advice(advice))
                return move

    def refused(self, reason: IllegalMoveError) -> None:
        print(sentence(str(reason)))

    def _tell(self, events: Iterable[Event]) -> None:
        _print(self._narrator.lines(events))
        say(*self._referee.take_notices())

    def _read(self, words: list[str]) -> Move | None:
        """The move that was typed, if it was one. Anything else is answered here."""
        duel = self._duel
        if self._outer.obey(words):
            return None
        match words:
            case [] | ["look"]:
                self._outer.look()
                _print(self._table.look())
            case ["help" | "?"]:
                _print(filter(None, [_HELP, self._outer.help]))
            case ["details"]:
                _print(self._table.details())
            case ["hint"]:
                self._hints += 1
                print(sentence(describe_hint(hint(duel, move_parser.default_target(duel)), self._hints)))
            case ["quit"]:
                raise _QuitError
            case ["pass"]:
                return Move("swap")
            case ["cast" | "chant" | "try" | "swap" as command]:
                print(f"Say what to {command}. To play the word {command.upper()}, type cast {command}.")
            case ["swap", *letters]:
                return move_parser.swap(duel, "".join(letters).upper())
            case ["use", *rest] if move_parser.names_an_item(rest):
                return move_parser.use(duel, rest)
            case ["try", "use", *rest] if move_parser.names_an_item(rest):
                print(self._table.tried_use(move_parser.use(duel, rest)))
            case ["try", *rest]:
                _print(self._table.tried(move_parser.spell(duel, "cast", rest)))
            case ["chant", *rest]:
                return move_parser.spell(duel, "chant", rest)
            case ["cast", *rest] | rest:
                return move_parser.spell(duel, "cast", rest)
        return None


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)

"""A whole duel in plain lines, with no colour or cursor movement, for screen readers and SSH."""

import re
from collections.abc import Callable, Iterable

from wizard_duel.ai.advice import best_word, better_word
from wizard_duel.cli.options import say
from wizard_duel.engine.chant import GONE
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.events import Event
from wizard_duel.engine.fighter import most_hurt
from wizard_duel.engine.moves import IllegalMoveError, Move, TilesError
from wizard_duel.engine.specs import Setup
from wizard_duel.engine.tiles import Tile
from wizard_duel.engine.wizard import Wizard
from wizard_duel.lexicon import MAX_LENGTH, WILD
from wizard_duel.phrases import sentence, unaccented
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.own_words import OwnWords
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Referee
from wizard_duel.text.descriptions import describe_letter_type, describe_traits
from wizard_duel.text.narration import Narrator
from wizard_duel.text.previews import (
    describe_damage,
    describe_exposure,
    describe_hint,
    describe_missed,
    describe_side_effects,
)

_HELP = """\
WORD or cast WORD   cast a word now; add an enemy's seat to aim it: cast BREAD b2
chant WORD          chant it, to land next turn for more
try WORD            hear what it would do, as a cast and as a chant
swap LETTERS        swap those tiles for new ones; ? is the wild tile
pass                swap nothing
look                hear the table again
details             hear what the traits and tile types do
hint                a hint, and more each time
help                this list
quit                leave the duel
To play a word that is also a command, put cast before it: cast PASS."""


class _QuitError(Exception):
    pass


def play_in_terminal(setup: Setup, seed: int) -> None:
    setup, notices = OwnWords().allowed_in(setup)
    say(*notices)
    referee = Referee(Duel.start(setup, seed), at_end=[Grimoire().record_duel, replay_keeper()])
    print(f"Seed {seed}.{' Type a word to cast it, or help for more.' if referee.people else ''}")
    if not play_duel(referee):
        print("You left the duel.")
    for line in referee.news:
        print(sentence(line))


def play_duel(referee: Referee, also_look: Callable[[], None] = lambda: None) -> bool:
    """Plays until the duel ends, or returns False if the player leaves. `also_look` adds to `look`."""
    try:
        _Table(referee, also_look).play()
    except (_QuitError, EOFError):
        return False
    return True


class _Table:
    def __init__(self, referee: Referee, also_look: Callable[[], None]) -> None:
        self._referee = referee
        self._duel = referee.duel
        self._also_look = also_look
        self._narrator = Narrator(self._duel.setup)
        self._hints = 0
        self._turn_seen = 0

    def play(self) -> None:
        self._details()
        if self._duel.turn == 1:
            self._tell(self._duel.events)
        self._referee.run(self, self._tell)

    def choose(self, duel: Duel) -> Move:
        if duel.turn != self._turn_seen:
            self._turn_seen, self._hints = duel.turn, 0
            self._look()
        while True:
            # Moves that are piped in from a file may start with a byte-order mark.
            typed = input(f"{self._narrator.names[duel.actor.seat]}> ").removeprefix("\ufeff")
            if move := self._read(unaccented(typed).lower().split()):
                self._advise(move)
                return move

    def refused(self, reason: IllegalMoveError) -> None:
        print(sentence(str(reason)))

    def _tell(self, events: Iterable[Event]) -> None:
        for line in self._narrator.lines(events):
            print(line)
        say(*self._referee.take_notices())

    def _advise(self, move: Move) -> None:
        if move.word:
            outcome = self._duel.preview(move)
            if missed := better_word(self._duel, outcome.target, outcome.word):
                print(describe_missed(missed.outcome))

    def _read(self, words: list[str]) -> Move | None:
        """The move that was typed, if it was one. Anything else is answered here."""
        match words:
            case [] | ["look"]:
                self._also_look()
                self._look()
            case ["help" | "?"]:
                print(_HELP)
            case ["details"]:
                self._details()
            case ["hint"]:
                self._hints += 1
                word = best_word(self._duel, self._default_target()).outcome.word
                print(sentence(describe_hint(word, self._hints)))
            case ["quit"]:
                raise _QuitError
            case ["pass"]:
                return Move("swap")
            case ["cast" | "chant" | "try" | "swap" as command]:
                print(f"Say what to {command}. To play the word {command.upper()}, type cast {command}.")
            case ["swap", *letters]:
                return Move("swap", tiles=self._tiles_to_swap("".join(letters).upper()))
            case ["try", *rest]:
                self._preview(*self._word_and_target(rest))
            case ["chant", *rest]:
                return Move("chant", *self._word_and_target(rest))
            case ["cast", *rest] | rest:
                return Move("cast", *self._word_and_target(rest))
        return None

    def _word_and_target(self, words: list[str]) -> tuple[str, str]:
        typed = re.fullmatch(rf"([a-z]{{1,{MAX_LENGTH}}})(?: (?:at )?([ab]\d))?", " ".join(words))
        if typed is None:
            raise IllegalMoveError(
                f"type a word of up to {MAX_LENGTH} letters, with a seat if you like, or help"
            )
        return typed[1], typed[2] or self._default_target()

    def _default_target(self) -> str:
        enemies = self._duel.enemies
        return most_hurt([enemy for enemy in enemies if enemy.chant] or enemies).seat

    def _tiles_to_swap(self, letters: str) -> tuple[int, ...]:
        """Of two tiles with one letter, a burning one goes first, then a plain one."""
        bank, active = self._duel.actor.bank, self._duel.setup.active_types
        left = sorted(bank.tiles, key=lambda tile: (tile.id not in bank.burning, tile.type in active))
        ids = []
        for letter in letters.replace(",", ""):
            tile = next((tile for tile in left if tile.letter == letter), None)
            if tile is None:
                raise TilesError(f"you have no {ascii(letter)[1:-1]} left to swap")
            left.remove(tile)
            ids.append(tile.id)
        return tuple(ids)

    def _preview(self, word: str, target: str) -> None:
        duel = self._duel
        chant = duel.preview(Move("chant", word, target))
        outcomes = {} if duel.must_chant else {"Cast": duel.preview(Move("cast", word, target))}
        for name, outcome in (outcomes | {"Chant": chant}).items():
            print(
                sentence(
                    f"{name}:"
                    f" {', '.join([describe_damage(duel, outcome), *describe_side_effects(duel, outcome)])}"
                )
            )
        print(sentence(describe_exposure(duel.exposure(word), len(duel.enemies))))

    def _look(self) -> None:
        duel = self._duel
        rounds_left = duel.setup.rules.sudden_death_round - duel.round
        warning = (
            " Sudden death." if rounds_left <= 0 else f" Sudden death in {rounds_left}." * (rounds_left <= 5)
        )
        print(f"\nRound {duel.round}.{warning}")
        # The actor comes last, so that its tiles are the freshest in the ear.
        for wizard in sorted(duel.wizards.values(), key=lambda wizard: wizard is duel.actor):
            if not wizard.fallen:
                self._describe(wizard)

    def _describe(self, wizard: Wizard) -> None:
        amounts = {"health": wizard.health, "shield": wizard.shield, "poison": wizard.poison}
        status = ", ".join(f"{amount} {name}" for name, amount in amounts.items() if amount)
        print(f"{wizard.spec.name}, seat {wizard.seat}: {status}.")
        if wizard.chant and (threat := self._duel.threat(wizard.seat)):
            standing = " ".join(wizard.chant.standing.replace(GONE, ""))
            print(
                f"  Chanting {wizard.chant.word} at {self._narrator.names[threat.target]}"
                f" for {threat.impact.damage}. Knock out {wizard.chant.needed} of {standing} to shatter it."
            )
        print(f"  Tiles: {', '.join(self._tile_text(wizard, tile) for tile in wizard.bank.tiles)}.")

    def _tile_text(self, wizard: Wizard, tile: Tile) -> str:
        bank = wizard.bank
        notes = {
            tile.type: tile.type in self._duel.setup.active_types,
            "burning": tile.id in bank.burning,
            "frozen": tile.id in bank.frozen,
            "sealed": tile.letter != WILD and tile.letter in bank.forbidden,
        }
        said = ", ".join(note for note, applies in notes.items() if applies)
        return f"{tile.letter} ({said})" if said else tile.letter

    def _details(self) -> None:
        for seat, entrant in self._duel.setup.seats.items():
            print(
                f"{self._narrator.names[seat]}: {describe_traits(entrant.wizard.traits, '. ') or 'No trait.'}"
            )
        for name, kind in self._duel.setup.active_types.items():
            print(f"{name} tiles: {describe_letter_type(kind)}")

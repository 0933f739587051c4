"""Reads commands for a seat from the terminal, and prints its view."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from wizard_duel.campaign.first_climb.duels import LessonDuel
from wizard_duel.cli.console import eprint, print_lines, read_line
from wizard_duel.cli.terminal import command_parser, table_text
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.events import Event
from wizard_duel.engine.moves import IllegalMoveError
from wizard_duel.engine.specs import Setup
from wizard_duel.messages import Message, join_list, tr
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.mod_notices import added_words_notice, duel_notice, seed_label
from wizard_duel.player.players import player_of
from wizard_duel.player.profile import Profile
from wizard_duel.referee.keyboard_duel import KeyboardDuel
from wizard_duel.referee.referee import Referee
from wizard_duel.seat.commands import AimAt, AskHint, AskMeaning, PlayLine, SeatCommand, SwapLetters
from wizard_duel.seat.seat import Seat
from wizard_duel.seat.view import TurnView
from wizard_duel.text.command_words import DUEL_COMMANDS, in_english
from wizard_duel.text.narration import Narrator

_HELP = Message("""\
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
define WORD         hear what a word means
help                this list
quit                leave the duel
To play a word that is also a command, put cast before it: cast PASS.""")


class OuterCommands(NamedTuple):
    """What a game around the duel, such as the Tower, adds to its commands."""

    handle: Callable[[list[str]], bool] = lambda _: False
    """Is given each line first, and returns whether that was a command of its own."""
    look: Callable[[], None] = lambda: None
    help: str = ""
    lesson: LessonDuel | None = None
    """Its steps are read out, in place of the rules at the start."""


class _QuitError(Exception):
    pass


def play_in_terminal(profile: Profile, content: Content, setup: Setup, seed: int) -> None:
    duel = KeyboardDuel(Grimoire(profile, content=lambda: content), content, setup)
    referee, notices = duel.start(seed)
    eprint(*notices)
    changes = duel.mod_changes
    print(tr("Seed {seed}.", seed=seed_label(seed, changes)))
    if referee.people:
        print(tr("Type a word to cast it, or help for more."))
    if referee.people and (notice := duel_notice(changes) or added_words_notice(content.words)):
        print(notice)
    if not play_duel(referee, profile=profile):
        print(tr("You left the duel."))
    print_lines(filter(None, [*map(str, referee.news), duel.score()]))


def play_duel(referee: Referee, outer: OuterCommands | None = None, profile: Profile | None = None) -> bool:
    """Plays until the duel ends, or returns False if the player leaves."""
    try:
        _TerminalDuel(referee, outer or OuterCommands(), profile).play()
    except (_QuitError, EOFError):
        return False
    return True


class _TerminalDuel:
    def __init__(self, referee: Referee, outer: OuterCommands, profile: Profile | None) -> None:
        self._referee = referee
        self._setup = referee.setup
        self._seat = Seat(referee, family_words=bool(profile and player_of(profile).family_words))
        self._seat.adviser.profile = profile
        self._outer = outer
        self._warned_of = ""
        self._narrator = Narrator(referee.setup)

    def play(self) -> None:
        referee = self._referee
        if not self._outer.lesson:
            print_lines(table_text.details(self._setup, self._seat.table))
        if referee.just_begun:
            self._narrate(referee.events)
        while not referee.over:
            if referee.awaits_person:
                self._take_turn()
            else:
                self._narrate(referee.poll(None))
        print_lines(self._seat.summary().word_list_lines)

    @property
    def _turn(self) -> TurnView:
        turn = self._seat.turn
        assert turn is not None
        return turn

    def _take_turn(self) -> None:
        table = self._seat.table
        if (person := self._setup.seats[table.actor].person) and person.name:
            print_lines(["", self._referee.whose_turn()])
        self._look()
        while self._seat.table is table:
            line = read_line(f"{table.wizards[table.actor].name}> ")
            words = self._setup.language.typed(line).lower().split()
            try:
                if not self._outer.handle(words):
                    self._handle(in_english(words, DUEL_COMMANDS))
            except IllegalMoveError as refusal:
                print(refusal)

    def _look(self) -> None:
        lesson = self._outer.lesson
        print_lines(table_text.look(self._setup, self._seat.table, self._turn))
        if lesson and (step := lesson.step):
            print(tr("Lesson: {title}. {text}", title=step.title.strip("¿?"), text=step.text))
            print_lines([tr("Type: {line}", line=step.typed)] if step.typed else [])

    def _handle(self, words: list[str]) -> None:
        match words:
            case [] | ["look"]:
                self._outer.look()
                self._look()
            case ["help" | "?"]:
                print_lines(filter(None, [_HELP(), self._outer.help]))
            case ["details"]:
                print_lines(table_text.details(self._setup, self._seat.table))
            case ["hint"]:
                self._do(AimAt(), AskHint())
                print(f"{self._turn.hint}.")
            case ["define", word] if word.isalpha():
                self._do(AskMeaning(word))
                print_lines(self._seat.meaning.lines if self._seat.meaning else ())
            case ["quit"]:
                raise _QuitError
            case ["pass"]:
                self._do(SwapLetters(""))
            case ["cast" | "chant" | "try" | "swap" as command]:
                print(
                    tr(
                        "Say what to {command}. To play the word {word}, type cast {command}.",
                        command=command,
                        word=command.upper(),
                    )
                )
            case ["swap", *letters]:
                self._do(SwapLetters("".join(letters).upper().replace(",", "")))
            case ["use", *rest] if command_parser.has_an_object(rest):
                self._do(*command_parser.use(self._turn.items, rest))
            case ["try", "use", *rest] if command_parser.has_an_object(rest):
                aim, use = command_parser.use(self._turn.items, rest)
                self._do(aim)
                item = next(each for each in self._turn.items if each.id == use.item)
                print(
                    f"{item.name}: {join_list(item.effects)}."
                    if item.effects
                    else tr("It would do nothing now.")
                )
            case ["try", "cast" | "chant", *rest] if command_parser.has_an_object(rest):
                self._try(rest)
            case ["try", *rest]:
                self._try(rest)
            case ["chant", *rest]:
                self._play_word("chant", rest)
            case ["cast", *rest] | rest:
                self._play_word("cast", rest)

    def _try(self, words: list[str]) -> None:
        self._do(*command_parser.spell("chant" if self._turn.must_chant else "cast", words))
        print_lines(table_text.previews(self._turn))

    def _play_word(self, action: Literal["cast", "chant"], words: list[str]) -> None:
        """A word that needs confirming, for the sake of the dare, is played when it is typed twice."""
        self._do(*command_parser.spell(action, words))
        if self._setup.dare:
            turn = self._turn
            preview = turn.cast if action == "cast" else turn.chant
            if preview and preview.needs_confirming and self._warned_of != turn.line.word:
                self._warned_of = turn.line.word
                print(tr("{word} would lose the dare. Type it again to play it anyway.", word=turn.line.word))
                return
        self._do(PlayLine(action))

    def _do(self, *commands: SeatCommand) -> None:
        """Stops at the first that is refused."""
        lesson = self._outer.lesson
        for command in commands:
            result = self._seat.do(command)
            if result.refusal:
                raise IllegalMoveError(result.refusal.text)
            advises = isinstance(command, PlayLine) and (not lesson or lesson.gives_advice)
            advice = self._seat.adviser.advice(None) if advises else None
            if advice:
                print(advice.text)
            self._narrate(result.events)

    def _narrate(self, events: Iterable[Event]) -> None:
        print_lines(self._narrator.lines(events))
        eprint(*self._referee.take_notices())

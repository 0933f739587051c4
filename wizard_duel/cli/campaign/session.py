"""Plays a run of the Tower in the terminal."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from wizard_duel.campaign.run import Choice, Run
from wizard_duel.campaign.run_duel import RunDuel
from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.campaign.tower import RunError
from wizard_duel.campaign.views import log_lines
from wizard_duel.campaign.views.sentences import rule_news
from wizard_duel.cli.campaign import run_text
from wizard_duel.cli.campaign.prompts import (
    LeaveTowerError,
    ask_until_answered,
    confirms,
    read_words,
    words_of,
)
from wizard_duel.cli.console import eprint, print_lines
from wizard_duel.cli.terminal.session import OuterCommands, play_duel
from wizard_duel.messages import Message, tr
from wizard_duel.player.announcements import Announcements
from wizard_duel.player.players import player_of
from wizard_duel.player.profile import Profile
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.text.command_words import RUN_COMMANDS, command_words, in_english

_RUN_HELP = {
    "map": Message("hear every stop that you can still reach in this act"),
    "party": Message("hear what each wizard, relic, potion and engraving does"),
    "log": Message("hear the story of the run so far"),
    "sell relic N": Message("between duels, sell a relic, or with sell potion N a potion"),
    "replace N M": Message(
        "take choice N, and sell your relic or potion M to make room for it; an ally may need two"
    ),
    "move N M": Message("between duels, move relic N to place M"),
    "dismiss N": Message("between duels, part with ally N"),
    "abandon run": Message("end the run as a loss, if you then say yes"),
}
_HELP = {
    "NUMBER": Message("take that choice"),
    "WORD": Message("answer a puzzle; for a word that is also a command, put answer before it: answer MAP"),
    "look": Message("hear the party, its relics and the choices again"),
    **_RUN_HELP,
    "help": Message("this list"),
    "quit": Message("leave; the run is saved"),
}
_CLIMB_ON = Message("1. End the run here.\n2. Climb on, for as long as you last. Your win is safe.")
_LONGEST_NUMBER = 4


class _AbandonedError(Exception):
    """Leaves a duel whose run has ended."""


def play_run(
    run: Run,
    slot: SaveSlot | None,
    mods: Sequence[Path] = (),
    *,
    profile: Profile | None = None,
    trial: Sequence[str] = (),
) -> None:
    """Without a slot it is a test run, of which nothing is stored.

    Then `profile` says who plays it, and `trial` holds the options that started it.
    """
    _TowerSession(run, slot, mods, slot.profile if slot else profile, trial).play()


class _TowerSession:
    def __init__(
        self,
        run: Run,
        slot: SaveSlot | None,
        mods: Sequence[Path],
        profile: Profile | None,
        trial: Sequence[str],
    ) -> None:
        self._run, self._slot, self._mods, self._profile = run, slot, mods, profile
        self._trial = trial
        self._family_words = bool(profile and player_of(profile).family_words)

    def play(self) -> None:
        run = self._run
        print_announcements(self._save())
        try:
            while not run.is_closed:
                if not run.over:
                    self._step()
                elif ask_until_answered(_CLIMB_ON(), {"1": False, "2": True}):
                    run.climb_on()
                else:
                    run.give_up()
                print_announcements(self._save())
        except LeaveTowerError:
            if self._slot:
                print(tr("The run is saved.") if self._slot.saved else tr("The run could not be saved."))

    def _step(self) -> None:
        run, logged = self._run, len(self._run.journal.log)
        print()
        if run.phase == "duel":
            self._duel()
        else:
            self._look()
            while not self._handle(read_words()):
                pass
        print_lines(rule_news(run, logged))
        if run.over:
            print_lines(["", *run_text.ending_lines(run, self._mods, self._trial)])

    def _duel(self) -> None:
        run = self._run
        print_lines(run_text.view_lines(run))
        replays = [replay_keeper(self._slot.profile, run.arena)] if self._slot else []
        duel = RunDuel(run, [self._save], replays)
        referee = duel.referee
        preface = tr("The Tower's commands work here too. To play the word MAP, type cast MAP.")
        commands = OuterCommands(
            partial(self._handle_in_a_duel, duel),
            lambda: print_lines(run_text.party_lines(run)),
            f"{preface}\n{_help(_RUN_HELP)}",
            duel.lesson if duel.lesson.steps else None,
        )
        try:
            finished = play_duel(referee, commands, self._profile)
        except _AbandonedError:
            return
        finally:
            print_announcements(Announcements(referee.news, referee.take_notices()))
        if not finished:
            raise LeaveTowerError
        run.finish_duel()

    def _handle_in_a_duel(self, duel: RunDuel, typed: list[str]) -> bool:
        """Whether the line was one of the Tower's commands. Any other is left to the duel."""
        words = in_english(words_of(" ".join(typed)), RUN_COMMANDS)
        try:
            if self._act(words) is None and not self._describe(words):
                return False
        except RunError as refusal:
            print(refusal)
        if self._run.phase != "duel":
            raise _AbandonedError
        if len(typed) == 1 and duel.can_spell(typed[0].upper()):
            print(tr("To play the word {word}, type cast {typed}.", word=typed[0].upper(), typed=typed[0]))
        return True

    def _handle(self, typed: list[str]) -> bool:
        """Whether the run changed."""
        words = in_english(typed, (*RUN_COMMANDS, "answer", "look", "details", "help"))
        try:
            changed = self._act(words)
            if changed is None and not (self._describe(words) or self._describe_between_duels(words)):
                return self._answer(typed)
        except RunError as refusal:
            print(refusal)
            return False
        if self._run.phase == "puzzle" and len(words) == 1 and words[0].isalpha():
            print(
                tr(
                    "To answer with the word {word}, type answer {typed}.",
                    word=typed[0].upper(),
                    typed=typed[0],
                )
            )
        return bool(changed)

    def _act(self, words: list[str]) -> bool | None:
        """Whether the run changed, or None if the line is no command that could change it."""
        run = self._run
        match words:
            # The `if` clauses leave `sell b2` and `move no sparks` to a duel, where they cast SELL and MOVE.
            case ["sell", "relic", number] | ["sell", number] if number.isdecimal():
                run.sell_relic(_index(number))
            case ["sell", "potion", number]:
                run.sell_potion(_index(number))
            case ["move", number, to] if number.isdecimal() and to.isdecimal():
                run.move_relic(_index(number), _index(to))
            case ["dismiss", number] if number.isdecimal():
                run.dismiss(_index(number) + 1)
            case ["abandon", "run"] | ["abandon"]:
                return self._abandon()
            case ["answer", word] if run.phase != "duel":
                run.answer(word, family_words=self._family_words)
            case ["replace", number, *held] if held and all(map(str.isdecimal, (number, *held))):
                run.choose(_choice(run, number), replacing=[_index(each) for each in held])
            case [number] if number.isdecimal():
                run.choose(_choice(run, number), wait=True)
            case _:
                return None
        return True

    def _abandon(self) -> bool:
        if self._run.won:
            question = tr("End the endless climb here? Your win stands. Type yes or no.")
        else:
            question = tr("Abandon this run? It ends as a loss, and can't be continued. Type yes or no.")
        if not confirms(question):
            print(tr("The run goes on."))
            return False
        self._run.give_up()
        return True

    def _answer(self, words: list[str]) -> bool:
        if self._run.phase != "puzzle":
            raise RunError(tr("Type a number from 1 to {last}, or help.", last=len(self._run.offered())))
        self._run.answer(" ".join(words), family_words=self._family_words)
        return True

    def _describe(self, words: list[str]) -> bool:
        """Whether the line asked about the run."""
        run = self._run
        match words:
            case ["map"]:
                print_lines(run_text.map_lines(run))
            case ["party" | "relics"]:
                print_lines(run_text.belonging_lines(run))
            case ["log"]:
                print_lines(
                    tr("Floor {floor}: {text}", floor=floor, text=text) for floor, text in log_lines(run)
                )
            case _:
                return False
        return True

    def _describe_between_duels(self, words: list[str]) -> bool:
        """The commands that a duel answers in its own way."""
        match words:
            case [] | ["look"]:
                self._look()
            case ["details"]:
                print_lines(run_text.belonging_lines(self._run))
            case ["help" | "?"]:
                print(_help(_HELP))
            case _:
                return False
        return True

    def _look(self) -> None:
        print_lines([*run_text.party_lines(self._run), *run_text.view_lines(self._run)])

    def _save(self, _: object = None) -> Announcements:
        return self._slot.save(self._run) if self._slot else Announcements([], [])


def _help(commands: dict[str, Message]) -> str:
    return "\n".join(f"{_in_own_words(typed):19} {meaning()}" for typed, meaning in commands.items())


def _in_own_words(usage: str) -> str:
    own = command_words() | {"NUMBER": tr("NUMBER"), "WORD": tr("WORD")}
    return " ".join(own.get(word, word) for word in usage.split())


def _choice(run: Run, number: str) -> Choice:
    if _index(number) not in range(len(offered := run.offered())):
        raise RunError(tr("There is no such choice."))
    return offered[_index(number)]


def _index(number: str) -> int:
    if not number.isdecimal() or len(number) > _LONGEST_NUMBER:
        raise RunError(tr("Give a number from the list."))
    return int(number) - 1


def print_announcements(said: Announcements) -> None:
    print_lines(tr("{news}.", news=each) for each in said.news)
    eprint(*said.notices)

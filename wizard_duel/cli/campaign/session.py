"""`campaign --text`: the whole Tower in the terminal."""

import argparse
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from wizard_duel.campaign import run_options
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.campaign.tower import RunError
from wizard_duel.campaign.views import view
from wizard_duel.cli.campaign import run_text
from wizard_duel.cli.options import content_for, named_mods, say
from wizard_duel.cli.terminal.session import OuterCommands, play_duel
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.duel import Duel
from wizard_duel.phrases import sentence
from wizard_duel.player.announcements import Announcements
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.mod_notices import added_words_notice, run_notice, seed_label
from wizard_duel.player.records import Records
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.referee.referee import Referee
from wizard_duel.text.descriptions import describe_traits
from wizard_duel.text.naming import NameSource

_RUN_HELP = """\
map                 hear every stop that you can still reach in this act
party               hear what each wizard, relic, potion and engraving does
log                 hear the story of the run so far
sell relic N        between duels, sell a relic, or with sell potion N a potion
move N M            between duels, move relic N to place M
dismiss N           between duels, part with ally N
abandon run         end the run as a loss, if you then say yes"""
_HELP = f"""\
NUMBER              take that choice
WORD                answer a puzzle; for a word that is also a command, put answer before it: answer MAP
look                hear the party, its relics and the choices again
{_RUN_HELP}
help                this list
quit                leave; the run is saved"""
_DUEL_HELP = f"The Tower's commands work here too. To play the word MAP, type cast MAP.\n{_RUN_HELP}"
_LONGEST_NUMBER = 4


class _QuitError(Exception):
    pass


class _AbandonedError(Exception):
    """Leaves a duel whose run has ended."""


def play_in_terminal(args: argparse.Namespace) -> None:
    content = content_for(args)
    grimoire = Grimoire(content=lambda: content)
    slot = SaveSlot(grimoire)
    saved, news, notices = slot.load()
    _report(Announcements(news, notices))
    records, notices = grimoire.read()
    say(*notices)
    with suppress(_QuitError):
        if len(slot.runs) > 1:
            slot.switch_to(saved := _choose_run(slot.runs))
        run = saved if saved and _continues(saved, content, records, args) else _start(content, records, args)
        tower = run.tower
        seed = seed_label(tower.seed, tower.mod_changes)
        print(f"{'Continuing' if run is saved else 'A new run'}, seed {seed}. Type help for more.")
        if notice := run_notice(tower.mod_changes) or added_words_notice(tower.content.words):
            print(notice)
        _Session(run, slot, named_mods(args)).play()


def _choose_run(runs: list[Run]) -> Run:
    choices = {str(number): run for number, run in enumerate(runs, start=1)}
    while True:
        print("More than one run is saved. Which do you want? Type a number.")
        for number, run in choices.items():
            print(f"{number}. {run.party.hero.wizard.name}, floor {run.floor}, seed {run.tower.seed}.")
        if chosen := choices.get(" ".join(_ask())):
            return chosen


def _continues(saved: Run, content: Content, records: Records, args: argparse.Namespace) -> bool:
    """Options that ask for another run replace the saved one only if the player says so."""
    tower = saved.tower
    asked = (args.hero, args.difficulty, args.ascension, args.seed)
    held = (saved.party.hero.id, tower.difficulty_id, tower.ascension, tower.seed)
    if all(want is None or str(want).lower() == str(have) for want, have in zip(asked, held, strict=True)):
        return True
    run_options.requested(content, records, args.hero, args.difficulty, args.ascension)
    print("A different run is saved.", *run_text.party_lines(saved), sep="\n")
    while True:
        print("1. Continue it.\n2. Replace it with the new run.")
        if (typed := _ask()) in (["1"], ["2"]):
            return typed == ["1"]


def _start(content: Content, records: Records, args: argparse.Namespace) -> Run:
    hero, difficulty, ascension = run_options.requested(
        content, records, args.hero, args.difficulty, args.ascension
    )
    seed = run_options.fresh_seed(content, records) if args.seed is None else args.seed
    hero = hero or _choose_hero(
        [each for each in run_options.heroes(content, records) if not each.locked], content
    )
    for rule in run_options.ascensions(content, records, hero)[:ascension]:
        print(f"Ascension {rule.level}, {rule.name}: {rule.text}")
    return Run.start(content, hero, difficulty, seed, ascension, guided=not records.runs)


def _choose_hero(heroes: list[run_options.HeroOption], names: NameSource) -> str:
    choices = {name: hero.id for at, hero in enumerate(heroes, start=1) for name in (str(at), hero.id)}
    while True:
        print("Who climbs? Type a number.")
        for number, (_, wizard, _) in enumerate(heroes, start=1):
            rules = describe_traits(wizard.traits, ": ", names=names)
            print(f"{number}. {wizard.name}. {wizard.blurb} {rules}")
        if chosen := choices.get(" ".join(_ask())):
            return chosen


class _Session:
    def __init__(self, run: Run, slot: SaveSlot, mods: Sequence[Path]) -> None:
        self._run, self._slot, self._mods = run, slot, mods

    def play(self) -> None:
        run = self._run
        _report(self._save())
        try:
            while not run.over:
                print()
                if run.phase == "duel":
                    self._duel()
                else:
                    self._look()
                    while not self._obey(_ask()):
                        pass
                if run.over:
                    _print(["", *run_text.ending_lines(run, self._mods)])
                _report(self._save())
        except _QuitError:
            print("The run is saved." if self._slot.saved else "The run could not be saved.")

    def _duel(self) -> None:
        run = self._run
        _print(run_text.view_lines(run))
        referee = Referee(run.duel, after_move=[self._save], at_end=[replay_keeper(run.act.arena)])
        commands = OuterCommands(self._obey_in_a_duel, lambda: _print(run_text.party_lines(run)), _DUEL_HELP)
        try:
            finished = play_duel(referee, commands)
        except _AbandonedError:
            return
        finally:
            _report(Announcements(referee.news, referee.take_notices()))
        if not finished:
            raise _QuitError
        run.finish_duel()

    def _obey_in_a_duel(self, typed: list[str]) -> bool:
        """Whether the line was one of the Tower's commands. Any other is left to the duel."""
        words = _words(" ".join(typed))
        try:
            if self._act(words) is None and not self._tell(words):
                return False
        except RunError as refusal:
            print(sentence(str(refusal)))
        if self._run.over:
            raise _AbandonedError
        if len(words) == 1 and words[0].upper() in self._run.duel.words():
            print(f"To play the word {words[0].upper()}, type cast {words[0]}.")
        return True

    def _obey(self, words: list[str]) -> bool:
        """Whether the run changed."""
        try:
            changed = self._act(words)
            if changed is None and not (self._tell(words) or self._tell_between_duels(words)):
                return self._answer(words)
        except RunError as refusal:
            print(sentence(str(refusal)))
            return False
        if self._run.phase == "puzzle" and len(words) == 1 and words[0].isalpha():
            print(f"To answer with the word {words[0].upper()}, type answer {words[0]}.")
        return bool(changed)

    def _act(self, words: list[str]) -> bool | None:
        """Whether the run changed, or None if the line is no command that could change it."""
        run = self._run
        match words:
            # The guards leave `sell b2` and `move no sparks` to a duel, where they cast SELL and MOVE.
            case ["sell", "relic", number] | ["sell", number] if number.isdecimal():
                run.sell_relic(_place(number))
            case ["sell", "potion", number]:
                run.sell_potion(_place(number))
            case ["move", number, to] if number.isdecimal() and to.isdecimal():
                run.move_relic(_place(number), _place(to))
            case ["dismiss", number] if number.isdecimal():
                run.dismiss(_place(number) + 1)
            case ["abandon", "run"] | ["abandon"]:
                return self._abandon()
            case ["answer", word] if run.phase != "duel":
                run.answer(word)
            case [number] if number.isdecimal():
                run.choose(_place(number))
            case _:
                return None
        return True

    def _abandon(self) -> bool:
        print("Abandon this run? It ends as a loss, and can't be continued. Type yes or no.")
        if _ask() not in (["yes"], ["y"]):
            print("The run goes on.")
            return False
        self._run.give_up()
        return True

    def _answer(self, words: list[str]) -> bool:
        if self._run.phase != "puzzle":
            raise RunError(f"type a number from 1 to {len(view(self._run).choices)}, or help")
        self._run.answer(" ".join(words))
        return True

    def _tell(self, words: list[str]) -> bool:
        """Whether the line asked about the run."""
        run = self._run
        match words:
            case ["map"]:
                _print(run_text.map_lines(run))
            case ["party" | "relics"]:
                _print(run_text.belonging_lines(run))
            case ["log"]:
                _print(f"Floor {entry.floor}: {entry.text}" for entry in run.journal.log)
            case _:
                return False
        return True

    def _tell_between_duels(self, words: list[str]) -> bool:
        """The commands that a duel answers in its own way."""
        match words:
            case [] | ["look"]:
                self._look()
            case ["details"]:
                _print(run_text.belonging_lines(self._run))
            case ["help" | "?"]:
                print(_HELP)
            case _:
                return False
        return True

    def _look(self) -> None:
        _print([*run_text.party_lines(self._run), *run_text.view_lines(self._run)])

    def _save(self, _: Duel | None = None) -> Announcements:
        return self._slot.save(self._run)


def _ask() -> list[str]:
    try:
        # Lines that are piped in from a file may start with a byte-order mark.
        words = _words(input("> ").removeprefix("\ufeff"))
    except EOFError:
        raise _QuitError from None
    if words == ["quit"]:
        raise _QuitError
    return words


def _words(line: str) -> list[str]:
    return line.strip().lower().removesuffix(".").split()


def _place(number: str) -> int:
    if not number.isdecimal() or len(number) > _LONGEST_NUMBER:
        raise RunError("give a number from the list")
    return int(number) - 1


def _print(text: Iterable[str]) -> None:
    for line in text:
        print(line)


def _report(report: Announcements) -> None:
    _print(map(sentence, report.news))
    say(*report.notices)

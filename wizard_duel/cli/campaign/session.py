"""`campaign --text`: the whole Tower in the terminal."""

import argparse
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from wizard_duel.campaign import first_climb_start, run_options
from wizard_duel.campaign.first_climb.script import first_climb_script
from wizard_duel.campaign.run import Choice, Run
from wizard_duel.campaign.run_duel import RunDuel
from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.campaign.tower import RunError
from wizard_duel.campaign.views import log_lines
from wizard_duel.campaign.views.sentences import rule_news
from wizard_duel.cli.campaign import run_text
from wizard_duel.cli.options import content_for, named_mods, say
from wizard_duel.cli.terminal.session import OuterCommands, play_duel
from wizard_duel.content.schema.content import Content
from wizard_duel.messages import Message, tr
from wizard_duel.player.announcements import Announcements
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.mod_notices import added_words_notice, run_notice, seed_label
from wizard_duel.player.players import player_of
from wizard_duel.player.profile import Profile
from wizard_duel.player.records import Records
from wizard_duel.referee.recorders import replay_keeper
from wizard_duel.text.command_words import RUN_COMMANDS, command_words, in_english
from wizard_duel.text.descriptions import describe_traits
from wizard_duel.text.naming import NameSource

_RUN_HELP = {
    "map": Message("hear every stop that you can still reach in this act"),
    "party": Message("hear what each wizard, relic, potion and engraving does"),
    "log": Message("hear the story of the run so far"),
    "sell relic N": Message("between duels, sell a relic, or with sell potion N a potion"),
    "replace N M": Message("take choice N, and sell your relic or potion M to make room for it"),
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
_LONGEST_NUMBER = 4


class _LeaveTowerError(Exception):
    pass


class _AbandonedError(Exception):
    """Leaves a duel whose run has ended."""


def play_in_terminal(args: argparse.Namespace) -> None:
    content = content_for(args)
    grimoire = Grimoire(args.profile, content=lambda: content)
    slot = SaveSlot(grimoire)
    saved, news, notices = slot.load()
    report(Announcements(news, notices))
    records, notices = grimoire.read()
    say(*notices)
    with suppress(_LeaveTowerError):
        if len(slot.runs) > 1:
            slot.switch_to(saved := _choose_run(slot.runs))
        run = saved if saved and _continues(saved, content, records, args) else _start(content, records, args)
        tower = run.tower
        seed = seed_label(tower.seed, tower.mod_changes)
        if run is saved:
            print(tr("Continuing, seed {seed}. Type help for more.", seed=seed))
        else:
            print(tr("A new run, seed {seed}. Type help for more.", seed=seed))
        if notice := run_notice(tower.mod_changes) or added_words_notice(tower.content.words):
            print(notice)
        play_run(run, slot, named_mods(args))


def play_run(
    run: Run, slot: SaveSlot | None, mods: Sequence[Path] = (), *, profile: Profile | None = None
) -> None:
    """Without a slot it is a test run, of which nothing is stored, and `profile` says who plays it."""
    _TowerSession(run, slot, mods, slot.profile if slot else profile).play()


def agrees(question: str) -> bool:
    print(question)
    with suppress(_LeaveTowerError):
        return _says_yes()
    return False


def _wants_to_climb_on() -> bool:
    while True:
        print(tr("1. End the run here.\n2. Climb on, for as long as you last. Your win is safe."))
        if (typed := _ask()) in (["1"], ["2"]):
            return typed == ["2"]


def _choose_run(runs: list[Run]) -> Run:
    choices = {str(number): run for number, run in enumerate(runs, start=1)}
    while True:
        print(tr("More than one run is saved. Which do you want? Type a number."))
        for number, run in choices.items():
            where = {"hero": run.party.hero.wizard.name, "floor": run.floor, "seed": run.tower.seed}
            print(f"{number}.", tr("{hero}, floor {floor}, seed {seed}.", **where))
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
    print(tr("A different run is saved."), *run_text.party_lines(saved), sep="\n")
    while True:
        print(tr("1. Continue it.\n2. Replace it with the new run."))
        if (typed := _ask()) in (["1"], ["2"]):
            return typed == ["1"]


def _start(content: Content, records: Records, args: argparse.Namespace) -> Run:
    hero, difficulty, ascension = run_options.requested(
        content, records, args.hero, args.difficulty, args.ascension
    )
    seed = run_options.fresh_seed(content, records) if args.seed is None else args.seed
    asks_for_a_run = {args.hero, args.difficulty, args.ascension, args.seed} != {None}
    if (
        not asks_for_a_run
        and first_climb_start.is_offered(content, records)
        and (level := _choose_lessons(content))
    ):
        return first_climb_start.start_first_climb(content, level, seed)
    hero = hero or _choose_hero(
        [each for each in run_options.heroes(content, records) if not each.locked], content
    )
    for rule in run_options.ascensions(content, records, hero)[:ascension]:
        print(tr("Ascension {level}, {name}: {rule}", level=rule.level, name=rule.name, rule=rule.text))
    return Run.start(content, hero, difficulty, seed, ascension, guided=not records.runs)


def _choose_lessons(content: Content) -> str:
    """The difficulty of a guided first climb, or nothing if the player skips it."""
    levels = first_climb_start.difficulties(content)
    choices = {str(number): key for number, key in enumerate([*levels, ""], start=1)}
    while True:
        print(first_climb_script(content.language).welcome, tr("Which words do you find? Type a number."))
        for number, level in enumerate(levels.values(), start=1):
            print(f"{number}. {level.name}. {level.suits}")
        print(f"{len(choices)}.", tr("Skip the lessons"))
        if (chosen := choices.get(" ".join(_ask()))) is not None:
            return chosen


def _choose_hero(heroes: list[run_options.HeroOption], names: NameSource) -> str:
    choices = {name: hero.id for at, hero in enumerate(heroes, start=1) for name in (str(at), hero.id)}
    while True:
        print(tr("Who climbs? Type a number."))
        for number, (_, wizard, _) in enumerate(heroes, start=1):
            rules = describe_traits(wizard.traits, ": ", names=names)
            print(f"{number}. {wizard.name}. {wizard.blurb} {rules}")
        if chosen := choices.get(" ".join(_ask())):
            return chosen


class _TowerSession:
    def __init__(
        self, run: Run, slot: SaveSlot | None, mods: Sequence[Path], profile: Profile | None
    ) -> None:
        self._run, self._slot, self._mods, self._profile = run, slot, mods, profile
        self._family_words = bool(profile and player_of(profile).family_words)

    def play(self) -> None:
        run = self._run
        report(self._save())
        try:
            while not run.is_closed:
                if not run.over:
                    self._step()
                elif _wants_to_climb_on():
                    run.climb_on()
                else:
                    run.give_up()
                report(self._save())
        except _LeaveTowerError:
            if self._slot:
                print(tr("The run is saved.") if self._slot.saved else tr("The run could not be saved."))

    def _step(self) -> None:
        run, logged = self._run, len(self._run.journal.log)
        print()
        if run.phase == "duel":
            self._duel()
        else:
            self._look()
            while not self._handle(_ask()):
                pass
        _print(rule_news(run, logged))
        if run.over:
            _print(["", *run_text.ending_lines(run, self._mods)])

    def _duel(self) -> None:
        run = self._run
        _print(run_text.view_lines(run))
        replays = [replay_keeper(self._slot.profile, run.arena)] if self._slot else []
        duel = RunDuel(run, [self._save], replays)
        referee = duel.referee
        preface = tr("The Tower's commands work here too. To play the word MAP, type cast MAP.")
        commands = OuterCommands(
            partial(self._handle_in_a_duel, duel),
            lambda: _print(run_text.party_lines(run)),
            f"{preface}\n{_help(_RUN_HELP)}",
            duel.lesson if duel.lesson.steps else None,
        )
        try:
            finished = play_duel(referee, commands, self._profile)
        except _AbandonedError:
            return
        finally:
            report(Announcements(referee.news, referee.take_notices()))
        if not finished:
            raise _LeaveTowerError
        run.finish_duel()

    def _handle_in_a_duel(self, duel: RunDuel, typed: list[str]) -> bool:
        """Whether the line was one of the Tower's commands. Any other is left to the duel."""
        words = in_english(_words(" ".join(typed)), RUN_COMMANDS)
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
                run.answer(word, family_words=self._family_words)
            case ["replace", number, held] if number.isdecimal() and held.isdecimal():
                run.choose(_choice(run, number), replacing=_place(held))
            case [number] if number.isdecimal():
                run.choose(_choice(run, number), wait=True)
            case _:
                return None
        return True

    def _abandon(self) -> bool:
        if self._run.won:
            print(tr("End the endless climb here? Your win stands. Type yes or no."))
        else:
            print(tr("Abandon this run? It ends as a loss, and can't be continued. Type yes or no."))
        if not _says_yes():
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
                _print(run_text.map_lines(run))
            case ["party" | "relics"]:
                _print(run_text.belonging_lines(run))
            case ["log"]:
                _print(tr("Floor {floor}: {text}", floor=floor, text=text) for floor, text in log_lines(run))
            case _:
                return False
        return True

    def _describe_between_duels(self, words: list[str]) -> bool:
        """The commands that a duel answers in its own way."""
        match words:
            case [] | ["look"]:
                self._look()
            case ["details"]:
                _print(run_text.belonging_lines(self._run))
            case ["help" | "?"]:
                print(_help(_HELP))
            case _:
                return False
        return True

    def _look(self) -> None:
        _print([*run_text.party_lines(self._run), *run_text.view_lines(self._run)])

    def _save(self, _: object = None) -> Announcements:
        return self._slot.save(self._run) if self._slot else Announcements([], [])


def _ask() -> list[str]:
    try:
        # Lines that are piped in from a file may start with a byte-order mark.
        words = _words(input("> ").removeprefix("\ufeff"))
    except EOFError:
        raise _LeaveTowerError from None
    if in_english(words, ["quit"]) == ["quit"]:
        raise _LeaveTowerError
    return words


def _says_yes() -> bool:
    return in_english(_ask(), ["yes"]) in (["yes"], ["y"], [command_words()["yes"][0]])


def _words(line: str) -> list[str]:
    return line.strip().lower().removesuffix(".").split()


def _help(commands: dict[str, Message]) -> str:
    return "\n".join(f"{_in_own_words(typed):19} {meaning()}" for typed, meaning in commands.items())


def _in_own_words(usage: str) -> str:
    own = command_words() | {"NUMBER": tr("NUMBER"), "WORD": tr("WORD")}
    return " ".join(own.get(word, word) for word in usage.split())


def _choice(run: Run, number: str) -> Choice:
    if _place(number) not in range(len(offered := run.offered())):
        raise RunError(tr("There is no such choice."))
    return offered[_place(number)]


def _place(number: str) -> int:
    if not number.isdecimal() or len(number) > _LONGEST_NUMBER:
        raise RunError(tr("Give a number from the list."))
    return int(number) - 1


def _print(text: Iterable[str]) -> None:
    for line in text:
        print(line)


def report(said: Announcements) -> None:
    _print(tr("{news}.", news=each) for each in said.news)
    say(*said.notices)

"""`new --list`: saves the list, makes its wizard and reports what was read, or asks what is unclear."""

import argparse
import shlex
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from textwrap import fill

from wizard_duel.cli.console import eprint
from wizard_duel.cli.options import in_chosen_language, named_mods
from wizard_duel.content.mods.installed import load_installed
from wizard_duel.content.mods.list_mods import write_list_mod
from wizard_duel.content.mods.starter import checked_id
from wizard_duel.content.reader.problems import printable, refuse
from wizard_duel.content.schema.validation import name_from_id
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import Language
from wizard_duel.messages import tr, tr_plural
from wizard_duel.practice.dictionary_check import is_unknown, nearest_spellings
from wizard_duel.practice.list_files.facts import Answers, ListReading, OpenQuestion, Question
from wizard_duel.practice.list_files.reading import read_list
from wizard_duel.practice.list_files.wording import left_out_lines, question_text, sample_text
from wizard_duel.practice.list_store import EXPORT_ENDING, ListStore, read_exported_list
from wizard_duel.practice.spelling_list import MAX_LIST_WORDS, SpellingList


def answers_in(args: argparse.Namespace) -> Answers:
    return {question: answer for question in Question if (answer := getattr(args, question))}


def make_list(args: argparse.Namespace) -> None:
    """The whole report goes to stderr, so that stdout is the mod's path alone."""
    store, list_id = ListStore(args.profile.shared), checked_id(args.id)
    earlier = next((each for each in store.all() if each.id == list_id), None)
    exported = read_exported_list(args.list) if args.list.suffix.lower() == EXPORT_ENDING else None
    if known := exported or (earlier if args.is_language_a_setting else None):
        args.language = known.language
    installed = in_chosen_language(args, partial(load_installed, named_mods(args), args.profile.shared.mods))
    language = installed.content.language
    reading = ListReading(exported.words) if exported else _read(args.list, answers_in(args), language)
    start = exported or earlier or SpellingList(list_id, name_from_id(list_id), language.code, ())
    made, mod = replace(start, id=list_id, language=language.code).corrected(reading.words), None
    if words := made.as_tiles(language):
        mod = write_list_mod(
            args.profile.shared.mods, list_id, words, args.list, named_mods(args), made.language
        )
    spellings = [each.spelling for each in made.words]
    eprint(tr_plural("Took {count} word:", "Took {count} words:", len(spellings)), _block(spellings))
    if len(spellings) > MAX_LIST_WORDS:
        eprint(tr("A list has at most {limit:,} words, so only the wizard was made.", limit=MAX_LIST_WORDS))
    else:
        if earlier and earlier != made:
            store.keep_earlier(earlier)
        _report(store.save(made), language)
    eprint(*left_out_lines(reading))
    kept = set(spellings)
    if dropped := [each.spelling for each in (earlier.words if earlier else ()) if each.spelling not in kept]:
        eprint(tr("No longer in the list:"), _block(dropped))
    if mod and mod.earlier_copy:
        message = tr(
            "Updated the list of {wizard_id}. The earlier mod is kept as {earlier_copy}",
            wizard_id=mod.wizard_id,
            earlier_copy=mod.earlier_copy,
        )
        eprint(message)
    play, practise = f"wizard-duel play {list_id} pip", f"wizard-duel practice {list_id}"
    if mod:
        print(printable(str(mod.path)))
        eprint(tr("Try it: {command}", command=play))
    eprint(tr("Practise it: {command}", command=practise))


def _read(file: Path, answers: Answers, language: Language) -> ListReading:
    reading = read_list(file, answers, language.code)
    if isinstance(reading, OpenQuestion):
        raise WizardDuelError(_asked(file, reading))
    if not reading.words:
        eprint(*left_out_lines(reading))
        refuse(file, 1, tr("this list has no word that can be played"))
    return reading


def _report(made: SpellingList, language: Language) -> None:
    in_duels = set(made.as_tiles(language))
    if clues := [f"  {each.spelling}: {each.clue}" for each in made.words if each.clue]:
        eprint(tr("With these clues:"), *clues)
    if others := [each.spelling for each in made.words if language.fold(each.spelling) not in in_duels]:
        eprint(tr("Only in practice, since a duel's tiles can't spell them:"), _block(others))
    for word in (each.spelling for each in made.words if is_unknown(each.spelling, language)):
        if nearest := nearest_spellings(word, language):
            eprint(
                tr(
                    "The dictionary lacks {word}. The nearest: {nearest}.",
                    word=word,
                    nearest=", ".join(nearest),
                )
            )
        else:
            eprint(tr("The dictionary lacks {word}.", word=word))


def _block(words: Sequence[str]) -> str:
    return fill(", ".join(words), 78, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)


def _asked(file: Path, asked: OpenQuestion) -> str:
    options = [f"--{asked.question} {printable(shlex.quote(choice.answer))}" for choice in asked.choices]
    width = max(map(len, options))
    lines = [
        f"  {option:{width}}   {sample_text(choice.sample)}".rstrip()
        for option, choice in zip(options, asked.choices, strict=True)
    ]
    question = question_text(asked)
    message = tr("{file}: {question} Run it again with one of:", file=printable(str(file)), question=question)
    return "\n".join([message, *lines])

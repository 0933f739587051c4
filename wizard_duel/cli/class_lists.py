"""`new --list`: makes the mod and reports what was read, or asks the question that the file leaves open."""

import argparse
import shlex
from collections.abc import Sequence
from pathlib import Path
from textwrap import fill

from wizard_duel.cli.options import say
from wizard_duel.content.class_lists.facts import Answers, OpenQuestion, Question
from wizard_duel.content.class_lists.reading import read_list
from wizard_duel.content.class_lists.wording import changed_lines, left_out_lines, question_text, sample_text
from wizard_duel.content.mods.list_mods import write_list_mod
from wizard_duel.content.reader.problems import printable, refuse
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon import Language
from wizard_duel.messages import tr, tr_plural


def answers_in(args: argparse.Namespace) -> Answers:
    return {question: answer for question in Question if (answer := getattr(args, question))}


def make_list_mod(
    folder: Path, wizard_id: str, file: Path, answers: Answers, named_mods: Sequence[Path], language: Language
) -> Path:
    """The whole report goes to stderr, so that stdout is the mod's path alone."""
    reading = read_list(file, answers, language)
    if isinstance(reading, OpenQuestion):
        raise WizardDuelError(_asked(file, reading))
    if not reading.words:
        say(*left_out_lines(reading))
        refuse(file, 1, tr("this list has no word that can be played"))
    mod = write_list_mod(folder, wizard_id, reading.words, file, named_mods, language.code)
    say(tr_plural("Took {count} word:", "Took {count} words:", len(reading.words)), _block(reading.words))
    say(*changed_lines(reading), *left_out_lines(reading))
    if mod.dropped:
        say(tr("No longer in the list:"), _block(mod.dropped))
    if mod.earlier_copy:
        message = tr(
            "Updated the list of {wizard_id}. The earlier mod is kept as {earlier_copy}",
            wizard_id=mod.wizard_id,
            earlier_copy=mod.earlier_copy,
        )
        say(message)
    return mod.path


def _block(words: Sequence[str]) -> str:
    return fill(", ".join(words), 78, initial_indent="  ", subsequent_indent="  ")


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

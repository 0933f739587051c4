"""Steps that take a list's titles, headings and instructions out of its lines."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from wizard_duel.practice.list_files.facts import NO, YES, Omission, OpenQuestion, PossibleAnswer, Question
from wizard_duel.practice.list_files.lines import (
    PERSON_LABEL,
    WEEKDAY,
    WORD_LABEL,
    Line,
    LineStyle,
    is_label,
    is_one_word,
    mostly,
    sample,
    split_entries,
    without_marker,
)
from wizard_duel.practice.list_files.state import OpenQuestionError, ReadingState

_UNDERLINE = re.compile(r"[-=]{3,}")
_NO_LINE = Line(0, "")


def without_marked_headings(lines: Sequence[Line], state: ReadingState) -> list[Line]:
    """Also without blank lines, rules, bullets, numbering, and the names under a heading like `Pupils:`."""
    kept, among_names = list[Line](), False
    for line, below in pairwise([*map(without_marker, lines), _NO_LINE]):
        if not any(map(str.isalnum, line.text)) or line.text.startswith("```"):
            continue
        follows_a_line = bool(kept) and kept[-1].number == line.number - 1
        underlined = bool(_UNDERLINE.fullmatch(below.text)) and not follows_a_line
        if line.style is LineStyle.HEADING or line.text[0] == "#" or line.text[-1] == ":" or underlined:
            state.leave_out(line, Omission.HEADING)
            label = line.text.strip("#: ")
            among_names = bool(PERSON_LABEL.fullmatch(label)) and label.lower().endswith("s")
        elif among_names := among_names and line.text[0].isupper():
            state.leave_out(line, Omission.NAME)
        else:
            kept.append(line)
    return kept


def without_sentences(lines: Sequence[Line], state: ReadingState) -> list[Line]:
    kept = []
    for line in lines:
        if not (parts := split_entries(line.text)):
            continue
        is_row = mostly([is_one_word(part) for part in parts])
        opens_with_a_phrase = line.text[0].isupper() and " " in parts[0]
        if line.text.endswith((".", "!", "?")):
            is_sentence = opens_with_a_phrase or (not is_row and any(len(part.split()) > 2 for part in parts))
        else:
            is_sentence = opens_with_a_phrase and not is_row and line.style is not LineStyle.ITEM
        if is_sentence:
            state.leave_out(line, Omission.SENTENCE)
        else:
            kept.append(line)
    return kept


def without_unmarked_headings(lines: Sequence[Line], state: ReadingState) -> list[Line]:
    """Asks about lines that could as well be words. If none is in doubt, `NO` overrules the rest."""
    answer = state.answer(Question.HEADINGS)
    certain, possible = _unmarked_headings(lines) if len(lines) > 1 else (set(), set())
    if possible and answer not in (YES, NO):
        kept = [line for line in lines if line not in certain]
        choices = (
            PossibleAnswer(YES, sample(line.text for line in kept if line not in possible)),
            PossibleAnswer(NO, sample(line.text for line in kept)),
        )
        about = tuple(line.text for line in lines if line in possible)
        raise OpenQuestionError(OpenQuestion(Question.HEADINGS, choices, about))
    if answer == NO and not possible:
        return list(lines)
    headings = certain if answer == NO else certain | possible
    for line in filter(headings.__contains__, lines):
        state.leave_out(line, Omission.HEADING)
    return [line for line in lines if line not in headings]


def _unmarked_headings(lines: Sequence[Line]) -> tuple[set[Line], set[Line]]:
    """The lines that are headings, and those that may be. Each differs in form from the rest of the list."""
    small_letters = mostly([line.text[0].islower() for line in lines[1:] if not WEEKDAY.fullmatch(line.text)])
    capitals = mostly([line.text.isupper() for line in lines[1:]])
    has_items = 2 * sum(line.style is LineStyle.ITEM for line in lines) >= len(lines)
    has_items = has_items or lines[-1].style is LineStyle.ITEM
    bold = mostly([line.style is LineStyle.BOLD for line in lines])
    rows = mostly([len(split_entries(line.text)) > 1 for line in lines[1:]])
    close = mostly([below.number - line.number <= 1 for line, below in pairwise(lines[1:])])
    # Capitals after the last word in small letters, and after a gap, may be a signature.
    ending = list(takewhile(lambda line: line.text[0].isupper(), reversed(lines)))
    signed = small_letters and close and 0 < len(ending) < len(lines)
    signature = set(ending) if signed and ending[-1].number - lines[-len(ending) - 1].number > 1 else set()
    certain, possible, at_top = set[Line](), set[Line](), True
    for above, line, below in zip([_NO_LINE, *lines], lines, [*lines[1:], _NO_LINE], strict=False):
        capital, alone = line.text[0].isupper(), len(split_entries(line.text)) == 1
        if not capital and not at_top and line.style is not LineStyle.BOLD:
            continue
        word_label = bool(WORD_LABEL.fullmatch(line.text))
        if at_top:
            set_apart = close and below.number - line.number > 1
            odd_case = small_letters or (line.text.isupper() and not capitals)
            stands_out = word_label or (capital and (is_label(line.text) or odd_case or set_apart))
        else:
            after_a_gap = line.number - above.number > 1 and (close or bool(possible))
            next_day = bool(possible and WEEKDAY.fullmatch(line.text))
            stands_out = capital and small_letters and (after_a_gap or next_day) and below.text[:1].islower()
        outside_the_items = has_items and line.style is not LineStyle.ITEM and (alone or at_top)
        label = is_label(line.text) and (small_letters or (at_top and word_label))
        if line.style is LineStyle.BOLD and not bold:
            (certain if capital else possible).add(line)
        elif capital and (outside_the_items or label):
            certain.add(line)
        elif (stands_out or line in signature) and line.style is not LineStyle.ITEM and (alone or not rows):
            possible.add(line)
        else:
            at_top = False
    return certain, possible

"""What is wrong with the content, and where."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import NoReturn
from unicodedata import normalize

from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import join_list, tr, tr_plural

# Past this many, a file is probably not a mod at all, and explaining each would take too long.
MAX_PROBLEMS = 2_000

_MAX_QUOTED = 60
_MAX_CHOICES = 40


@dataclass(frozen=True)
class Problem:
    file: Path
    line: int
    message: str
    warning: bool = False
    """The content loads all the same."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "message", printable(self.message))

    def __str__(self) -> str:
        return self.located(str(self.file))

    def located(self, file: str) -> str:
        """With `file` for the name of its file."""
        message = tr("warning: {message}", message=self.message) if self.warning else self.message
        return f"{printable(file)}:{self.line}: {message}"


class ContentError(WizardDuelError):
    """The content can't be loaded. The message has one line for each of `problems`."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refuse(file: Path, line: int, message: str) -> NoReturn:
    raise ContentError([Problem(file, line, message)]) from None


def has_errors(problems: Iterable[Problem]) -> bool:
    return not all(problem.warning for problem in problems)


def sorted_problems(found: Iterable[Problem]) -> tuple[Problem, ...]:
    """Each once, by file and line, and cut short if they are too many."""
    problems = sorted(dict.fromkeys(found), key=lambda problem: (problem.file, problem.line))
    if len(problems) > MAX_PROBLEMS:
        cut, message = problems[MAX_PROBLEMS], tr("stopped after {limit:,} problems", limit=MAX_PROBLEMS)
        problems[MAX_PROBLEMS:] = [Problem(cut.file, cut.line, message, not has_errors(problems))]
    return tuple(problems)


def printable(text: str) -> str:
    """Spells out whatever is invisible, or would act on a terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def quoted(text: str) -> str:
    return f"'{printable(text[:_MAX_QUOTED])}{'...' if len(text) > _MAX_QUOTED else ''}'"


def first_few(items: Sequence[str], most: int) -> str:
    shown, more = join_list(items[:most]), len(items[most:])
    return (
        tr_plural("{shown} and {count:,} more", "{shown} and {count:,} more", more, shown=shown)
        if more
        else shown
    )


def nearest(name: str, names: Iterable[str]) -> str | None:
    by_folded = {each.lower(): each for each in names}
    matches = get_close_matches(normalize("NFKC", name[:_MAX_QUOTED]).lower(), by_folded, n=1)
    return by_folded[matches[0]] if matches else None


def did_you_mean(name: str, names: Iterable[str]) -> str:
    """Empty if none of `names` is near."""
    return tr("did you mean {name}?", name=match) if (match := nearest(name, names)) else ""


def suggestion(name: str, names: Collection[str]) -> str:
    """The nearest of `names`, or else what there is to choose from."""
    shown = [*islice(names, _MAX_CHOICES), *["..."] * (len(names) > _MAX_CHOICES)]
    return did_you_mean(name, names) or tr("choose from {names}", names=join_list(shown))


def with_advice(problem: str, advice: str) -> str:
    """Both are whole messages, and `advice` may be empty."""
    return tr("{problem}: {advice}", problem=problem, advice=advice) if advice else problem

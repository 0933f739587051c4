"""The YAML parser's errors, in words that tell a beginner what to change."""

import re

import yaml

from wizard_duel.messages import Message, tr

_TAB = Message("a tab is not allowed here: indent with spaces")
# Mistakes that the parser only notices on a later line, and how to find each.
_LATE_MISTAKES = (
    (re.compile(r"^```"), Message("remove the lines of backticks that came with the pasted text")),
    (
        re.compile(r"^[ -]*[\w+]+:[\xa0\u3000]"),
        Message("a special space follows the colon: retype it as a plain one"),
    ),
    (
        re.compile(r"^ *[\xa0\u3000]"),
        Message("this line is indented with special spaces: retype them as plain ones"),
    ),
    (
        re.compile(r"^[^#]*[{,] *\w+: +#[0-9a-fA-F]{6}"),
        Message('a # starts a comment: put the colour in "quotes"'),
    ),
    (re.compile(r"^[ -]*[\w+]+:[^\s:]+ *(#.*)?$"), Message("put a space after the colon")),
    (
        re.compile(r"^ *[\w+]+ *[=\uff1a]"),
        Message("write a key and its value with a plain colon, as in health: 90"),
    ),
)
_INDENT = Message("the indentation is off: keys that belong together must start in the same column")
_SIGN = Message('text that starts with a sign such as * & ! | > @ or % needs "quotes" around it')
_ADVICE = {
    "nesting depth": Message("the nesting is over the limit"),
    "mapping values are not allowed": Message(
        'unexpected colon: line this key up with its neighbours, end the line above with ":" if this '
        'belongs to it, and put "quotes" around text that holds a colon'
    ),
    "expected ':'": Message("expected a key, a colon and a space, as in health: 90"),
    "quoted scalar": Message("a quote is never closed, or a backslash stands inside it (write paths with /)"),
    "flow mapping": Message("a {{ is never closed, or a comma is missing inside it"),
    "flow sequence": Message("a [ is never closed, or a comma is missing inside it"),
    "flow node": Message("a bracket is never closed, or a value is missing inside it"),
    "block mapping": Message(
        "the indentation is off: keys that belong together must start in the same column, "
        "and nothing may follow a closing quote or bracket"
    ),
    "block collection": _INDENT,
    "document start": _INDENT,
    "cannot start any token": _SIGN,
    "scanning an a": _SIGN,  # an alias or an anchor
    "a tag": _SIGN,
    "block scalar": _SIGN,
}


def explain_syntax(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """The line to report, and what is wrong with it."""
    lines = text.splitlines() or [""]
    last = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    first = min(error.context_mark.line, last) if error.context_mark else last
    complaint = f"{error.context or ''} {error.problem}".strip()
    if re.match(r"[ -]*\t", lines[last]):
        return last + 1, _TAB()
    # Report a block's error where it was found, and an unclosed quote or bracket where it opens.
    blamed = last if "block" in complaint else first
    for number in dict.fromkeys((max(blamed - 1, 0), blamed, last)):
        for pattern, advice in _LATE_MISTAKES:
            if pattern.match(lines[number][:200]):
                return number + 1, advice()
    cause = next((advice() for sign, advice in _ADVICE.items() if sign in complaint), complaint)
    return blamed + 1, tr("not valid YAML: {cause}", cause=cause)

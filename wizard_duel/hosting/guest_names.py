"""The names that guests may go by."""

import re
from unicodedata import normalize

from wizard_duel.content.languages import is_slur
from wizard_duel.errors import WizardDuelError
from wizard_duel.hosting.errors import GuestError
from wizard_duel.messages import tr
from wizard_duel.player.names import checked_name

_DIGITS_AS_LETTERS = str.maketrans("013457@$", "OIEASTAS")


def guest_name(text: str) -> str:
    try:
        name = checked_name(text)
    except WizardDuelError as error:
        raise GuestError("name", str(error)) from None
    if _holds_a_slur(name):
        raise GuestError("name", tr("Choose another name."))
    return name


def _holds_a_slur(name: str) -> bool:
    """Whole words and runs of them count. Parts of words don't, since many real names hold one."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    plain = normalize("NFKC", spaced).upper()
    for reading in (plain, plain.translate(_DIGITS_AS_LETTERS)):
        words = re.findall(r"[^\W\d_]+", reading)
        runs = (words[start:end] for end in range(len(words) + 1) for start in range(end))
        if any(is_slur("".join(run)) for run in runs):
            return True
    return False

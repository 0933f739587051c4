"""People's names: what one may hold, and when two are the same."""

import unicodedata

from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr

MAX_NAME_LENGTH = 40
# Emoji and Persian need these two. Other invisible marks only come along with pasted text.
_JOINERS = "\u200c\u200d"
_VARIATION_SELECTORS = "\ufe0e\ufe0f"


def checked_name(text: str) -> str:
    """The name as it is stored and shown. Raises `WizardDuelError` if `text` can't be one."""
    kept = (each for each in text if unicodedata.category(each) != "Cf" or each in _JOINERS)
    name = unicodedata.normalize("NFC", " ".join("".join(kept).split()))
    if len(name) > MAX_NAME_LENGTH:
        raise WizardDuelError(tr("A name has at most {limit} characters.", limit=MAX_NAME_LENGTH))
    categories = {unicodedata.category(each) for each in name}
    if categories & {"Cc", "Cs"}:
        raise WizardDuelError(tr("A name can't hold a control code, or bytes that aren't text."))
    if not any(category[0] in "LNPS" for category in categories):
        raise WizardDuelError(tr("A name needs at least one letter or sign."))
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, encoding or invisible marks. It also sorts them."""
    visible = "".join(each for each in name if each not in _JOINERS + _VARIATION_SELECTORS)
    return unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", visible).casefold())

"""English's regular endings. Each function offers spellings, and the dictionary decides which exist."""

import re

_SHORT_ENDING = re.compile("(^|[^AEIOU]|QU)[AEIOU][^AEIOUWXY]$")
_ONE_SYLLABLE = re.compile("(S?QU|[^AEIOU]*)[AEIOU][^AEIOU]")


def plurals(word: str) -> set[str]:
    """A noun's plural, or a verb's third person."""
    if re.search("[^AEIOU]Y$", word):
        return {word[:-1] + "IES"}
    if re.search("[AEIOU]Z$", word):
        return {word + "ES", word + "ZES"}
    if re.search("(S|X|Z|SH)$", word):
        return {word + "ES"}
    # STOMACHS but PEACHES, PIANOS but ECHOES.
    return {word + "S", word + "ES"} if word.endswith(("CH", "O")) else {word + "S"}


def verb_forms(word: str) -> set[str]:
    return plurals(word) | with_ending(word, "ED") | with_ending(word, "ING")


def comparisons(word: str) -> set[str]:
    return with_ending(word, "ER") | with_ending(word, "EST")


def with_ending(word: str, ending: str) -> set[str]:
    """`word` and an ending that starts with a vowel: BAKED, FRIED, HUMMING."""
    if ending.startswith("ING") and word.endswith(("EE", "OE", "YE", "INGE")):
        # SINGEING and DYEING keep the E that tells them from SINGING and DYING.
        return {word + ending}
    if word.endswith("E"):
        return {word[:-1] + ending}
    if not ending.startswith("I") and re.search("[^AEIOU]Y$", word):
        return {word[:-1] + "I" + ending}
    if not _SHORT_ENDING.search(word):
        return {word + ending}
    doubled = word + word[-1] + ending
    # In a longer word it depends on the stress, and on the country.
    return {doubled} if _ONE_SYLLABLE.fullmatch(word) else {doubled, word + ending}

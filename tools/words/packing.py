"""Writes a pack's word lists, for the build of any language."""

import lzma
from collections.abc import Collection, Mapping

from wizard_duel.lexicon.bundled_lists import list_file

# The largest list is under 8 MB, and a reader needs as much memory as the dictionary takes.
_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 2**23, "pb": 0}]


def write_lists(code: str, lists: Mapping[str, Collection[str]]) -> None:
    """Each is sorted, one word a line, so that the same words give the same bytes."""
    for name, words in lists.items():
        file = list_file(code, name)
        file.parent.mkdir(parents=True, exist_ok=True)
        text = "".join(f"{word}\n" for word in sorted(words))
        file.write_bytes(lzma.compress(text.encode(), filters=_FILTERS))
        print(f"{name:<24}{len(words):>8,}")

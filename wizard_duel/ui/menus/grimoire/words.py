"""The words that the player has found, with their meanings."""

from collections import Counter
from functools import cache

from wizard_duel.content.schema.content import Content
from wizard_duel.messages import Message, tr, tr_plural
from wizard_duel.player.records import Records
from wizard_duel.text.meanings import describe_meanings
from wizard_duel.ui.menus.grimoire.book import ENTRIES, LEFT, RIGHT, write_note, write_table
from wizard_duel.ui.menus.grimoire.tab import CollectionTab
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.letter_tiles import paint_word_in_tiles

_RANKED = 6
_BEST, _LONGEST = RIGHT.strip(310, 194).columns(2, 28)


class WordsTab(CollectionTab[str]):
    title = Message("Words")
    ruled = False

    def __init__(self, records: Records, content: Content) -> None:
        words = self._powers = records.words_in(content.language.code)
        # Sorted cells run down each column, as in a dictionary.
        super().__init__(records, content, sorted(words), sorted(ENTRIES.grid(3, 14, 2)))
        self._best = [(word, str(power)) for word, power in Counter(words).most_common(_RANKED)]
        self._longest = [(word, str(len(word))) for word in sorted(words, key=len, reverse=True)[:_RANKED]]
        self._meaning = cache(self._describe)

    @property
    def tally(self) -> str:
        return tr_plural("{count} word found", "{count} words found", len(self._powers))

    def is_found(self, item: str) -> bool:
        return True

    def paint(self, canvas: Canvas, focus: Box | None) -> None:
        super().paint(canvas, focus)
        if self._powers:
            write_table(canvas, _BEST, tr("Best words"), self._best, "")
            write_table(canvas, _LONGEST, tr("Longest words"), self._longest, "")
        else:
            write_note(canvas, tr("Finish a duel, and your words are written here."), LEFT.inset(80), 24)
            canvas.symbol("feather", (RIGHT.centre[0], 366), 150, theme.FADED_INK)

    def paint_cell(self, item: str, canvas: Canvas, box: Box) -> None:
        canvas.text(item, (box.x + 8, box.centre[1]), 18, theme.BROWN_INK, align="left", width=box.width - 12)

    def paint_sheet(self, item: str, canvas: Canvas, box: Box) -> None:
        paint_word_in_tiles(canvas, item, box.inset(12, 0).strip(10, 54))
        power = tr("Your best power with it: {power}", power=self._powers[item])
        canvas.text(power, (box.centre[0], box.y + 86), 18, theme.GREEN_INK, width=box.width)
        canvas.paragraph(self._meaning(item), box.strip(110, 190), 20, theme.BROWN_INK)

    def _describe(self, word: str) -> str:
        return "\n".join(describe_meanings(word, self.content.language.meanings.of(word)))

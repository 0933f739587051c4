"""The monsters and bosses. One that has not been met is only a shadow."""

from wizard_duel.content.codex import describe_pattern
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.specs import WizardSpec
from wizard_duel.messages import Message, tr, tr_plural
from wizard_duel.player.records import Records
from wizard_duel.text.descriptions import describe_rules
from wizard_duel.ui.menus.grimoire.book import (
    ENTRIES,
    UNDER_HEADING,
    paint_find,
    write_heading,
    write_note,
)
from wizard_duel.ui.menus.grimoire.tab import CollectionTab
from wizard_duel.ui.toolkit import sprites, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box

_SMALLEST_FIGURE, _LARGEST_FIGURE = 150, 260
"""It takes the room that the rules leave."""
_FOOTNOTE = 22


class BestiaryTab(CollectionTab[str]):
    title = Message("Bestiary")

    def __init__(self, records: Records, content: Content) -> None:
        self._foes = {key: spec for key, spec in content.fighters.items() if key not in content.wizards}
        super().__init__(records, content, list(self._foes), ENTRIES.grid(4, 3, 6))

    def is_found(self, item: str) -> bool:
        return item in self.records.foes

    def paint_cell(self, item: str, canvas: Canvas, box: Box) -> None:
        found = self.is_found(item)
        self._paint_foe(canvas, item, box.inset(4).strip(0, box.height - 46))
        name = self._foes[item].name if found else "?"
        label = Box(box.x + 2, box.bottom - 44, box.width - 4, 42)
        canvas.centred(name, label, 16, theme.BROWN_INK)
        if found and self.records.foes[item].won:
            canvas.symbol("sword", (box.right - 14, box.y + 14), 16, theme.RED_INK)

    def paint_sheet(self, item: str, canvas: Canvas, box: Box) -> None:
        foe, record = self._foes[item], self.records.foes.get(item)
        write_heading(canvas, foe.name if record else tr("Not yet met"), box)
        if record is None:
            self._paint_foe(canvas, item, Box.around(box.centre, 320, 320))
            write_note(canvas, tr("It is somewhere in the Tower."), box.strip(430, 60))
            return
        room = box.strip(0, box.height - _SMALLEST_FIGURE - UNDER_HEADING - _FOOTNOTE)
        pages = self._pages(canvas, foe, room)
        page = self.repeats % len(pages)
        if len(pages) > 1:
            more = tr(
                "Page {page} of {pages}. Choose it again for the next.", page=page + 1, pages=len(pages)
            )
            canvas.text(more, (box.centre[0], box.bottom - 8), 16, theme.RED_INK, width=box.width - 40)
        words = {word for threat in foe.pattern for word in threat.words}
        written = canvas.paragraph_picture(
            pages[page], room, 20, theme.BROWN_INK, chips=self.art.chips_beside(words)
        )
        size = round(min(box.height - UNDER_HEADING - _FOOTNOTE - written.height, _LARGEST_FIGURE))
        figure = Box(box.x - 8, box.y + UNDER_HEADING - 8, size, size)
        self._paint_foe(canvas, item, figure)
        canvas.put(written, (box.centre[0], figure.bottom + 6 + written.height / 2))
        beside = Box(figure.right + 8, figure.y + 8, box.right - figure.right - 8, size - 8)
        write_note(canvas, foe.blurb, beside.strip(0, beside.height - 46))
        tally = tr_plural(
            "Met in {count} duel, beaten in {won}",
            "Met in {count} duels, beaten in {won}",
            record.played,
            won=record.won,
        )
        canvas.paragraph(tally, beside.strip(beside.height - 46, 46), 17, theme.GREEN_INK, align="centre")

    def _pages(self, canvas: Canvas, foe: WizardSpec, room: Box) -> list[str]:
        """Its rules, then its threats, each named by its first words as in a duel."""
        names = self.art.names
        lines = [f"{name} – {text}" for name, text in describe_rules(foe, theirs=True, names=names)]
        lines += describe_pattern(foe, names=names)
        pages = lines[:1] or [""]
        for line in list(dict.fromkeys(lines))[1:]:
            longer = f"{pages[-1]}\n{line}"
            if canvas.fits(longer, room, self.art.chips):
                pages[-1] = longer
            else:
                pages.append(line)
        return pages

    def _paint_foe(self, canvas: Canvas, key: str, box: Box) -> None:
        picture = canvas.picture(sprites.figure, self._foes[key].sprite, "idle", box.height, False)
        paint_find(canvas, picture, box, self.is_found(key))

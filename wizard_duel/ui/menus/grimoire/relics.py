"""The collection of relics. One that has not been carried is only a shadow."""

from wizard_duel.content.schema.content import Content
from wizard_duel.messages import Message, tr, tr_plural
from wizard_duel.player.records import Records
from wizard_duel.text.descriptions import describe_relic
from wizard_duel.ui.menus.grimoire.book import (
    ENTRIES,
    paint_find,
    write_heading,
    write_note,
)
from wizard_duel.ui.menus.grimoire.tab import CollectionTab
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.item_art import item_picture

_RARITIES = {
    "common": (Message("Common relic"), theme.FADED_INK),
    "uncommon": (Message("Uncommon relic"), (28, 70, 140)),
    "rare": (Message("Rare relic"), (96, 40, 150)),
    "boss": (Message("Boss relic"), theme.RED_INK),
}


class RelicsTab(CollectionTab[str]):
    title = Message("Relics")

    def __init__(self, records: Records, content: Content) -> None:
        self._relics = content.campaign.relics
        self._locks = {
            key: achievement
            for achievement in content.achievements.values()
            for key in achievement.unlocks_relics
            if key not in records.unlocked_relics
        }
        by_rarity = sorted(self._relics, key=lambda key: list(_RARITIES).index(self._relics[key].rarity))
        super().__init__(records, content, by_rarity, ENTRIES.grid(7, 6, 6))

    def is_found(self, item: str) -> bool:
        return item in self.records.relics

    def paint_cell(self, item: str, canvas: Canvas, box: Box) -> None:
        self._paint_relic(canvas, item, Box.around(box.centre, 58, 58))

    def paint_sheet(self, item: str, canvas: Canvas, box: Box) -> None:
        relic, record = self._relics[item], self.records.relics.get(item)
        (x, _), body = box.centre, box.strip(268, 140)
        self._paint_relic(canvas, item, Box.around((x, box.y + 144), 168, 168))
        name = relic.name if record or item in self._locks else tr("Not yet found")
        write_heading(canvas, name, box)
        rarity, colour = _RARITIES[relic.rarity]
        canvas.text(rarity(), (x, box.y + 244), 18, colour, width=box.width)
        if record:
            height = canvas.paragraph(
                describe_relic(relic, names=self.art.names),
                body,
                20,
                theme.BROWN_INK,
                align="centre",
                chips=self.art.chips,
            )
            write_note(canvas, relic.flavour, body.strip(height + 8, 66), 18)
            tally = tr_plural(
                "Carried into {count} duel, won {won}",
                "Carried into {count} duels, won {won}",
                record.played,
                won=record.won,
            )
            canvas.text(tally, (x, box.bottom - 12), 17, theme.GREEN_INK, width=box.width)
        elif achievement := self._locks.get(item):
            text = tr("Locked until you earn {name}.\n{goal}", name=achievement.name, goal=achievement.text)
            canvas.paragraph(text, body, 20, theme.BROWN_INK, align="centre")
        else:
            write_note(canvas, tr("Carry it into a duel to record it."), body)

    def _paint_relic(self, canvas: Canvas, key: str, box: Box) -> None:
        relic = self._relics[key]
        picture = canvas.picture(item_picture, relic.picture, relic.symbol, theme.GOLD, box.width)
        paint_find(canvas, picture, box, self.is_found(key))
        if key in self._locks and not self.is_found(key):
            canvas.symbol("lock", box.centre, box.width * 0.4, theme.BROWN_INK)

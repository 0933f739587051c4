"""The collection of relics. One that has not been carried is drawn in black."""

from wizard_duel.content.schema.content import Content
from wizard_duel.messages import Message, tr, tr_plural
from wizard_duel.player.records import Records
from wizard_duel.text.descriptions import describe_relic
from wizard_duel.ui.menus.grimoire.tab import CollectionTab
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.belongings import keepsake
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box

_RARITIES = {
    "common": (Message("Common relic"), theme.MUTED),
    "uncommon": (Message("Uncommon relic"), theme.BLUE),
    "rare": (Message("Rare relic"), theme.VIOLET),
    "boss": (Message("Boss relic"), theme.ORANGE),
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
        super().__init__(records, content, by_rarity, (10, 6))

    def is_found(self, item: str) -> bool:
        return item in self.records.relics

    def paint_cell(self, item: str, canvas: Canvas, box: Box) -> None:
        self._paint_relic(canvas, item, Box.around(box.centre, 58, 58))

    def paint_sheet(self, item: str, canvas: Canvas, box: Box) -> None:
        relic, record = self._relics[item], self.records.relics.get(item)
        (x, _), body = box.centre, box.strip(236, 150)
        self._paint_relic(canvas, item, Box.around((x, box.y + 84), 144, 144))
        name = relic.name if record or item in self._locks else tr("Not yet found")
        canvas.caption(name, box.strip(168, 34), 26, theme.GOLD)
        rarity, colour = _RARITIES[relic.rarity]
        canvas.text(rarity(), (x, box.y + 214), 16, colour, width=box.width)
        if record:
            height = self.art.write(
                canvas, describe_relic(relic, names=self.art.names), body, 18, align="centre"
            )
            canvas.paragraph(relic.flavour, body.strip(height + 12, 50), 15, theme.MUTED, align="centre")
            tally = tr_plural(
                "Carried into {count} duel, won {won}",
                "Carried into {count} duels, won {won}",
                record.played,
                won=record.won,
            )
            canvas.text(tally, (x, box.bottom - 8), 15, theme.GREEN, width=box.width)
        elif achievement := self._locks.get(item):
            text = tr("Locked until you earn {name}.\n{goal}", name=achievement.name, goal=achievement.text)
            canvas.paragraph(text, body, 17, align="centre")
        else:
            canvas.paragraph(tr("Carry it into a duel to record it."), body, 17, theme.MUTED, align="centre")

    def _paint_relic(self, canvas: Canvas, key: str, box: Box) -> None:
        relic = self._relics[key]
        picture = canvas.picture(keepsake, relic.picture, relic.symbol, theme.GOLD, box.width)
        canvas.put(picture, box.centre, colour=theme.WHITE if self.is_found(key) else theme.BLACK)
        if key in self._locks and not self.is_found(key):
            canvas.symbol("lock", box.centre, box.width * 0.4, theme.MUTED)

"""The collection of relics. One that has not been carried is a shadow."""

from wizard_duel.content.schema.content import Content
from wizard_duel.phrases import counted
from wizard_duel.player.records import Records
from wizard_duel.text.descriptions import describe_relic
from wizard_duel.ui.menus.grimoire.tab import CollectionTab
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.belongings import keepsake
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box

_RARITIES = {"common": theme.MUTED, "uncommon": theme.BLUE, "rare": theme.VIOLET, "boss": theme.ORANGE}


class RelicsTab(CollectionTab[str]):
    title = "Relics"

    def __init__(self, records: Records, content: Content) -> None:
        self._relics = content.campaign.relics
        self._locks = {
            key: feat
            for feat in content.achievements.values()
            for key in feat.unlocks_relics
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
        name = relic.name if record or item in self._locks else "Not yet found"
        canvas.caption(name, box.strip(168, 34), 26, theme.GOLD)
        rarity = f"{relic.rarity.capitalize()} relic"
        canvas.text(rarity, (x, box.y + 214), 16, _RARITIES[relic.rarity], width=box.width)
        if record:
            height = self.art.write(
                canvas, describe_relic(relic, names=self.art.names), body, 18, align="centre"
            )
            canvas.paragraph(relic.flavour, body.strip(height + 12, 50), 15, theme.MUTED, align="centre")
            tally = f"Carried into {counted(record.played, 'duel')}, won {record.won}"
            canvas.text(tally, (x, box.bottom - 8), 15, theme.GREEN, width=box.width)
        elif feat := self._locks.get(item):
            canvas.paragraph(f"Locked until you earn {feat.name}.\n{feat.text}", body, 17, align="centre")
        else:
            canvas.paragraph("Carry it into a duel to record it.", body, 17, theme.MUTED, align="centre")

    def _paint_relic(self, canvas: Canvas, key: str, box: Box) -> None:
        relic = self._relics[key]
        picture = canvas.picture(keepsake, relic.picture, relic.symbol, theme.GOLD, box.width)
        canvas.put(picture, box.centre, colour=theme.WHITE if self.is_found(key) else theme.BLACK)
        if key in self._locks and not self.is_found(key):
            canvas.symbol("lock", box.centre, box.width * 0.4, theme.MUTED)

"""The monsters and bosses. One that has not been met is drawn in black."""

from wizard_duel.content.schema.content import Content
from wizard_duel.messages import Message, tr, tr_plural
from wizard_duel.player.records import Records
from wizard_duel.text.descriptions import describe_rules, describe_threat
from wizard_duel.ui.menus.grimoire.tab import CollectionTab
from wizard_duel.ui.toolkit import sprites, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box


class BestiaryTab(CollectionTab[str]):
    title = Message("Bestiary")

    def __init__(self, records: Records, content: Content) -> None:
        self._foes = {key: spec for key, spec in content.fighters.items() if key not in content.wizards}
        super().__init__(records, content, list(self._foes), (6, 3))

    def is_found(self, item: str) -> bool:
        return item in self.records.foes

    def paint_cell(self, item: str, canvas: Canvas, box: Box) -> None:
        found = self.is_found(item)
        self._paint_foe(canvas, item, box.inset(4).strip(0, box.width - 8))
        name = self._foes[item].name if found else "?"
        label = Box(box.x + 4, box.bottom - 40, box.width - 8, 38)
        canvas.paragraph(name, label, 14, theme.IVORY if found else theme.MUTED, align="centre", middle=True)
        if found and self.records.foes[item].won:
            canvas.symbol("sword", (box.right - 15, box.y + 15), 16, theme.GOLD)

    def paint_sheet(self, item: str, canvas: Canvas, box: Box) -> None:
        foe, record = self._foes[item], self.records.foes.get(item)
        self._paint_foe(canvas, item, Box(box.x - 16, box.y - 6, 144, 144))
        beside = Box(box.x + 132, box.y, box.width - 128, 136)
        canvas.caption(foe.name if record else tr("Not yet met"), beside.strip(4, 48), 24, theme.GOLD, "left")
        blurb = foe.blurb if record else tr("It is somewhere in the Tower.")
        canvas.paragraph(blurb, beside.strip(54, 82), 15, theme.MUTED)
        if record is None:
            return
        rules = [f"{name} – {text}" for name, text in describe_rules(foe, theirs=True, names=self.art.names)]
        rules += [
            f"{each.label or each.words[0]} – {describe_threat(each, names=self.art.names)}"
            for each in foe.pattern
        ]
        self.art.write(canvas, "\n".join(dict.fromkeys(rules)), box.strip(148, box.height - 170), 17)
        tally = tr_plural(
            "Met in {count} duel, beaten in {won}",
            "Met in {count} duels, beaten in {won}",
            record.played,
            won=record.won,
        )
        canvas.text(tally, (box.centre[0], box.bottom - 8), 15, theme.GREEN, width=box.width)

    def _paint_foe(self, canvas: Canvas, key: str, box: Box) -> None:
        picture = canvas.picture(sprites.figure, self._foes[key].sprite, "idle", box.height, False)
        canvas.put(picture, box.centre, colour=theme.WHITE if self.is_found(key) else theme.BLACK)

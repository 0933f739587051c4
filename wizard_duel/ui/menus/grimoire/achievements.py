"""The achievements, earned and still to earn."""

from wizard_duel.content.schema.achievements import AchievementSpec
from wizard_duel.content.schema.content import Content
from wizard_duel.messages import Message, join_and
from wizard_duel.player.achievements import achievement_progress
from wizard_duel.player.records import Records
from wizard_duel.ui.menus.grimoire.book import (
    LEFT,
    RIGHT,
    UNDER_HEADING,
    BookPager,
    paint_seal,
    write_heading,
)
from wizard_duel.ui.menus.grimoire.tab import GrimoireTab, out_of
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.widgets import Control

_CELLS = [*LEFT.strip(UNDER_HEADING, 420).rows(4, 0), *RIGHT.strip(UNDER_HEADING, 420).rows(4, 0)]
_SEAL = 76


class AchievementsTab(GrimoireTab):
    title = Message("Achievements")

    def __init__(self, records: Records, content: Content) -> None:
        super().__init__(records, content)
        self._ids = list(content.achievements)
        self._progress = {key: achievement_progress(key, records, content) for key in self._ids}
        self._pager = BookPager(_CELLS)

    @property
    def tally(self) -> str:
        return out_of(sum(key in self.records.achievements for key in self._ids), len(self._ids))

    def controls(self) -> list[Control]:
        return self._pager.controls(len(self._ids))

    def paint(self, canvas: Canvas, focus: Box | None) -> None:
        write_heading(canvas, self.tally, RIGHT)
        for box, key in self._pager.placed(self._ids):
            self._paint_card(canvas, box, key)

    def _paint_card(self, canvas: Canvas, box: Box, key: str) -> None:
        spec, earned = self.content.achievements[key], key in self.records.achievements
        steps = None if earned else self._progress[key]
        seal = Box(box.x, box.y + 2, _SEAL, _SEAL)
        paint_seal(canvas, seal, earned)
        canvas.symbol(spec.symbol, seal.centre, 34, theme.GOLD if earned else theme.FADED_INK)
        body = Box(box.x + _SEAL + 12, box.y, box.width - _SEAL - 12, box.height)
        name = body.strip(0, 30)
        if steps:
            bar = Box(seal.x + 6, seal.bottom + 2, _SEAL - 12, 6)
            canvas.rect(bar, theme.FADED_INK, 0.3)
            canvas.rect(bar._replace(width=bar.width * steps[0] / steps[1]), theme.GREEN_INK)
            taken = canvas.text(
                out_of(*steps), (name.right, name.centre[1]), 16, theme.GREEN_INK, align="right"
            )
            name = name._replace(width=round(name.width - taken - 8))
        canvas.caption(spec.name, name, 22, theme.RED_INK if earned else theme.BROWN_INK, "left")
        lines = body.strip(29, box.height - 29)
        prizes = self._prizes(spec)
        height = canvas.paragraph(spec.text, lines.strip(0, 44) if prizes else lines, 17, theme.BROWN_INK)
        if prizes:
            text = (Message("Unlocked {names}") if earned else Message("Unlocks {names}"))(
                names=join_and(prizes)
            )
            canvas.paragraph(text, lines.strip(height, lines.height - height), 16, theme.GREEN_INK)

    def _prizes(self, spec: AchievementSpec) -> list[str]:
        wizards, relics = self.content.wizards, self.content.campaign.relics
        heroes = [wizards[key].name for key in spec.unlocks_heroes if key in wizards]
        return heroes + [relics[key].name for key in spec.unlocks_relics if key in relics]

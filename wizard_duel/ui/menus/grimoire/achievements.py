"""The achievements, earned and still to earn."""

from wizard_duel.content.schema.achievements import AchievementSpec
from wizard_duel.content.schema.content import Content
from wizard_duel.messages import Message, join_and
from wizard_duel.player.achievements import progress
from wizard_duel.player.records import Records
from wizard_duel.ui.menus.grimoire.tab import BODY, PAGER, GrimoireTab, out_of
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.widgets import PANEL, PRIMARY, WELL, Control, Pager

_CELLS = BODY.grid(3, 4, 10)
_EARNED = PANEL._replace(fill=theme.mix(theme.NIGHT, theme.PLUM, 0.7), opacity=0.97, border=theme.GOLD)
_BADGE = 68


class AchievementsTab(GrimoireTab):
    title = Message("Achievements")

    def __init__(self, records: Records, content: Content) -> None:
        super().__init__(records, content)
        self._ids = list(content.achievements)
        self._progress = {key: progress(key, records, content) for key in self._ids}
        self._pager = Pager(len(_CELLS))

    @property
    def tally(self) -> str:
        return out_of(sum(key in self.records.achievements for key in self._ids), len(self._ids))

    def controls(self) -> list[Control]:
        return self._pager.controls(PAGER, len(self._ids))

    def paint(self, canvas: Canvas, focus: Box | None) -> None:
        for box, key in zip(_CELLS, self._pager.shown(self._ids), strict=False):
            self._paint_card(canvas, box, key)

    def _paint_card(self, canvas: Canvas, box: Box, key: str) -> None:
        spec, earned = self.content.achievements[key], key in self.records.achievements
        steps = None if earned else self._progress[key]
        canvas.panel(box, _EARNED if earned else PANEL._replace(opacity=0.94))
        badge = Box.around((box.x + 48, box.centre[1] - (12 if steps else 0)), _BADGE, _BADGE)
        canvas.panel(badge, (PRIMARY if earned else WELL)._replace(radius=_BADGE / 2))
        canvas.symbol(spec.symbol, badge.centre, 40, theme.INK if earned else theme.EDGE)
        if steps:
            bar = Box(badge.x, badge.bottom + 6, _BADGE, 5)
            canvas.rect(bar, theme.PLUM)
            canvas.rect(bar._replace(width=bar.width * steps[0] / steps[1]), theme.GREEN)
            canvas.text(out_of(*steps), (bar.centre[0], bar.y + 17), 13, theme.MUTED, width=84)
        body = Box(box.x + 96, box.y + 8, box.width - 108, box.height - 16)
        canvas.caption(spec.name, body.strip(0, 28), 20, theme.GOLD if earned else theme.IVORY, "left")
        canvas.paragraph(spec.text, body.strip(29, 54), 15, theme.IVORY if earned else theme.MUTED)
        if prizes := self._prizes(spec):
            text = (Message("Unlocked {names}") if earned else Message("Unlocks {names}"))(
                names=join_and(prizes)
            )
            canvas.text(text, (body.x, body.bottom - 10), 14, theme.GREEN, align="left", width=body.width)

    def _prizes(self, spec: AchievementSpec) -> list[str]:
        wizards, relics = self.content.wizards, self.content.campaign.relics
        heroes = [wizards[key].name for key in spec.unlocks_heroes if key in wizards]
        return heroes + [relics[key].name for key in spec.unlocks_relics if key in relics]

"""A duel with a lesson between the wizards, for the tutorial and the guided first climb."""

from wizard_duel.campaign.lesson_steps import OPPONENT, Focus, LessonStep
from wizard_duel.messages import tr
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.screen import DuelScreen
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.widgets import DIALOG


class LessonScreen(DuelScreen):
    @property
    def shows_a_lesson(self) -> bool:
        return self.lesson is not None

    @property
    def lesson(self) -> LessonStep | None:
        raise NotImplementedError

    @property
    def progress(self) -> tuple[int, int]:
        """The lesson's number, and how many there are."""
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.spelling is None or (lesson := self.lesson) is None:
            return
        body, (number, total) = layout.LESSON.inset(20, 14), self.progress
        canvas.panel(layout.LESSON, DIALOG)
        canvas.protected.append(layout.LESSON)
        canvas.heading(lesson.title, (body.x, body.y + 14), 26, align="left", width=body.width - 70)
        progress = tr("{number} of {total}", number=number, total=total)
        canvas.text(progress, (body.right, body.y + 14), 16, theme.MUTED, align="right")
        names_its_word = lesson.word in lesson.text or lesson.needs == "swap"
        canvas.paragraph(lesson.text, body.strip(34, body.height - (32 if names_its_word else 56)), 21)
        if not names_its_word:
            at = body.centre[0], body.bottom - 8
            canvas.text(tr("Try {word}", word=lesson.word), at, 20, theme.GREEN, face="display")

    def paint_over(self, canvas: Canvas) -> None:
        super().paint_over(canvas)
        if self.spelling and self.lesson and (box := self._area(self.lesson.focus)):
            # The status line is just above the bank.
            canvas.frame(box.inset(-4, 0 if box == layout.DESK_BANK else -4), theme.GREEN, 3)

    def _area(self, focus: Focus) -> Box | None:
        enemy = self.board.figures[OPPONENT].place
        if focus in ("cast", "chant") and not (self.spelling and self.spelling.chant):
            return layout.DESK_BANK
        return {
            "bank": layout.DESK_BANK,
            "cast": layout.CAST_PANEL,
            "chant": layout.CHANT_PANEL,
            "enemy_bank": enemy.bank,
            "enemy_chant": enemy.chant.inset(0, -2),
        }.get(focus)

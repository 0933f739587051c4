"""A question with a few answers."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import PAGE, Box
from wizard_duel.ui.toolkit.screen import Overlay
from wizard_duel.ui.toolkit.shell import Shell
from wizard_duel.ui.toolkit.widgets import Button, Control


class QuestionDialog(Overlay):
    def __init__(
        self, app: Shell, title: str, text: str, answers: Mapping[str, Callable[[], object] | None]
    ) -> None:
        """The first answer is the one that has the focus. Each closes the dialog, then acts."""
        super().__init__(app, Box.around(PAGE.centre, 560, 250))
        self._title = title
        self._text = text
        self._answers = answers

    def controls(self) -> Sequence[Control]:
        boxes = self.box.inset(28).strip(146, 48).columns(len(self._answers), 14)
        return [
            Button(box, partial(self.leave_then, action), label, primary=box == boxes[0])
            for box, (label, action) in zip(boxes, self._answers.items(), strict=True)
        ]

    def on_show_view(self) -> None:
        self.focus_first()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.heading(self._title, (self.box.centre[0], self.box.y + 42), 32, width=self.box.width - 56)
        canvas.centred(self._text, self.box.inset(28).strip(42, 92), 18)


def ask(app: Shell, title: str, text: str, answers: Mapping[str, Callable[[], object] | None]) -> None:
    app.push(QuestionDialog(app, title, text, answers))

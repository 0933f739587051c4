"""A page of faces, for choosing what the Workshop shows."""

from collections.abc import Callable, Sequence
from functools import partial

from wizard_duel.engine.belongings import RelicSpec
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.belongings import paint_relic
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.widgets import CardButton, Control, Pager
from wizard_duel.ui.workshop.subjects import KINDS, WorkshopSubject

_PANEL = Box(40, 84, 1200, 554)
_CELLS = _PANEL.inset(14).grid(8, 4, 8)
_FACE = 68


class SubjectPicker(Page):
    scene = "library"
    panels = (_PANEL,)

    def __init__(
        self,
        app: App,
        kind: str,
        choices: Sequence[WorkshopSubject],
        chosen: WorkshopSubject,
        choose: Callable[[WorkshopSubject], None],
    ) -> None:
        super().__init__(app)
        self.heading = KINDS[kind]()
        self._choices = choices
        self._chosen = chosen
        self._choose = choose
        self._pager = Pager(len(_CELLS))
        self._pager.reveal(choices.index(chosen) if chosen in choices else 0)

    def controls(self) -> Sequence[Control]:
        cards = [
            CardButton(
                box, partial(self._pick, each), partial(_paint_cell, each), each.path == self._chosen.path
            )
            for box, each in zip(_CELLS, self._pager.shown(self._choices), strict=False)
        ]
        return [*cards, self.back_button(), *self._pager.controls(FORWARD, len(self._choices))]

    def _pick(self, subject: WorkshopSubject) -> None:
        self._choose(subject)
        self.app.pop()


def _paint_cell(subject: WorkshopSubject, canvas: Canvas, box: Box) -> None:
    face = Box(box.centre[0] - _FACE / 2, box.y + 7, _FACE, _FACE)
    if isinstance(subject.spec, RelicSpec):
        paint_relic(canvas, subject.spec, face.centre, _FACE)
    else:
        paint_portrait(canvas, subject.spec.sprite, face)
    canvas.caption(subject.spec.name, box.inset(5, 0).strip(_FACE + 9, box.height - _FACE - 12), 16)

"""A page of faces, for choosing what the Workshop shows."""

from collections.abc import Callable, Sequence
from functools import partial

from wizard_duel.engine.belongings import RelicSpec
from wizard_duel.ui.app import App
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.item_art import paint_relic
from wizard_duel.ui.toolkit.page import FORWARD, Page
from wizard_duel.ui.toolkit.paging import Pager
from wizard_duel.ui.toolkit.portraits import paint_portrait
from wizard_duel.ui.toolkit.widgets import Control, card_buttons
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
        self._pager = Pager(_CELLS, FORWARD)
        self._pager.reveal(choices.index(chosen) if chosen in choices else 0)

    def controls(self) -> Sequence[Control]:
        pick = partial(self.leave_then, self._choose)
        cards = card_buttons(self._pager.placed(self._choices), pick, _paint_cell, [self._chosen])
        return [*cards, self.back_button(), *self._pager.controls(len(self._choices))]


def _paint_cell(subject: WorkshopSubject, canvas: Canvas, box: Box) -> None:
    face = Box(box.centre[0] - _FACE / 2, box.y + 7, _FACE, _FACE)
    if isinstance(subject.spec, RelicSpec):
        paint_relic(canvas, subject.spec, face.centre, _FACE)
    else:
        paint_portrait(canvas, subject.spec.sprite, face)
    canvas.caption(subject.spec.name, box.inset(5, 0).strip(_FACE + 9, box.height - _FACE - 12), 16)

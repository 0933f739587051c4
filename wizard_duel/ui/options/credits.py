"""Who made the word lists and the fonts."""

from collections.abc import Sequence

from wizard_duel.messages import Message, tr
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.page import Page
from wizard_duel.ui.toolkit.shell import Shell
from wizard_duel.ui.toolkit.widgets import Control

_BOARD = Box(160, 110, 960, 500)
_CREDITS = (
    Message(
        "Words from SCOWL by Kevin Atkinson, which includes the UK Advanced Cryptics Dictionary,"
        " Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved."
    ),
    Message(
        "Spanish words from RLA-ES by Santiago Bosio (MPL 1.1). Words are graded with wordfreq by Robyn Speer"
        " (CC BY-SA 4.0)."
    ),
    Message("French words from Dicollecte (MPL 2.0). German words from enz/german-wordlist (CC0)."),
    Message("Meanings and theme candidates from WordNet 3.0, Copyright 2006 Princeton University."),
    Message(
        "Fonts: Averia Serif by Dan Sayers, Lato by Łukasz Dziedzic and Atkinson Hyperlegible by the Braille"
        " Institute of America, under the SIL Open Font License."
    ),
)


class CreditsPage(Page):
    music = None
    panels = (_BOARD,)

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.heading = tr("Credits")

    def controls(self) -> Sequence[Control]:
        return [self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        text = "\n\n".join(credit() for credit in _CREDITS)
        canvas.centred(text, _BOARD.inset(56, 32), 22)

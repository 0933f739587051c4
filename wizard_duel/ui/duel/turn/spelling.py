"""The name by which the free duel still knows a turn."""

from wizard_duel.ui.duel.turn.turn_input import TurnInput

Spelling = TurnInput

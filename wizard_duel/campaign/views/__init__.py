"""What to show of a run, as plain data, so that the window and the terminal need no rules."""

from wizard_duel.campaign.goods.good import GoodCard
from wizard_duel.campaign.views.choices import ChoicesView, ChoiceView, GuessView, PuzzleView, view
from wizard_duel.campaign.views.ending import RunSummary, summary
from wizard_duel.campaign.views.inventory import HeldItem, InventoryView, holdings
from wizard_duel.campaign.views.map_view import MapView, StopView, chart
from wizard_duel.campaign.views.sentences import log_lines

__all__ = [
    "ChoiceView",
    "ChoicesView",
    "GoodCard",
    "GuessView",
    "HeldItem",
    "InventoryView",
    "MapView",
    "PuzzleView",
    "RunSummary",
    "StopView",
    "chart",
    "holdings",
    "log_lines",
    "summary",
    "view",
]

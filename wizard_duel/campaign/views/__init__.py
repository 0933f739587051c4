"""What to show of a run, as plain data, so that the window and the terminal need no rules."""

from wizard_duel.campaign.goods.cards import GoodCard
from wizard_duel.campaign.goods.earnings import Earning
from wizard_duel.campaign.views.choices import Choice, ChoicesView, GuessView, PuzzleView, view
from wizard_duel.campaign.views.ending import RunSummary, summary
from wizard_duel.campaign.views.inventory import InventoryView, holdings
from wizard_duel.campaign.views.map_view import MapView, StopView, chart

__all__ = [
    "Choice",
    "ChoicesView",
    "Earning",
    "GoodCard",
    "GuessView",
    "InventoryView",
    "MapView",
    "PuzzleView",
    "RunSummary",
    "StopView",
    "chart",
    "holdings",
    "summary",
    "view",
]

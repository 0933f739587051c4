"""What to show of a run, as plain data, so that the window and the terminal need no rules."""

from wizard_duel.campaign.goods.cards import Card
from wizard_duel.campaign.goods.earnings import Earning
from wizard_duel.campaign.views.atlas import Chart, Place, chart
from wizard_duel.campaign.views.choices import Choice, Guess, PuzzleView, View, view
from wizard_duel.campaign.views.ending import Summary, summary
from wizard_duel.campaign.views.inventory import Holdings, holdings

__all__ = [
    "Card",
    "Chart",
    "Choice",
    "Earning",
    "Guess",
    "Holdings",
    "Place",
    "PuzzleView",
    "Summary",
    "View",
    "chart",
    "holdings",
    "summary",
    "view",
]

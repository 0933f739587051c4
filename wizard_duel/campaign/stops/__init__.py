"""The kinds of stop on a map. A new kind is a module with a `StopKind`, listed here in the legend's order."""

from wizard_duel.campaign.stops import boss, elite, event, fight, rest, rival, shop
from wizard_duel.campaign.stops.stop import STOP_KINDS

STOP_KINDS.update({each.KIND.name: each.KIND for each in (fight, rival, elite, boss, event, shop, rest)})

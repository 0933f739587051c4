"""What a party can gain or lose. A new kind of good is a `GoodKind`, listed here."""

from wizard_duel.campaign.goods import amounts, hero_ways, improvements, items, party_changes
from wizard_duel.campaign.goods.good import GOOD_KINDS
from wizard_duel.messages import Message

GOOD_KINDS.update(
    relic=items.RelicGood(),
    potion=items.PotionGood(),
    lose_relic=items.LostRelic(),
    lose_potion=items.LostPotion(),
    training=party_changes.TrainingGood(),
    engraving=party_changes.EngravingGood(),
    way=hero_ways.WayGood(),
    ally=party_changes.AllyGood(),
    upgrade=improvements.UpgradeGood(),
    slot=improvements.SlotGood(),
    more_often=improvements.LetterOddsGood(Message("More {letter}"), more=True),
    less_often=improvements.LetterOddsGood(Message("Less {letter}"), more=False),
    rest=amounts.RestGood(),
    gold=amounts.GoldGood(),
    health=amounts.HealthGood(),
    full_health=amounts.FullHealthGood(),
    pick=amounts.PickGood(),
)

import json
from dataclasses import replace

from wizard_duel.campaign.goods.good import Good, given
from wizard_duel.campaign.saves.conversion import packed
from wizard_duel.campaign.saves.slot import SAVE


def whole(run):
    """All that a run holds but its content, to compare with another."""
    return json.loads(SAVE.encode(packed(run, "0" * 12)))["data"]


def give(run, kind, *ids):
    for key in ids:
        run.party = given(run.tower, run.party, Good(kind, key))


def with_gold(run, gold):
    run.party = replace(run.party, pack=replace(run.party.pack, gold=gold))
    return run

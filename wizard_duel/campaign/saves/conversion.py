"""From a live run to its stored shape, and back."""

from dataclasses import replace

from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.growth import potion_in, relic_at
from wizard_duel.campaign.party import Party
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves import shape
from wizard_duel.campaign.tower import Tower
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.belongings import Belongings
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.snapshot import restore, take


def packed(run: Run, catalogue: str) -> shape.StoredRun:
    tower, pack = run.tower, run.party.pack
    return shape.StoredRun(
        id=run.id,
        catalogue=catalogue,
        seed=tower.seed,
        difficulty=tower.difficulty_id,
        ascension=tower.ascension,
        mod_changes=tower.mod_changes,
        guided=run.guided,
        party=run.party.members,
        relics={relic.id: relic.counters for relic in pack.relics},
        relic_levels={relic.id: relic.level for relic in pack.relics if relic.level},
        extra_slots=run.party.extra_slots,
        potions=tuple(potion.id for potion in pack.potions),
        gold=pack.gold,
        words_played=pack.history,
        counters=pack.counters,
        act=run.climb.act,
        region=run.climb.region,
        stops=run.climb.stops,
        path=run.climb.path,
        scene=run.scene,
        after_duel=run.after_duel,
        duel=take(run.last_duel.state) if run.last_duel else None,
        result=run.result,
        journal=run.journal,
        summit=run.summit,
        day=run.day,
    )


def unpacked(stored: shape.StoredRun, content: Content) -> Run:
    pack = Belongings(
        tuple(
            replace(relic_at(content, key, stored.relic_levels.get(key, 0)), counters=counters)
            for key, counters in stored.relics.items()
        ),
        tuple(potion_in(content, key, stored.act) for key in stored.potions),
        stored.gold,
        stored.words_played,
        stored.counters,
    )
    return Run(
        tower=Tower(content, stored.difficulty, stored.ascension, stored.seed, stored.mod_changes),
        party=Party(stored.party, pack, stored.extra_slots, stored.act),
        climb=Route(stored.act, stored.stops, stored.path, stored.region),
        scene=stored.scene,
        after_duel=stored.after_duel,
        last_duel=Duel(restore(stored.duel)) if stored.duel else None,
        result=stored.result,
        journal=stored.journal,
        guided=stored.guided,
        id=stored.id,
        summit=stored.summit,
        day=stored.day,
    )

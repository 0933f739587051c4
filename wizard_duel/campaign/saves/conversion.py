"""From a live run to its stored shape, and back."""

from wizard_duel.campaign.act_map.route import Route
from wizard_duel.campaign.act_map.stops import Stop
from wizard_duel.campaign.goods.earnings import Earning
from wizard_duel.campaign.goods.good import Good
from wizard_duel.campaign.journal import Journal, LogEntry, Visit
from wizard_duel.campaign.party import Party, PartyMember
from wizard_duel.campaign.puzzles.puzzle import Puzzle
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves import shape
from wizard_duel.campaign.scenes.scene import Offer, Scene
from wizard_duel.campaign.tower import Tower
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.belongings import Belongings, Potion, Relic
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.snapshot import restore, take


def packed(run: Run, catalogue: str) -> shape.StoredRun:
    tower, pack, journal = run.tower, run.party.pack, run.journal
    return shape.StoredRun(
        id=run.id,
        catalogue=catalogue,
        seed=tower.seed,
        difficulty=tower.difficulty_id,
        ascension=tower.ascension,
        mod_changes=tower.mod_changes,
        guided=run.guided,
        party=tuple(shape.StoredMember(each.id, each.wizard, each.health) for each in run.party.members),
        relics={relic.id: relic.counters for relic in pack.relics},
        potions=tuple(potion.id for potion in pack.potions),
        gold=pack.gold,
        words_played=pack.history,
        counters=pack.counters,
        act=run.climb.act,
        stops=tuple(
            shape.StoredStop(
                each.floor,
                each.lane,
                each.kind,
                each.leads_to,
                each.size,
                each.prize,
                each.foes,
                each.encounter,
            )
            for each in run.climb.stops
        ),
        path=run.climb.path,
        scene=_packed_scene(run.scene) if run.scene else None,
        duel=take(run.last_duel.state) if run.last_duel else None,
        result=run.result,
        journal=shape.StoredJournal(
            journal.turns,
            tuple(journal.log),
            tuple(journal.road),
            tuple(journal.events),
            journal.shatters,
            journal.gold_earned,
            journal.puzzles_solved,
            journal.best_word,
            journal.best_hit,
            tuple(journal.recent_hits),
        ),
    )


def unpacked(stored: shape.StoredRun, content: Content) -> Run:
    campaign, journal = content.campaign, stored.journal
    pack = Belongings(
        tuple(Relic(key, campaign.relics[key], counters) for key, counters in stored.relics.items()),
        tuple(Potion(key, campaign.potions[key]) for key in stored.potions),
        stored.gold,
        stored.words_played,
        stored.counters,
    )
    stops = tuple(
        Stop(
            number,
            each.floor,
            each.lane,
            each.kind,
            each.leads_to,
            each.size,
            each.prize,
            each.foes,
            each.encounter,
        )
        for number, each in enumerate(stored.stops)
    )
    return Run(
        tower=Tower(content, stored.difficulty, stored.ascension, stored.seed, stored.mod_changes),
        party=Party(tuple(PartyMember(each.id, each.wizard, each.health) for each in stored.party), pack),
        climb=Route(stored.act, stops, stored.path),
        scene=_live_scene(stored.scene) if stored.scene else None,
        last_duel=Duel(restore(stored.duel)) if stored.duel else None,
        result=stored.result,
        journal=Journal(
            log=[LogEntry(*each) for each in journal.log],
            road=[Visit(*each) for each in journal.road],
            events=list(journal.events),
            turns=journal.turns,
            shatters=journal.shatters,
            gold_earned=journal.gold_earned,
            puzzles_solved=journal.puzzles_solved,
            best_word=journal.best_word,
            best_hit=journal.best_hit,
            recent_hits=list(journal.recent_hits),
        ),
        guided=stored.guided,
        id=stored.id,
    )


def _packed_scene(scene: Scene) -> shape.StoredScene:
    def goods(live: tuple[Good, ...]) -> tuple[shape.StoredGood, ...]:
        return tuple(shape.StoredGood(each.kind, each.id, each.amount, each.letter) for each in live)

    offers = tuple(
        shape.StoredOffer(
            each.action, goods(each.goods), each.price, each.label, each.option, goods(each.otherwise)
        )
        for each in scene.offers
    )
    puzzle = None
    if posed := scene.puzzle:
        puzzle = shape.StoredPuzzle(
            posed.kind, posed.question, posed.rows, posed.answer, posed.theme, posed.tries, posed.guesses
        )
    return shape.StoredScene(
        scene.kind,
        scene.title,
        scene.text,
        offers,
        scene.earnings,
        scene.event,
        puzzle,
        scene.rerolls,
        scene.takes_all,
    )


def _live_scene(scene: shape.StoredScene) -> Scene:
    def goods(stored: tuple[shape.StoredGood, ...]) -> tuple[Good, ...]:
        return tuple(Good(each.kind, each.id, each.amount, each.letter) for each in stored)

    offers = tuple(
        Offer(each.action, goods(each.goods), each.price, each.label, each.option, goods(each.otherwise))
        for each in scene.offers
    )
    puzzle = None
    if posed := scene.puzzle:
        puzzle = Puzzle(
            posed.kind, posed.question, posed.rows, posed.answer, posed.theme, posed.tries, posed.guesses
        )
    earnings = tuple(Earning(*each) for each in scene.earnings)
    return Scene(
        scene.kind,
        scene.title,
        scene.text,
        offers,
        earnings,
        scene.event,
        puzzle,
        scene.rerolls,
        scene.takes_all,
    )

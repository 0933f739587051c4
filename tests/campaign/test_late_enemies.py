"""What the enemies of acts 2 and 3 ask of a party."""

from itertools import combinations

import pytest

from tests.campaign.runs import duel_step
from tests.engine.table import CONTENT, trait, wizard
from wizard_duel import Duel
from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.act_map.enemies import StopEnemies
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.stops.stop import Stop
from wizard_duel.campaign.trial_runs import start_trial
from wizard_duel.campaign.views import view
from wizard_duel.engine.chant import matches
from wizard_duel.engine.specs import Entrant

LATE = {"library": (1, ""), "press": (1, "press"), "summit": (2, ""), "observatory": (2, "observatory")}
PLACES = CONTENT.campaign.acts | CONTENT.campaign.regions
GIANT = Entrant("giant", wizard(trait(multiply=100), trait(multiply=100), health=9999))
TOWER = Run.start(CONTENT, "pip", seed=1).tower


def enemies(place, kind, foes, encounter=""):
    act, region = LATE[place]
    stop = Stop(0, TOWER.first_floors[act], 0, kind, size=len(foes), foes=foes, encounter=encounter)
    return StopEnemies(TOWER, act, stop, 0, region)


def fights(place):
    cast = [key for key, each in CONTENT.monsters.items() if each.act == place]
    for foes in (*((key,) for key in cast), *list(combinations(cast[:6], 2))[::4], tuple(cast[:3])):
        yield enemies(place, "fight", foes)
    for key in PLACES[place].bosses:
        yield enemies(place, "boss", (key,))
    for key, each in PLACES[place].encounters.items():
        yield enemies(place, "rival", each.members or tuple(CONTENT.wizards)[: each.size], key)


@pytest.mark.parametrize("place", LATE)
def test_every_late_fight_has_guards_but_not_too_many_and_one_deadly_enemy_at_most(place):
    for fight in fights(place):
        specs = [each.wizard for each in fight.entrants]
        words_needed = sum(max(sum(len(guard.phases) for guard in spec.guards), 1) for spec in specs)
        assert 2 <= words_needed <= 4, fight.title
        assert sum(any(threat.deadly for threat in spec.pattern) for spec in specs) <= 1


@pytest.mark.slow
@pytest.mark.parametrize("place", LATE)
def test_no_build_wins_a_late_fight_on_its_first_turn(place):
    for fight in fights(place):
        duel = Duel.start(fight.setup((GIANT,)), seed=1)
        duel.play(choose_move(duel, CONTENT.ai["master"]))
        assert not duel.over, fight.title


@pytest.mark.slow
def test_a_deadly_threat_nearly_always_has_an_answer_and_few_long_words_are_one():
    answered, accidents = [], []
    for seed, (key, foe) in enumerate(CONTENT.fighters.items()):
        if not any(threat.deadly for threat in foe.pattern):
            continue
        duel = Duel.start(CONTENT.setup(list(CONTENT.wizards)[seed % 12], key), seed)
        while not duel.over and duel.round < 7:
            if (monster := duel.enemies[0]).has_deadly_chant:
                needed, words = (
                    monster.chant.needed - duel.actor.sparks,
                    sorted(duel.words("everyday"), key=len),
                )
                shatters = [matches(monster.chant.standing, word) >= needed for word in words]
                answered.append(any(shatters))
                accidents += shatters[-10:]
            duel.play(choose_move(duel, CONTENT.ai["adept"]))
    assert sum(answered) >= 0.95 * len(answered)
    assert sum(accidents) <= len(accidents) / 3


@pytest.mark.parametrize("place", LATE)
def test_a_guest_from_the_first_act_has_its_leaders_guards_or_a_natives(place):
    leader = next(key for key, each in CONTENT.monsters.items() if each.act == place and not each.elite)
    guest = next(
        key
        for key, each in CONTENT.monsters.items()
        if each.act == TOWER.act_id(0) and not (each.guards or each.elite or each.minion)
    )
    first, second = (each.wizard.guards for each in enemies(place, "fight", (leader, guest)).entrants)
    assert first == second != ()
    assert enemies(place, "fight", (guest,)).entrants[0].wizard.guards
    at_home = StopEnemies(TOWER, 0, Stop(0, 1, 0, "fight", size=1, foes=(guest,)), 0)
    assert not at_home.entrants[0].wizard.guards


def test_an_enemy_that_flees_takes_its_share_of_the_prize(modded):
    content = modded(
        "monsters: {bolter: {name: Bolter, health: 50, pattern: [{words: [BOLT], damage: 1}],"
        " traits: [{name: Off, when: {event: turn_start}, effects: {flee: true}}]}}"
    )
    run = start_trial(content, "pip", "easy", ("fight", "bolter"), seed=1)
    gold = run.gold
    while run.duel:
        duel_step(run, content.ai["novice"])
    shown = view(run)
    assert (run.gold, [each.kind for each in run.choices()]) == (gold, ["relic", "leave"])
    assert shown.earnings[-1].reason == "Gone with those who fled"

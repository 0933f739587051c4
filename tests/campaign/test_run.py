from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wizard_duel.campaign.rewards import draw_rewards

from wizard_duel.campaign.party import Member, type_shares
from wizard_duel.campaign.run import Run, RunError, heroes
from wizard_duel.campaign.saves import SAVE
from wizard_duel.campaign.simulation import play_run, take_step
from wizard_duel.engine.moves import Move
from wizard_duel.errors import WizardDuelError

DIFFICULTIES = ["easy", "normal", "hard"]


def at_first_reward(content, advance, kind):
    run = advance(Run.start(content, "pip", "easy", seed=2), lambda run: run.phase == "reward")
    return run, [reward.kind for reward in run.rewards].index(kind)


@settings(max_examples=12)
@given(seed=st.integers(), difficulty=st.sampled_from(DIFFICULTIES), data=st.data())
def test_every_moment_of_a_run_keeps_the_rules(content, step, seed, difficulty, data):
    run = Run.start(content, data.draw(st.sampled_from(sorted(content.wizards))), difficulty, seed)
    while not run.over:
        ids = [member.id for member in run.party]
        assert len(set(ids)) == len(ids) <= 3
        assert all(0 < member.health <= member.max_health for member in run.party)
        assert len(set(run.relic_ids)) == len(run.relic_ids)
        if run.phase == "encounter":
            assert [each.boss for each in run.encounters] == ([False, False] if run.floor % 3 else [True])
            enemies = [entrant.id for each in run.encounters for entrant in each.entrants]
            assert len(set(enemies + ids)) == len(enemies + ids)
            assert run.act.arena == ("grove", "library", "summit")[(run.floor - 1) // 3]
        elif run.phase == "duel":
            assert [(each.player, each.health) for each in run.duel.setup.a] == [
                ("human", member.health) for member in run.party
            ]
        else:
            assert len(set(run.rewards)) == 3
            assert all(
                each.title and each.description and (each.symbol or each.sprite) for each in run.rewards
            )
            if any(member.badly_hurt for member in run.party):
                assert "rest" in [each.kind for each in run.rewards]
        step(run)
    assert (run.phase == "won") == (run.floor == 9 and run.duel.winner == "a")


def test_a_seed_decides_a_run_and_seeds_differ(walkover):
    def story(seed):
        return SAVE.encode(replace(play_run(walkover, "walkover", walkover.ai["adept"], seed, 0), id=""))

    assert story(1) == story(1) != story(2)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_enemies_grow_from_a_frail_novice_to_teams_of_three(content, difficulty):
    run = Run.start(content, "pip", difficulty, seed=1)
    for encounter in run.encounters:
        [enemy] = encounter.entrants
        assert enemy.player == "novice"
        assert enemy.wizard.health < content.wizards[enemy.id].health
    assert [len(each.entrants) for each in run.tower.encounters(8, ["pip"], Random(1))] == [3, 3]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_enemies_risk_chants_that_can_be_shattered(content, step, difficulty):
    chants = open_to_shattering = 0
    for seed in range(3):
        run = Run.start(content, "aldric", difficulty, seed)
        while not run.over:
            step(run)
            if run.phase == "duel" and not run.duel.over and run.duel.actor.seat == "a1":
                for chant in filter(None, (enemy.chant for enemy in run.duel.enemies)):
                    chants += 1
                    strikes = [len(chant.strikes_by(word)) for word in run.duel.words("everyday")]
                    open_to_shattering += max(strikes, default=0) >= chant.needed
    assert chants >= 15
    assert open_to_shattering >= chants / 4


def test_part_of_lost_health_comes_back_and_the_fallen_stand(content):
    member = Member("pip", replace(content.wizards["pip"], health=200), 200)
    assert member.recovered(100, 40).health == 140
    assert member.recovered(200, 40).health == 200
    assert Member("pip", replace(member.wizard, health=3), 3).recovered(0, 1).health == 1


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_fallen_ally_recovers_enough_to_need_no_rest(content, advance, difficulty):
    run = advance(Run.start(content, "pip", difficulty, seed=2), lambda run: run.phase == "reward")
    run.choose_reward([reward.kind for reward in run.rewards].index("ally"))
    advance(run, lambda run: run.state and run.state.over)
    run.duel.wizards["a1"].health, run.duel.wizards["a2"].health = 1, 0
    run.finish_duel()
    hero, ally = run.party
    assert hero == hero.recovered(1, run.difficulty.recovery_percent)
    assert ally == ally.recovered(0, content.campaign.ally_recovery_percent)
    assert (hero.badly_hurt, ally.badly_hurt) == (True, False)


def test_a_relic_fires_under_its_own_name_for_the_whole_party(content, advance):
    run, index = at_first_reward(content, advance, "ally")
    run.choose_reward(index)
    run.relic_ids.append("mask")
    duel = run.choose_encounter(0)
    duel.stack_bank("a1", [(letter, "NEUTRAL") for letter in "BOOKWRMS"])
    assert "Twin Mask" in duel.preview(Move("cast", "BOOKS")).impact.traits
    assert "Twin Mask" not in duel.preview(Move("cast", "WORKS")).impact.traits
    assert duel.wizards["a2"].spec.traits[-1].name == "Twin Mask"
    assert [relic.title for relic in run.relics] == ["Twin Mask"]


def test_power_and_percentages_from_relics_multiply(content):
    run = Run.start(content, "cinder", seed=1)
    run.relic_ids += ["anchor", "lipogram"]
    duel = run.choose_encounter(0)
    duel.state.turn = 2
    duel.stack_bank("a1", [(letter, "NEUTRAL") for letter in "STORM"])
    assert (content.rules.power_of("STORM"), duel.preview(Move("cast", "STORM")).impact.damage) == (8, 20)


def test_the_ally_is_the_beaten_wizard_and_enemies_grow_to_match(content, advance):
    run, index = at_first_reward(content, advance, "ally")
    beaten, card = run.encounters[0].entrants[0], run.rewards[index]
    run.choose_reward(index)
    ally = run.party[1]
    assert (ally.id, card.title, card.sprite) == (beaten.id, beaten.wizard.name, beaten.wizard.sprite)
    assert f"with {ally.health} health" in card.description

    [alone], [together] = (run.tower.encounters(3, ids, Random(1)) for ids in (["a"], ["a", "b"]))
    alone, together = alone.entrants[0].wizard, together.entrants[0].wizard
    growth = 1 + content.campaign.enemy_health_per_ally / 100
    assert together.health == pytest.approx(alone.health * growth, abs=2)
    assert together.traits[-1].effects.damage_percent == content.campaign.enemy_damage_per_ally


def test_a_training_gives_the_share_that_its_card_promises(content, advance):
    run, _ = at_first_reward(content, advance, "training")
    cards = {
        card
        for seed in range(60)
        for card in draw_rewards(run.tower, run.party, [], run.encounters[0], Random(seed))
        if card.kind == "training"
    }
    assert len(cards) == len(content.campaign.trainings)
    for card in cards:
        training, trial = content.campaign.trainings[card.id], replace(run, party=[run.hero], rewards=(card,))
        trial.choose_reward(0)
        assert trial.hero.wizard.bank_size == run.hero.wizard.bank_size + training.add_tiles
        assert trial.hero.health == run.hero.health + training.add_health
        for name in training.add_weights:
            assert f"to {type_shares(trial.hero.wizard)[name]:.0f}%" in card.description


def test_a_full_bank_is_offered_no_more_tiles(content):
    run = Run.start(content, "pip", seed=1)
    party = [replace(run.hero, wizard=replace(run.hero.wizard, bank_size=12))]
    for seed in range(60):
        cards = draw_rewards(run.tower, party, [], run.encounters[0], Random(seed))
        assert "pockets" not in [card.id for card in cards]


def test_a_rest_heals_everyone(content, advance):
    run = advance(Run.start(content, "pip", "easy", seed=2), lambda run: run.state and run.state.over)
    run.duel.wizards["a1"].health, full = 1, run.hero.max_health
    run.finish_duel()
    run.choose_reward([reward.kind for reward in run.rewards].index("rest"))
    assert run.hero.health == run.hero.max_health == full + content.campaign.rest_health


@pytest.mark.parametrize("prefer", ["relic", "training", "ally"])
def test_a_stand_in_takes_the_reward_it_prefers_or_a_relic(walkover, prefer):
    run = play_run(walkover, "walkover", walkover.ai["adept"], 1, 0, prefer)
    assert (len(run.relic_ids), len(run.party)) == {"relic": (8, 1), "training": (2, 1), "ally": (6, 3)}[
        prefer
    ]


@pytest.mark.parametrize("prefer", [None, "relic"])
def test_a_stand_in_rests_below_half_health(content, advance, prefer):
    run = advance(Run.start(content, "pip", "easy", seed=2), lambda run: run.state and run.state.over)
    run.duel.wizards["a1"].health = 1
    run.finish_duel()
    take_step(run, content.ai["adept"], Random(1), prefer)
    assert run.hero.health == run.hero.max_health


def test_a_call_out_of_turn_is_refused_and_changes_nothing(content, mid_duel):
    fresh = Run.start(content, "pip")
    calls = [
        (fresh, lambda: fresh.choose_encounter(2)),
        (fresh, lambda: fresh.choose_encounter(-1)),
        (fresh, lambda: fresh.duel),
        (fresh, fresh.finish_duel),
        (mid_duel, mid_duel.finish_duel),
        (mid_duel, lambda: mid_duel.choose_encounter(0)),
        (mid_duel, lambda: mid_duel.choose_reward(0)),
    ]
    for run, call in calls:
        before = SAVE.encode(run)
        with pytest.raises(RunError):
            call()
        assert SAVE.encode(run) == before


def test_unknown_names_are_refused_with_the_choices(content):
    with pytest.raises(WizardDuelError, match="easy, normal or hard"):
        Run.start(content, "pip", "brutal")
    with pytest.raises(WizardDuelError, match="did you mean pip"):
        Run.start(content, "pipp")


def test_heroes_come_unlocked_first(content):
    first, *rest = content.campaign.locked_heroes
    listed = heroes(content, [first])
    assert [hero.id for hero in listed if hero.locked] == rest == [hero.id for hero in listed[-len(rest) :]]
    assert len(listed) == len(content.wizards)

"""No prize or shop offers a good that can do nothing for the party."""

from random import Random

import pytest

from tests.campaign.runs import give
from wizard_duel.ai.player import choose_move
from wizard_duel.campaign.goods.picker import GoodsPicker
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.run_options import with_every_relic
from wizard_duel.engine.duel import Duel

NEED_CASTS = {
    "fork",
    "heckler",
    "magnet",
    "dustpan",
    "shard",
    "rocket",
    "nutcracker",
    "gong",
    "metronome",
    "sledge",
}
RARITIES = {"common": 1, "uncommon": 1, "rare": 1, "boss": 1}


def never_offered(content, hero="pip", relics=(), allies=()):
    run = Run.start(content, hero, seed=with_every_relic(content, 1))
    give(run, "relic", *relics)
    give(run, "ally", *allies)
    stock, campaign = GoodsPicker(run.tower, run.party, Random(1)), content.campaign
    goods = stock.relics(999, RARITIES) + stock.potions(99) + stock.trainings(99) + stock.engravings(99)
    every = {*campaign.relics, *campaign.potions, *campaign.trainings, *campaign.engravings}
    return every - {good.id for good in goods} - set(run.party.relic_ids)


@pytest.mark.parametrize(
    ("relics", "useless"),
    [
        (["cowl"], NEED_CASTS | {"flint", "fizz"}),
        (["cowl", "tinderbox"], NEED_CASTS),
        (["shackles"], {"flint", "tinderbox", "rocket", "fizz"}),
        (["shackles", "jar"], set()),
        (["bottle"], {"crown", "firework", "plate"}),
        ([], {"mirror", "carbon", "pistol"}),
    ],
)
def test_what_a_partys_relics_rule_out_is_not_offered(content, relics, useless):
    assert never_offered(content, relics=relics) - never_offered(content, relics=["dagger"]) == useless


def test_only_what_lacks_its_letter_type_is_kept_from_a_plain_party(content):
    assert never_offered(content, relics=["dagger"]) == {"weather", "glove", "tiara"}
    assert never_offered(content, relics=["geode"], allies=["jinx"]) == set()


@pytest.fixture(scope="module")
def needy(modded):
    return modded("""
letter_types:
  KEEN: {when: {event: cast}, effects: {power: 5}}
wizards:
  monk: {health: 99, traits: [{name: Vow, when: {event: always}, effects: {must_chant: true}}]}
  plain: {health: 99}
  giant: {health: 99, bank_size: 12}
campaign:
  engravings: {keening: {name: Keening, type: KEEN}}
  trainings: {keenness: {name: Keenness, add_weights: {KEEN: 10}}}
  potions: {polish: {name: Polish, effects: {revalue: {by: 3, types: [GEM]}}}}
  relics:
    on_cast: {name: A, traits: [{when: {event: cast}, effects: {power: 5}}, {effects: {self_damage: 1}}]}
    on_shield: {name: B, traits: [{per: shield, effects: {power: 1}}]}
    on_poison:
      name: C
      traits: [{when: {any: [{enemy_poisoned: true}, {tile_types: POISON}]}, effects: {power: 1}}]
    on_ally: {name: D, traits: [{when: {event: ally_fell}, effects: {shield: 9}}]}
    on_heal: {name: E, traits: [{when: {event: healed}, effects: {damage: 9}}]}
    on_frost: {name: F, traits: [{per: enemy_marked_tile, effects: {power: 2}}]}
    roomy: {name: G, traits: [{when: {event: always}, effects: {extra_tiles: 1}}]}
    thorny: {name: H, traits: [{when: {event: enemy_word, tile_types: GEM}, effects: {damage_percent: -50}}]}
    chatty: {name: I, traits: [{effects: {say: Hello.}}]}
""")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "without", "with_it"),
    [
        ("on_cast", {"hero": "monk"}, {"hero": "monk", "allies": ["pip"]}),
        ("keening", {"hero": "monk"}, {}),
        ("keenness", {"hero": "monk"}, {}),
        ("polish", {}, {"relics": ["geode"]}),
        ("on_shield", {}, {"hero": "aldric"}),
        ("on_poison", {}, {"relics": ["toad"]}),
        ("on_poison", {"hero": "monk", "relics": ["on_cast"]}, {"hero": "morwen"}),
        ("on_ally", {}, {"allies": ["cinder"]}),
        ("on_heal", {"hero": "plain"}, {}),
        ("on_frost", {}, {"hero": "isolde"}),
        ("roomy", {"hero": "giant"}, {}),
    ],
)
def test_a_mods_goods_are_judged_by_their_rules(needy, key, without, with_it):
    assert key in never_offered(needy, **without)
    assert key not in never_offered(needy, **with_it)


def test_what_depends_on_the_enemy_or_only_talks_is_offered(needy):
    assert never_offered(needy, "plain").isdisjoint({"thorny", "chatty"})


@pytest.mark.parametrize("relics", [["cowl"], ["shackles"], ["bottle", "corset"]])
def test_a_relic_that_is_held_back_adds_nothing_in_real_duels(content, relics):
    run = Run.start(content, "pip", seed=1)
    give(run, "relic", *relics)
    plain = run.party
    for key in sorted(never_offered(content, relics=relics) & content.campaign.relics.keys()):
        run.party = plain
        give(run, "relic", key)
        duels = [
            Duel.start(content.setup(party.entrants, [content.entrant("basalt")]), 3)
            for party in (plain, run.party)
        ]
        while not duels[0].over and duels[0].turn < 9:
            move = choose_move(duels[0], content.ai["longest"])
            for duel in duels:
                duel.play(move)
            assert duels[1].wizards["b1"].health >= duels[0].wizards["b1"].health, key

from dataclasses import replace
from random import Random

import pytest

from wizard_duel.ai.forecast.possible_counters import known_words
from wizard_duel.ai.forecast.shielding_words import may_shield_most
from wizard_duel.ai.player import choose_move
from wizard_duel.engine.belongings import Belongings, Relic
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.resolving.word_resolver import WordResolver
from wizard_duel.engine.tiles import TilePicker


@pytest.mark.parametrize("seed", range(30))
def test_the_words_kept_include_one_with_the_most_shield(content, seed):
    rng, wizards = Random(seed), list(content.wizards)
    relics = tuple(Relic(*each) for each in rng.sample(list(content.campaign.relics.items()), seed % 3))
    hero = replace(content.entrant(wizards[seed % len(wizards)]), pack=Belongings(relics))
    setup = replace(content.setup([hero], rng.choice(wizards)), letter_types=content.letter_types)
    duel = Duel.start(setup, seed)
    for _ in range(seed % 2 * 2):
        duel.play(choose_move(duel, content.ai["novice"]))
    wizard, types = duel.actor, ["DEF+", "DEF+", *rng.choices(list(content.letter_types), k=7)]
    duel.stack_bank(wizard.seat, zip(rng.sample("AEIORSTLNDK", 9), types, strict=True))
    picker, resolver = TilePicker(wizard.bank.usable), WordResolver(duel.state, wizard, duel.enemies[0])
    spelled = {word: picker.spell(word) for word in known_words(duel.state, wizard)}
    shields = {word: resolver.resolve("cast", word, tiles).impact.shield for word, tiles in spelled.items()}
    kept = may_shield_most(duel.state, wizard, spelled)
    assert max(shields[word] for word in kept) == max(shields.values()) > 0

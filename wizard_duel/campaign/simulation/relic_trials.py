"""What each relic does beyond what a preview shows, found once by playing a few whole duels with it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from math import log

from wizard_duel.campaign.simulation.duel_player import DuelPlayer
from wizard_duel.campaign.simulation.sample_banks import PRACTICE_HERO, SampleBanks, TurnOutput, practice_duel
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.belongings import Belongings, Relic, RelicSpec
from wizard_duel.engine.events import Damaged
from wizard_duel.engine.fields import MAX_HEALTH, NEUTRAL
from wizard_duel.engine.language.quantities import is_of_word
from wizard_duel.engine.specs import Entrant, WizardSpec

USUAL_GOLD = 40
_DUELS, _HITS_A_DUEL, _WORDS_A_TURN = 10, 5, 25
# All trials share a baseline, so it gets more duels.
_BASELINE_DUELS = 24
# Trials differ by about this much through luck alone: in the logarithm of the hit, and in points.
_NOISE_IN_HITS, _NOISE_IN_POINTS = 0.05, 1
_DUELS_TO_GROW = 8
# Trials have no map or shop, so a counter that grows there is taken to gain this much for each duel.
_GAIN_BETWEEN_DUELS = 0.6
_PREVIEWED_MOMENTS = {"word", "cast", "chant_shattered", "chant_landed", "always"}
_PREVIEWED_EFFECTS = {
    *("power", "damage_percent", "multiply", "fire_again", "storm", "poison", "self_damage"),
    *("shield", "shield_percent", "heal", "heal_percent", "drain_percent"),
    *("extra_tiles", "extra_chant_multiplier", "must_chant", "attract", "copy_relic"),
}


@dataclass(frozen=True)
class RelicTrialResult:
    hit: float = 0
    """The logarithm of the factor by which real hits beat their previews."""
    other_damage: float = 0
    health_saved: float = 0
    gold: float = 0
    """In one duel."""
    growth: dict[str, float] = field(default_factory=dict)
    """What each of its lasting counters gains in one duel."""

    def grown(self, relic: Relic, duels: float) -> Relic:
        """With only its lasting counters, as they will be after some more duels."""
        counters = {
            key: relic.counters.get(key, 0) + round(rate * duels) for key, rate in self.growth.items()
        }
        return replace(relic, counters=counters)


class RelicTrials:
    """All runs of a simulation share these. No result depends on the order in which they are asked for."""

    def __init__(self, content: Content, player: DuelPlayer) -> None:
        self.banks = SampleBanks(content, player)
        self._content = content
        words = min(player.ai.words_considered, _WORDS_A_TURN)
        self._player = replace(player, ai=replace(player.ai, words_considered=words))
        self._own_banks = SampleBanks(content, self._player)
        self._baselines: dict[frozenset[str], RelicTrialResult] = {}
        self._found: dict[str, RelicTrialResult] = {}

    def of(self, key: str) -> RelicTrialResult:
        if key not in self._found:
            relic = Relic(key, self._content.campaign.relics[key])
            trial = RelicTrialResult() if _is_previewed(relic.spec) else self._against_baseline(relic)
            between_duels = dict.fromkeys(relic.spec.tower_counters, _GAIN_BETWEEN_DUELS)
            self._found[key] = trial = replace(trial, growth=between_duels | trial.growth)
            self.banks.learn(trial.grown(relic, _DUELS_TO_GROW))
        return self._found[key]

    def _against_baseline(self, relic: Relic) -> RelicTrialResult:
        types = relic.spec.needed_letter_types
        weights = {NEUTRAL: 80.0} | {name: 20 / len(types) for name in sorted(types)}
        wizard = replace(PRACTICE_HERO, letter_weights=weights)
        if types not in self._baselines:
            self._baselines[types] = self._play(wizard, (), _BASELINE_DUELS)
        self._own_banks.learn(relic)
        plain, trial = self._baselines[types], self._play(wizard, (relic,), _DUELS)
        return replace(
            trial,
            hit=_beyond_luck(trial.hit - plain.hit, _NOISE_IN_HITS),
            other_damage=_beyond_luck(trial.other_damage - plain.other_damage, _NOISE_IN_POINTS),
            health_saved=_beyond_luck(trial.health_saved - plain.health_saved, _NOISE_IN_POINTS),
        )

    def _play(self, wizard: WizardSpec, relics: tuple[Relic, ...], duels: int) -> RelicTrialResult:
        pack, sums, counters = Belongings(relics, gold=USUAL_GOLD), Counter[str](), Counter[str]()
        seen: TurnOutput = self._own_banks.output(wizard, pack)
        enemy_health = min(max(round(_HITS_A_DUEL * seen.hit), 1), MAX_HEALTH)
        for seed in range(duels):
            health = wizard.health * (2 + seed % 3) // 4
            entrant = Entrant("hero", wizard, pack=pack, health=health)
            duel = practice_duel(self._content, entrant, enemy_health, seed)
            while not duel.over:
                duel.play(self._player.choose(duel, _DUELS_TO_GROW))
            for blow in duel.events:
                if isinstance(blow, Damaged) and blow.seat == "b1":
                    sums["hit" if blow.cause in ("word", "chant") else "other"] += blow.amount + blow.overkill
            hero, after = duel.wizards["a1"], duel.pack("a")
            sums.update(turns=hero.turns, saved=hero.health - health, gold=after.gold - USUAL_GOLD)
            for relic in after.relics:
                counters.update({name: relic.counters.get(name, 0) for name in _lasting(relic.spec)})
        turns = max(sums["turns"], 1)
        return RelicTrialResult(
            log(max(sums["hit"] / turns, 1) / max(seen.hit, 1)),
            sums["other"] / turns - seen.other_damage,
            sums["saved"] / turns - seen.health_saved,
            sums["gold"] / duels,
            {name: gained / duels for name, gained in counters.items()},
        )


def _is_previewed(spec: RelicSpec) -> bool:
    """Whether a preview of one word shows all that it does."""
    return all(
        trait.when.event in _PREVIEWED_MOMENTS
        and trait.effects.given.keys() <= _PREVIEWED_EFFECTS
        and (trait.per == "word" or is_of_word(trait.per))
        and not (trait.remembers or trait.when.duel_tests)
        for trait in spec.traits
    )


def _lasting(spec: RelicSpec) -> list[str]:
    reset = {name for trait in spec.traits for name in trait.effects.reset or ()}
    gained = (name for trait in spec.traits if trait.lasts == "run" for name in trait.effects.gain or ())
    return [name for name in gained if name not in reset]


def _beyond_luck(gain: float, noise: float) -> float:
    return gain - max(min(gain, noise), -noise)

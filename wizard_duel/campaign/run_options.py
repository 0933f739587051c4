"""What a player chooses before a run: a hero, a difficulty, an ascension and a seed."""

from secrets import randbelow
from typing import NamedTuple

from wizard_duel.campaign.tower import PLAIN_SEEDS, RunError
from wizard_duel.content.mod_changes import changes_in_tower, earns_achievements
from wizard_duel.content.schema.campaign_rules import AscensionSpec, DifficultySpec
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.specs import WizardSpec
from wizard_duel.messages import Message, join_and, join_or, tr, tr_plural
from wizard_duel.player.records import Records, highest_ascension_won
from wizard_duel.text.descriptions import describe_tower_rules, describe_trait

DEFAULT_DIFFICULTY = "normal"
MAX_SEED = 10**20
# The number of lockable relics that a seed can encode. Any more are never offered.
_SEED_BITS = (MAX_SEED // PLAIN_SEEDS).bit_length() - 1
_ENEMIES = {
    "fight": Message("ordinary monsters"),
    "rival": Message("rivals"),
    "elite": Message("elites"),
    "boss": Message("bosses"),
}


class HeroOption(NamedTuple):
    id: str
    wizard: WizardSpec
    locked: bool


class AscensionOption(NamedTuple):
    level: int
    name: str
    text: str
    locked: bool


def heroes(content: Content, records: Records) -> list[HeroOption]:
    """The whole roster: those who can lead a run, then the rest in the order of unlocking."""
    locked = dict.fromkeys(
        key for key in content.campaign.locked_heroes if key not in records.unlocked_heroes
    )
    if len(locked) == len(content.wizards):
        del locked[next(iter(locked))]
    free = [key for key in content.wizards if key not in locked]
    return [HeroOption(key, content.wizards[key], key in locked) for key in [*free, *locked]]


def ascensions(content: Content, records: Records, hero: str | None = None) -> list[AscensionOption]:
    """Each win unlocks the next. A win with mods unlocks it only for runs with mods."""
    runs = (
        records.without_mods().runs if earns_achievements(changes_in_tower(content, hero)) else records.runs
    )
    won = highest_ascension_won(runs)
    return [
        AscensionOption(level, rule.name, describe_ascension(rule, content), won is None or level > won + 1)
        for level, rule in enumerate(content.campaign.ascensions.values(), start=1)
    ]


def fresh_seed(content: Content, records: Records) -> int:
    """A new seed, whose Tower holds the relics that this player has unlocked."""
    bits = (bit for bit, key in enumerate(content.lockable_relics) if key in records.unlocked_relics)
    return randbelow(PLAIN_SEEDS) + PLAIN_SEEDS * sum(1 << bit for bit in bits if bit < _SEED_BITS)


def with_every_relic(content: Content, seed: int) -> int:
    """The seed of the same Tower, with nothing locked."""
    return seed % PLAIN_SEEDS + PLAIN_SEEDS * ((1 << min(len(content.lockable_relics), _SEED_BITS)) - 1)


def parse_seed(text: str) -> int:
    """Spaces and commas among the digits don't matter."""
    digits = "".join(text.replace(",", " ").split())
    if not (
        digits.removeprefix("-").isdecimal()
        and len(digits) < len(f"-{MAX_SEED}")
        and abs(int(digits)) <= MAX_SEED
    ):
        raise RunError(tr("a seed is a whole number of up to 20 digits"))
    return int(digits)


def known_difficulty(content: Content, name: str) -> str:
    """The difficulty's id, whatever its letter case."""
    difficulties = content.campaign.difficulties
    if name.lower() not in difficulties:
        raise RunError(
            tr("there is no difficulty called {name!r}: choose {ids}", name=name, ids=join_or(difficulties))
        )
    return name.lower()


def known_hero(content: Content, name: str) -> str:
    key = content.entrant(name).id
    if key not in content.wizards:
        raise RunError(
            tr("{id} lives in the Tower, and can't climb it: choose a wizard of the roster", id=key)
        )
    return key


def has_ascensions(content: Content, difficulty: str) -> bool:
    """Ascensions start at normal: an easier difficulty neither has them nor unlocks them."""
    ids = list(content.campaign.difficulties)
    return DEFAULT_DIFFICULTY not in ids or ids.index(difficulty) >= ids.index(DEFAULT_DIFFICULTY)


def check_language(content: Content) -> None:
    if not content.language.has_every_theme:
        raise RunError(
            tr(
                "The Tower needs themes of words, and {language} has none yet.",
                language=content.language.name,
            )
        )


def check_ascension(content: Content, difficulty: str, level: int) -> None:
    top = len(content.campaign.ascensions)
    if not 0 <= level <= top:
        raise RunError(tr("an ascension is from 0 to {top}, not {level}", top=top, level=level))
    if level and not has_ascensions(content, difficulty):
        raise RunError(
            tr(
                "ascensions stand above {normal}, so {difficulty} has none",
                normal=DEFAULT_DIFFICULTY,
                difficulty=difficulty,
            )
        )


def requested(
    content: Content, records: Records, hero: str | None, difficulty: str | None, level: int | None
) -> tuple[str | None, str, int]:
    """The hero, difficulty and ascension that a player typed, if they exist and are unlocked."""
    check_language(content)
    hero, level = None if hero is None else known_hero(content, hero), level or 0
    difficulty, roster = known_difficulty(content, difficulty or DEFAULT_DIFFICULTY), heroes(content, records)
    check_ascension(content, difficulty, level)
    if any(each.locked and each.id == hero for each in roster):
        free = join_or(each.id for each in roster if not each.locked)
        raise RunError(tr("{id} is locked until you win more runs: choose {ids}", id=hero, ids=free))
    if level and ascensions(content, records, hero)[level - 1].locked:
        locked = Message("ascension {level} is locked until you win on ascension {below}")
        if level == 1:
            locked = Message("ascension {level} is locked until you win on {normal}")
        raise RunError(locked(level=level, below=level - 1, normal=DEFAULT_DIFFICULTY))
    return hero, difficulty, level


def describe_difficulty(difficulty: DifficultySpec) -> str:
    """Who the difficulty suits or, if it doesn't say, its numbers."""
    return difficulty.suits or tr(
        "Enemies have {health}% of their usual health, and deal {damage}% of their usual damage."
        " A win restores {percent}% of the health that you have lost.",
        health=difficulty.enemy_health_percent,
        damage=difficulty.enemy_damage_percent,
        percent=difficulty.recovery_percent,
    )


def describe_ascension(rule: AscensionSpec, content: Content) -> str:
    who = join_and(_ENEMIES[kind]() for kind in rule.stops) if rule.stops else tr("enemies")
    if rule.from_act > 1:
        who = tr("{enemies} from act {number} on", enemies=who, number=rule.from_act)
    changes = (
        (
            rule.enemy_health_percent,
            Message("{percent}% more health for {who}."),
            Message("{percent}% less health for {who}."),
        ),
        (
            rule.enemy_damage_percent,
            Message("{percent}% more damage from {who}."),
            Message("{percent}% less damage from {who}."),
        ),
        (
            rule.party_health_percent,
            Message("Your wizards have {percent}% more health."),
            Message("Your wizards have {percent}% less health."),
        ),
        (
            rule.healing_percent,
            Message("Wins and rests restore {percent}% more health."),
            Message("Wins and rests restore {percent}% less health."),
        ),
        (
            rule.price_percent,
            Message("Shops charge {percent}% more."),
            Message("Shops charge {percent}% less."),
        ),
    )
    parts = [(more if size > 0 else less)(percent=abs(size), who=who) for size, more, less in changes if size]
    for trait in rule.enemy_traits:
        parts += [tr("A new rule for {who}.", who=who), describe_trait(trait, theirs=True, names=content)]
    parts += describe_tower_rules(rule.between_duels)
    if fewer := rule.fewer_cards:
        parts.append(
            tr_plural("A win offers {count} prize fewer.", "A win offers {count} prizes fewer.", fewer)
        )
    return " ".join(parts)

"""Effects on health, statuses and the enemy's tiles. They apply in the order of their definitions."""

from wizard_duel.engine.changes import Hit, MarkTiles, Theft
from wizard_duel.engine.events import Mark as MarkName
from wizard_duel.engine.fields import MAX_BANK_SIZE, Count, Percent, Points, Share, SignedPoints, StatusName
from wizard_duel.engine.fighter import POISON, SHIELD, most_hurt
from wizard_duel.engine.language.effect_context import EffectContext, effect, rounded, tile_value
from wizard_duel.engine.language.wording import (
    GAIN_OR_LOSE,
    RuleContext,
    Wording,
    WordingBySide,
    WordingBySign,
    clause,
)
from wizard_duel.lexicon import WILD
from wizard_duel.messages import Message, PluralMessage, join_and, tr

Stacks = dict[StatusName, SignedPoints]


@effect("blow", WordingBySide(Message("deal {amount} damage"), Message("you take {amount} damage")), [30, 2])
def damage(work: EffectContext, amount: Points) -> None:
    """Damage to the enemy, which nothing multiplies."""
    work.damage += amount


@effect(
    "blow",
    WordingBySide(
        Message("deal {amount} damage to every enemy"), Message("each of you takes {amount} damage")
    ),
    [12, 1],
)
def storm(work: EffectContext, amount: Points) -> None:
    """Damage to every enemy."""
    work.storm += amount
    work.changes += [Hit(each.seat, amount, "storm") for each in work.now.scene.enemies_of(work.owner)]


@effect(
    "blow",
    WordingBySide(
        Message("throw the enemy's last word back for {amount}% of its power"),
        Message("it throws your last word back for {amount}% of its power"),
    ),
    [50, 200],
)
def echo_percent(work: EffectContext, percent: Percent) -> None:
    """Repeats the enemy's last common word at it, for this share of that word's power."""
    if word := work.now.scene.last_common_word(work.enemy):
        work.echo = word
        echoed = work.word_damage + work.now.scene.power_of(word) * percent / 100
        work.damage += rounded(echoed) - rounded(work.word_damage)


@effect(
    "blow",
    WordingBySide(Message("give the enemy {amount} poison"), Message("you get {amount} poison")),
    [9, 1],
)
def poison(work: EffectContext, amount: Points) -> None:
    """Poison for the enemy."""
    work.add_status(work.enemy, POISON, amount)


@effect(
    "blow",
    WordingBySide(
        PluralMessage("steal {count} coloured tile", "steal {count} coloured tiles"),
        PluralMessage("it steals {count} coloured tile", "it steals {count} coloured tiles"),
    ),
    [1, 12],
)
def steal(work: EffectContext, count: Count) -> None:
    """How many of the enemy's typed tiles are stolen."""
    active = work.now.scene.active_types
    typed = [tile for tile in work.untouched(work.enemy) if tile.type in active and tile.letter != WILD]
    if typed:
        work.changes.append(
            Theft(work.enemy.seat, tuple(sorted(typed, key=tile_value, reverse=True)[:count]))
        )


def _mark(work: EffectContext, count: int, mark: MarkName) -> None:
    bank = work.enemy.bank
    tiles = work.untouched(work.enemy)
    if bank.burning or bank.frozen or bank.forbidden or bank.locked:
        tiles = [tile for tile in tiles if bank.can_use(tile) and tile.id not in bank.burning]
    if tiles:
        if mark == "burning" and work.enemy.has_teeth:
            tiles.reverse()  # The oldest would be shed before it could hurt.
        else:
            tiles.sort(key=tile_value, reverse=True)
        # A theft chooses first and happens last, since its victim refills at once.
        before_theft = bool(work.changes) and type(work.changes[-1]) is Theft
        work.changes.insert(
            len(work.changes) - before_theft, MarkTiles(work.enemy.seat, tuple(tiles[:count]), mark)
        )


def _says_freeze(count: int, context: RuleContext) -> str:
    some = WordingBySide(
        Message("freeze {amount} of the enemy's tiles"), Message("it freezes {amount} of your tiles")
    )
    every = WordingBySide(Message("freeze all of the enemy's tiles"), Message("it freezes all of your tiles"))
    return clause(every if count >= MAX_BANK_SIZE else some, context, count)


@effect("blow", _says_freeze, [1, 12])
def freeze(work: EffectContext, count: Count) -> None:
    """How many of the enemy's tiles freeze."""
    _mark(work, count, "frozen")


@effect(
    "blow",
    WordingBySide(
        Message("set {amount} of the enemy's tiles on fire"),
        Message("it sets {amount} of your tiles on fire"),
    ),
    [1, 12],
)
def burn(work: EffectContext, count: Count) -> None:
    """How many of the enemy's tiles catch fire."""
    _mark(work, count, "burning")


@effect("blow", WordingBySide(Message("gain {amount} shield"), Message("it gains {amount} shield")), [3, 999])
def shield(work: EffectContext, amount: Points) -> None:
    """Shield gained."""
    work.add_status(work.owner, SHIELD, amount)


@effect(
    "blow",
    WordingBySide(
        Message("gain {amount}% of the word's power as shield"),
        Message("it gains {amount}% of the word's power as shield"),
    ),
    [30, 1000],
    needs_word=True,
)
def shield_percent(work: EffectContext, percent: Percent) -> None:
    """Shield gained, as a share of the word's power."""
    work.add_status(work.owner, SHIELD, work.share_of_power(percent))


@effect("blow", WordingBySide(Message("shed {amount} poison"), Message("it sheds {amount} poison")), [99, 1])
def cleanse(work: EffectContext, amount: Points) -> None:
    """Poison removed from oneself."""
    work.add_status(work.owner, POISON, -amount)


@effect(
    "blow",
    WordingBySide(Message("heal {amount} health"), Message("it heals {amount} health")),
    [3, 999],
    peaceful=True,
)
def heal(work: EffectContext, amount: Points) -> None:
    """Health for the most hurt wizard of one's own side."""
    work.heal(most_hurt(work.now.scene.allies_of(work.owner)), amount)


@effect(
    "blow",
    WordingBySide(
        Message("heal {amount}% of the word's power"), Message("it heals {amount}% of the word's power")
    ),
    [25, 1000],
    needs_word=True,
)
def heal_percent(work: EffectContext, percent: Percent) -> None:
    """Health for the most hurt wizard of one's own side, as a share of the word's power."""
    heal(work, work.share_of_power(percent))


@effect(
    "blow",
    WordingBySide(
        Message("regain {amount}% of your full health"), Message("it regains {amount}% of its full health")
    ),
    [30, 100],
    peaceful=True,
)
def restore_percent(work: EffectContext, percent: Share) -> None:
    """Health for oneself, as a share of one's full health."""
    work.heal(work.owner, rounded(work.owner.max_health * percent / 100))


@effect(
    "blow",
    WordingBySide(
        Message("heal {amount}% of the damage dealt"), Message("it heals {amount}% of the damage dealt")
    ),
    [25, 1000],
)
def drain_percent(work: EffectContext, percent: Percent) -> None:
    """Health for oneself, as a share of the health taken from enemies."""
    taken = 0
    for each in work.now.scene.enemies_of(work.owner) if work.storm else (work.enemy,):
        dealt = work.storm + (work.damage if each is work.enemy else 0)
        taken += min(max(dealt - each.shield, 0), each.health - work.spared * (each is work.enemy))
    most = work.owner.max_health * work.now.scene.drain_limit_percent
    work.heal(work.owner, rounded(min(taken * percent, most) / 100), "drain")


@effect(
    "blow",
    WordingBySide(
        Message("stand again with {amount}% health"), Message("it stands again with {amount}% health")
    ),
    [25, 100],
)
def revive_percent(work: EffectContext, percent: Share) -> None:
    """At `about_to_fall`, one stands again with this share of full health. Not in sudden death."""
    if not work.owner.health:
        work.heal(work.owner, max(work.owner.max_health * percent // 100, 1), "revive")


@effect("blow", WordingBySide(Message("lose {amount} health"), Message("it loses {amount} health")), [1, 40])
def self_damage(work: EffectContext, amount: Points) -> None:
    """Health that one loses oneself, past any shield."""
    work.changes.append(Hit(work.owner.seat, amount, "recoil"))


def _says_stacks(wording: WordingBySign) -> Wording:
    return lambda stacks, context: join_and(
        [clause(wording, context, amount, name=name) for name, amount in stacks.items()] or [tr("nothing")]
    )


@effect(
    "after",
    _says_stacks(
        WordingBySign(
            WordingBySide(Message("give the enemy {amount} {name}"), Message("you get {amount} {name}")),
            WordingBySide(Message("the enemy loses {amount} {name}"), Message("you lose {amount} {name}")),
        )
    ),
    [{"weakness": 2}, {"shield": -20}, {"poison": 3}],
    default=None,
)
def give(work: EffectContext, stacks: Stacks) -> None:
    """Stacks of statuses for the enemy, or taken from it if negative."""
    for name, amount in stacks.items():
        work.add_status(work.enemy, name, work.scaled(amount))


@effect(
    "after",
    _says_stacks(GAIN_OR_LOSE),
    [{"fury": 1}, {"weakness": -9}, {"shield": -3}],
    default=None,
)
def take(work: EffectContext, stacks: Stacks) -> None:
    """Stacks of statuses for oneself, or shed if negative."""
    for name, amount in stacks.items():
        work.add_status(work.owner, name, work.scaled(amount))

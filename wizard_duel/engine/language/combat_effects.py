"""Effects on health, statuses and the enemy's tiles. They apply in the order of their definitions."""

from wizard_duel.engine.changes import Hit, MarkTiles, Theft
from wizard_duel.engine.events import Mark as MarkName
from wizard_duel.engine.fields import Count, Percent, Points, Share, SignedPoints, StatusName
from wizard_duel.engine.fighter import POISON, SHIELD, most_hurt
from wizard_duel.engine.language.effect_context import EffectContext, effect, rounded, tile_value
from wizard_duel.engine.language.wording import Wording, WordingBySide, WordingBySign, clause, some_or_all
from wizard_duel.lexicon import WILD
from wizard_duel.messages import Message, PluralMessage, join_and

Stacks = dict[StatusName, SignedPoints]


@effect(
    "summed",
    WordingBySide(Message("deal {amount} damage"), Message("deals {amount} damage to you")),
    [30, 2],
    words=Message("deal {amount} extra damage", "words"),
    grows="attack",
)
def damage(context: EffectContext, amount: Points) -> None:
    """Damage to the enemy, which nothing multiplies."""
    context.damage += amount


@effect(
    "summed",
    WordingBySide(
        Message("deal {amount} damage to every enemy"), Message("deals {amount} damage to each of you")
    ),
    [12, 1],
    words=Message("hit every enemy for {amount}", "words"),
    grows="attack",
)
def storm(context: EffectContext, amount: Points) -> None:
    """Damage to every enemy."""
    context.storm += amount
    context.changes += [
        Hit(each.seat, amount, "storm") for each in context.now.duel.enemies_of(context.owner)
    ]


@effect(
    "summed",
    WordingBySide(
        Message("throw the enemy's last word back, for damage equal to {amount}% of that word's base power"),
        Message("throws your last word back, for damage equal to {amount}% of that word's base power"),
    ),
    [50, 200],
    grows="upgrades",
)
def echo_percent(context: EffectContext, percent: Percent) -> None:
    """Repeats the enemy's last common word at it, for this share of that word's power."""
    if word := context.now.duel.last_common_word(context.enemy):
        context.echo = word
        echoed = context.word_damage + context.now.duel.power_of(word) * percent / 100
        context.damage += rounded(echoed) - rounded(context.word_damage)


@effect(
    "summed",
    WordingBySide(Message("give the enemy {amount} poison"), Message("gives you {amount} poison")),
    [9, 1],
    words=Message("give the enemy {amount} poison", "words"),
    grows="attack",
)
def poison(context: EffectContext, amount: Points) -> None:
    """Poison for the enemy."""
    context.add_status(context.enemy, POISON, amount)


@effect(
    "summed",
    WordingBySide(
        PluralMessage("steal {count} coloured tile", "steal {count} coloured tiles"),
        PluralMessage("steals {count} coloured tile", "steals {count} coloured tiles"),
    ),
    [1, 12],
    words=PluralMessage("steal {count} coloured tile", "steal {count} coloured tiles", "words"),
)
def steal(context: EffectContext, count: Count) -> None:
    """How many of the enemy's typed tiles are stolen."""
    active = context.now.duel.active_types
    typed = [tile for tile in context.untouched(context.enemy) if tile.type in active and tile.letter != WILD]
    if typed:
        context.changes.append(
            Theft(context.enemy.seat, tuple(sorted(typed, key=tile_value, reverse=True)[:count]))
        )


def _mark(context: EffectContext, count: int, mark: MarkName) -> None:
    bank = context.enemy.bank
    tiles = context.untouched(context.enemy)
    if bank.burning or bank.frozen or bank.forbidden or bank.locked:
        tiles = [tile for tile in tiles if bank.can_use(tile) and tile.id not in bank.burning]
    if tiles:
        if mark == "burning" and context.enemy.has_teeth:
            tiles.reverse()  # The oldest would be shed before it could hurt.
        else:
            tiles.sort(key=tile_value, reverse=True)
        # A theft chooses first and happens last, since its victim refills at once.
        before_theft = bool(context.changes) and type(context.changes[-1]) is Theft
        context.changes.insert(
            len(context.changes) - before_theft, MarkTiles(context.enemy.seat, tuple(tiles[:count]), mark)
        )


@effect(
    "summed",
    some_or_all(
        WordingBySide(
            Message("freeze {amount} of the enemy's tiles"), Message("freezes {amount} of your tiles")
        ),
        WordingBySide(Message("freeze all the enemy's tiles"), Message("freezes all your tiles")),
    ),
    [1, 12],
    words=some_or_all(
        Message("freeze {amount} of the enemy's tiles", "words"),
        Message("freeze all the enemy's tiles", "words"),
    ),
)
def freeze(context: EffectContext, count: Count) -> None:
    """How many of the enemy's tiles freeze."""
    _mark(context, count, "frozen")


@effect(
    "summed",
    WordingBySide(
        Message("set {amount} of the enemy's tiles on fire"), Message("sets {amount} of your tiles on fire")
    ),
    [1, 12],
    words=Message("set {amount} of the enemy's tiles on fire", "words"),
)
def burn(context: EffectContext, count: Count) -> None:
    """How many of the enemy's tiles catch fire."""
    _mark(context, count, "burning")


@effect(
    "summed",
    WordingBySide(Message("gain {amount} shield"), Message("gains {amount} shield")),
    [3, 999],
    words=Message("give you {amount} shield", "words"),
    grows="defence",
)
def shield(context: EffectContext, amount: Points) -> None:
    """Shield gained."""
    context.add_status(context.owner, SHIELD, amount)


@effect(
    "summed",
    WordingBySide(
        Message("gain {amount}% of the word's power as shield"),
        Message("gains {amount}% of the word's power as shield"),
    ),
    [30, 1000],
    needs_word=True,
    words=Message("give you {amount}% of their power as shield", "words"),
    grows="upgrades",
)
def shield_percent(context: EffectContext, percent: Percent) -> None:
    """Shield gained, as a share of the word's power."""
    context.add_status(context.owner, SHIELD, context.share_of_power(percent))


@effect(
    "summed",
    WordingBySide(Message("get rid of {amount} poison"), Message("gets rid of {amount} poison")),
    [99, 1],
    words=Message("rid you of {amount} poison", "words"),
    grows="upgrades",
)
def cleanse(context: EffectContext, amount: Points) -> None:
    """Poison removed from you."""
    context.add_status(context.owner, POISON, -amount)


@effect(
    "summed",
    WordingBySide(Message("heal {amount} health"), Message("heals {amount} health")),
    [3, 999],
    peaceful=True,
    words=Message("heal {amount} health", "words"),
    grows="defence",
)
def heal(context: EffectContext, amount: Points) -> None:
    """Health for the most hurt wizard of your side."""
    context.heal(most_hurt(context.now.duel.allies_of(context.owner)), amount)


@effect(
    "summed",
    WordingBySide(
        Message("heal by {amount}% of the word's power"), Message("heals by {amount}% of the word's power")
    ),
    [25, 1000],
    needs_word=True,
    words=Message("heal by {amount}% of their power", "words"),
    grows="upgrades",
)
def heal_percent(context: EffectContext, percent: Percent) -> None:
    """Health for the most hurt wizard of your side, as a share of the word's power."""
    heal(context, context.share_of_power(percent))


@effect(
    "summed",
    WordingBySide(
        Message("regain {amount}% of your full health"), Message("regains {amount}% of its full health")
    ),
    [30, 100],
    peaceful=True,
    grows="upgrades",
)
def restore_percent(context: EffectContext, percent: Share) -> None:
    """Health for you, as a share of your full health."""
    context.heal(context.owner, rounded(context.owner.max_health * percent / 100))


@effect(
    "summed",
    WordingBySide(
        Message("heal by {amount}% of the damage dealt"), Message("heals by {amount}% of the damage dealt")
    ),
    [25, 1000],
    words=Message("heal you by {amount}% of the damage dealt", "words"),
    grows="upgrades",
)
def drain_percent(context: EffectContext, percent: Percent) -> None:
    """Health for you, as a share of the health taken from enemies."""
    taken = 0
    for each in context.now.duel.enemies_of(context.owner) if context.storm else (context.enemy,):
        dealt = context.storm + (context.damage if each is context.enemy else 0)
        taken += min(
            max(dealt - each.shield, 0), each.health - context.health_floor * (each is context.enemy)
        )
    most = context.owner.max_health * context.now.duel.drain_limit_percent
    context.heal(context.owner, rounded(min(taken * percent, most) / 100), "drain")


@effect(
    "summed",
    WordingBySide(
        Message("get up again with {amount}% health"), Message("gets up again with {amount}% health")
    ),
    [25, 100],
    grows="upgrades",
)
def revive_percent(context: EffectContext, percent: Share) -> None:
    """At `about_to_fall`, you stand again with this share of full health. Not in sudden death."""
    if not context.owner.health:
        context.heal(context.owner, max(context.owner.max_health * percent // 100, 1), "revive")


@effect(
    "summed",
    WordingBySide(Message("lose {amount} health"), Message("loses {amount} health")),
    [1, 40],
    words=Message("cost you {amount} health", "words"),
)
def self_damage(context: EffectContext, amount: Points) -> None:
    """Health that you lose, past any shield."""
    context.self_damage += amount
    context.changes.append(Hit(context.owner.seat, amount, "recoil"))


def _says_stacks(wording: WordingBySign) -> Wording:
    return lambda stacks, context: join_and(
        [clause(wording, context, amount, name=name) for name, amount in stacks.items()] or [""]
    )


@effect(
    "separate",
    _says_stacks(
        WordingBySign(
            WordingBySide(Message("give the enemy {amount} {name}"), Message("gives you {amount} {name}")),
            WordingBySide(
                Message("take {amount} {name} from the enemy"), Message("takes {amount} {name} from you")
            ),
        )
    ),
    [{"weakness": 2}, {"shield": -20}, {"poison": 3}],
    default=None,
    words=_says_stacks(
        WordingBySign(
            Message("give the enemy {amount} {name}", "words"),
            Message("take {amount} {name} from the enemy", "words"),
        )
    ),
)
def give(context: EffectContext, stacks: Stacks) -> None:
    """Stacks of statuses for the enemy, or taken from it if negative."""
    for name, amount in stacks.items():
        context.add_status(context.enemy, name, context.scaled(amount))


@effect(
    "separate",
    _says_stacks(
        WordingBySign(
            WordingBySide(Message("gain {amount} {name}"), Message("gains {amount} {name}")),
            WordingBySide(Message("lose {amount} {name}"), Message("loses {amount} {name}")),
        )
    ),
    [{"fury": 1}, {"weakness": -9}, {"shield": -3}],
    default=None,
    words=_says_stacks(
        WordingBySign(
            Message("give you {amount} {name}", "words"), Message("take {amount} {name} from you", "words")
        )
    ),
)
def take(context: EffectContext, stacks: Stacks) -> None:
    """Stacks of statuses that you gain, or lose if negative."""
    for name, amount in stacks.items():
        context.add_status(context.owner, name, context.scaled(amount))

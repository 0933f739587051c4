"""A seat's view, as lines to read aloud."""

from collections.abc import Iterator

from wizard_duel.engine.chant import GONE
from wizard_duel.engine.language.nouns import counter_noun, list_noun
from wizard_duel.engine.specs import Setup
from wizard_duel.messages import Message, grouped, join_and, join_list, join_or, tr, tr_plural
from wizard_duel.seat.view import TableView, TileView, TurnView, WizardView, WordPreview
from wizard_duel.text import descriptions
from wizard_duel.text.naming import describe_stacks, type_name
from wizard_duel.text.narration import rules_in_play

_WARNING_ROUNDS = 3
_CHANT = Message("Chanting {word} at {target} for {effects}. Knock out {needed} of {letters} to shatter it.")
_THREAT = Message("Threat {word} at {target} for {effects}. Knock out {needed} of {letters} to shatter it.")


def look(setup: Setup, table: TableView, turn: TurnView) -> Iterator[str]:
    left = table.sudden_death_round - table.round
    notes = [table.first_turn_note] if table.first_turn_note else []
    if left <= _WARNING_ROUNDS:
        notes.append(tr("sudden death in {rounds}", rounds=left) if left > 0 else tr("sudden death"))
    yield ""
    yield (
        tr("Round {round} ({notes}).", round=table.round, notes=join_list(notes))
        if notes
        else tr("Round {round}.", round=table.round)
    )
    if dare := table.dare:
        yield tr("Dare, {name} ({progress}): {text}", name=dare.name, progress=dare.progress, text=dare.text)
    at = table.order.index(turn.seat) + 1
    # In the order of turns to come, so that a screen reader says the actor's tiles last.
    for seat in table.order[at:] + table.order[:at]:
        if not table.wizards[seat].fallen:
            yield from _wizard(setup, table, turn, table.wizards[seat])


def details(setup: Setup, table: TableView) -> Iterator[str]:
    for seat, wizard in table.wizards.items():
        rules = rules_in_play(setup, seat) + [
            (tr("Threat {number}", number=number), descriptions.describe_threat(threat, names=setup))
            for number, threat in enumerate(setup.seats[seat].wizard.pattern, start=1)
        ]
        name = tr("{name}, not yet here", name=wizard.name) if wizard.waiting else wizard.name
        text = "\n".join(f"{title}. {text}" for title, text in rules) or tr("No trait.")
        yield f"{name}: {text}"
    yield from (tr("Even the odds: {given}", given=line) for line in table.odds)
    if any(wizard.guards for wizard in table.wizards.values()):
        yield descriptions.describe_guarding(setup.rules)
    for side in table.sides.values():
        for relic in side.relics:
            now = "".join(f" ({counter_noun(name, 1)}: {value})" for name, value in relic.counters.items())
            yield tr("{name}, a relic: {text}", name=relic.name, text=relic.text) + now
        for potion in {each.id: each for each in side.potions}.values():
            yield tr("{name}, a potion: {text}", name=potion.name, text=potion.text)
    for name, kind in setup.active_types.items():
        yield tr(
            "{name} tiles: {text}",
            name=type_name(name, setup),
            text=descriptions.describe_letter_type(kind, names=setup),
        )
    for status in setup.statuses.values():
        if status.traits:
            text = descriptions.describe_status(status, names=setup)
            yield tr("{name}, a status: {text}", name=status.name, text=text)
    for curse in setup.curses.values():
        yield tr(
            "{name}, a curse: {text}", name=curse.name, text=descriptions.describe_curse(curse, names=setup)
        )


def previews(turn: TurnView) -> Iterator[str]:
    if themes := turn.themes:
        yield tr_plural(
            "Theme: {themes}.", "Themes: {themes}.", len(themes), themes=join_and(map(list_noun, themes))
        )
    if cast := turn.cast:
        yield tr("Cast: {effects}.", effects=join_list([cast.headline, *cast.effects]))
        yield _count(cast)
    if chant := turn.chant:
        yield tr("Chant: {effects}.", effects=join_list([chant.headline, *chant.effects]))
        yield _count(chant)
        yield from (f"  {line}." for line in chant.verdict)


def _count(preview: WordPreview) -> str:
    steps = join_list(f"{name} {note}" for name, note in preview.count)
    return "  " + (tr("The count: {steps}.", steps=steps) if steps else tr("The count: nothing."))


def _wizard(setup: Setup, table: TableView, turn: TurnView, wizard: WizardView) -> Iterator[str]:
    amounts = [tr("{health:,} health", health=wizard.health)]
    amounts += [describe_stacks(stacks, key, setup) for key, stacks in wizard.statuses.items()]
    if wizard.sparks:
        amounts.append(tr_plural("{count} spark", "{count} sparks", wizard.sparks))
    if wizard.phase > 1:
        amounts.append(tr("phase {phase}", phase=wizard.phase))
    amounts += [f"{counter_noun(name, 1)}: {value}" for name, value in wizard.counters.items()]
    name = setup.seats[wizard.seat].name
    yield tr("{name}, seat {seat}: {amounts}.", name=name, seat=wizard.seat, amounts=join_list(amounts))
    lines = []
    if chant := wizard.chant:
        lines.append(
            (_THREAT if wizard.is_monster else _CHANT)(
                word=chant.word,
                target=table.wizards[chant.target].name,
                effects=join_list([grouped(chant.damage), *chant.effects]),
                needed=chant.needed,
                letters=" ".join(chant.standing.replace(GONE, "")),
            )
        )
        if chant.deadly:
            lines.append(tr("It is deadly: only a shatter weakens it."))
    lines += [tr("Guard, {name}: {text}", name=guard.name, text=guard.text) for guard in wizard.guards]
    if wizard.next_threat:
        lines.append(tr("After this threat: {threat}", threat=wizard.next_threat.text))
    if wizard.seat == turn.seat and turn.items:
        usable = [f"{item.name} ({item.left})" if item.left > 1 else item.name for item in turn.items]
        lines.append(tr("Can use: {items}.", items=join_list(usable)))
    if wizard.sealed and not wizard.is_monster:
        lines.append(tr("Can't spell with {letters}.", letters=join_or(wizard.sealed)))
    tiles = join_list(_tile(setup, each) for each in wizard.bank) or tr("none")
    if wizard.bank or not wizard.is_monster:
        lines.append(
            tr("Teeth: {tiles}.", tiles=tiles) if wizard.is_monster else tr("Tiles: {tiles}.", tiles=tiles)
        )
    yield from (f"  {line}" for line in lines)


def _tile(setup: Setup, view: TileView) -> str:
    tile = view.tile
    notes = {
        type_name(tile.type, setup): tile.type in setup.active_types,
        tr("worth {value}", value=tile.value): tile.value != setup.rules.letter_values.get(tile.letter, 0),
        tr("burning"): view.burning,
        tr("frozen"): view.frozen,
        tr("sealed"): view.sealed,
        view.curse and setup.curses[view.curse].name: bool(view.curse),
    }
    said = join_list(note for note, applies in notes.items() if applies)
    return f"{tile.letter} ({said})" if said else tile.letter

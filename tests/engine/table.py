"""Sets up duels with chosen tiles, between wizards that owe nothing to the roster."""

from dataclasses import replace

from pydantic import TypeAdapter

from wizard_duel.content.loading import load_content
from wizard_duel.engine.belongings import Belongings
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.language import Condition, Effects, Trait
from wizard_duel.engine.moves import Move
from wizard_duel.engine.specs import Entrant, Setup, WizardSpec, WordChanges

CONTENT = load_content()
RULES = CONTENT.rules
# With one that bends the bank's size in the duel, a stacked bank would be filled up as its turn starts.
STATUSES = {name: each for name, each in CONTENT.statuses.items() if name != "nibble"}
PASS = Move("swap")
_TRAIT = TypeAdapter(Trait)


def wizard(*traits, health=100, name="Merlin", **spec):
    return WizardSpec(health, name, traits=traits, **spec)


def trait(when=None, per="word", name="Knack", **effects):
    return Trait(name, Effects(**effects), Condition(**when or {}), per)


def setup_of(a=None, b=None, types=None, ban=(), add=(), **rules):
    """A side is a wizard or a list of them. Other keywords change the rules."""

    def team(side, name):
        specs = side if isinstance(side, list) else [side or wizard(name=name)]
        return tuple(Entrant(spec.name.lower(), spec) for spec in specs)

    letter_types = CONTENT.letter_types | (types or {})
    words = WordChanges(tuple(add), tuple(ban))
    return Setup(
        team(a, "Ann"),
        team(b, "Bob"),
        replace(RULES, **rules),
        letter_types,
        words,
        STATUSES,
        CONTENT.curses,
    )


def stack(duel, seat, bank):
    """`"BR EA:POISON D?"` is a plain B and R, a POISON E and A, a plain D and a wild."""
    faces = []
    for run in bank.split():
        letters, _, kind = run.partition(":")
        faces += [(("A", "WILD") if letter == "?" else (letter, kind or "NEUTRAL")) for letter in letters]
    return duel.stack_bank(seat, faces)


def table(a1="BREAD", b1="SOLID", *, opening=False, pack=None, dare=None, **keys):
    """a1 brings `pack`, and is to move. Unless it is the `opening`, the halved first turn is over."""
    setup = setup_of(**keys)
    hero = replace(setup.a[0], pack=pack or Belongings())
    duel = Duel.start(replace(setup, a=(hero, *setup.a[1:]), dare=dare), seed=1)
    stack(duel, "a1", a1)
    stack(duel, "b1", b1)
    if not opening:
        duel.state.turn += 1
    return duel


def cast(duel, word, target=None):
    return duel.play(Move("cast", word, target))


def chant(duel, word, target=None):
    return duel.play(Move("chant", word, target))


def impact_of(duel, word, action="cast"):
    return duel.preview(Move(action, word)).impact


def pass_until(duel, seat):
    events = duel.play(PASS)
    while duel.actor.seat != seat:
        events += duel.play(PASS)
    return events


def traits_in_phase(duel, seat):
    phases = (None, duel.wizards[seat].phase)
    return [each.name for each in duel.wizards[seat].spec.traits if each.when.phase in phases]


def health(duel):
    return {seat: each.health for seat, each in duel.wizards.items()}


def kinds(events):
    return [event.kind for event in events]


def all_of(kind, events):
    return [event for event in events if event.kind == kind]


def only(kind, events):
    (event,) = all_of(kind, events)
    return event


def letters(tiles):
    return "".join(tile.letter for tile in tiles)


def rule(when=None, effects=None, name="Knack", **keys):
    """A trait, written as in YAML."""
    return _TRAIT.validate_python({"name": name, "when": when or {}, "effects": effects, **keys})


def having(*rules, bank="BREAD", **setup):
    return table(bank, a=wizard(*rules), b=wizard(health=999), **setup)


def hits(duel, *words):
    found = []
    for word in words:
        stack(duel, "a1", word)
        found.append(only("cast", cast(duel, word)).hit)
        duel.play(PASS)
    return found


def faces(bank):
    return " ".join(f"{tile.letter}{tile.value}{tile.type[0]}" for tile in bank.tiles)


def ids_of(bank, wanted):
    return frozenset(tile.id for tile in bank.tiles if tile.letter in wanted)


def hang_chant(duel, word):
    """a1 passes and b1 chants. a1 keeps the tiles that it had."""
    held = list(duel.actor.bank.tiles)
    duel.play(PASS)
    stack(duel, "b1", word)
    chant(duel, word)
    duel.actor.bank.tiles = held
    return duel

"""Makes what a guest is told of the host, a room and a duel."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from wizard_duel.content.schema.content import Content
from wizard_duel.engine.events import Event
from wizard_duel.engine.specs import LetterType, Setup
from wizard_duel.engine.statuses_and_curses import CurseSpec, StatusSpec
from wizard_duel.hosting.labels import translated_labels
from wizard_duel.hosting.protocol import (
    DuelMessage,
    MarkLook,
    OccupantView,
    RoomMessage,
    ViewMessage,
    WelcomeMessage,
    WizardCard,
)
from wizard_duel.hosting.public_files import PublicFiles, symbol_address
from wizard_duel.hosting.room import GuestSeat, HostedDuel, Room
from wizard_duel.lexicon import Language
from wizard_duel.messages import tr
from wizard_duel.seat.odds import odds_lines
from wizard_duel.seat.summary import DuelSummary
from wizard_duel.seat.view import TableView
from wizard_duel.text.descriptions import (
    describe_curse,
    describe_letter_type,
    describe_rules,
    describe_status,
)
from wizard_duel.text.glossary import terms_of
from wizard_duel.text.levels import LEVEL_NAMES, LEVEL_NOTES
from wizard_duel.text.naming import type_name
from wizard_duel.text.narration import Narrator

_LATIN = "".join(map(chr, range(0x21, 0x180)))


def welcome_message(
    content: Content, files: PublicFiles, language: str, languages: dict[str, str], can_create: bool
) -> WelcomeMessage:
    wizards = {
        key: WizardCard(
            each.name,
            each.blurb,
            each.health,
            tuple(describe_rules(each, names=content)),
            files.poses(each.sprite),
        )
        for key, each in content.wizards.items()
        if not each.is_monster
    }
    levels: dict[str, str] = {level: name() for level, name in LEVEL_NAMES.items()}
    notes: dict[str, str] = {level: note() for level, note in LEVEL_NOTES.items()}
    return WelcomeMessage(
        files.version, language, languages, translated_labels(), wizards, levels, notes, can_create
    )


def room_message(room: Room, own_seat: str) -> RoomMessage:
    record = room.record
    seats = {seat: occupant_view(room, seat) for seat in record.seats}
    people = [seat for seat, each in seats.items() if each and each.status != "computer"]
    can_start = record.phase == "waiting" and people[:1] == [own_seat]
    wins = {side: record.wins.get(side, 0) for side in "ab"}
    return RoomMessage(record.phase, seats, record.even, planned_odds(room), can_start, wins)


def planned_odds(room: Room) -> tuple[str, ...]:
    record = room.record
    if record.duel and not record.duel.over:
        return odds_lines(record.duel.setup)
    has_two_sides = len({seat[0] for seat in record.occupants}) > 1
    return odds_lines(room.setup_for(record.occupants)) if has_two_sides else ()


def occupant_view(room: Room, seat: str) -> OccupantView | None:
    if (occupant := room.record.occupants.get(seat)) is None:
        return None
    view = OccupantView(occupant.name, occupant.wizard, occupant.level, "here", "")
    if occupant.kind == "computer":
        return replace(view, name=tr("Computer"), status="computer")
    if occupant.kind == "left":
        note = tr("{name} has left, and the computer plays on.", name=occupant.name)
        return replace(view, status="left", note=note)
    if occupant.kind == "guest" and seat not in room.present:
        return replace(view, status="away", note=tr("{name} is away.", name=occupant.name))
    return view


def duel_message(duel: HostedDuel, arena: str, files: PublicFiles, past: Sequence[Event]) -> DuelMessage:
    setup = duel.referee.setup
    return DuelMessage(
        number=duel.number,
        arena=files.arenas.get(arena, files.arenas["title"]),
        pictures={seat: files.poses(each.wizard.sprite) for seat, each in setup.seats.items()},
        belongings=_belongings(setup, files),
        letter_types={
            key: _look(each, type_name(key, setup), describe_letter_type(each, names=setup))
            for key, each in setup.active_types.items()
        },
        statuses={
            key: _look(each, each.name, describe_status(each, names=setup))
            for key, each in setup.statuses.items()
        },
        curses={
            key: _look(each, each.name, describe_curse(each, names=setup))
            for key, each in setup.curses.items()
        },
        terms=tuple(terms_of(setup)),
        typed_letters=_typed_letters(setup.language),
        log=tuple(Narrator(setup).lines(past)),
    )


def view_message(
    duel: HostedDuel, guest: GuestSeat, events: Sequence[Event], with_table: bool
) -> ViewMessage:
    seat, referee = guest.seat, duel.referee
    return ViewMessage(
        stamp=guest.stamp,
        commands_done=guest.commands_done,
        events=tuple(events),
        lines=tuple(map(Narrator(referee.setup).line, events)),
        table=_table_without_paths(seat.table) if with_table else None,
        turn=seat.turn,
        result=_summary_without_paths(seat.summary()) if referee.over else None,
        meaning=seat.meaning,
    )


def _look(spec: LetterType | StatusSpec | CurseSpec, name: str, text: str) -> MarkLook:
    return MarkLook(name, text, spec.color, symbol_address(spec.symbol))


@cache
def _typed_letters(language: Language) -> dict[str, str]:
    own = "".join([language.alphabet, *language.keys, *language.folds])
    typed = {each: language.typed(each) for each in _LATIN + own + own.lower()}
    return {each: letters for each, letters in typed.items() if letters and language.spells(letters)}


def _belongings(setup: Setup, files: PublicFiles) -> dict[str, str]:
    pictures: dict[str, str] = {}
    for pack in setup.packs.values():
        pictures |= {each.id: files.belonging(each.spec.picture, each.spec.symbol) for each in pack.relics}
        pictures |= {each.id: files.belonging(each.spec.picture, "potion") for each in pack.potions}
    return pictures


def _table_without_paths(table: TableView) -> TableView:
    """A mod's sprite is a path on the host."""
    return replace(table, wizards={seat: replace(each, sprite="") for seat, each in table.wizards.items()})


def _summary_without_paths(summary: DuelSummary) -> DuelSummary:
    return replace(summary, sides={side: replace(each, figures=()) for side, each in summary.sides.items()})

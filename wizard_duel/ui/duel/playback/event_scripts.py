"""What each kind of event does to the board."""

from typing import assert_never

from wizard_duel.engine import events as ev
from wizard_duel.engine.fighter import POISON, SHIELD
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.shown_wizard import ShownWizard
from wizard_duel.ui.duel.playback.character_scripts import CharacterScripts
from wizard_duel.ui.duel.playback.event_queue import EventQueue, Script
from wizard_duel.ui.duel.playback.visual_effects import VisualEffects
from wizard_duel.ui.duel.playback.word_scripts import WordScripts
from wizard_duel.ui.toolkit import theme

_WizardEvent = (
    ev.TraitFired
    | ev.ItemUsed
    | ev.Damaged
    | ev.Healed
    | ev.Shielded
    | ev.PoisonChanged
    | ev.StatusChanged
    | ev.SparksChanged
    | ev.CounterChanged
    | ev.GoldChanged
)
_BankEvent = (
    ev.Dealt
    | ev.Swapped
    | ev.Discarded
    | ev.TileStolen
    | ev.TilesMarked
    | ev.TilesCursed
    | ev.TilesChanged
    | ev.LettersSealed
)
_BEAT = 0.08


class EventScripts:
    def __init__(self, board: Board, show: VisualEffects, reel: EventQueue) -> None:
        self._board = board
        self._show = show
        self._reel = reel
        self._spells = WordScripts(board, show, reel)
        self._drama = CharacterScripts(board, show, reel)

    def open(self) -> Script:
        return self._drama.introduce_bosses()

    def play(self, event: ev.Event) -> Script:
        if isinstance(event, _WizardEvent):
            return self._change_wizard(self._board.figures[event.seat], event)
        if isinstance(event, _BankEvent):
            return self._change_bank(self._board.figures[event.seat], event)
        match event:
            case ev.TurnStarted():
                return self._start_turn(event)
            case ev.WordCast():
                return self._spells.cast(event)
            case ev.WordChanted():
                return self._spells.chant(event)
            case ev.ChantLanded():
                return self._spells.land_chant(event)
            case ev.Countered():
                return self._spells.counter(event)
            case ev.Echoed():
                return self._spells.echo(event)
            case ev.Said():
                return self._drama.say(event)
            case ev.Summoned():
                return self._drama.summon(event)
            case ev.PhaseChanged():
                return self._drama.change_phase(event)
            case ev.Fell():
                return self._drama.fall(event)
            case ev.SuddenDeathBegan():
                return self._drama.begin_sudden_death()
            case ev.Ended():
                return self._drama.end()
            case _:
                assert_never(event)

    def _start_turn(self, event: ev.TurnStarted) -> Script:
        self._board.start_turn(event.seat, event.round)
        self._spells.counted.clear()
        self._reel.seconds = 0
        if event.seat in self._board.people:
            self._show.sound("turn")
        else:
            yield 0.2

    def _change_wizard(self, figure: ShownWizard, event: _WizardEvent) -> Script:
        show, belongings = self._show, self._board.belongings[event.seat[0]]
        match event:
            case ev.TraitFired():
                if (event.seat, event.name) not in self._spells.counted:
                    belongings.fire(event.id if event.source == "relic" else "")
                    show.label(event.name, figure, theme.GOLD)
                    show.sound("trait")
            case ev.ItemUsed():
                figure.strike("cast")
                show.use(figure, event)
                yield 0.4
            case ev.Damaged():
                yield from self._hurt(figure, event)
            case ev.Healed():
                figure.health = event.health
                show.heal(figure, event)
                yield _BEAT
            case ev.Shielded():
                figure.set_status(SHIELD, event.shield)
                show.shield(figure, event.amount)
                yield _BEAT
            case ev.PoisonChanged():
                figure.set_status(POISON, event.poison)
                if event.cause == "poisoned":
                    show.poison(figure, event.amount)
                    yield _BEAT
            case ev.StatusChanged():
                figure.set_status(event.status, event.stacks)
                if event.amount > 0:
                    show.status(figure, self._board.setup.statuses[event.status], event.amount)
                    yield _BEAT
            case ev.SparksChanged():
                figure.sparks = event.sparks
                if event.amount > 0:
                    figure.since_spark = 0
                    show.spark(figure)
                    yield _BEAT
            case ev.CounterChanged():
                relic = belongings.relics.get(event.relic)
                (relic.counters if relic else figure.counters)[event.name] = event.value
            case ev.GoldChanged():
                belongings.gold = event.gold
                show.gold(figure, event.amount)
            case _:
                assert_never(event)

    def _hurt(self, figure: ShownWizard, event: ev.Damaged) -> Script:
        figure.health = event.health
        figure.set_status(SHIELD, event.shield)
        # A monster's threat may be no blow at all.
        if not (event.amount or event.absorbed) and self._board.figures[event.source].spec.is_monster:
            return
        if event.amount:
            figure.since_hurt = 0
            figure.strike("hurt")
        self._show.damage(figure, event)
        yield _BEAT if event.cause == "storm" else 0.25

    def _change_bank(self, figure: ShownWizard, event: _BankEvent) -> Script:
        board, show = self._board, self._show
        match event:
            case ev.Dealt():
                show.sound("refill")
                for tile in event.tiles:
                    board.deal(figure, tile)
                    yield 0.025 if board.actor else 0.012
            case ev.Swapped():
                show.label("Swaps" if event.tiles else "Passes", figure, theme.IVORY)
                show.sound("shuffle")
                self._spells.discard(figure, event.tiles)
                yield 0.35
            case ev.Discarded(reason="destroyed"):
                for tile in event.tiles:
                    show.destroy(board.take(figure, tile))
                yield 0.2
            case ev.Discarded():
                self._spells.discard(figure, event.tiles)
            case ev.TileStolen():
                figure.hold(piece := board.take(board.figures[event.victim], event.tile))
                show.theft(piece)
                yield 0.3
            case ev.TilesMarked():
                for piece in map(figure.piece_for, event.tiles):
                    piece.mark = event.mark
                    show.mark(piece)
                yield _BEAT
            case ev.TilesCursed():
                for piece in map(figure.piece_for, event.tiles):
                    piece.curse, piece.since_pop = event.curse, 0
                    show.curse(piece)
                    yield _BEAT
            case ev.TilesChanged():
                for tile in event.tiles:
                    piece = figure.piece_for(tile)
                    piece.tile, piece.letter, piece.since_pop = tile, "", 0
                    show.change(piece)
                yield _BEAT
            case ev.LettersSealed():
                figure.sealed = event.letters
            case _:
                assert_never(event)

"""What each kind of event does to the board."""

from typing import assert_never

from wizard_duel.engine import events as ev
from wizard_duel.engine.fighter import POISON, SHIELD
from wizard_duel.messages import tr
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
_SHORT_WAIT = 0.08


class EventScripts:
    def __init__(self, board: Board, effects: VisualEffects, queue: EventQueue) -> None:
        self._board = board
        self._effects = effects
        self._queue = queue
        self._words = WordScripts(board, effects, queue)
        self._characters = CharacterScripts(board, effects, queue)

    def open(self) -> Script:
        return self._characters.introduce_bosses()

    def play(self, event: ev.Event) -> Script:
        if isinstance(event, _WizardEvent):
            return self._change_wizard(self._board.figures[event.seat], event)
        if isinstance(event, _BankEvent):
            return self._change_bank(self._board.figures[event.seat], event)
        match event:
            case ev.TurnStarted():
                return self._start_turn(event)
            case ev.WordCast():
                return self._words.cast(event)
            case ev.WordChanted():
                return self._words.chant(event)
            case ev.ChantLanded():
                return self._words.land_chant(event)
            case ev.Countered():
                return self._words.counter(event)
            case ev.Echoed():
                return self._words.echo(event)
            case ev.Said():
                return self._characters.say(event)
            case ev.Summoned():
                return self._characters.summon(event)
            case ev.PhaseChanged():
                return self._characters.change_phase(event)
            case ev.GuardChanged():
                return self._characters.change_guard(event)
            case ev.Fled():
                return self._characters.flee(event)
            case ev.Fell():
                return self._characters.fall(event)
            case ev.SuddenDeathBegan():
                return self._characters.begin_sudden_death()
            case ev.Ended():
                return self._characters.end()
            case _:
                assert_never(event)

    def _start_turn(self, event: ev.TurnStarted) -> Script:
        self._board.start_turn(event.seat, event.round)
        self._words.counted.clear()
        self._queue.seconds = 0
        if event.seat in self._board.people:
            self._effects.sound("turn")
        else:
            yield 0.2

    def _change_wizard(self, figure: ShownWizard, event: _WizardEvent) -> Script:
        effects, belongings = self._effects, self._board.belongings[event.seat[0]]
        match event:
            case ev.TraitFired():
                if (event.seat, event.name) not in self._words.counted:
                    belongings.fire(event.id if event.source == "relic" else "")
                    effects.label(ev.shown_rule_name(event.name), figure, theme.GOLD)
                    effects.sound("trait")
            case ev.ItemUsed():
                figure.make_gesture("cast")
                effects.use(figure, event)
                yield 0.4
            case ev.Damaged():
                yield from self._hurt(figure, event)
            case ev.Healed():
                figure.health = event.health
                effects.heal(figure, event)
                yield _SHORT_WAIT
            case ev.Shielded():
                figure.set_status(SHIELD, event.shield)
                effects.shield(figure, event.amount)
                yield _SHORT_WAIT
            case ev.PoisonChanged():
                figure.set_status(POISON, event.poison)
                if event.cause == "poisoned":
                    effects.poison(figure, event.amount)
                    yield _SHORT_WAIT
            case ev.StatusChanged():
                figure.set_status(event.status, event.stacks)
                if event.amount > 0:
                    effects.status(figure, self._board.setup.statuses[event.status], event.amount)
                    yield _SHORT_WAIT
            case ev.SparksChanged():
                figure.sparks = event.sparks
                if event.amount > 0:
                    figure.since_spark = 0
                    effects.spark(figure)
                    yield _SHORT_WAIT
            case ev.CounterChanged():
                relic = belongings.relics.get(event.relic)
                (relic.counters if relic else figure.counters)[event.name] = event.value
            case ev.GoldChanged():
                belongings.gold = event.gold
                effects.gold(figure, event.amount)
            case _:
                assert_never(event)

    def _hurt(self, figure: ShownWizard, event: ev.Damaged) -> Script:
        figure.health = event.health
        figure.set_status(SHIELD, event.shield)
        # A monster's threat may deal no damage.
        if not (event.amount or event.absorbed) and self._board.figures[event.source].spec.is_monster:
            return
        if event.amount:
            figure.since_hurt = 0
            figure.make_gesture("hurt")
        self._effects.damage(figure, event)
        yield _SHORT_WAIT if event.cause == "storm" else 0.25

    def _change_bank(self, figure: ShownWizard, event: _BankEvent) -> Script:
        board, effects = self._board, self._effects
        match event:
            case ev.Dealt():
                effects.sound("refill")
                for tile in event.tiles:
                    board.deal(figure, tile)
                    yield 0.025 if board.actor else 0.012
            case ev.Swapped():
                effects.label(tr("Swaps") if event.tiles else tr("Passes"), figure, theme.IVORY)
                effects.sound("shuffle")
                self._words.discard(figure, event.tiles)
                yield 0.35
            case ev.Discarded(reason="destroyed"):
                for tile in event.tiles:
                    effects.destroy(board.take(figure, tile))
                yield 0.2
            case ev.Discarded():
                self._words.discard(figure, event.tiles)
            case ev.TileStolen():
                figure.hold(piece := board.take(board.figures[event.victim], event.tile))
                effects.theft(piece)
                yield 0.3
            case ev.TilesMarked():
                for piece in map(figure.piece_for, event.tiles):
                    piece.mark = event.mark
                    effects.mark(piece)
                yield _SHORT_WAIT
            case ev.TilesCursed():
                for piece in map(figure.piece_for, event.tiles):
                    piece.curse, piece.since_pop = event.curse, 0
                    effects.curse(piece)
                    yield _SHORT_WAIT
            case ev.TilesChanged():
                for tile in event.tiles:
                    piece = figure.piece_for(tile)
                    piece.tile, piece.letter, piece.since_pop = tile, "", 0
                    effects.change(piece)
                yield _SHORT_WAIT
            case ev.LettersSealed():
                figure.sealed = event.letters
            case _:
                assert_never(event)

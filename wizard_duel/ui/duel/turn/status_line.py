"""The one line under the spell line, with the themes of the word on it."""

from wizard_duel.ai.wording import describe_hint
from wizard_duel.engine.chant import GONE, matches
from wizard_duel.engine.resolving.outcome import burn_damage
from wizard_duel.engine.tiles import letters_of
from wizard_duel.lexicon import MIN_LENGTH, WILD, themes_of
from wizard_duel.phrases import counted, sentence
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.turn.spelling import Spelling
from wizard_duel.ui.duel.turn.turn_input import TurnInput
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.commands import Command
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.list_chips import list_chip_width, paint_list_chip
from wizard_duel.ui.toolkit.theme import Colour

_MOST_CHIPS = 3


def paint_status(canvas: Canvas, turn: TurnInput, board: Board, by_mouse: bool) -> None:
    (text, colour), (middle, y) = _status(turn, board, by_mouse), layout.STATUS.centre
    widths = {name: list_chip_width(canvas, name) for name in _lists_of(turn.spelling)[:_MOST_CHIPS]}
    chips = sum(widths.values()) + 6 * len(widths)
    room = layout.STATUS.width - chips
    x = middle - (canvas.picture(pictures.label, text, "body", 17, room, False).width + chips) / 2
    x += canvas.text(text, (x, y), 17, colour, align="left", width=room)
    for name, width in widths.items():
        paint_list_chip(canvas, name, name, Box(x + 6, y - 11, width, 22))
        x += width + 6


def while_waiting(canvas: Canvas, board: Board) -> str:
    other = board.actor and board.actor not in board.people
    whose, skip = f"{board.figures[board.actor].name}'s turn" if other else "", canvas.shortcut(Command.SKIP)
    return " · ".join(filter(None, [whose, skip and f"{skip} skips"]))


def _lists_of(spelling: Spelling) -> list[str]:
    """The word's themes and other lists. The one that its target fears comes first."""
    if not spelling.reading.chant:
        return []
    setup, word, feared = (
        spelling.duel.setup,
        spelling.word,
        spelling.duel.wizards[spelling.target].spec.weak_to,
    )
    names = dict.fromkeys(
        [*themes_of(word), *(name for name in setup.words.lists if word in setup.word_list(name))]
    )
    return sorted(names, key=lambda name: name != feared)


def _status(turn: TurnInput, board: Board, by_mouse: bool) -> tuple[str, Colour]:
    spelling, names = turn.spelling, board.chronicle.names
    duel, reading, word = spelling.duel, spelling.reading, spelling.word
    if turn.complaint:
        return turn.complaint, theme.ORANGE
    hinted = describe_hint(spelling.hint, spelling.hints) if spelling.hints else ""
    if reading.chant and reading.chant.whole_bank:
        return f"{word} uses your whole bank!", theme.GOLD
    if hinted and word != spelling.hinted_word:
        return hinted, theme.GOLD
    if reading.chant:
        others = " (click another foe to aim at it)" if len(duel.enemies) > 1 and by_mouse else ""
        return f"{word} is a word, aimed at {names[spelling.target]}{others}", theme.GREEN
    if len(word) >= MIN_LENGTH and WILD not in word:
        return sentence(str(reading.refusal)), theme.ORANGE
    if (chant := duel.wizards[spelling.target].chant) and not duel.must_chant:
        held, sparks = (
            matches(chant.standing.replace(GONE, ""), letters_of(duel.actor.bank.usable)),
            duel.actor.sparks,
        )
        advice = f"cast a word with {chant.needed} of the lit tiles to shatter it"
        if held + sparks < chant.needed:
            advice = f"you can knock out {counted(held + sparks, 'letter')}, and {chant.needed} shatter it"
        elif sparks:
            advice = f"knock out {chant.needed} with lit tiles and your {counted(sparks, 'spark')}"
        return f"{chant.word} is coming: {advice}", theme.CYAN
    if burn := burn_damage(duel.state, duel.actor, [piece.tile for piece in spelling.line]):
        return f"Use or swap your burning tiles this turn, or take {burn} damage", theme.ORANGE
    if word:
        return "Keep spelling, or swap these tiles", theme.MUTED
    return f"{names[duel.actor.seat]}: spell a word from your tiles", theme.IVORY

"""Paints the board: first the wizards and all that stands still, then the tiles wherever they are."""

from wizard_duel.messages import tr
from wizard_duel.text.descriptions import describe_curse
from wizard_duel.ui.duel import layout
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights
from wizard_duel.ui.duel.board.shown_tile import ShownTile
from wizard_duel.ui.duel.board.shown_wizard import ShownWizard
from wizard_duel.ui.duel.painting import (
    chants,
    figures,
    guards,
    relic_row,
    rounds,
    rules_panel,
    wizard_card,
    word_count,
)
from wizard_duel.ui.duel.playback.visual_effects import VisualEffects
from wizard_duel.ui.toolkit import pictures, theme
from wizard_duel.ui.toolkit.canvas import Canvas
from wizard_duel.ui.toolkit.geometry import Box
from wizard_duel.ui.toolkit.pictures import Backdrop, PanelStyle
from wizard_duel.ui.toolkit.widgets import PANEL, WELL

_ARENAS = ("library", "grove", "summit", "kitchen", "press", "observatory")
_MARKS = {
    "burning": ("flame", theme.ORANGE),
    "frozen": ("snowflake", theme.CYAN),
    "stolen": ("hand", theme.GREEN),
}


def arena_for(seed: int) -> str:
    return _ARENAS[seed % len(_ARENAS)]


def backdrop(board: Board, arena: str) -> Backdrop:
    panels = [(figure.place.card, PANEL) for figure in board.figures.values()]
    wells = [(box, WELL) for box in layout.WELLS]
    return Backdrop(arena, desk=True, panels=(*panels, *wells))


def paint_stage(
    canvas: Canvas, board: Board, effects: VisualEffects, highlights: Highlights, caption: str
) -> None:
    canvas.glossary, canvas.shift = lambda: board.glossary, effects.particles.shake
    for figure in board.figures.values():
        figures.paint_figure(canvas, board, figure, highlights)
        guards.paint_barrier(canvas, figure)
    canvas.shift = 0, 0
    rounds.paint_round(canvas, board, caption)
    for figure in board.figures.values():
        wizard_card.paint_card(canvas, board, figure, highlights)
        chants.paint_chant(canvas, board, figure, highlights)
        guards.paint_guards(canvas, board, figure, highlights)
    canvas.protected += [layout.SPELL_LINE, layout.DESK_BANK, layout.CAST_PANEL, layout.CHANT_PANEL]
    rules_panel.paint_rules(canvas, board, highlights)
    relic_row.paint_gold_and_relics(canvas, board, highlights)


def paint_tiles(canvas: Canvas, board: Board, effects: VisualEffects, highlights: Highlights) -> None:
    for figure in board.figures.values():
        for piece in figure.bank:
            if piece is not board.held:
                _paint_piece(canvas, board, piece, highlights, _is_sealed(figure, piece))
        with canvas.ambient():
            for piece in filter(None, figure.chant.pieces if figure.chant else ()):
                _paint_piece(canvas, board, piece, highlights)
                if piece in highlights.glows:
                    crack = canvas.picture(
                        pictures.asset, "tiles/cracked.png", piece.home.size, piece.home.size
                    )
                    canvas.put(crack, (piece.x, piece.y + piece.sway))
                if piece in highlights.sparked:
                    wizard_card.paint_spark(canvas, (piece.box.right - 4, piece.box.y + piece.sway + 2), 28)
        figures.paint_speech(canvas, figure)
    effects.debris.paint(canvas)
    word_count.paint_rays(canvas, board)
    effects.particles.paint(canvas)
    for piece in (*board.raised, *board.flying):
        lit = board.count is not None and piece in board.count.notes and piece.flight is None
        piece.paint(canvas, board.art, glow=theme.GOLD if lit else None)
    if board.held:
        board.held.paint(
            canvas, board.art, _is_sealed(board.figures[board.desk_seat], board.held), theme.GOLD
        )
    word_count.paint_count(canvas, board)
    effects.particles.paint_labels(canvas)
    figures.paint_introduction(canvas, board)


def _is_sealed(figure: ShownWizard, piece: ShownTile) -> bool:
    return piece.tile.letter in figure.sealed


def _paint_piece(
    canvas: Canvas, board: Board, piece: ShownTile, highlights: Highlights, sealed: bool = False
) -> None:
    piece.paint(canvas, board.art, sealed, highlights.glows.get(piece))
    if mark := highlights.marks.get(piece.tile.id):
        (symbol, colour), corner = _MARKS[mark], (piece.box.right - 7, piece.box.bottom - 3)
        canvas.panel(Box.around(corner, 18, 18), PanelStyle(theme.WELL, 1, colour, 1.5, 10, 0))
        canvas.symbol(symbol, corner, 13, colour)
    elif piece.tile.id in highlights.view.bitten:
        corner = piece.box.right - 5, piece.box.y + 5
        canvas.halo(Box.around(corner, 14, 14), theme.RED, 4)
        canvas.symbol("fang", corner, 20)
    lines = [board.art.describe(piece.tile.type)] if piece.tile.type in board.setup.active_types else []
    title = board.art.name(piece.tile.type) if lines else piece.tile.letter
    if curse := board.setup.curses.get(piece.curse):
        lines.append(f"{curse.name} – {describe_curse(curse, names=board.setup)}")
    if sealed:
        lines.append(tr("Sealed – It can't be used, and crumbles after the turn."))
    elif piece.mark == "burning":
        damage = board.setup.rules.burn_damage
        lines.append(tr("Burning – Use or swap it this turn, or take {damage} damage.", damage=damage))
    elif piece.mark == "frozen":
        lines.append(tr("Frozen – It can't be used this turn."))
    if lines:
        canvas.tip(piece.box, title, "\n".join(lines))

"""Works out what to point at on the table, from the engine's verdict on the word being spelled."""

from wizard_duel.engine.chant import GONE, Chant
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.engine.resolving.word_resolver import resolve_chant
from wizard_duel.lexicon import WILD
from wizard_duel.text.previews import describe_impact
from wizard_duel.ui.duel.board.board import Board
from wizard_duel.ui.duel.board.highlights import Highlights, RuleKey, Weakened, notes_by_rule
from wizard_duel.ui.duel.board.shown_tile import ShownTile
from wizard_duel.ui.duel.turn.spelling import Spelling
from wizard_duel.ui.toolkit import theme
from wizard_duel.ui.toolkit.theme import Colour


def cues_for(spelling: Spelling, board: Board, as_a_chant: bool = False) -> Highlights:
    """What the word would do as a cast, unless the player is pointing at Chant or can only chant."""
    cues, reading, target = Highlights(spelling.target), spelling.reading, spelling.target
    glows = _answering_tiles(spelling, board)
    chant, shown = spelling.duel.wizards[target].chant, board.figures[target].chant
    as_a_chant = as_a_chant or spelling.duel.must_chant
    if chant and shown and not (as_a_chant and (reading.forecast or spelling.duel.must_chant)):
        strikes, sparked = chant.strikes_by(spelling.word), reading.cast.sparked if reading.cast else ()
        left = chant.after(strikes, sparked)
        glows |= dict.fromkeys(_matching_tiles(spelling, left), theme.CYAN)
        for in_word, in_chant in strikes:
            glows |= dict.fromkeys(filter(None, [spelling.line[in_word], shown.pieces[in_chant]]), theme.CYAN)
        cues.sparked = [piece for place in sparked if (piece := shown.pieces[place])]
        glows |= dict.fromkeys(cues.sparked, theme.SPARK)
        cues.weakened = _weakened(spelling, left) if strikes or sparked else None
    cues.glows = glows
    as_cast, as_chant = _firing(reading.cast), _firing(reading.chant)
    cues.firing, cues.only_if_chanted = as_chant | as_cast, as_chant.keys() - as_cast.keys()
    if as_a_chant and (seen := reading.forecast):
        stakes, cues.firing = seen.stakes, as_chant
        cues.losses = {stakes.target: stakes.taken, board.desk_seat: seen.suffered + stakes.cost}
    elif reading.cast:
        cues.losses = {target: reading.stakes.taken, board.desk_seat: reading.stakes.cost}
    return cues


def _matching_tiles(spelling: Spelling, chant: Chant) -> list[ShownTile]:
    """One for each letter still standing, so that the lit tiles can be counted."""
    standing, usable = [*chant.standing.replace(GONE, ""), WILD], spelling.duel.actor.bank.usable
    lit = []
    for piece in spelling.bank:
        if piece.tile in usable and piece not in spelling.line and piece.tile.letter in standing:
            standing.remove(piece.tile.letter)
            lit.append(piece)
    return lit


def _answering_tiles(spelling: Spelling, board: Board) -> dict[ShownTile, Colour]:
    """The enemies' tiles and teeth that could knock letters out of the word, if it were chanted."""
    glows: dict[ShownTile, Colour] = {}
    for answer in spelling.reading.forecast.answers if spelling.reading.forecast else ():
        letters = [spelling.word[place] for place in answer.places]
        for piece in board.figures[answer.seat].bank:
            if piece.tile.letter in letters:
                letters.remove(piece.tile.letter)
                glows[piece] = theme.ORANGE
    return glows


def _weakened(spelling: Spelling, left: Chant) -> Weakened:
    if left.needed <= 0:
        return Weakened(0, 0, "")
    duel, chanter = spelling.duel, spelling.duel.wizards[spelling.target]
    impact = resolve_chant(duel.state, chanter, left).impact
    effects = ", ".join(describe_impact(duel, impact)) if chanter.spec.is_monster else ""
    return Weakened(impact.damage, left.needed, effects[:1].upper() + effects[1:])


def _firing(outcome: Outcome | None) -> dict[RuleKey, str]:
    if outcome is None:
        return {}
    impacts = filter(None, (outcome.impact, outcome.backlash, *outcome.aftermath))
    fired = {
        RuleKey(each.seat, bound.source, bound.id or bound.name): ""
        for each in impacts
        for bound in each.fired
    }
    return fired | notes_by_rule(outcome.steps)

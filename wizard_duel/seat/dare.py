"""The view of a duel's dare, and of what the word being spelled would do to it."""

from dataclasses import replace

from wizard_duel.engine.dares import Dare, DareProgress
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.playing.dare_progress import dare_progress, progress_after
from wizard_duel.engine.resolving.outcome import Outcome
from wizard_duel.messages import Message, join_list, tr, tr_plural
from wizard_duel.seat.highlights import WordResults
from wizard_duel.seat.view import DareView, Prompt, TurnView, WordPreview
from wizard_duel.text.dares import describe_dare


def dare_view(duel: Duel) -> DareView | None:
    if (dare := duel.setup.dare) is None:
        return None
    progress = dare_progress(duel.state)
    is_to_move = not duel.over and duel.actor.seat[0] == "a"
    standing = (_after_a_turn(progress) if is_to_move else progress).standing(dare, over=duel.over)
    text = tr("missed") if standing == "broken" else _counts(dare, progress)
    if not text:
        text = tr("kept so far") if dare.every_word is not None and not duel.over else tr("done")
    return DareView(dare.name, describe_dare(dare, duel.setup), text, standing)


def with_dare(turn: TurnView, duel: Duel, results: WordResults) -> TurnView:
    """Its previews say what the word would do to the dare, and its prompt warns of a break."""
    cast, stakes, chant, forecast = results
    if turn.cast and cast and stakes:
        wins = len(stakes.fells) >= len(duel.enemies)
        turn = replace(turn, cast=_noted(turn.cast, duel, cast, chanted=False, wins=wins))
    if turn.chant and chant and forecast:
        wins = len(forecast.stakes.fells) >= len(duel.enemies)
        turn = replace(turn, chant=_noted(turn.chant, duel, chant, chanted=True, wins=wins))
    if (usual := turn.cast or turn.chant) and usual.breaks_dare:
        only_cast = turn.chant and not turn.chant.breaks_dare
        text = (
            Message("Casting {word} would lose the dare")
            if only_cast
            else Message("{word} would lose the dare")
        )
        turn = replace(turn, prompt=Prompt("dare", text(word=turn.line.word), "warning"))
    elif usual and usual.helps_dare:
        text_of_word = tr("{word} counts for the dare", word=turn.line.word)
        turn = replace(turn, prompt=Prompt("word", text_of_word, "great"))
    return turn


def _noted(preview: WordPreview, duel: Duel, outcome: Outcome, *, chanted: bool, wins: bool) -> WordPreview:
    dare, before = duel.setup.dare, dare_progress(duel.state)
    if (
        dare is None
        or duel.actor.seat[0] != "a"
        or _after_a_turn(before).standing(dare, over=False) == "broken"
    ):
        return preview
    after = progress_after(duel.state, dare, outcome, chanted=chanted)
    # A chant lands before the next turn counts, so it may still win in time.
    breaks = (after if wins or chanted else _after_a_turn(after)).standing(dare, over=wins) == "broken"
    too_soon = wins and after.standing(dare, over=False) != "broken"
    begun = before.words > 0 or (dare.shatters > 0 and before.shatters > 0)
    if breaks:
        note = tr("wins before the dare is done") if too_soon else tr("breaks the dare")
    elif before.words < after.words <= dare.count or before.shatters < after.shatters <= dare.shatters:
        note = tr("counts for the dare")
    else:
        return preview
    # The summary has little room, and the prompt already warns of a cast.
    summary = f"{note} · {preview.summary}" if breaks and chanted else preview.summary
    return replace(
        preview,
        summary=summary,
        effects=(note, *preview.effects),
        breaks_dare=breaks,
        helps_dare=not breaks,
        needs_confirming=breaks and (begun or not too_soon),
    )


def _after_a_turn(progress: DareProgress) -> DareProgress:
    return progress._replace(turns=progress.turns + 1)


def _counts(dare: Dare, progress: DareProgress) -> str:
    """The progress on each of the dare's goals that is not yet met."""
    parts = []
    if dare.words is not None and progress.words < dare.count:
        parts.append(
            tr_plural("{done} of {count} word", "{done} of {count} words", dare.count, done=progress.words)
        )
    if (done := progress.shatters) < dare.shatters:
        parts.append(
            tr_plural("{done} of {count} chant", "{done} of {count} chants", dare.shatters, done=done)
        )
    if dare.within_turns:
        parts.append(tr_plural("{count} turn left", "{count} turns left", dare.within_turns - progress.turns))
    return join_list(parts)

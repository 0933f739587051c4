"""A first run explains each feature as it first appears, and never two at once."""

from wizard_duel.campaign.run import Run
from wizard_duel.messages import Message, tr

_FIRST_MAPS = (
    Message("Choose where to start. The whole act is in view, and every road ends at its boss."),
    Message("Each stop shows its danger and its prize. The harder road pays more."),
)


def tip(run: Run) -> str:
    """It follows from the run alone, so it is the same after reloading."""
    if not run.guided or run.phase in ("story", "door", "opening", "way"):
        return ""
    kinds = [visit.kind for visit in run.journal.road]
    if run.phase == "map":
        return _nth(_FIRST_MAPS, len(kinds))
    earlier = max(kinds.count(run.stop.kind) - 1, 0)
    if run.phase == "puzzle":
        return (
            "" if run.journal.puzzles_solved else tr("Type your answer. A slip that is no word costs no try.")
        )
    if run.phase != "reward":
        return _nth(run.stop.rules.tips, earlier)
    if run.stop.prize == "potion" and not run.party.pack.potions and run.climb.act == 0:
        return tr("Drinking a potion is free: you still play a word that turn.")
    return _nth(run.stop.rules.prize_tips, earlier)


def _nth(tips: tuple[Message, ...], number: int) -> str:
    return tips[number]() if number < len(tips) else ""

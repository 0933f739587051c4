"""A first run explains each feature as it first appears, and never two at once."""

from wizard_duel.campaign.dares import dare_at
from wizard_duel.campaign.first_climb.script import lesson_at, scripted
from wizard_duel.campaign.run import Run
from wizard_duel.messages import Message, tr

_FIRST_MAPS = (
    Message("Choose where to start. The whole act is in view, and every road ends at its boss."),
    Message("Each stop shows its danger and its prize. The harder road pays more."),
)
_SECOND_ACT = {
    "map": Message("The roads fork. Point at any stop to read its danger and its prize."),
    "duel": Message(
        "Your first word in a duel does half damage if you move first. Some enemies have guards:"
        " each names the kind of word that breaks it."
    ),
}


def tip(run: Run) -> str:
    """It follows from the run alone, so it is the same after reloading."""
    if not run.guided or run.phase in ("story", "door", "opening", "way"):
        return ""
    if run.in_lessons:
        return _in_lessons(run)
    if run.floor == run.tower.first_floor(1) and run.phase in _SECOND_ACT:
        return _SECOND_ACT[run.phase]()
    kinds = [visit.kind for visit in run.journal.road]
    if run.phase == "map":
        return _nth(_FIRST_MAPS, len(kinds)) or _about_a_dare(run)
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


def _in_lessons(run: Run) -> str:
    if run.phase == "map":
        lesson = lesson_at(run.tower.content.language, run.climb.onward[0])
        return lesson.on_the_map.text if lesson else ""
    spec = scripted(run.tower.content.language, run.stop)
    return spec.tip.text if spec and run.phase != "duel" else ""


def _about_a_dare(run: Run) -> str:
    if run.climb.act > 1 or not any(dare_at(run.tower, run.climb.act, stop) for stop in run.climb.onward):
        return ""
    return tr("An orange target marks a dare. Keeping it pays an extra prize, and missing it costs nothing.")


def _nth(tips: tuple[Message, ...], number: int) -> str:
    return tips[number]() if number < len(tips) else ""

"""A first run explains each feature as it first appears, and never two at once."""

from wizard_duel.campaign.dares import dare_at
from wizard_duel.campaign.first_climb.script import first_climb_script, lesson_at, scripted
from wizard_duel.campaign.run import Run
from wizard_duel.messages import Message, tr

_ROUNDS_ABOUT_GUARDS = 2
_FIRST_MAPS = (
    Message("Choose where to start. The whole act is in view, and every road ends at its boss."),
    Message("Each stop shows its danger and its prize. The harder road pays more."),
)


def tip(run: Run) -> str:
    """It follows from the run alone, so it is the same after reloading."""
    if not run.guided or run.phase in ("story", "opening", "way"):
        return ""
    if run.phase == "door":
        return _at_a_door(run)
    if run.in_lessons:
        return _in_lessons(run)
    if run.floor == run.tower.first_floor(1) and run.phase in ("map", "duel"):
        return duel_warning(run) if run.duel else _on_the_second_map(run)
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


def duel_warning(run: Run) -> str:
    """The lessons leave out three dangers, so the second act explains each on the turn before it can hurt."""
    if not run.guided or run.climb.act != 1 or (duel := run.duel) is None:
        return ""
    foes = [each for each in duel.wizards.values() if each.seat[0] == "b" and each.health > 0]
    if any(each.has_deadly_chant for each in foes):
        return tr("This threat is deadly: it lands in full unless you shatter it. Fewer letters won't help.")
    if duel.round <= _ROUNDS_ABOUT_GUARDS and any(each.guards and all(each.guards) for each in foes):
        return tr(
            "Guards keep the blue part of its health safe. Break one with the kind of word that it names."
            " A chant can break two."
        )
    if duel.round == duel.setup.rules.sudden_death_round - 1:
        return tr(
            "Sudden death starts next round: nothing will heal, and each turn will cost you more health."
        )
    return ""


def _at_a_door(run: Run) -> str:
    if run.climb.act != 1:
        return ""
    if not _had_lessons(run):
        return tr("Each way has its own enemies and boss, and both lead up.")
    return tr(
        "Each way has its own enemies and boss, and both lead up. From here, a word on a duel's"
        " first turn does half damage."
    )


def _had_lessons(run: Run) -> bool:
    """A run that began with the lessons carries their events."""
    return first_climb_script(run.tower.content.language).events.keys() <= run.tower.campaign.events.keys()


def _on_the_second_map(run: Run) -> str:
    if any(stop.foes and run.foes(stop).early_sudden_death for stop in run.climb.onward):
        return tr(
            "From here, win quickly. Each fight names the round when sudden death starts:"
            " from then on, nothing heals and every turn costs you health."
        )
    return tr("The roads fork. Point at any stop to read its danger and its prize.")


def _in_lessons(run: Run) -> str:
    if run.phase == "map":
        lesson = lesson_at(run.tower.content.language, run.climb.onward[0])
        return lesson.on_the_map.text if lesson else ""
    spec = scripted(run.tower.content.language, run.stop)
    return spec.tip.text if spec and run.phase != "duel" else ""


def _about_a_dare(run: Run) -> str:
    """Only at the first fork that offers one, in the first act that has any."""
    climb, tower = run.climb, run.tower
    forks = [climb.stops[each].leads_to for each in climb.path]
    offered = [any(dare_at(tower, climb.act, climb.stops[each]) for each in fork) for fork in forks]
    if climb.act != int(_had_lessons(run)) or offered[-1:] != [True] or any(offered[:-1]):
        return ""
    return tr("An orange target marks a dare. Keeping it pays an extra prize, and missing it costs nothing.")


def _nth(tips: tuple[Message, ...], number: int) -> str:
    return tips[number]() if number < len(tips) else ""

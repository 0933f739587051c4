"""A first run explains each piece of the game as it first appears, and never two at once."""

from wizard_duel.campaign.run import Run

_FIRST_MAPS = (
    "Choose where to start. The whole act is in view, and every road ends at its boss.",
    "Each stop shows its danger and its prize. The harder road pays more.",
)
_FIRST_DUELS = (
    "A monster's chant shows what it will do next. Cast a word that holds its letters to knock them out:"
    " half of them shatters it.",
    "A cast of five letters or more earns a spark. A spark knocks one more letter out of a chant.",
    "A monster's teeth bite their letters out of your chants. Chant a word that has none of them.",
)
_FIRST_WINS = (
    "A relic works for the rest of the run. Choose one that likes the words that you like.",
    "Gold comes from playing well: shatters, long words, themed words, overkill and speed.",
    "Relics that multiply are worth most alongside those that add."
    " Between duels you can reorder them, or sell one.",
)
_FIRST_OF_A_KIND = {
    "shop": "An engraving changes one of your letters for the whole run. You can sell here, as anywhere.",
    "rest": "Health carries over from duel to duel. Train only if you can spare the sleep.",
    "event": "Each choice says exactly what it gives and what it risks.",
    "rival": "Rivals have banks, as you do. Read their letters before you chant.",
    "elite": "An elite's rule changes which word is best. Read it first: the prize is a rarer relic.",
    "boss": "A boss changes its rules when it is hurt. This is what potions are for.",
}
_PUZZLE = "Type your answer. A slip that is no word costs no try."
_POTION = "Drinking a potion is free: you still play a word that turn."
_ALLY = "An ally takes a turn of its own and shares your relics, at the price on its card."


def tip(run: Run) -> str:
    """It follows from the run alone, so it is the same after reloading."""
    if not run.guided or run.phase == "story":
        return ""
    kinds = [visit.kind for visit in run.journal.road]
    if run.phase == "map":
        return _nth(_FIRST_MAPS, len(kinds))
    kind, is_first = run.stop.kind, kinds.count(run.stop.kind) == 1
    if run.phase == "puzzle":
        return _PUZZLE if not run.journal.puzzles_solved else ""
    if run.phase != "reward":
        return (
            _nth(_FIRST_DUELS, kinds.count(kind) - 1)
            if kind == "fight"
            else _FIRST_OF_A_KIND[kind] * is_first
        )
    if kind == "rival" and is_first:
        return _ALLY
    if run.stop.prize == "potion" and not run.party.pack.potions and run.climb.act == 0:
        return _POTION
    return _nth(_FIRST_WINS, kinds.count(kind) - 1) if kind == "fight" else ""


def _nth(tips: tuple[str, ...], number: int) -> str:
    return tips[number] if number < len(tips) else ""

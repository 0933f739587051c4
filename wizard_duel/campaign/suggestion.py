"""Which difficulty to suggest to a player. Nothing acts on a suggestion."""

from collections.abc import Sequence
from statistics import fmean

from wizard_duel.campaign.run import Run
from wizard_duel.content.schema.campaign_rules import DifficultySpec
from wizard_duel.content.schema.content import Content
from wizard_duel.messages import Message, tr

# A win that leaves the hero this share of full health was an easy one.
_COMFORTABLE = 0.5
# Fewer words than this are too small a sample.
_ENOUGH_WORDS = 5
# A tutorial has few words, all from generous banks, so it suggests only the first few difficulties.
_TUTORIAL_LEVELS = 3


def after_tutorial(content: Content, own_words: Sequence[str]) -> str:
    """`own_words` are those that the player found, rather than copied from a lesson."""
    difficulties = _suggestible(content)[:_TUTORIAL_LEVELS]
    if not difficulties:
        return ""
    level = _level_for(difficulties, fmean(map(len, own_words)) if own_words else 0)
    return tr("In the Tower, try {difficulty} first.", difficulty=difficulties[level].name)


def after_run(run: Run) -> str:
    """Harder only after a win, and easier only after a loss. Empty if there is too little to go on."""
    difficulties, played, journal = _suggestible(run.tower.content), run.tower.difficulty, run.journal
    if played not in difficulties or journal.words < _ENOUGH_WORDS:
        return ""
    level, spelled = difficulties.index(played), _level_for(difficulties, journal.letters / journal.words)
    if run.won:
        hero = run.party.hero
        comfortable = hero.health >= _COMFORTABLE * hero.max_health
        wanted = min(max(spelled, level + comfortable), len(difficulties) - 1)
    else:
        early = run.floor <= run.tower.floors / 2
        wanted = max(level - (spelled < level or (early and spelled == level)), 0)
    sentence = Message("{difficulty} suits you. Try it again.")
    if wanted > level:
        sentence = Message("You are ready for more. Try {difficulty} next.")
    elif wanted < level:
        sentence = Message("You may enjoy {difficulty} more. Try it next.")
    return sentence(difficulty=difficulties[wanted].name)


def _suggestible(content: Content) -> list[DifficultySpec]:
    """Those that can be suggested, easiest first."""
    rated = (each for each in content.campaign.difficulties.values() if each.word_length)
    return sorted(rated, key=lambda each: each.word_length)


def _level_for(difficulties: Sequence[DifficultySpec], word_length: float) -> int:
    return max(
        (level for level, each in enumerate(difficulties) if each.word_length <= word_length), default=0
    )

"""The sentences of practice that the window and the terminal share."""

from collections.abc import Mapping

from wizard_duel.messages import Message, join_list, tr, tr_plural
from wizard_duel.practice.adventure import Adventure, WordPrompt, WordVerdict
from wizard_duel.practice.results import HelpLevel

HELP_NAMES = {
    HelpLevel.LOOK: Message("Look first"),
    HelpLevel.LETTERS: Message("Its own letters"),
    HelpLevel.MIXED: Message("Extra letters"),
}
HELP_TEXTS = {
    HelpLevel.LOOK: Message("You see the word, and then it is hidden."),
    HelpLevel.LETTERS: Message("You get just the letters that you need."),
    HelpLevel.MIXED: Message("Its letters are mixed up with others."),
}


def prompt_note(prompt: WordPrompt) -> str:
    if prompt.is_repeat:
        return tr("Win this word back!")
    return tr("This word is back from {name}.", name=prompt.other_list) if prompt.other_list else ""


def verdict_heading(verdict: WordVerdict) -> str:
    if not verdict.right:
        return tr("Not quite. Look at the marked letters.")
    return tr("Right, with a hint.") if verdict.hinted else tr("Right!")


def verdict_text(verdict: WordVerdict) -> str:
    if verdict.right and not verdict.hinted:
        return tr("{spell} for {points:,} points.", spell=verdict.spell.name, points=verdict.points)
    if verdict.comes_back:
        return tr("You can win this word back from the boss.")
    return tr("This word will come back another day.")


def fate_texts(verdict: WordVerdict) -> list[str]:
    """What becomes of the enemy, and what it leaves. Empty while the fight goes on."""
    if verdict.fate == "stays":
        return []
    name = verdict.foe.spec.name
    if verdict.fate == "flees":
        return [tr("You chase off {name}!", name=name)]
    if verdict.treasure:
        return [
            tr("You beat {name}!", name=name),
            tr("You win a treasure: {name}.", name=verdict.treasure.name),
        ]
    return [tr("You beat {name}!", name=name), tr("Beat a monster with no slip to win a treasure.")]


def summary_text(adventure: Adventure) -> str:
    return tr_plural(
        "{right} of {count} word right first time.",
        "{right} of {count} words right first time.",
        len(adventure.words),
        right=adventure.right_first_time,
    )


def score_text(adventure: Adventure) -> str:
    if adventure.score > adventure.earlier_best > 0:
        return tr("{score:,} points: your best yet!", score=adventure.score)
    return tr("{score:,} points", score=adventure.score)


def words_to_practise_text(adventure: Adventure) -> str:
    if missed := [each.word.spelling for each in adventure.words if not each.right_first_time]:
        return tr("These will come back another day: {words}", words=join_list(missed))
    return tr("Not one slip. The monsters are holding a meeting about you.")


def misspellings_text(misspellings: Mapping[str, int]) -> str:
    """The commonest first."""
    ordered = sorted(misspellings.items(), key=lambda each: -each[1])
    return join_list(
        word if times == 1 else tr("{word} ×{times}", word=word, times=times) for word, times in ordered
    )

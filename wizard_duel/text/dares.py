"""What a dare asks, in words."""

from wizard_duel.engine.dares import Dare
from wizard_duel.engine.language import Condition
from wizard_duel.engine.language.conditions import during
from wizard_duel.engine.language.wording import OWN_RULE
from wizard_duel.messages import tr, tr_plural
from wizard_duel.text.naming import NameSource, with_names
from wizard_duel.text.rule_clauses import words_that_meet


def describe_dare(dare: Dare, names: NameSource) -> str:
    dare, sentences = with_names(dare, names), []
    if dare.every_word is not None:
        sentences.append(tr("Play only {words}.", words=_words(dare.every_word)))
    if dare.words is not None:
        # The clauses are worded to follow a plural.
        words = _words(dare.words)
        sentences.append(
            tr_plural("Play one or more {words}.", "Play {count} {words}.", dare.count, words=words)
        )
    if dare.shatters:
        sentences.append(tr_plural("Shatter {count} chant.", "Shatter {count} chants.", dare.shatters))
    if dare.within_turns:
        sentences.append(tr_plural("Win in {count} turn.", "Win within {count} turns.", dare.within_turns))
    return " ".join(sentences)


def _words(when: Condition) -> str:
    return during(words_that_meet(when, OWN_RULE), when.about_duel(OWN_RULE))

"""What a dare asks, in words."""

from wizard_duel.engine.dares import Dare
from wizard_duel.engine.language.wording import OWN_RULE
from wizard_duel.messages import tr, tr_plural
from wizard_duel.text.naming import NameSource, with_names


def describe_dare(dare: Dare, names: NameSource) -> str:
    dare, sentences = with_names(dare, names), []
    if dare.every_word is not None:
        clauses = dare.every_word.describe(OWN_RULE, after_words=True)
        sentences.append(tr("Play only words {clauses}.", clauses=clauses))
    if dare.words is not None:
        clauses = dare.words.describe(OWN_RULE, after_words=True)
        # The clauses are worded to follow a plural.
        sentences.append(
            tr_plural(
                "Play words {clauses}, at least once.",
                "Play {count} words {clauses}.",
                dare.count,
                clauses=clauses,
            )
        )
    if dare.shatters:
        sentences.append(tr_plural("Shatter {count} chant.", "Shatter {count} chants.", dare.shatters))
    if dare.within_turns:
        sentences.append(tr_plural("Win in {count} turn.", "Win within {count} turns.", dare.within_turns))
    return " ".join(sentences)

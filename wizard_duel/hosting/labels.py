"""The page's own text, by the ids that its scripts use. The page fills in the `{slots}`."""

from wizard_duel.messages import Message, current_translations

LABELS = {
    "title": Message("Wizard Duel"),
    "rematch": Message("Rematch"),
}


def translated_labels() -> dict[str, str]:
    return {key: current_translations().gettext(label.english) for key, label in LABELS.items()}

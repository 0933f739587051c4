"""What the levels are called."""

from wizard_duel.engine.levels import PlayerLevel
from wizard_duel.messages import Message

LEVEL_NAMES: dict[PlayerLevel, Message] = {
    "novice": Message("Novice"),
    "apprentice": Message("Apprentice"),
    "adept": Message("Adept"),
    "master": Message("Master"),
    "archmage": Message("Archmage"),
}
LEVEL_NOTES: dict[PlayerLevel, Message] = {
    "novice": Message("Learning to spell"),
    "apprentice": Message("Finds short words"),
    "adept": Message("A steady speller"),
    "master": Message("Plays word games"),
    "archmage": Message("Wins word games"),
}

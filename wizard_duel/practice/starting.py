"""Starts an adventure for a player, with their results and the other lists on this computer."""

from wizard_duel.content.loading import language_coded
from wizard_duel.content.schema.content import Content
from wizard_duel.player.profile import Profile
from wizard_duel.practice.adventure import Adventure
from wizard_duel.practice.list_store import ListStore
from wizard_duel.practice.results import HelpLevel, PupilResults
from wizard_duel.practice.spelling_list import SpellingList


def start_adventure(
    profile: Profile, content: Content, spelling_list: SpellingList, level: HelpLevel, seed: int | None = None
) -> Adventure:
    language = content.language
    if language.code != spelling_list.language:
        language = language_coded(spelling_list.language)
    others = ListStore(profile.shared).all()
    return Adventure(
        content, spelling_list, language, PupilResults(profile), level, other_lists=others, seed=seed
    )

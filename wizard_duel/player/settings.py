"""The player's settings, kept between launches."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.lexicon.language import LanguageCode
from wizard_duel.player.profile import Profile
from wizard_duel.storage import Format, StorageError, Store, unchanged
from wizard_duel.translations import SOURCE_LANGUAGE, has_texts, system_language

Speed = Literal["slow", "normal", "fast", "instant"]
Volume = Annotated[int, Field(ge=0, le=100)]
Pixels = Annotated[int, Field(gt=0)]


@dataclass(frozen=True)
class Settings:
    effects_volume: Volume = 80
    music_volume: Volume = 60
    full_screen: bool = False
    speed: Speed = "normal"
    reduced_motion: bool = False
    high_contrast: bool = False
    easy_font: bool = False
    large_text: bool = False
    practice_help: Literal["look", "letters", "mixed"] = "letters"
    spoken_words: bool = True
    word_language: LanguageCode = SOURCE_LANGUAGE
    menu_language: LanguageCode = SOURCE_LANGUAGE
    advice: bool = True
    window_size: tuple[Pixels, Pixels] | None = None
    keys: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Those that the player has changed, by command. `buttons` is the same for a controller."""
    buttons: dict[str, tuple[str, ...]] = field(default_factory=dict)


SETTINGS = Format("settings", 3, Settings, [unchanged, unchanged], checksum_since=3)


def _first_settings() -> Settings:
    code = system_language()
    return Settings(word_language=code, menu_language=code if has_texts(code) else SOURCE_LANGUAGE)


def settings_store(profile: Profile) -> Store[Settings]:
    return Store(profile.folder / "settings.json", SETTINGS, _first_settings)


def peek_at_settings(profile: Profile) -> Settings:
    """Changes nothing on disk. A damaged file gives the defaults, and the store recovers it later."""
    try:
        return SETTINGS.read(settings_store(profile).path)
    except StorageError:
        return _first_settings()

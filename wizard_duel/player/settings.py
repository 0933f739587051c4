"""The player's settings, kept between launches."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from wizard_duel.paths import user_folder
from wizard_duel.storage import Format, Store, only_additions

Speed = Literal["slow", "normal", "fast", "instant"]
Volume = Annotated[int, Field(ge=0, le=100)]


@dataclass(frozen=True)
class Settings:
    effects_volume: Volume = 80
    music_volume: Volume = 60
    full_screen: bool = False
    speed: Speed = "normal"
    reduced_motion: bool = False
    high_contrast: bool = False


SETTINGS = Format("settings", 2, Settings, [only_additions])


def settings_store() -> Store[Settings]:
    return Store(user_folder() / "settings.json", SETTINGS, Settings)

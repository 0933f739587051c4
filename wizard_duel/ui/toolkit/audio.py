"""Sound effects and music. With no audio device, pyglet plays them silently."""

from collections import deque
from functools import cache

import arcade
from pyglet.media import Player

from wizard_duel.paths import ASSETS

# Leaves room for several sounds at once.
_HEADROOM = 0.8
_MOST_VOICES = 16


@cache
def _sound(name: str) -> arcade.Sound:
    return arcade.Sound(ASSETS / "sounds" / f"{name}.wav")


class Audio:
    def __init__(self) -> None:
        self._effects_gain = 0.0
        self._music_gain = 0.0
        self._tune = ""
        self._voices: deque[tuple[arcade.Sound, Player]] = deque()
        self._music: Player | None = None

    def set_volumes(self, effects: int, music: int) -> None:
        """Each is a percentage."""
        self._effects_gain, self._music_gain = _HEADROOM * effects / 100, _HEADROOM * music / 100
        if self._music:
            self._music.volume = self._music_gain

    def play(self, name: str, loudness: float = 1) -> None:
        if not self._effects_gain:
            return
        if len(self._voices) == _MOST_VOICES:
            sound, oldest = self._voices.popleft()
            sound.stop(oldest)
        self._voices.append((_sound(name), _sound(name).play(self._effects_gain * loudness)))

    def play_tile(self, position: int) -> None:
        """The pitch rises along the word, from position 1."""
        self.play(f"tile_{min(position, 12):02}")

    def play_music(self, tune: str) -> None:
        if tune != self._tune:
            self.stop_music()
            self._tune, self._music = tune, _sound(tune).play(self._music_gain, loop=True)

    def stop_music(self) -> None:
        if self._music:
            _sound(self._tune).stop(self._music)
        self._tune, self._music = "", None

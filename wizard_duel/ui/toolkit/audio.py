"""Sound effects and music. If either fails, the game goes on in silence."""

import wave
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from io import BytesIO
from typing import Any

from pyglet import media

from wizard_duel.paths import ASSETS

# Leaves room for several sounds at once.
_HEADROOM = 0.8
_MOST_VOICES = 16
_FIRST_FRAME_WITH_MUSIC = 2


def first_tune(names: Iterable[str | None]) -> str:
    """The first of these that the game has, or else the usual tune of a duel."""
    bundled = {path.stem for path in (ASSETS / "sounds").glob("music_*")}
    return next((f"music_{name}" for name in names if f"music_{name}" in bundled), "music_duel")


@cache
def _effect(name: str) -> media.Source:
    return media.load(str(ASSETS / "sounds" / f"{name}.wav"), streaming=False)


@lru_cache(maxsize=4)
def _tune(name: str) -> media.Source:
    # pyglet decodes only WAV by itself. This import loads numpy, which the first frame doesn't need.
    import miniaudio

    tune = miniaudio.vorbis_read((ASSETS / "sounds" / f"{name}.ogg").read_bytes())
    decoded = BytesIO()
    with wave.open(decoded, "wb") as file:
        file.setparams((tune.nchannels, tune.sample_width, tune.sample_rate, 0, "NONE", ""))
        file.writeframes(tune.samples)
    decoded.seek(0)
    return media.load(f"{name}.wav", decoded, streaming=False)


class _Voice(media.Player):
    def dispatch_event(self, event_type: str, *args: Any) -> Any:
        """The end of a sound reaches the driver from the event loop, outside any call of ours."""
        with suppress(Exception):
            return super().dispatch_event(event_type, *args)

    def delete(self) -> None:
        """The garbage collector also calls this, outside any call of ours."""
        with suppress(Exception):
            super().delete()


class Audio:
    def __init__(self) -> None:
        self.last_error: Exception | None = None
        """The last error, if there has been one."""
        self._effects_gain = 0.0
        self._music_gain = 0.0
        self._tune = ""
        self._voices: deque[_Voice] = deque()
        self._music: _Voice | None = None
        self._frames = 0

    def begin_frame(self) -> None:
        """Music waits until the first frame has been shown, since decoding it would delay the launch."""
        self._frames += 1
        if self._frames == _FIRST_FRAME_WITH_MUSIC and self._tune:
            self.play_music(self._tune)

    def set_volumes(self, effects: int, music: int) -> None:
        """Each is a percentage."""
        self._effects_gain, self._music_gain = _HEADROOM * effects / 100, _HEADROOM * music / 100
        if self._music:
            with self._trying():
                self._music.volume = self._music_gain

    def play(self, name: str, loudness: float = 1) -> None:
        if not self._effects_gain:
            return
        if len(self._voices) == _MOST_VOICES:
            self._stop(self._voices.popleft())
        if voice := self._start(name, self._effects_gain * loudness):
            self._voices.append(voice)

    def play_tile(self, position: int) -> None:
        """The pitch rises along the word, from position 1."""
        self.play(f"tile_{min(position, 12):02}")

    def play_music(self, tune: str) -> None:
        """A tune that could not start is tried again, since the output may have come back."""
        if self._frames < _FIRST_FRAME_WITH_MUSIC:
            self._tune = tune
        elif tune != self._tune or self._music is None:
            self.stop_music()
            self._tune, self._music = tune, self._start(tune, self._music_gain, loop=True)

    def stop_music(self) -> None:
        if self._music:
            self._stop(self._music)
        self._tune, self._music = "", None

    def stop(self) -> None:
        self.stop_music()
        while self._voices:
            self._stop(self._voices.pop())

    def _start(self, name: str, gain: float, loop: bool = False) -> _Voice | None:
        with self._trying():
            voice = _Voice()
            voice.volume, voice.loop = gain, loop
            voice.queue(_tune(name) if loop else _effect(name))
            voice.play()
            return voice
        return None

    def _stop(self, voice: _Voice) -> None:
        with self._trying():
            voice.pause()
        voice.delete()

    @contextmanager
    def _trying(self) -> Iterator[None]:
        try:
            yield
        # Each driver fails in its own way. With no output left, the one for Windows raises AttributeError.
        except Exception as error:
            self.last_error = error

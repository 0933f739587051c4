"""The sounds as they ship."""

import wave
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import miniaudio
import numpy as np
import pytest

from tools.sound import boss_themes, kitchen, music, observatory, press
from tools.sound.__main__ import SOUNDS, file_of
from tools.sound.count import COUNT_SCALE
from tools.sound.dsp import RATE, hertz
from tools.sound.interface import TILE_SCALE
from tools.sound.mastering import loudness

FOLDER = Path(__file__).parents[1] / "assets" / "sounds"
MUSIC = [*music.SOUNDS, *boss_themes.SOUNDS]
SCORES = [
    music.TITLE,
    music.DUEL,
    music.MAP,
    music.SHOP,
    press.PRESS,
    kitchen.DUEL,
    observatory.OBSERVATORY,
    *(score for _, score in boss_themes.THEMES.values()),
]
EFFECTS = [name for name in SOUNDS if name not in MUSIC]
TILES = [f"tile_{place:02}" for place in range(1, 13)]


@cache
def load(name):
    if name in MUSIC:
        tune = miniaudio.vorbis_read(file_of(name).read_bytes())
        assert (tune.nchannels, tune.sample_rate) == (1, RATE)
        return np.array(tune.samples) / 32_768
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32_768


def spectrum(signal):
    return np.fft.rfftfreq(len(signal), 1 / RATE), np.abs(np.fft.rfft(signal)) ** 2


def pitch(signal):
    frequencies, power = spectrum(signal)
    return frequencies[power.argmax()]


def test_every_file_has_a_recipe_and_every_recipe_a_file():
    assert {path.name for path in FOLDER.iterdir()} == {file_of(name).name for name in SOUNDS}


def test_the_sounds_fit_in_fifteen_megabytes():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 15_000_000


@pytest.mark.slow
@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_clean_and_at_its_level(name):
    signal = load(name)
    frequencies, power = spectrum(signal)
    assert np.abs(signal).max() < 10 ** (-2 / 20), "no headroom"
    assert abs(signal.mean()) < 0.001, "DC offset"
    assert power[frequencies > 5000].sum() < 0.05 * power.sum(), "shrill"
    assert loudness(signal) == pytest.approx(SOUNDS[name].level, abs=0.1)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_promptly_and_fades_out(name):
    signal = np.abs(load(name))
    assert signal[0] == 0
    assert signal[: RATE // 20].max() > 0.05 * signal.max()
    assert signal[-RATE // 500 :].max() < 0.001


def test_tiles_rise_along_their_scale_at_one_loudness():
    tiles = [load(name) for name in TILES]
    pitches = [pitch(tile) for tile in tiles]
    assert all(higher > 1.1 * lower for lower, higher in pairwise(pitches))
    assert pitches == pytest.approx([hertz(note) for note in TILE_SCALE], rel=0.01)
    assert np.ptp([loudness(tile) for tile in tiles]) < 0.5


def test_the_count_rises_a_step_at_a_time():
    pitches = [pitch(load(f"count_{place:02}")) for place in range(1, 13)]
    assert all(higher > 1.04 * lower for lower, higher in pairwise(pitches))
    assert pitches == pytest.approx([hertz(note) for note in COUNT_SCALE], rel=0.01)


@pytest.mark.slow
def test_the_whole_bank_is_the_loudest_sound():
    assert max(SOUNDS, key=lambda name: loudness(load(name))) == "whole_bank"


@pytest.mark.slow
def test_no_two_bosses_sound_alike():
    def colour(name):
        """The strength of each semitone from A1 to A7."""
        frequencies, power = spectrum(load(name))
        strengths = np.histogram(frequencies, 55 * 2 ** (np.arange(-0.5, 73) / 12), weights=power)[0]
        return strengths / np.linalg.norm(strengths)

    colours = {name: colour(name) for name in boss_themes.SOUNDS}
    for one, other in combinations(colours, 2):
        assert colours[one] @ colours[other] < 0.8, (one, other)
    paces = [score.beats_a_minute for _, score in boss_themes.THEMES.values()]
    assert len(set(paces)) == len(paces)


def test_a_bigger_hit_is_louder_and_longer():
    for smaller, bigger in pairwise(map(load, ["hit_small", "hit_medium", "hit_big"])):
        assert loudness(bigger) > loudness(smaller) + 1
        assert len(bigger) > len(smaller)


@pytest.mark.parametrize("name", MUSIC)
def test_music_loops_without_a_click(name):
    signal = load(name)
    # A click is a sudden bend in the wave, so the seam must bend no more than the rest does.
    bends = np.abs(np.diff(np.roll(signal, 3), 2))
    assert bends[:4].max() < np.percentile(bends, 95)
    assert abs(signal[0]) < 0.001


@pytest.mark.slow
@pytest.mark.parametrize("name", MUSIC)
def test_music_is_quiet_and_has_no_gap(name):
    signal = load(name)
    shortest, longest = (15, 25) if name in boss_themes.SOUNDS else (30, 45)
    assert shortest <= len(signal) / RATE <= longest
    assert loudness(signal) < loudness(load("tile_01"))
    tenths = signal[: len(signal) - len(signal) % (RATE // 10)].reshape(-1, RATE // 10).std(axis=1)
    assert tenths.min() > 0.2 * np.median(tenths)


@pytest.mark.parametrize("score", SCORES, ids=MUSIC)
def test_the_melody_fills_every_bar_exactly(score):
    for _, melody in score.bars:
        assert sum(float(note.partition(":")[2] or 1) for note in melody.split()) == score.beats_a_bar

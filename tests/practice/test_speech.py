import os
import shutil
import sys
import wave

import pytest

from wizard_duel.practice.speech import SystemVoice, mac_voice, speaking_command


@pytest.fixture
def recorded(tmp_path):
    """What espeak-ng makes of a text, through the game's own command with a file for its output."""
    if sys.platform != "linux" or not shutil.which("espeak-ng"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this needs espeak-ng on Linux")

    def record(text, language="en"):
        file = tmp_path / "speech.wav"
        voice = SystemVoice(language, lambda code: [*speaking_command(code), "-w", str(file)])
        voice.wait()
        voice.say(text)
        voice.wait()
        assert voice.works
        with wave.open(str(file)) as sound:
            return sound.readframes(sound.getnframes())

    return record


def python_voice(code):
    voice = SystemVoice("en", lambda _: [sys.executable, "-c", code])
    voice.wait()
    return voice


def test_a_word_is_spoken_in_the_lists_language(recorded):
    assert any(recorded("table"))
    assert recorded("table") == recorded("table") != recorded("table", "fr")
    assert speaking_command("zz") is None
    assert speaking_command("--help") is None


def test_a_word_is_never_an_option_or_a_command(recorded):
    assert any(recorded("--version"))
    assert recorded("[[h@loU]]") == recorded("h loU")
    assert recorded("\x01400S cat") == recorded("400S cat")


def test_speaking_does_not_wait_and_can_be_stopped():
    voice = python_voice("import threading; threading.Event().wait()")
    voice.say("cat")
    assert voice.speaking
    voice.stop()
    voice.wait(20)
    assert (voice.speaking, voice.works) == (False, True)


@pytest.mark.parametrize("code", ["raise SystemExit(1)", "import sys; sys.stderr.write('error: no device')"])
def test_a_voice_that_fails_is_given_up(code):
    voice = python_voice(code)
    voice.say("cat")
    voice.wait()
    assert not voice.works


def test_a_mac_uses_an_ordinary_voice_of_the_language():
    listing = "Bad News   en_US  # Hi\nEddy (French (France)) fr_FR  # Salut\nSamantha   en_US  # Hi\n"
    assert [mac_voice(listing, each) for each in ("en", "fr", "de")] == [
        "Samantha",
        "Eddy (French (France))",
        "",
    ]

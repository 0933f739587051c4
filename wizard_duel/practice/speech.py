"""Says words with the system's own voice, if it has one for the language. No call here waits for it.

The text goes to the speaking program's standard input, so it can't be taken for an option.
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Lock, Thread

_SECONDS_TO_FIND = 10
_SECONDS_TO_SAY = 40
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})?")
# espeak and macOS read commands between brackets, and espeak also after a control code.
_NOT_SPOKEN = re.compile(r"[^\w\n.,;:!?'\u2019-]|_")
_NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_WINDOWS_SCRIPT = (
    "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech;"
    "$speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer;"
    "$speaker.SelectVoice(@($speaker.GetInstalledVoices() | ForEach-Object VoiceInfo |"
    " Where-Object {{ $_.Culture.TwoLetterISOLanguageName -eq '{language}' }})[0].Name);"
    "$speaker.Rate = -2;"
    "$speaker.Speak((New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd() + ' ')"
)


def speaking_command(language: str) -> Sequence[str] | None:
    """A program that says its standard input in that language. Finding it may take a second or two."""
    if not _LANGUAGE_CODE.fullmatch(language):
        return None
    base = language.partition("-")[0]
    if sys.platform == "win32":
        script = _WINDOWS_SCRIPT.format(language=base)
        command = ["powershell", "-NoProfile", "-NonInteractive", "-Command", script]
        return command if _output_of(command) is not None else None
    if sys.platform == "darwin":
        voice = mac_voice(_output_of(["say", "-v", "?"]) or "", base)
        return ["say", "-v", voice, "-r", "150"] if voice else None
    program = shutil.which("espeak-ng") or shutil.which("espeak")
    if program and _output_of([program, "-q", "-v", language, ""]) is not None:
        return [program, "-v", language, "-s", "130", "-b", "1", "--stdin"]
    return None


def mac_voice(listing: str, language: str) -> str:
    """From the output of `say -v ?`, whose first English voices are novelties such as Bubbles."""
    names = re.findall(rf"^(\S.*?)\s+{language}[_-]\w+\s+#", listing, re.MULTILINE)
    usual = ("Samantha", "Daniel", "Mónica", "Paulina", "Thomas", "Amélie", "Anna")
    return str(min(names, key=lambda name: not name.startswith(usual), default=""))


class SystemVoice:
    def __init__(self, language: str, find: Callable[[str], Sequence[str] | None] | None = None) -> None:
        self._command: Sequence[str] | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = Lock()
        self._turn = 0
        """Counts the calls of `stop`, so that a thread can tell that its text is no longer wanted."""
        self._finder = Thread(target=self._find, args=(find or speaking_command, language), daemon=True)
        self._speaker = self._finder
        self._finder.start()

    @property
    def searching(self) -> bool:
        return self._finder.is_alive()

    @property
    def works(self) -> bool:
        """False until a voice is found, and again once it has failed."""
        return self._command is not None

    @property
    def speaking(self) -> bool:
        return self._speaker is not self._finder and self._speaker.is_alive()

    def wait(self, seconds: float | None = None) -> None:
        """Blocks until the search, or else the latest text, is finished. The window must not call it."""
        self._speaker.join(seconds)

    def say(self, text: str) -> None:
        """Interrupts what is being said."""
        self.stop()
        if self._command:
            spoken = _NOT_SPOKEN.sub(" ", text).encode()
            self._speaker = Thread(target=self._speak, args=(self._command, spoken, self._turn), daemon=True)
            self._speaker.start()

    def stop(self) -> None:
        with self._lock:
            self._turn += 1
            if self._process:
                self._process.kill()

    def _find(self, find: Callable[[str], Sequence[str] | None], language: str) -> None:
        self._command = find(language)

    def _speak(self, command: Sequence[str], text: bytes, turn: int) -> None:
        failed, pipe = True, subprocess.PIPE
        with (
            suppress(OSError, subprocess.TimeoutExpired),
            subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, creationflags=_NO_CONSOLE
            ) as process,
        ):
            try:
                with self._lock:
                    if turn != self._turn:
                        return
                    self._process = process
                complaints = process.communicate(text, _SECONDS_TO_SAY)[1]
                # With no sound output, espeak-ng prints an error and still exits with 0.
                failed = bool(process.returncode or re.search(rb"^error:", complaints, re.MULTILINE))
            finally:
                process.kill()
        if failed and turn == self._turn:
            self._command = None


def _output_of(command: Sequence[str]) -> str | None:
    """None if it fails."""
    try:
        done = subprocess.run(
            command,
            input=b"",
            capture_output=True,
            check=True,
            timeout=_SECONDS_TO_FIND,
            creationflags=_NO_CONSOLE,
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.decode(errors="replace")

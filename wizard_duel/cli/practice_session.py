"""Practice in the terminal."""

import sys
from contextlib import suppress

from rich.console import Console

from wizard_duel.cli.console import eprint, read_line
from wizard_duel.content.schema.content import Content
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import Message, PluralMessage, join_list, tr
from wizard_duel.player.players import player_of
from wizard_duel.player.profile import Profile
from wizard_duel.player.settings import settings_store
from wizard_duel.practice import wording
from wizard_duel.practice.adventure import Adventure, WordPrompt, WordVerdict
from wizard_duel.practice.lineup import PracticeFoe
from wizard_duel.practice.results import HelpLevel
from wizard_duel.practice.speech import SystemVoice
from wizard_duel.practice.spelling_list import SpellingList
from wizard_duel.practice.starting import start_adventure

# Any word may be on a list, so no command is a word.
_HINT, _LEAVE = "?", "!"
_HELP = Message("Type each word and press Enter. ? gives a hint, Enter alone repeats the clue, and ! leaves.")
_MEET = PluralMessage("You meet {name}, with {count} word.", "You meet {name}, with {count} words.")
_MEET_BOSS = PluralMessage(
    "Here comes the boss: {name}, with {count} word.", "Here comes the boss: {name}, with {count} words."
)


def practise_in_terminal(
    profile: Profile, content: Content, spelling_list: SpellingList, seed: int | None
) -> None:
    settings, notices = settings_store(profile).read()
    eprint(*notices)
    voice = SystemVoice(spelling_list.language) if settings.spoken_words else None
    adventure = start_adventure(profile, content, spelling_list, HelpLevel(settings.practice_help), seed)
    print(
        tr(
            "{player} takes the list {name} to {place}.",
            player=player_of(profile).name,
            name=spelling_list.name,
            place=adventure.place.name,
        )
    )
    print(_HELP())
    try:
        if voice:
            voice.wait()
        with suppress(EOFError):
            _PracticeSession(adventure, voice).play()
    finally:
        if voice:
            voice.stop()
        eprint(*adventure.results.take_notices())
    print()
    print(*_ending(adventure) if adventure.over else [tr("Your answers so far are saved.")], sep="\n")


class _PracticeSession:
    def __init__(self, adventure: Adventure, voice: SystemVoice | None) -> None:
        self._adventure = adventure
        self._voice = voice

    def play(self) -> None:
        """Raises `EOFError` if the pupil leaves."""
        adventure, met = self._adventure, None
        while not adventure.over:
            if adventure.foe is not met:
                self._introduce(met := adventure.foe)
            verdict = self._answer(self._ask())
            eprint(*adventure.results.take_notices())
            print(wording.verdict_heading(verdict))
            if not verdict.right:
                print(*_comparison(verdict), sep="\n")
            print(wording.verdict_text(verdict), *self._aftermath(verdict), sep="\n")
            if not verdict.right and not adventure.over and sys.stdin.isatty():
                # The right spelling must not stay in view until the word comes back.
                _read(tr("Look at it well, then press Enter. "))
                Console().clear()

    def _introduce(self, foe: PracticeFoe) -> None:
        print("", (_MEET_BOSS if foe.is_boss else _MEET)(len(foe.words), name=foe.spec.name), sep="\n")
        for line in filter(None, (foe.spec.blurb, *(_quote(foe, each) for each in foe.spec.lines.entrance))):
            print(self._adventure.without_answer(line))

    def _ask(self) -> WordPrompt:
        voice = self._voice
        prompt = self._adventure.ask(with_voice=bool(voice and voice.works))
        if voice and voice.works:
            voice.say(prompt.dictation)
            if not (prompt.clue or prompt.shown):
                voice.wait()
                prompt = prompt if voice.works else self._adventure.ask(with_voice=False)
        print()
        if note := wording.prompt_note(prompt):
            print(note)
        if prompt.shown:
            # This is the terminal's alternate screen, so the pupil can't scroll back to the word.
            with Console().screen(hide_cursor=False):
                print(tr("Look at this word: {word}", word=prompt.shown))
                _read(tr("Press Enter to hide it. "))
        _print_clue(prompt)
        return prompt

    def _answer(self, prompt: WordPrompt) -> WordVerdict:
        hinted, digits = "", str.maketrans(_keys_for(prompt.bank))
        while True:
            typed = _read("> ")
            if typed == _HINT:
                hinted = self._adventure.hint(hinted)
                print(tr("It starts with {letters}", letters=hinted))
            elif not typed:
                _print_clue(prompt)
                if self._voice:
                    self._voice.say(prompt.dictation)
            else:
                try:
                    return self._adventure.answer(typed.translate(digits))
                except WizardDuelError as error:
                    print(error)

    def _aftermath(self, verdict: WordVerdict) -> list[str]:
        line = self._adventure.without_answer(verdict.line)
        return list(filter(None, (line and _quote(verdict.foe, line), *wording.fate_texts(verdict))))


def _read(question: str) -> str:
    typed = read_line(question).strip()
    if typed == _LEAVE:
        raise EOFError
    return typed


def _quote(foe: PracticeFoe, line: str) -> str:
    return tr('{name}: "{line}"', name=foe.spec.name, line=line)


def _keys_for(bank: str) -> dict[str, str]:
    """A digit for each letter that a US keyboard lacks."""
    return dict(zip("123456789", dict.fromkeys(each for each in bank if not each.isascii()), strict=False))


def _print_clue(prompt: WordPrompt) -> None:
    if prompt.clue:
        print(tr("Clue: {clue}", clue=prompt.clue))
    elif not prompt.shown:
        print(tr("Spell the word that you hear."))
    tiles = " ".join(tr("(space)") if each == " " else each for each in prompt.bank)
    print(tr("Use {count} of these: {tiles}", count=prompt.length, tiles=tiles))
    if keys := _keys_for(prompt.bank):
        pairs = (tr("{digit} for {letter}", digit=digit, letter=letter) for digit, letter in keys.items())
        print(tr("You may type {keys}.", keys=join_list(pairs)))


def _comparison(verdict: WordVerdict) -> list[str]:
    rows = {
        tr("You wrote"): [each.typed or "_" for each in verdict.letters],
        tr("It is spelled"): [each.right or "_" for each in verdict.letters],
        "": [" " if each.matches else "^" for each in verdict.letters],
    }
    width = max(map(len, rows))
    return [f"{label:>{width}}  {' '.join(row)}".rstrip() for label, row in rows.items()]


def _ending(adventure: Adventure) -> list[str]:
    lines = [
        tr("Stars: {stars} of {most}", stars=adventure.stars, most=adventure.most_stars),
        wording.summary_text(adventure),
        wording.score_text(adventure),
        wording.words_to_practise_text(adventure),
    ]
    if adventure.treasures:
        lines.append(tr("Treasures won: {names}", names=join_list(each.name for each in adventure.treasures)))
    return lines

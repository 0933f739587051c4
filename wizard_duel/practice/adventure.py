"""The rules of practice. A right word hits the enemy, and a missed one goes to the boss, who asks again.

There is no clock, and the hero has no health to lose.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Literal

from wizard_duel.content.schema.content import Content
from wizard_duel.content.schema.practice import StreakSpellSpec
from wizard_duel.engine.belongings import RelicSpec
from wizard_duel.errors import WizardDuelError
from wizard_duel.lexicon.language import Language
from wizard_duel.messages import tr
from wizard_duel.practice.clues import FamilyWordFilter, blanked, clue_for, dictation
from wizard_duel.practice.letters import LetterPair, as_tile, as_tiles, compared, extra_letters, jumbled
from wizard_duel.practice.lineup import PracticeFoe, PracticeWord, chosen_foes, chosen_words
from wizard_duel.practice.results import HelpLevel, PupilResults
from wizard_duel.practice.spelling_list import (
    MAX_WORD_LENGTH,
    SpellingList,
    is_made_of_letters,
    tidy_spelling,
)


@dataclass(frozen=True)
class WordPrompt:
    """All that a pupil is given for one word."""

    level: HelpLevel
    shown: str
    """The word, if it is to be shown and then hidden."""
    clue: str
    dictation: str
    """What a voice says."""
    bank: str
    length: int
    is_repeat: bool
    other_list: str
    """The name of the list that it comes back from, if that is not the one being practised."""


@dataclass(frozen=True)
class WordVerdict:
    spelling: str
    letters: tuple[LetterPair, ...]
    hinted: bool
    comes_back: bool
    """Whether this adventure asks for the word again."""
    spell: StreakSpellSpec
    points: int
    foe: PracticeFoe
    fate: Literal["stays", "falls", "flees"]
    line: str
    """What the enemy says, if anything."""
    treasure: RelicSpec | None

    @property
    def right(self) -> bool:
        return all(each.matches for each in self.letters)


class Adventure:
    def __init__(
        self,
        content: Content,
        spelling_list: SpellingList,
        language: Language,
        results: PupilResults,
        level: HelpLevel,
        *,
        other_lists: Sequence[SpellingList] = (),
        seed: int | None = None,
        today: Callable[[], date] = date.today,
    ) -> None:
        self.list, self.results = spelling_list, results
        self._spec, self._relics = content.practice, content.campaign.relics
        self._language, self._level, self._today, self._rng = language, level, today, Random(seed)
        self.words = chosen_words(self._spec, spelling_list, other_lists, results, today(), self._rng)
        self.place, self.foes = chosen_foes(content, self.words, self._rng)
        listed = [each.spelling for each in (*spelling_list.words, *(each.word for each in self.words))]
        self._family = FamilyWordFilter(language, listed)
        self._owned = set(results.treasures())
        self.earlier_best = results.of(spelling_list.id).best_score
        self.treasures: list[RelicSpec] = []
        self.score = self.streak = 0
        self._hinted = False
        self._asked_level = level

    @property
    def over(self) -> bool:
        return not self.foes[-1].words

    @property
    def foe(self) -> PracticeFoe:
        return next((each for each in self.foes if each.words), self.foes[-1])

    @property
    def right_first_time(self) -> int:
        return sum(each.right_first_time for each in self.words)

    @property
    def stars(self) -> int:
        percents = self._spec.star_percents
        return 1 + sum(100 * self.right_first_time >= each * len(self.words) for each in percents)

    @property
    def most_stars(self) -> int:
        return self._spec.most_stars

    @property
    def next_spell(self) -> StreakSpellSpec:
        """What the next right word would cast."""
        return self._spell_at(self.streak + 1)

    def ask(self, *, with_voice: bool) -> WordPrompt:
        """The current word. It is shown first if it has neither clue nor voice, or for its last try."""
        asked, spec = self._current, self._spec
        if asked.clue is None:
            asked.clue = clue_for(asked.word, asked.source, self._language, self._family)
        tiles, clue = as_tiles(asked.word.spelling), asked.clue
        must_show = not (clue or with_voice) or 0 < asked.tries == spec.most_tries - 1
        level = self._asked_level = HelpLevel.LOOK if must_show else self._level
        extras: list[str] = []
        if level is HelpLevel.MIXED:
            others = "".join(as_tiles(each.word.spelling) for each in self.words)
            extras = extra_letters(tiles, spec.extra_letters, spec.confused_letters, others, self._rng)
        return WordPrompt(
            level,
            shown=asked.word.spelling if level is HelpLevel.LOOK else "",
            clue=clue,
            dictation=dictation(asked.word),
            bank=jumbled(
                [*tiles, *extras], lambda row: tiles not in row and self._family.allows_row(row), self._rng
            ),
            length=len(tiles),
            is_repeat=asked.tries > 0,
            other_list="" if asked.source is self.list else asked.source.name,
        )

    def hint(self, typed: str) -> str:
        """The tiles that are right so far, and the next one."""
        asked, today = self._current, self._today()
        if not self._hinted:
            self._hinted = True
            self.results.change_word(asked.source.id, asked.word.spelling, lambda old: old.after_hint(today))
        tiles, so_far = as_tiles(asked.word.spelling), "".join(map(as_tile, typed))
        right = next((at for at, tile in enumerate(tiles) if so_far[at : at + 1] != tile), len(tiles))
        return tiles[: right + 1]

    def answer(self, typed: str) -> WordVerdict:
        """Saves the result. Raises `WizardDuelError`, and counts no try, for text that can't be a word."""
        asked, foe, hinted = self._current, self.foe, self._hinted
        tiles, wanted = self._checked(typed), as_tiles(asked.word.spelling)
        right = tiles == wanted
        self._record(asked, "" if right else tiles.lower())
        clean = right and not hinted
        asked.right_first_time |= clean and not asked.tries
        asked.tries += 1
        foe.flawless &= clean
        foe.words.popleft()
        if comes_back := not clean and asked.tries < self._spec.most_tries:
            self.foes[-1].words.append(asked)
        self.streak, self._hinted = self.streak + 1 if clean else 0, False
        spell = self._spell_at(self.streak)
        points = clean * len(wanted) * self._spec.points_per_letter[self._level.rank] * spell.multiply
        self.score += points
        fate: Literal["stays", "falls", "flees"] = "stays" if foe.words else "falls" if right else "flees"
        treasure = self._win_treasure() if fate == "falls" and (foe.flawless or foe.is_boss) else None
        if self.over:
            self._record_finish()
        return WordVerdict(
            asked.word.spelling,
            compared(tiles, wanted),
            hinted,
            comes_back,
            spell,
            points,
            foe,
            fate,
            self._line(foe, right),
            treasure,
        )

    def without_answer(self, text: str) -> str:
        """A character's line, with a blank for the current word."""
        return text if self.over else blanked(text, self._current.word.spelling, self._language)

    @property
    def _current(self) -> PracticeWord:
        return self.foe.words[0]

    def _checked(self, typed: str) -> str:
        text = tidy_spelling(typed)
        if len(text) > MAX_WORD_LENGTH:
            raise WizardDuelError(tr("That is longer than any word here."))
        if not is_made_of_letters(text):
            raise WizardDuelError(tr("Spell the word with letters."))
        if not self._family.allows(text):
            raise WizardDuelError(tr("That word isn't used here. Try again."))
        return as_tiles(text)

    def _spell_at(self, streak: int) -> StreakSpellSpec:
        spells = self._spec.spells
        return next((each for each in reversed(spells) if each.streak <= streak), spells[0])

    def _line(self, foe: PracticeFoe, right: bool) -> str:
        if not right:
            return self._rng.choice(self._spec.snatch_lines)
        return "" if foe.words else foe.spec.lines.defeat or self._rng.choice(self._spec.defeat_lines)

    def _record(self, asked: PracticeWord, misspelling: str) -> None:
        today, level, first, hinted = self._today(), self._asked_level, not asked.tries, self._hinted
        self.results.change_word(
            asked.source.id,
            asked.word.spelling,
            lambda old: old.after_try(today, level, misspelling, first=first, hinted=hinted),
        )

    def _record_finish(self) -> None:
        score, stars = self.score, self.stars
        self.results.change(
            self.list.id,
            lambda old: replace(old, best_score=max(old.best_score, score), stars=max(old.stars, stars)),
        )

    def _win_treasure(self) -> RelicSpec | None:
        """A random relic. It is one that the pupil lacks, if there are any."""
        if not self._relics:
            return None
        won = self._rng.choice(
            [each for each in self._relics if each not in self._owned] or list(self._relics)
        )
        if won not in self._owned:
            self._owned.add(won)
            self.results.change(self.list.id, lambda old: replace(old, treasures=(*old.treasures, won)))
        self.treasures.append(self._relics[won])
        return self._relics[won]

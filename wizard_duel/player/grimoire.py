"""The player's records, kept between launches."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

from wizard_duel.content.loading import bundled_content
from wizard_duel.content.mod_changes import ModChanges, earns_achievements
from wizard_duel.content.schema.content import Content
from wizard_duel.engine.duel import Duel
from wizard_duel.engine.specs import HUMAN
from wizard_duel.lexicon import bundled_lexicon
from wizard_duel.player.achievement_facts import Spell, duel_facts, run_facts, word_facts
from wizard_duel.player.achievements import FactGroup, awarded
from wizard_duel.player.announcements import Announcements, AwardKind, News
from wizard_duel.player.profile import Profile
from wizard_duel.player.records import GRIMOIRE, DailyRecord, DuelsRecord, Records, RunRecord
from wizard_duel.storage import Store, StoreResult
from wizard_duel.translations import bundled_languages

_DUELS_REMEMBERED = 100


class Grimoire:
    """The records on disk. Recording the same result again changes nothing."""

    def __init__(self, profile: Profile, content: Callable[[], Content] | None = None) -> None:
        """`content` is asked for the achievements each time, as mods change. Without it there are none."""
        self.profile = profile
        self.path = profile.grimoire_file
        self._content = content
        self._store = Store(self.path, GRIMOIRE, Records)

    @property
    def written(self) -> bool:
        """Whether all that was recorded has reached the disk."""
        return self._store.written

    def read(self) -> StoreResult[Records]:
        """The records as they are now, and any notices."""
        return self._store.read()

    def record_duel(
        self,
        duel: Duel,
        mod_changes: ModChanges = (),
        seats: Collection[str] | None = None,
        rivals: Mapping[str, str] | None = None,
    ) -> Announcements:
        """Records a finished duel's `seats`, by default every person's. `rivals` has names by player number.

        Words that only a mod or the player's own list accepts never count, nor does a duel that used one.
        Only a duel against the computer, with no handicap for the player's side, earns achievements. One that
        mods change earns only those of mods.
        """
        if not duel.over:
            raise ValueError("only a finished duel can be recorded")
        played = _PlayedDuel(duel, seats, rivals or {}, modded=not earns_achievements(mod_changes))
        if not played.people:
            return Announcements([], [])
        code = duel.setup.language.code
        before, after, report = self._change(played.added_to, played.fact_groups(), modded=played.modded)
        return Announcements(
            report.news + _word_news(before.words_in(code), after.words_in(code)), report.notices
        )

    def record_run(self, run: RunRecord, locked_heroes: Mapping[str, str], unlocks: int) -> Announcements:
        """Also unlocks the next `unlocks` of `locked_heroes`, which holds names by id.

        A run that mods change unlocks only heroes that mods have added.
        """
        modded = not earns_achievements(run.mod_changes)
        unlockable = [key for key in locked_heroes if not (modded and key in bundled_content().wizards)]

        def add(records: Records) -> Records:
            # Two windows may finish the same run, and a loss in one must not hide a win in the other.
            if any((each.id, each.won) == (run.id, run.won) for each in records.runs):
                return records
            heroes = [key for key in unlockable if key not in records.unlocked_heroes][:unlocks]
            return replace(
                records, runs=(*records.runs, run), unlocked_heroes=(*records.unlocked_heroes, *heroes)
            )

        return self._change(add, [[run_facts(run)]], locked_heroes, modded=modded)[2]

    def record_endless(self, run_id: str, floor: int, best_word: str, best_hit: int) -> Announcements:
        """Raises the floor and the hit of a win that is recorded already, and changes nothing else."""

        def raised(run: RunRecord) -> RunRecord:
            if not (run.id == run_id and run.won and floor > run.floor):
                return run
            hit, word = max((run.best_hit, run.best_word), (best_hit, best_word))
            return replace(run, endless_floor=max(run.endless_floor, floor), best_word=word, best_hit=hit)

        return self._change(lambda records: replace(records, runs=tuple(map(raised, records.runs))))[2]

    def record_daily(self, day: str, result: DailyRecord) -> Announcements:
        """Only a day's first result is kept, since by a second try the player knows the tiles."""
        before, _, report = self._change(lambda old: replace(old, dailies={day: result} | old.dailies))
        scores = [each.score for each in before.dailies.values()]
        if day not in before.dailies and scores and result.score > max(scores):
            report.news.append(News("best_daily", number=result.score))
        return report

    def _change(
        self,
        edit: Callable[[Records], Records],
        fact_groups: Sequence[FactGroup] = (),
        heroes: Mapping[str, str] | None = None,
        *,
        modded: bool = False,
    ) -> tuple[Records, Records, Announcements]:
        """The records before and after, with the news of what was earned and unlocked."""
        content = self._content() if self._content else None

        def edit_and_award(records: Records) -> Records:
            return awarded(edit(records), content, fact_groups, modded) if content else edit(records)

        before, (after, notices) = self._store.change_if_needed(edit_and_award)
        return before, after, Announcements(_award_news(before, after, content, heroes or {}), notices)


class _PlayedDuel:
    """One player's part in a finished duel."""

    def __init__(
        self, duel: Duel, seats: Collection[str] | None, rivals: Mapping[str, str], *, modded: bool
    ) -> None:
        self._duel, self._rivals, self.modded = duel, rivals, modded
        everyone = {seat: each for seat, each in duel.setup.seats.items() if each.player == HUMAN}
        self.people = {seat: each for seat, each in everyone.items() if seats is None or seat in seats}
        spells = [event for event in duel.events if isinstance(event, Spell)]
        identity = (
            duel.state.seed,
            [each.id for each in self.people.values()],
            [each.word for each in spells],
        )
        self._fingerprint = sha256(repr(identity).encode()).hexdigest()[:16]
        played = [spell for spell in spells if spell.seat in self.people]
        lexicon = bundled_lexicon((), (), duel.setup.language)
        self._listed_spells = [spell for spell in played if lexicon.accepts(spell.word)]
        self._counts = len(self._listed_spells) == len(played)
        sides = {seat[0] for seat in everyone}
        helped = any(each.handicap for seat, each in duel.setup.seats.items() if seat[0] in sides)
        self._side = sides.pop() if len(sides) == 1 and self._counts and not helped else ""
        """The people's side, in a duel that counts against the computer."""

    def fact_groups(self) -> list[FactGroup]:
        if not self._side:
            return []
        whole = duel_facts(self._duel, self._side)
        return [[whole], *([whole, word_facts(self._duel, spell)] for spell in self._listed_spells)]

    def added_to(self, records: Records) -> Records:
        if self._fingerprint in records.recent_duels:
            return records
        setup, code = self._duel.setup, self._duel.setup.language.code
        words, wizards = dict(records.words_in(code)), records.wizards
        rules = bundled_content(code).rules if self.modded and code in bundled_languages() else setup.rules
        for spell in self._listed_spells:
            # A mod could give a word a power that no duel without it can beat.
            power = rules.power_of(spell.word) if self.modded else spell.power
            words[spell.word] = max(power, words.get(spell.word, 0))
        for seat, each in self.people.items() if self._counts else ():
            wizards = self._tallied(wizards, {each.id: each.wizard.name}, seat[0] == self._duel.winner)
        recent = (*records.recent_duels, self._fingerprint)[-_DUELS_REMEMBERED:]
        won = any(seat[0] == self._duel.winner for seat in self.people)
        rivals = self._tallied(records.rivals, self._rivals, won)
        records = replace(
            records.with_words(code, words), wizards=wizards, rivals=rivals, recent_duels=recent
        )
        return self._with_foes_and_relics(records) if self._side else records

    def _with_foes_and_relics(self, records: Records) -> Records:
        duel, won = self._duel, self._duel.winner == self._side
        foes = {
            each.id: each.wizard.name
            for seat, each in duel.setup.seats.items()
            if seat[0] != self._side and not duel.wizards[seat].waiting
        }
        relics = {relic.id: relic.spec.name for relic in duel.pack("a" if self._side == "a" else "b").relics}
        shatters = duel_facts(duel, self._side).duel_shatters or 0
        return replace(
            records,
            foes=self._tallied(records.foes, foes, won),
            relics=self._tallied(records.relics, relics, won),
            shatters=records.shatters + shatters,
            shatters_with_mods=records.shatters_with_mods + shatters * self.modded,
        )

    def _tallied(
        self, tally: dict[str, DuelsRecord], names: Mapping[str, str], won: bool
    ) -> dict[str, DuelsRecord]:
        """With one more duel for each id in `names`."""
        old = {key: tally.get(key, DuelsRecord("")) for key in names}
        return tally | {
            key: DuelsRecord(
                names[key],
                each.played + 1,
                each.won + won,
                each.played_with_mods + self.modded,
                each.won_with_mods + (won and self.modded),
            )
            for key, each in old.items()
        }


def _award_news(
    before: Records, after: Records, content: Content | None, heroes: Mapping[str, str]
) -> list[News]:
    def gained(
        kind: AwardKind, names: Mapping[str, str], old: Iterable[str], new: Iterable[str]
    ) -> list[News]:
        return [News(kind, names[key]) for key in new if key not in old and key in names]

    achievements, relics = {}, {}
    if content:
        achievements = {key: each.name for key, each in content.achievements.items()}
        relics = {key: each.name for key, each in content.campaign.relics.items()}
        heroes = dict(heroes) | {key: each.name for key, each in content.wizards.items()}
    return [
        *gained("achievement", achievements, before.achievements, after.achievements),
        *gained("hero", heroes, before.unlocked_heroes, after.unlocked_heroes),
        *gained("relic", relics, before.unlocked_relics, after.unlocked_relics),
    ]


def _word_news(before: dict[str, int], after: dict[str, int]) -> list[News]:
    news = []
    if max(after.values(), default=0) > max(before.values(), default=0):
        word = max(after, key=after.__getitem__)
        news.append(News("best_word", word, after[word]))
    if (longest := max(after, key=len, default="")) != max(before, key=len, default=""):
        news.append(News("longest_word", longest))
    if found := len(after.keys() - before.keys()):
        news.append(News("new_words", number=found))
    return news

"""The daily Tower: one seed and one hero for everyone on a UTC date, from the bundled content alone."""

from datetime import date
from random import Random

from wizard_duel.campaign.daily.attempt import UNFINISHED_KEPT, today
from wizard_duel.campaign.daily.scoring import day_label, points_text
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.run_options import with_every_relic
from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.campaign.tower import PLAIN_SEEDS
from wizard_duel.content.loading import bundled_content
from wizard_duel.messages import join_list, tr, tr_plural
from wizard_duel.player.announcements import Announcements
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.records import RunRecord
from wizard_duel.translations import SOURCE_LANGUAGE


class DailyTower:
    """Its runs are saved apart from the ordinary one. The first that ends is the day's result."""

    def __init__(self, grimoire: Grimoire, day: date | None = None, language: str = SOURCE_LANGUAGE) -> None:
        """With no date, it is today's. Call `load` before anything else."""
        self.day = day or today()
        self.content = bundled_content(language)
        heroes = sorted(self.content.wizards)
        # Heroes rotate, so that none repeats until all have been used.
        self.hero = heroes[self.day.toordinal() % len(heroes)]
        self.seed = with_every_relic(self.content, Random(f"daily tower {self.day}").randrange(PLAIN_SEEDS))
        self.slot = SaveSlot(grimoire, grimoire.profile.folder / "daily-tower.json")
        self.under_way: Run | None = None
        self.left_over: Run | None = None
        """The latest unfinished run of an earlier day, which may still be finished."""
        self._grimoire = grimoire

    @property
    def result(self) -> RunRecord | None:
        return result_on(self._grimoire, self.day)

    def load(self) -> Announcements:
        found, news, notices = self.slot.load()
        runs = self.slot.runs or ([found] if found else [])
        todays = (run for run in runs if run.day == self.day)
        self.under_way = max(todays, key=lambda run: len(run.journal.log), default=None)
        others = sorted((run for run in runs if run.day != self.day), key=lambda run: run.day or date.min)
        # Runs of later days are all kept, since the clock may have been set back.
        earlier = [run for run in others if (run.day or date.min) < self.day]
        for run in earlier[:-UNFINISHED_KEPT]:
            notices += self.slot.discard(run)
        self.left_over = earlier[-1] if earlier else None
        return Announcements(news, notices)

    def climb(self, difficulty: str) -> Run:
        """The day's run that is under way, or else a new one. `slot` then saves it."""
        if self.under_way:
            return self.resume(self.under_way)
        run = self.under_way = Run.start(self.content, self.hero, difficulty, self.seed)
        run.day = self.day
        self.slot.switch_to(run)
        return run

    def resume(self, run: Run) -> Run:
        self.slot.switch_to(run)
        return run


def result_on(grimoire: Grimoire, day: date) -> RunRecord | None:
    return next((run for run in grimoire.read().data.runs if run.day == day), None)


def tower_share_text(result: RunRecord) -> str:
    """The result to share. It reveals no word, road or relic."""
    if result.won:
        outcome = tr_plural("Won in {count} turn", "Won in {count} turns", result.turns)
    else:
        outcome = tr("Fell on floor {floor}", floor=result.floor)
    beyond = [tr("climbed on to floor {floor}", floor=result.endless_floor)] if result.endless_floor else []
    lines = [
        tr(
            "Wizard Duel Tower {day}: {points}",
            day=day_label(result.day, result.language),
            points=points_text(result.score or 0),
        ),
        join_list([result.hero_name, result.difficulty]),
        join_list([outcome, *beyond]),
        tr("Biggest hit, with overkill: {hit:,}", hit=result.best_hit),
    ]
    return "\n".join(lines)

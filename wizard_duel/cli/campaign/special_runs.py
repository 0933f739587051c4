"""`campaign --daily`, and the options that start a test run."""

import argparse

from wizard_duel.campaign.daily.tower import DailyTower, result_on, tower_share_text
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.run_options import DEFAULT_DIFFICULTY, known_difficulty
from wizard_duel.campaign.trial_runs import StartKind, start_trial
from wizard_duel.cli.campaign.prompts import (
    confirms_unless_leaving,
)
from wizard_duel.cli.campaign.session import play_run, print_announcements
from wizard_duel.cli.options import content_for, named_mods
from wizard_duel.cli.play import live_content_for
from wizard_duel.content.loading import bundled_content
from wizard_duel.content.schema.content import Content
from wizard_duel.messages import tr
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.ui.launch import open_window


def play_daily(args: argparse.Namespace) -> None:
    difficulty = known_difficulty(bundled_content(), args.difficulty or DEFAULT_DIFFICULTY)
    if args.text:
        _daily_in_terminal(Grimoire(args.profile, content=bundled_content), difficulty, args.language)
        return
    app = open_window(live_content_for(args), args.profile)
    from wizard_duel.ui.tower.daily_screen import DailyTowerScreen

    app.push(DailyTowerScreen(app, difficulty))
    app.run()


def play_trial(args: argparse.Namespace) -> None:
    if args.text:
        run = _trial(content_for(args), args)
        print(tr("A test run, seed {seed}. Nothing is saved. Type help for more.", seed=run.tower.seed))
        play_run(run, None, named_mods(args), profile=args.profile, trial=_trial_options(args))
        return
    live_content = live_content_for(args)
    run = _trial(live_content.library.content, args)
    app = open_window(live_content, args.profile)
    from wizard_duel.ui.tower.routing import show_run

    show_run(app, run, None)
    app.run()


def _daily_in_terminal(grimoire: Grimoire, difficulty: str, language: str) -> None:
    daily = DailyTower(grimoire, language=language)
    print_announcements(daily.load())
    old = None if daily.under_way else daily.left_over
    if old and confirms_unless_leaving(
        tr("The Tower of {day} is unfinished. Go on with it? Type yes or no.", day=old.day)
    ):
        run = daily.resume(old)
    else:
        if daily.result and not daily.under_way:
            print(tower_share_text(daily.result))
            if not confirms_unless_leaving(
                tr("That result stands. Climb again, for practice? Type yes or no.")
            ):
                return
        run = daily.climb(difficulty)
    terms = {"day": run.day, "hero": run.party.hero.wizard.name, "difficulty": run.tower.difficulty.name}
    print(tr("The daily Tower of {day}: {hero}, on {difficulty}. Type help for more.", **terms))
    play_run(run, daily.slot)
    if run.over and (result := result_on(grimoire, run.day or daily.day)):
        print("", tower_share_text(result), sep="\n")


def _start_of(args: argparse.Namespace) -> tuple[StartKind, str]:
    if args.event is not None:
        return "event", args.event
    if args.fight is not None:
        return "fight", args.fight
    return "floor", str(1 if args.floor is None else args.floor)


def _relics_of(args: argparse.Namespace) -> list[str]:
    return [name for names in args.relics or () for name in map(str.strip, names.split(",")) if name]


def _trial_options(args: argparse.Namespace) -> list[str]:
    (kind, start), relics = _start_of(args), _relics_of(args)
    return [f"--{kind}", start, *(["--relics", ",".join(relics)] if relics else [])]


def _trial(content: Content, args: argparse.Namespace) -> Run:
    start, relics = _start_of(args), _relics_of(args)
    hero, difficulty = args.hero or next(iter(content.wizards)), args.difficulty or DEFAULT_DIFFICULTY
    return start_trial(content, hero, difficulty, start, relics, args.seed, args.ascension or 0)

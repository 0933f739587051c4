"""`campaign --text`: chooses which run to continue or start, and then plays it."""

import argparse
from contextlib import suppress

from wizard_duel.campaign import first_climb_start, run_options
from wizard_duel.campaign.first_climb.script import first_climb_script
from wizard_duel.campaign.run import Run
from wizard_duel.campaign.saves.slot import SaveSlot
from wizard_duel.campaign.tower import Tower
from wizard_duel.cli.campaign import run_text
from wizard_duel.cli.campaign.prompts import (
    LeaveTowerError,
    ask_until_answered,
    pick_by_number,
)
from wizard_duel.cli.campaign.session import play_run, print_announcements
from wizard_duel.cli.console import eprint
from wizard_duel.cli.options import content_for, named_mods
from wizard_duel.content.schema.content import Content
from wizard_duel.messages import tr
from wizard_duel.player.announcements import Announcements
from wizard_duel.player.grimoire import Grimoire
from wizard_duel.player.mod_notices import added_words_notice, run_notice, seed_label
from wizard_duel.player.records import Records
from wizard_duel.text.descriptions import describe_traits
from wizard_duel.text.naming import NameSource


def play_in_terminal(args: argparse.Namespace) -> None:
    content = content_for(args)
    grimoire = Grimoire(args.profile, content=lambda: content)
    slot = SaveSlot(grimoire)
    saved, news, notices = slot.load()
    print_announcements(Announcements(news, notices))
    records, notices = grimoire.read()
    eprint(*notices)
    with suppress(LeaveTowerError):
        if len(slot.runs) > 1:
            slot.switch_to(saved := _choose_run(slot.runs))
        run = saved if saved and _continues(saved, content, records, args) else _start(content, records, args)
        tower = run.tower
        seed = seed_label(tower.seed, tower.mod_changes)
        if run is saved:
            print(tr("Continuing, seed {seed}. Type help for more.", seed=seed))
        else:
            print(tr("A new run, seed {seed}. Type help for more.", seed=seed))
        if notice := run_notice(tower.mod_changes) or added_words_notice(tower.content.words):
            print(notice)
        play_run(run, slot, named_mods(args))


def _choose_run(runs: list[Run]) -> Run:
    labels = {
        place: tr(
            "{hero}, floor {floor}, seed {seed}.",
            hero=run.party.hero.wizard.name,
            floor=run.floor,
            seed=run.tower.seed,
        )
        for place, run in enumerate(runs)
    }
    return runs[pick_by_number(tr("More than one run is saved. Which do you want? Type a number."), labels)]


def _continues(saved: Run, content: Content, records: Records, args: argparse.Namespace) -> bool:
    """Options that ask for another run replace the saved one only if the player says so."""
    tower = saved.tower
    asked = (args.hero, args.difficulty, args.ascension, args.seed)
    held = (saved.party.hero.id, tower.difficulty_id, tower.ascension, tower.seed)
    if all(want is None or str(want).lower() == str(have) for want, have in zip(asked, held, strict=True)):
        return True
    run_options.requested(content, records, args.hero, args.difficulty, args.ascension)
    print(tr("A different run is saved."), *run_text.party_lines(saved), sep="\n")
    return ask_until_answered(tr("1. Continue it.\n2. Replace it with the new run."), {"1": True, "2": False})


def _start(content: Content, records: Records, args: argparse.Namespace) -> Run:
    hero, difficulty, ascension = run_options.requested(
        content, records, args.hero, args.difficulty, args.ascension
    )
    seed = run_options.fresh_seed(content, records) if args.seed is None else args.seed
    asks_for_a_run = {args.hero, args.difficulty, args.ascension, args.seed} != {None}
    if (
        not asks_for_a_run
        and first_climb_start.is_offered(content, records)
        and (level := _choose_lessons(content))
    ):
        return first_climb_start.start_first_climb(content, level, seed)
    hero = hero or _choose_hero(
        [each for each in run_options.heroes(content, records) if not each.locked],
        Tower(content, difficulty, ascension, seed).names,
    )
    for rule in run_options.ascensions(content, records, hero)[:ascension]:
        print(tr("Ascension {level}, {name}: {rule}", level=rule.level, name=rule.name, rule=rule.text))
    return Run.start(content, hero, difficulty, seed, ascension, guided=not records.runs)


def _choose_lessons(content: Content) -> str:
    """The difficulty of a guided first climb, or nothing if the player skips it."""
    levels = first_climb_start.difficulties(content)
    labels = {key: f"{level.name}. {level.suits}" for key, level in levels.items()}
    welcome = first_climb_script(content.language).welcome
    question = tr("Which words do you find? Type a number.")
    return pick_by_number(f"{welcome} {question}", labels | {"": tr("Skip the lessons")})


def _choose_hero(heroes: list[run_options.HeroOption], names: NameSource) -> str:
    labels = {
        key: f"{wizard.name}. {wizard.blurb} {describe_traits(wizard.traits, ': ', names=names)}"
        for key, wizard, _ in heroes
    }
    return pick_by_number(tr("Who climbs? Type a number."), labels, {key: key for key in labels})

"""`campaign --simulate`."""

import argparse
import json
from collections.abc import Iterator

from wizard_duel.campaign.run_options import DEFAULT_DIFFICULTY, check_ascension, known_difficulty, known_hero
from wizard_duel.campaign.simulation.runs import SimulationPlan, simulate, stand_in_called
from wizard_duel.campaign.simulation.tally import RunTally
from wizard_duel.cli.console import eprint
from wizard_duel.cli.matches.progress import progress_bar
from wizard_duel.cli.options import installed_for
from wizard_duel.cli.reports import check_report, origin_of, write_report
from wizard_duel.content.mod_changes import changes_in_tower
from wizard_duel.content.mods.installed import InstalledContent
from wizard_duel.content.schema.content import Content
from wizard_duel.errors import WizardDuelError
from wizard_duel.matches.interrupts import held_interrupts
from wizard_duel.matches.running import seed_or_random
from wizard_duel.messages import join_list, tr, tr_plural
from wizard_duel.player.mod_notices import seed_label

_DEFAULT_AI = "adept"


def simulate_runs(args: argparse.Namespace) -> None:
    if args.simulate < 1:
        raise WizardDuelError(tr("--simulate needs at least 1 run, not {runs}", runs=args.simulate))
    ai = (args.ai or _DEFAULT_AI).lower()
    installed = installed_for(args)
    plan, tally = _plan(args, installed.content, ai), RunTally()
    if args.report:
        check_report(args.report)
    try:
        with progress_bar(tr("Climbing"), args.simulate) as show:
            for batch in simulate(plan, args.simulate, args.jobs):
                with held_interrupts():
                    tally.add(batch)
                show(tally.runs)
    except KeyboardInterrupt:
        eprint(
            tr_plural(
                "Interrupted after {done:,} of {count:,} run.",
                "Interrupted after {done:,} of {count:,} runs.",
                args.simulate,
                done=tally.runs,
            )
        )
        if tally.runs:
            _output(args, installed, plan, ai, tally)
        raise
    _output(args, installed, plan, ai, tally)


def _output(
    args: argparse.Namespace, installed: InstalledContent, plan: SimulationPlan, ai: str, tally: RunTally
) -> None:
    try:
        _print_results(args, plan, ai, tally)
    finally:
        # Even if the reader of the results, such as `head`, has gone.
        if args.report:
            from wizard_duel.reports.tower import tower_page

            terms = tr(
                "Played by {ai} on {level}, with {picks} picks. Seed {seed}.",
                ai=ai,
                level=_level(plan),
                picks=plan.picks,
                seed=_seed(plan),
            )
            origin = origin_of(args, installed, _command(plan, ai, tally.runs))
            write_report(tower_page(plan.content, tally, terms, origin), args.report)


def _command(plan: SimulationPlan, ai: str, runs: int) -> list[object]:
    words: list[object] = ["campaign", "--simulate", runs, "--seed", plan.seed, "--ai", ai]
    for option in ("difficulty", "ascension", "hero", "picks", "prefer"):
        if value := getattr(plan, option):
            words += [f"--{option}", value]
    return words


def _seed(plan: SimulationPlan) -> str:
    return seed_label(plan.seed, changes_in_tower(plan.content, plan.hero, plan.difficulty, plan.ascension))


def _level(plan: SimulationPlan) -> str:
    if not plan.ascension:
        return plan.difficulty
    return tr("{difficulty}, ascension {level}", difficulty=plan.difficulty, level=plan.ascension)


def _plan(args: argparse.Namespace, content: Content, ai: str) -> SimulationPlan:
    ascension = args.ascension or 0
    difficulty = known_difficulty(content, args.difficulty or DEFAULT_DIFFICULTY)
    check_ascension(content, difficulty, ascension)
    hero = None if args.hero is None else known_hero(content, args.hero)
    stand_in, seed = stand_in_called(content, ai), seed_or_random(args.seed)
    return SimulationPlan(
        content, stand_in, seed, difficulty, ascension, hero, args.picks or "random", args.prefer
    )


def _print_results(args: argparse.Namespace, plan: SimulationPlan, ai: str, tally: RunTally) -> None:
    if args.json:
        terms = {"seed": plan.seed, "difficulty": plan.difficulty, "ai": ai}
        terms |= {"ascension": plan.ascension, "hero": plan.hero, "picks": plan.picks}
        print(json.dumps(terms | tally.figures()))
    else:
        print(*_lines(plan, ai, tally), sep="\n")


def _lines(plan: SimulationPlan, ai: str, tally: RunTally) -> Iterator[str]:
    terms = {"ai": ai, "wins": tally.wins, "level": _level(plan), "rate": tally.win_rate, "seed": _seed(plan)}
    yield tr_plural(
        "{ai} won {wins} of {count} run on {level}: {rate:.1%} (seed {seed})",
        "{ai} won {wins} of {count} runs on {level}: {rate:.1%} (seed {seed})",
        tally.runs,
        **terms,
    )
    if tally.wins:
        yield tr("A won run took the party {turns:.0f} turns on average", turns=tally.mean_turns_to_win)
    for floor, losses in sorted(tally.lost_on_floor.items()):
        yield tr("Lost on floor {floor}: {losses}", floor=floor, losses=losses)
    medians = join_list(map(str, tally.median_hit_by_act))
    yield tr("Median hit by act: {medians}. Best hit: {best:,}", medians=medians, best=tally.best_hit)
    if faced := tally.monster_chants["faced"]:
        shares = {key: tally.monster_chants[key] / faced for key in ("open", "open_to_best_hit")}
        yield tr(
            "Monsters' chants: {open:.0%} open, and {open_to_best_hit:.0%} open to the best hit", **shares
        )
    heroes, builds = (
        join_list(f"{key} {each['won']}/{each['runs']}" for key, each in sorted(sums.items()))
        for sums in (tally.heroes, tally.builds)
    )
    yield tr("Wins by hero: {records}", records=heroes)
    yield tr("Wins by build: {records}", records=builds)
    width = max(map(len, [tr("Relic"), *tally.relics]))
    relic, offered, taken, won = tr("Relic"), tr("Offered"), tr("Taken"), tr("Wins")
    yield f"\n{relic:{width}}  {offered:>7}  {taken:>5}  {won:>4}"
    for key, each in sorted(tally.relics.items()):
        wins = f"{each['won'] / each['taken']:.0%}" if each["taken"] else "-"
        yield f"{key:{width}}  {each['offered']:7}  {each['taken']:5}  {wins:>4}"

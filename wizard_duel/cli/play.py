"""The commands that people play and watch: the title, a duel and a replay."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from wizard_duel.cli.options import (
    Commands,
    add_command,
    add_seed_option,
    content_for,
    in_chosen_language,
    mods_folder_for,
    named_mods,
    report_mods,
)
from wizard_duel.messages import tr
from wizard_duel.translations import bundled_languages

if TYPE_CHECKING:
    from wizard_duel.content.schema.content import Content
    from wizard_duel.engine.specs import Setup
    from wizard_duel.ui.live_content import LiveContent


def add_commands(commands: Commands) -> None:
    play = add_command(commands, "play", tr("go straight into a duel"), _play)
    play.add_argument(
        "a", metavar=tr("SIDE"), help=tr("one to three wizards, such as pip,rook@novice; yours by default")
    )
    play.add_argument("b", metavar=tr("SIDE"), help=tr("the other side; add @human for a second person"))
    play.add_argument(
        "--friend",
        action="append",
        default=[],
        metavar=tr("NAME"),
        help=tr("the player in the other person's seat, who is created if new; repeatable"),
    )
    play.add_argument(
        "--even",
        action=argparse.BooleanOptionalAction,
        help=tr("even the odds by level (default: only between people of different levels)"),
    )
    add_seed_option(play, tr("repeat a duel's luck"))
    play.add_argument("--text", action="store_true", help=tr("play in the terminal"))
    replay = add_command(commands, "replay", tr("watch a stored duel"), _replay)
    replay.add_argument("file", type=Path, metavar=tr("FILE"))
    replay.add_argument("--text", action="store_true", help=tr("print it instead"))


def open_title(args: argparse.Namespace) -> None:
    from wizard_duel.ui.launch import load_behind_first_frame, open_window
    from wizard_duel.ui.live_content import LiveContent

    # A named mod or a mod's language may fail to load, which is better said before a window opens.
    if named_mods(args) or args.language not in bundled_languages():
        open_window(live_content_for(args), args.profile).run()
        return
    live_content = LiveContent((), mods_folder_for(args), args.language, args.menu_language, deferred=True)
    app = open_window(live_content, args.profile)
    load_behind_first_frame(app)
    report_mods(live_content.library)
    if not app.window.closed:
        app.run()


def open_campaign(args: argparse.Namespace) -> None:
    from wizard_duel.campaign.run_options import requested
    from wizard_duel.player.grimoire import Grimoire
    from wizard_duel.ui.launch import open_window

    live_content = live_content_for(args)
    content, records = live_content.library.content, Grimoire(args.profile).read().data
    hero, difficulty, ascension = requested(content, records, args.hero, args.difficulty, args.ascension)
    app = open_window(live_content, args.profile)
    from wizard_duel.ui.tower.first_climb_screen import new_run_screen
    from wizard_duel.ui.tower.start_screen import TowerStartScreen

    asks_for_a_run = {args.hero, args.difficulty, args.ascension, args.seed} != {None}
    app.push(
        TowerStartScreen(app, difficulty, hero, ascension, args.seed)
        if asks_for_a_run
        else new_run_screen(app)
    )
    app.run()


def _play(args: argparse.Namespace) -> None:
    if args.text:
        from wizard_duel.cli.terminal.session import play_in_terminal
        from wizard_duel.matches.running import seed_or_random

        content = content_for(args)
        play_in_terminal(args.profile, content, _setup(content, args), seed_or_random(args.seed))
        return
    from wizard_duel.ui.launch import open_window

    live_content = live_content_for(args)
    setup = _setup(live_content.library.content, args)
    app = open_window(live_content, args.profile)
    from wizard_duel.ui.menus.free_duel import FreeDuel

    app.push(FreeDuel(app, setup, args.seed))
    app.run()


def _replay(args: argparse.Namespace) -> None:
    from wizard_duel.player.replays import read_replay
    from wizard_duel.text.narration import Narrator

    if args.text:
        replay = read_replay(args.file, args.profile.shared.mods)
        print(*Narrator(replay.setup).lines(replay.events), sep="\n")
        return
    from wizard_duel.ui.launch import open_window

    # The mods come first, so that the replay finds their pictures.
    live_content = live_content_for(args)
    replay = read_replay(args.file, args.profile.shared.mods)
    app = open_window(live_content, args.profile)
    from wizard_duel.ui.menus.replays import ReplayScreen

    app.push(ReplayScreen(app, replay))
    app.run()


def _setup(content: Content, args: argparse.Namespace) -> Setup:
    from wizard_duel.cli.seating import with_players
    from wizard_duel.engine.specs import HUMAN
    from wizard_duel.referee.computer_players import ComputerPlayers

    setup = content.setup(content.side(args.a, HUMAN), args.b)
    # A bot that can't be loaded is reported before any window opens.
    ComputerPlayers(setup)
    return with_players(content, setup, args)


def live_content_for(args: argparse.Namespace) -> LiveContent:
    from wizard_duel.ui.live_content import LiveContent

    live_content = in_chosen_language(
        args, lambda code: LiveContent(named_mods(args), mods_folder_for(args), code, args.menu_language)
    )
    report_mods(live_content.library)
    return live_content

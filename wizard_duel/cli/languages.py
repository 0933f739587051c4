"""Chooses the languages that a command runs in."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from gettext import NullTranslations

from wizard_duel.cli.options import mods_folder_for, named_mods
from wizard_duel.messages import Message, current_translations, use_translations
from wizard_duel.translations import (
    SOURCE_LANGUAGE,
    bundled_translations,
    has_texts,
    system_language,
)

# Those that argparse can show here. They are listed only so that they are extracted.
ARGPARSE_MESSAGES = (
    Message("usage: "),
    Message("options"),
    Message("positional arguments"),
    Message("show this help message and exit"),
    Message("argument %(argument_name)s: %(message)s"),
    Message("unrecognized arguments: %s"),
    Message("the following arguments are required: %s"),
    Message("not allowed with argument %s"),
    Message("expected one argument"),
    Message("expected at least one argument"),
    Message("ignored explicit argument %r"),
    Message("ambiguous option: %(option)s could match %(matches)s"),
    Message("invalid choice: %(value)r (choose from %(choices)s)"),
    Message("invalid %(type)s value: %(value)r"),
)


def translate_argparse() -> None:
    """Replaces argparse's gettext function, since it otherwise uses only the system's catalogues."""
    vars(argparse)["_"] = lambda message: message and current_translations().gettext(message)


def texts_for_help(argv: Sequence[str] | None) -> NullTranslations:
    """The player is not known until the arguments are read, so help is in `--language` or the system's."""
    parser, code = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False), None
    parser.add_argument("--language", type=str.lower)
    with suppress(argparse.ArgumentError):
        code = parser.parse_known_args(argv)[0].language
    code = code if code and has_texts(code) else system_language()
    return bundled_translations(code) if code != SOURCE_LANGUAGE else current_translations()


def choose_languages(args: argparse.Namespace) -> None:
    """Sets the menus' language, and leaves that of the words in `args.language`.

    That is the first of: `--language`, the language that a `--mod` is for, and the player's.
    """
    from wizard_duel.player.settings import peek_at_settings

    named, folder = named_mods(args), mods_folder_for(args)
    settings = peek_at_settings(args.profile)
    asked, menus, words = args.language, settings.menu_language, settings.word_language
    if named or not has_texts(asked or menus):
        # Reading mods needs the content's checks, which are slow to import.
        from wizard_duel.content.languages import language_of, language_packs, translations_for

        if asked and getattr(language_packs(named, folder).get(asked), "has_texts", False):
            menus = asked
        texts, words = translations_for(menus, named, folder), language_of(named, folder) or words
    else:
        menus = asked or menus
        texts = bundled_translations(menus)
    if asked or menus != SOURCE_LANGUAGE:
        use_translations(texts)
    args.language = asked or words
    args.is_language_a_setting = not asked and args.language == settings.word_language
    args.menu_language = menus

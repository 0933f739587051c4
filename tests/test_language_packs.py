"""What must hold for each language that comes with the game, and for the choice among them."""

import subprocess
import sys
from random import Random

import pytest

from tools.languages import catalogues, counterparts
from wizard_duel import Duel, cache_file, translations
from wizard_duel.content.loading import bundled_content, bundled_language
from wizard_duel.lexicon import ENGLISH, Language
from wizard_duel.messages import grouped, tr, translating
from wizard_duel.paths import LANGUAGES
from wizard_duel.player.profile import Profile
from wizard_duel.player.settings import SETTINGS, Settings, settings_store
from wizard_duel.text.command_words import DUEL_COMMANDS, command_words, in_english
from wizard_duel.translations import (
    best_language,
    bundled_languages,
    bundled_translations,
    catalogue_files,
    compiled,
    parse_catalogue,
)

each_language = pytest.mark.parametrize("code", bundled_languages())
SPANISH = Language("es", "Español", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", keys={";": "Ñ"})
GERMAN = Language("de", "Deutsch", ENGLISH.alphabet + "ÄÖÜ")


def texts(context, **pairs):
    entries = (f'msgctxt "{context}"\nmsgid "{old}"\nmsgstr "{new}"\n' for old, new in pairs.items())
    return compiled([parse_catalogue("\n".join(entries))])


def test_the_english_pack_is_what_files_without_a_language_mean():
    assert bundled_language("en") == ENGLISH


@pytest.mark.parametrize(
    ("language", "written", "tiles"),
    [
        (ENGLISH, "año Œuvre naïve", "ANO OEUVRE NAIVE"),
        (SPANISH, "año an\u0303o pingüino ÁRBOL", "AÑO AÑO PINGUINO ARBOL"),
        (GERMAN, "Größe GROẞ Café a\u0308", "GRÖSSE GROSS CAFE Ä"),
    ],
)
def test_written_text_folds_into_tiles(language, written, tiles):
    assert language.fold(written) == tiles


def test_a_key_stands_for_a_letter_only_when_typed():
    assert (SPANISH.typed("a;o"), SPANISH.fold("a;o")) == ("AÑO", "A;O")


@each_language
def test_a_us_keyboard_types_every_letter(code):
    language = bundled_language(code)
    assert set(language.typed("".join(map(chr, range(33, 127))))) >= set(language.alphabet)


@each_language
def test_every_font_has_every_letter(code):
    from wizard_duel.ui.toolkit import fonts

    alphabet = bundled_language(code).alphabet
    letters = frozenset(alphabet + alphabet.lower())
    letters |= {each for file in catalogue_files(code) for each in file.read_text("utf-8") if each.isalpha()}
    for file in (*fonts._BUNDLED.values(), *fonts._EASY.values()):
        assert [each for each in letters if not fonts._count_drawable(file, frozenset(each))] == [], file


@each_language
def test_a_duel_is_played_in_its_own_common_words(code):
    content = bundled_content(code)
    duel, bot = Duel.start(content.setup("pip", "rook"), 1), content.bot("adept")
    while not duel.over:
        duel.play(bot.choose(duel, Random(1)))
    assert duel.setup.language.code == code
    assert all(duel.lexicon.is_common(word) for each in duel.wizards.values() for word in each.words)


@each_language
def test_no_two_commands_are_alike(code):
    with translating(bundled_translations(code)):
        assert len(set(command_words().values())) == len(command_words())


@pytest.mark.slow
@each_language
def test_its_lists_are_sound_and_nothing_is_left_from_english(code):
    assert list(counterparts.faults(code)) == []


@pytest.mark.slow
@pytest.mark.parametrize("code", [code for code in bundled_languages() if catalogue_files(code)])
def test_every_text_is_translated_with_its_slots(code):
    assert list(catalogues.faults(code)) == []


def test_the_other_languages_add_at_most_8_mb():
    files = [file for code in bundled_languages() if code != "en" for file in (LANGUAGES / code).rglob("*.*")]
    assert sum(file.stat().st_size for file in files) <= 8_000_000


@pytest.mark.slow
def test_a_language_that_is_not_in_use_is_not_read():
    code = (
        "import sys; opened = [];"
        "sys.addaudithook(lambda event, args: event == 'open' and opened.append(args[0]));"
        "from wizard_duel.cli import main; main(['words', 'cat']); print(*opened, sep='\\n')"
    )
    opened = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert [each for each in bundled_languages() if str(LANGUAGES / each) in opened] == ["en"]


def test_compiled_texts_are_reused_until_they_are_stale_or_damaged(tmp_path, monkeypatch):
    source, stored, parsed = tmp_path / "window.po", tmp_path / "cache" / "texts-es", []
    monkeypatch.setattr(cache_file, "user_cache_path", lambda *_, **__: stored.parent)
    monkeypatch.setattr(translations, "catalogue_files", lambda _: [source])
    monkeypatch.setattr(
        translations, "parse_catalogue", lambda text: parsed.append(text) or parse_catalogue(text)
    )

    def launch(word):
        source.write_text(f'msgid "Gold"\nmsgstr "{word}"\n')
        return bundled_translations.__wrapped__("es").gettext("Gold"), len(parsed)

    assert [launch(word) for word in ("Oro", "Oro", "Ora")] == [("Oro", 1), ("Oro", 1), ("Ora", 2)]
    stored.write_bytes(stored.read_bytes()[:-9])
    assert launch("Ora") == ("Ora", 3)
    monkeypatch.setattr(cache_file, "user_cache_path", lambda *_, **__: source / "no folder")
    assert launch("Ora") == ("Ora", 4)


def test_the_nearest_language_is_chosen():
    wishes = (["es_MX"], ["xx", "pt-BR"], ["C"])
    assert [best_language(each, ["en", "es", "pt-br"]) for each in wishes] == ["es", "pt-br", "en"]


@each_language
def test_a_new_player_starts_in_the_systems_language_and_an_old_one_stays_in_english(code, monkeypatch):
    monkeypatch.setenv("LANGUAGE", f"{code}_XX.UTF-8")
    store = settings_store(Profile.default())
    first = store.read().data
    assert (first.word_language, first.menu_language) == (code, code if catalogue_files(code) else "en")
    assert SETTINGS.adapter.validate_python({}) == Settings(word_language="en", menu_language="en")


def test_digits_are_grouped_as_the_language_does():
    with translating(texts("between groups of three digits", **{",": "."})):
        assert (grouped(12345), tr("{hit:,}, {word}", hit=1000, word="a,b")) == ("12.345", "1.000, a,b")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("pasar", "pass"),
        ("lanzar pasar", "cast pasar"),
        ("usar", "usar"),
        ("probar usar", "try usar"),
        ("probar usar cura", "try use cura"),
        ("lanzar con a b2 con 2 chispas", "cast con at b2 with 2 sparks"),
        ("con 0 chispas", "con 0 sparks"),
        ("chispas", "chispas"),
        ("definir", "definir"),
        ("definir sol", "define sol"),
    ],
)
def test_commands_are_translated_and_the_words_that_they_act_on_are_not(typed, meant):
    own = {"pass": "pasar", "cast": "lanzar", "try": "probar", "use": "usar", "at": "a", "with": "con"}
    with translating(texts("typed in the terminal", **own, sparks="chispas", define="definir")):
        assert in_english(typed.split(), DUEL_COMMANDS) == meant.split()

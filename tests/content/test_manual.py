"""The modders' pages and the schema, held against the product."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.folders import mods_folder
from tools.schema import build_schema
from wizard_duel import simulate
from wizard_duel.content.codex import KINDS
from wizard_duel.content.files import archives, packs, pictures
from wizard_duel.content.layers.words import MAX_WORDS
from wizard_duel.content.mods.entry_copies import SCHEMA
from wizard_duel.content.mods.starter import write_starter
from wizard_duel.content.reader import document, merging
from wizard_duel.content.reader.problems import MAX_PROBLEMS
from wizard_duel.content.reader.text import MAX_FILE_BYTES
from wizard_duel.content.schema import checks
from wizard_duel.text.descriptions import describe_trait

TESTS = Path(__file__).parents[1]
DOCS = TESTS.parent / "docs"
MANUAL = "\n".join(
    page.read_text("utf-8") for page in (DOCS / "modding.md", *sorted(DOCS.glob("reference/*.md")))
)
BLOCKS = re.findall(r"```yaml\n([^`]*)```(?:\n\nit says:\n\n```text\n([^`]*)```)?", MANUAL)
EXAMPLES = [text for text, output in BLOCKS if not output]


@pytest.fixture(scope="module")
def validator():
    return Draft7Validator(json.loads(SCHEMA.read_text("utf-8")))


@pytest.mark.slow
@pytest.mark.parametrize("text", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_checks_clean_and_plays(run, write, load, paint, validator, text):
    paint("mod/sprites/toad.png")
    assert run("check", write(text))[1].startswith("No problems")
    validator.validate(yaml.safe_load(text))
    content = load(text)
    assert simulate(content.setup(list(content.wizards)[-1], "pip"), matches=2, seed=1).matches == 2


def test_the_tutorial_quotes_the_game_truly(run, write, load, tmp_path, monkeypatch):
    ((text, output),) = [block for block in BLOCKS if block[1]]
    monkeypatch.chdir(tmp_path)
    assert run("check", write(text, "toadwitch.yaml").name) == (2, "", output)
    croaking = next(each for each in EXAMPLES if "Croak" in each)
    content = load(croaking)
    assert describe_trait(content.wizards["toadwitch"].traits[0], names=content) in MANUAL


@pytest.mark.slow
def test_the_reference_has_every_key():
    schema = build_schema()
    keys = {key for each in (schema, *schema["definitions"].values()) for key in each["properties"]}
    assert sorted(key for key in keys if not re.search(f"`{key}[`:]", MANUAL)) == []


def test_the_reference_has_every_name_and_limit():
    names = [*KINDS, *pictures.bundled_art("symbol")]
    limits = [
        f"| {MAX_FILE_BYTES // 10**6} MB",
        f"| {document.MAX_VALUES:,} |",
        f"{document.MAX_DEPTH} levels",
        f"{merging.MAX_TEXT:,} characters",
        f"{MAX_WORDS:,} words",
        f"{packs.MAX_FOLDER_ENTRIES:,} files",
        f"{archives.MAX_ZIP_BYTES // 10**6} MB, {archives.MAX_UNPACKED_BYTES // 10**6} MB unpacked",
        f"{archives.MAX_ZIP_ENTRIES:,} files and {archives.MAX_ZIP_DEPTH} levels",
        f"{packs.MAX_MOD_FILES} files",
        f"{pictures.MAX_PICTURE_BYTES // 10**6} MB, {pictures.MAX_PICTURE_SIDE:,} pixels",
        f"{pictures.MAX_PICTURE_PIXELS // 10**6} megapixels",
        f"{MAX_PROBLEMS:,} problems",
        f"{checks.MAX_DEFENSIVE_PERCENT}%",
        f"{checks.MIN_SHORT_WORDS} common words",
    ]
    assert [each for each in [*(f"`{name}`" for name in names), *limits] if each not in MANUAL] == []


@pytest.mark.slow
def test_the_schema_is_current():
    Draft7Validator.check_schema(build_schema())
    assert json.loads(SCHEMA.read_text("utf-8")) == build_schema(), "run: python -m tools.schema"


@pytest.mark.slow
def test_the_schema_accepts_the_bundled_files_the_sample_and_a_starter(validator):
    for file in [
        *packs.bundled_pack().main,
        TESTS / "samples/mod-1/toadwitch.yaml",
        write_starter(mods_folder(), "no"),
    ]:
        validator.validate(yaml.safe_load(file.read_bytes()))


@pytest.mark.parametrize(
    "text",
    [
        "wizards: {pip: {health: '90', refill: Bag, name: 7, letter_weights: [FIRE: 1], traits: }}",
        "letter_types: {hex: {wild: 'Yes', when: {holds: E, lacks: 'A, B'}}}\nai:",
        "words: {add: [yes, null]}",
    ],
)
def test_the_schema_accepts_the_spellings_that_the_game_does(validator, load, text):
    load(text)
    validator.validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    "text",
    [
        "wizard: {}",
        "wizards: {pip: {helth: 1}}",
        "wizards: {pip: {health: lots}}",
        "wizards: {pip: {bank_size: 13}}",
        "wizards: {pip: {refill: bags}}",
        "wizards: {pip: {letter_weights: [[FIRE, -1]]}}",
        "letter_types:\n  HEX:\n    color: #ff8800",
    ],
)
def test_the_schema_flags_what_the_game_refuses(validator, problems, text):
    assert problems(text)
    assert not validator.is_valid(yaml.safe_load(text))

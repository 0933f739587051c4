import ast
from gettext import GNUTranslations
from io import BytesIO
from string import Formatter

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from tests.pseudo_language import escaped
from tools.messages import PACKAGE, extract
from wizard_duel.messages import Message, join_and, join_or, tr, tr_plural, use_translations

TEXTS_IN_CALL = {"tr": 1, "tr_plural": 2, "tr_context": 2, "Message": 1, "PluralMessage": 2}


@pytest.fixture(scope="module")
def calls():
    """Each use of a message, with its place and the arguments that are its texts."""
    return [
        (f"{path.relative_to(PACKAGE)}:{node.lineno}", node, node.args[: TEXTS_IN_CALL[node.func.id]])
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in TEXTS_IN_CALL
    ]


def slots(texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text.value) if name is not None}


@pytest.mark.slow
def test_every_message_is_a_literal_with_named_slots(calls):
    assert [at for at, _, texts in calls if not all(isinstance(text, ast.Constant) for text in texts)] == []
    assert [at for at, _, texts in calls if not all(map(str.isidentifier, slots(texts)))] == []


@pytest.mark.slow
def test_every_slot_is_filled_and_every_value_has_a_slot(calls):
    def fits(call, texts):
        given, counted = (
            {each.arg for each in call.keywords},
            {"count"} if "plural" in call.func.id else set(),
        )
        return None in given or given | counted == slots(texts) | counted

    assert [at for at, call, texts in calls if call.func.id.islower() and not fits(call, texts)] == []


@pytest.mark.slow
def test_babel_extracts_every_message(calls):
    def context(call, texts):
        given = call.args[:1] if call.func.id == "tr_context" else []
        given = call.args[len(texts) :] if call.func.id.endswith("Message") else given
        return given[0].value if given else None

    extracted = {(each.context, each.id[-1] if each.pluralizable else each.id) for each in extract()}
    assert [at for at, call, texts in calls if (context(call, texts), texts[-1].value) not in extracted] == []


def test_a_language_chooses_its_own_plural_forms_and_order_of_slots():
    catalog, compiled = Catalog(locale="pl"), BytesIO()
    forms = ["{name}: {count} litera", "{name}: {count} litery", "{name}: {count} liter"]
    catalog.add(("{count} letter for {name}", "{count} letters for {name}"), forms)
    write_mo(compiled, catalog)
    use_translations(GNUTranslations(BytesIO(compiled.getvalue())))
    told = [
        tr_plural("{count} letter for {name}", "{count} letters for {name}", n, name="Pip") for n in (1, 2, 5)
    ]
    assert told == ["Pip: 1 litera", "Pip: 2 litery", "Pip: 5 liter"]


def test_braces_in_a_value_stay_text():
    assert tr("{name} falls.", name="{name.__class__} {") == "{name.__class__} { falls."


def test_lists_read_as_english():
    assert [join_and("A"), join_and("AB"), join_or("ABC")] == ["A", "A and B", "A, B or C"]


@pytest.mark.usefixtures("pseudo_language")
def test_the_pseudo_language_shows_up_text_that_skips_gettext():
    told = Message("{name} casts {word}.")(name="Old Pip", word="BREAD")
    assert escaped(told, {"Old Pip"}) == []
    assert escaped(f"{told} It hurts.", {"Old Pip", "hurt"}) == ["It", "hurts"]


@pytest.mark.slow
def test_a_percent_sign_in_code_is_not_taken_for_a_slot():
    in_code = [each for each in extract() if any(file.endswith(".py") for file, _ in each.locations)]
    assert any("% d" in each.id for each in in_code)
    assert [each.id for each in in_code if "python-format" in each.flags] == []

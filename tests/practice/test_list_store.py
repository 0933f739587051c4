from dataclasses import replace

import pytest

from wizard_duel import load_content
from wizard_duel.content.mods.list_mods import write_list_mod
from wizard_duel.errors import WizardDuelError
from wizard_duel.paths import UserFolder
from wizard_duel.practice.list_store import ListStore
from wizard_duel.practice.spelling_list import ListWord

AWKWARD = ("library", "don't", "well-known", "café", "Wednesday", "ice cream", "uncharacteristically", "a")


@pytest.fixture
def store(home):
    return ListStore(UserFolder(home))


def spellings(spelling_list):
    return tuple(each.spelling for each in spelling_list.words)


def test_words_are_kept_as_the_teacher_spelled_them(store):
    made = store.create("Week 3", "en", [ListWord(each, f"About {each}.") for each in AWKWARD])
    assert store.all() == [made] == [store.get("week_3")] == [store.get("WEEK 3")]
    assert spellings(made) == AWKWARD
    assert made.words[1].clue == "About don't."


def test_what_a_word_processor_types_is_what_a_keyboard_types(store):
    typed = [" don\u2019t ", "cafe\u0301", "ice\u00a0 cream", "\ufeffcat", "cat"]
    assert spellings(store.create("x", "en", map(ListWord, typed))) == ("don't", "café", "ice cream", "cat")


@pytest.mark.parametrize(
    ("words", "cause"), [([], "at least one"), (["=1+1"], "is not a word"), (["x" * 46], "over 45")]
)
def test_a_bad_list_is_refused_with_its_cause(store, words, cause):
    with pytest.raises(WizardDuelError, match=cause):
        store.create("Week", "en", map(ListWord, words))
    assert store.all() == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["../../up", "CON", "<b>", "=1+1", "Pip", "週"])
def test_any_name_stays_text_and_can_be_duelled_with(store, home, name):
    made = store.create(name, "en", map(ListWord, AWKWARD))
    wizard = store.duel_wizard(made)
    assert [each.name for each in store.all()] == [name]
    assert wizard != "pip"
    assert wizard in load_content((home / "mods").glob("*.yaml")).wizards
    assert made.duel_words == ("LIBRARY", "CAFE", "WEDNESDAY")


def test_a_mod_made_from_a_list_is_a_list_whatever_its_file_is_called(store, home):
    write_list_mod(home / "mods", "week3", ["CAT", "DOG"], None).path.rename(home / "mods" / "copy.yaml")
    assert spellings(store.get("week3")) == ("cat", "dog")
    store.save(replace(store.get("week3"), name="Pets", words=(ListWord("cat"), ListWord("hen"))))
    assert [(each.name, spellings(each)) for each in store.all()] == [("Pets", ("cat", "hen"))]
    assert "hen" in (home / "mods" / "copy.yaml").read_text()


def test_an_edit_to_the_mod_reaches_the_list_and_keeps_the_rest(store, home):
    made = store.create("Week", "en", [ListWord("cat", "A pet."), ListWord("don't"), ListWord("dgo")])
    write_list_mod(home / "mods", store.duel_wizard(made), ["CAT", "DOG"], None)
    assert store.get("week").words == (ListWord("cat", "A pet."), ListWord("don't"), ListWord("dog"))


def test_a_removed_list_can_come_back_and_its_id_is_not_given_again(store):
    made = store.create("Week", "en", [ListWord("cat")])
    store.duel_wizard(made)
    store.remove(made)
    assert store.all() == []
    assert store.create("Week", "en", [ListWord("dog")]).id != made.id
    store.save(made)
    assert store.get(made.id) == made


def test_a_damaged_file_is_named_and_left_as_it_is(store, home):
    made = store.create("Week", "en", [ListWord("cat")])
    (file := home / "lists" / "week.json").write_text("{")
    assert store.all() == []
    assert "week.json" in store.notices[0]
    with pytest.raises(WizardDuelError, match="damaged"):
        store.save(made)
    assert file.read_text() == "{"

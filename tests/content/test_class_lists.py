"""A teacher's file gives exactly the intended words, or a question."""

import codecs
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from docx import Document
from docx.oxml import OxmlElement
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from PIL import Image

from wizard_duel.content.files.word_lists import EntryFault
from wizard_duel.content.reader.problems import ContentError
from wizard_duel.lexicon import ENGLISH
from wizard_duel.practice.list_files import documents
from wizard_duel.practice.list_files.facts import LeftOutText, ListReading, Omission, OpenQuestion, Question
from wizard_duel.practice.list_files.reading import read_list, words_in
from wizard_duel.practice.list_files.wording import left_out_lines
from wizard_duel.practice.spelling_list import ListWord

SIX = ["because", "friend", "people", "island", "answer", "enough"]
WORDS = tuple(word.upper() for word in SIX)
NAMES = ["Alder", "Birch", "Cedar", "Hazel", "Rowan", "Willow"]
MEANINGS = [
    "for the reason that",
    "companion",
    "men and women",
    "land in the sea",
    "reply",
    "as much as needed",
]
SYNONYMS = ["since", "ally", "folk", "isle", "reply", "plenty"]


def read_typed(text, answers=None):
    return words_in([documents.plain_text(text)], answers or {})


def tiles(reading):
    return tuple(each.spelling.upper() for each in reading.words)


def each(pattern):
    rows = enumerate(zip(SIX, NAMES, MEANINGS, SYNONYMS, strict=True), 1)
    return "".join(
        pattern.format(n=n, word=word, Word=word.title(), name=name, meaning=meaning, same=same) + "\n"
        for n, (word, name, meaning, same) in rows
    )


PLAIN = each("{word}")
CLEAR = {
    "plain.txt": PLAIN,
    "no ending": PLAIN,
    "capitals.txt": PLAIN.upper(),
    "initial capitals.txt": each("{Word}"),
    "double spaced.txt": each("{word}\n"),
    "one row.txt": ", ".join(SIX) + ".",
    "one row with a capital.txt": ", ".join(SIX).capitalize(),
    "rows.txt": "because, friend, people\nisland, answer, enough",
    "rows.csv": "because,friend,people\nisland,answer,enough",
    "ragged rows.txt": "because, friend,\npeople\nisland, answer, enough",
    "ragged rows.csv": "because,friend,people,island\nanswer,enough,,",
    "pairs with a last comma.txt": "because, friend,\npeople, island,\nanswer, enough",
    "spaces.txt": " ".join(SIX),
    "rows with spaces.txt": "Spelling words for this week\nbecause friend people\nisland answer enough",
    "slashes.txt": "because/friend\npeople / island\nanswer\nenough",
    "title.txt": f"Week 3\n{PLAIN}",
    "title with a comma.txt": f"Year 3, Autumn\n{PLAIN}",
    "title with a dash.txt": f"Year 2 – Spring term\n{PLAIN}",
    "title and subject.txt": f"Spellings - Autumn\n{PLAIN}",
    "title of one word.txt": f"Spellings\n{PLAIN}",
    "title over capitals.txt": f"SPELLINGS\n{PLAIN.upper()}",
    "underlined.txt": f"Animals\n=======\n{PLAIN}",
    "worksheet.txt": f"Name: Alder\nDate: ______\nTopic: animals\n\n{PLAIN}\nPlease learn these, thanks!",
    "instruction.txt": f"Look, say, cover, write, check\n{each('{n}. {word}')}",
    "labels.txt": "Week 3: because, friend, people\nWeek 4: island, answer, enough",
    "label of one word.txt": "Spellings: " + ", ".join(SIX),
    "days.txt": "Monday: because, friend, people\nTuesday: island, answer, enough",
    "groups.txt": "Easy:\nbecause\nfriend\npeople\n\n# Hard\nisland\nanswer\nenough",
    "pupils.txt": f"Pupils:\nAlder\nBirch\n\nWords:\n{PLAIN}",
    "sparse.txt": 'word, sentence\nbecause,\nfriend,\npeople, "Hi, people."\nisland,\nanswer,\nenough,',
    "numbering.txt": "1: because\n2: friend\n#3 people\n#4 island\na) answer\nb) enough",
    "more numbering.txt": "1.because\n(2) friend\n3 - people\n4 island\nv. answer\n6\tenough",
    "numbers in a row.txt": "1. because 2. friend 3. people\n4. island 5. answer 6. enough",
    "bullets.txt": "Animals\n• because\n- friend\n*\tpeople\n\uf0b7\tisland\n[ ] answer\n-enough",
    "bare numbers in a row.txt": "1 because 2 friend 3 people\n4 island 5 answer 6 enough",
    "meanings under.txt": each("{word}\n{meaning}"),
    "blanks.txt": each("{n}. {word} __________"),
    "dashes.txt": each("{word} - {meaning}"),
    "long dashes.txt": each("{n}. {Word}—{meaning}."),
    "colons.txt": "because: since, as\nfriend: companion, ally\npeople: humans, folk\n"
    "island: land in the sea\nanswer: reply, response\nenough: plenty",
    "capital colons.txt": each("{Word}: {meaning}"),
    "equals.txt": each("{word} = {same}"),
    "commas.txt": each("{word}, {meaning}"),
    "tabs.txt": each("{n}\t{word}\t{meaning}"),
    "brackets.txt": each("{word} (noun) - {meaning}"),
    "brackets in a row.txt": "because (conj.), friend (noun, verb), people\nisland, answer (verb), enough",
    "sentences under.txt": each("{word}\n  We wrote {word}, twice, today."),
    "typed table.txt": "Word    Pupil\n" + each("{word}    {name}"),
    "pasted marks.txt": "be\xadcause\u200b\n“friend”\npeople\xa0\nｉｓｌａｎｄ\nanswer\nenough",
    "header.csv": f"WORD\n{PLAIN}",
    "pupils.csv": "Word,Pupil\n" + each("{word},{name}"),
    "pupils first.csv": "name;spelling\n" + each("{name};{word}"),
    "title rows.csv": "Class 4,,\nAutumn,,\n,,\nNo.,Word,Meaning\n" + each('{n},{word},"{meaning}, or so"'),
    "title of two cells.csv": "Teacher,Smith,\n,,\nWord,Pupil,Score\n" + each("{word},{name},{n}"),
    "total.csv": "Word,Score\n" + each("{word},{n}") + "Total,21\n",
    "separator line.csv": "sep=;\nWord;Pupil\n" + each("{word};{name}"),
    "unknown header.csv": "palabra,fecha\n" + each("{word},1{n}/01/2026"),
    "terms.csv": "term,definition\n" + each("{word},{meaning}"),
    "dates.csv": each("{word},1{n}/01/2026"),
    "meanings.csv": each("{word},{meaning}"),
    "two word columns.csv": "Word,Word\nbecause,friend\npeople,island\nanswer,enough",
    "tabs.tsv": "Word\tSentence\n" + each("{word}\tOh, {word}; yes."),
    "headings.md": "Spellings\n\n**Monday**\n\n- because\n- friend\n- people\n\n**Tuesday**\n\n"
    "- island\n- answer\n- enough",
    "bold words.md": "# Week 3\n\n" + each("{n}. **{word}** – *{meaning}*"),
    "links.md": "## Words\n" + each("- [ ] [{word}](#{same})"),
    "fenced.md": f"Learn these for Friday.\n```text\n{PLAIN}```",
    "essay.md": "# A list\n*Head of Year, Leeds*\n\n> These are graded, sorted, and tested by age.\n\n"
    "| Group | Age |\n|-|-|\n| Group 1 | 7 |\n\n"
    "### Unit 1: -an, -et\nbecause, friend | people, island\nanswer, enough",
    "rule.md": f"{PLAIN}---\n",
    "table.md": "Autumn\n\n| Pupil | Word |\n|---|---|\n" + each("| {name} | `{word}` |"),
}
UNCLEAR = {
    "names.csv": (each("{word},{name}"), Question.COLUMN, "1"),
    "names first.txt": (each("{name}, {word}"), Question.COLUMN, "B"),
    "synonyms.txt": (each("{word}, {same}"), Question.COLUMN, "1"),
    "pairs.txt": ("because, friend\npeople, island\nanswer, enough", Question.COLUMN, "all"),
    "languages.csv": ("English,French\n" + each("{word},{same}"), Question.COLUMN, "english"),
    "small header.csv": ("english,french\n" + each("{word},{same}"), Question.COLUMN, "english"),
    "levels.csv": (each("{word},easy,{same}"), Question.COLUMN, "1"),
    "a few notes.csv": (PLAIN.replace("friend", "friend,tricky"), Question.COLUMN, "1"),
    "weeks.csv": ("Week 1,Week 2\nbecause,friend\npeople,island\nanswer,enough", Question.COLUMN, "all"),
    "spaced meanings.txt": (each("{word} {meaning}"), Question.PART, "first"),
    "topics.txt": ("Easy: because, friend, people\nHard: island, answer, enough", Question.PART, "rest"),
    "lone heading.txt": (f"Animals\n{PLAIN}", Question.HEADINGS, "yes"),
    "heading over capitals.txt": (f"Animals\n\n{each('{Word}')}", Question.HEADINGS, "yes"),
    "later heading.txt": (PLAIN.replace("island", "\nHarder\nisland"), Question.HEADINGS, "yes"),
    "signed.txt": (f"{PLAIN}\nThanks,\nJones", Question.HEADINGS, "yes"),
    "spaced sentences.txt": (each("{n}. {word} We wrote {word} today."), Question.PART, "first"),
    "wide with names.csv": (each("{word},{name},{same},{same}s,{word}s"), Question.COLUMN, "a"),
    "export.csv": (
        "Unnamed: 0,Unnamed: 1\nWord,\nbecause,friend\npeople,island\nanswer,enough",
        Question.COLUMN,
        "all",
    ),
    "first capital.txt": (PLAIN.capitalize(), Question.HEADINGS, "no"),
    "small header alone.csv": (f"word\n{PLAIN}", Question.HEADINGS, "yes"),
    "instruction.txt": (f"Look, say, cover, write, check\n{PLAIN}", Question.HEADINGS, "yes"),
    "groups.txt": ("Easy\nbecause\nfriend\npeople\n\nHard\nisland\nanswer\nenough", Question.HEADINGS, "yes"),
    "close groups.txt": (
        "Monday\nbecause\nfriend\npeople\nTuesday\nisland\nanswer\nenough",
        Question.HEADINGS,
        "yes",
    ),
}


def saved(document):
    document.save(data := BytesIO())
    return data.getvalue()


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def with_part(data, name, content):
    with ZipFile(BytesIO(data)) as old, ZipFile(changed := BytesIO(), "w", ZIP_DEFLATED) as new:
        for part in {*old.namelist(), name}:
            new.writestr(part, content if part == name else old.read(part))
    return changed.getvalue()


@pytest.mark.parametrize("name", CLEAR)
def test_a_clear_file_gives_exactly_its_words(write, name):
    reading = read_list(write(CLEAR[name], name))
    assert isinstance(reading, ListReading) and tiles(reading) == WORDS, reading


@pytest.mark.parametrize("name", UNCLEAR)
def test_an_unclear_file_gets_a_question_whose_answer_gives_its_words(write, name):
    text, question, answer = UNCLEAR[name]
    file = write(text, name)
    asked = read_list(file)
    assert isinstance(asked, OpenQuestion) and asked.question is question, asked
    assert tiles(read_list(file, {question: answer})) == WORDS
    assert all(isinstance(read_list(file, {question: each.answer}), ListReading) for each in asked.choices)


@pytest.mark.parametrize(
    "text",
    ["sentence\nname\nword\nMonday\nFebruary\nlist", "name, sentence, cat\nword, year, group", "cat\nMonday"],
)
def test_words_that_could_be_labels_are_words_in_a_plain_list(text):
    assert tiles(read_typed(text)) == tuple(text.upper().replace(",", " ").split())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_csv_is_read_in_each_encoding_with_its_accents(write, encoding, ending):
    text = ending.join(["Word;Pupil", "año;Zoë", "cat;Al", "café;René", "œuvre;Bo"])
    reading = read_list(write(text.encode(encoding), "a.csv"))
    assert reading.words == tuple(map(ListWord, ("año", "cat", "café", "œuvre")))


def test_words_are_kept_as_they_are_written():
    words = ["cat", "don't", "girls'", "well-known", "Monday", "ice cream", "no", "communication", "dog"]
    assert read_typed("\n".join(words).replace("'", "\u2019")).words == tuple(map(ListWord, words))


def test_a_clue_keeps_its_signs():
    assert read_typed("hundred - 10², or ½ of 200").words == (ListWord("hundred", "10², or ½ of 200"),)


def test_a_list_of_phrases_is_asked_about_and_kept_whole():
    text = "ice cream\npost office\nfire engine"
    assert read_typed(text).question is Question.PART
    assert tiles(read_typed(text, {Question.PART: "none"})) == tuple(text.upper().splitlines())


@pytest.mark.parametrize(
    "name",
    [
        "dashes.txt",
        "capital colons.txt",
        "commas.txt",
        "tabs.txt",
        "brackets.txt",
        "meanings under.txt",
        "meanings.csv",
        "terms.csv",
        "bold words.md",
    ],
)
def test_a_definition_beside_a_word_is_its_clue(write, name):
    assert [each.clue for each in read_list(write(CLEAR[name], name)).words] == MEANINGS


@pytest.mark.parametrize("between", ["\t", ", ", " - "])
def test_a_pasted_sentence_keeps_its_commas(between):
    reading = read_typed(each(f"{{word}}{between}We all wrote {{word}}, slowly and with care."))
    assert reading.words == tuple(
        ListWord(word, f"We all wrote {word}, slowly and with care.") for word in SIX
    )


@pytest.mark.parametrize(
    "text",
    [
        "Word,Pupil\n" + each("{word},{name} de la Mare"),
        each("{word},{name} Ann Lee"),
        "Word,Notes\n" + each("{word},{name} finds this hard"),
    ],
)
def test_names_and_notes_about_pupils_are_never_clues(write, text):
    assert read_list(write(text, "a.csv"), {Question.COLUMN: "1"}).words == tuple(map(ListWord, SIX))


def test_a_header_that_looks_like_the_other_rows_is_asked_about(write):
    file, column = (
        write("Animal,Owner,Town\nCat,Alder,Leeds\nDog,Birch,York", "a.csv"),
        {Question.COLUMN: "1"},
    )
    assert read_list(file).question is Question.COLUMN
    assert read_list(file, column).about == ("Animal, Owner, Town",)
    assert tiles(read_list(file, column | {Question.HEADINGS: "yes"})) == ("CAT", "DOG")


def test_another_alphabet_in_an_old_encoding_gives_no_words(write):
    assert tiles(read_list(write("кошка\nсобака\nмама".encode("cp1251"), "a.txt"))) == ()


def test_all_that_is_left_out_has_its_line_and_reason():
    text = f"Pets:\ncat (noun)\none of a few\nr2d2\nemu - {'big ' * 61}\n{'z' * 46}\nCAT\ndog\nLearn it."
    assert read_typed(text).left_out == (
        LeftOutText(1, "Pets:", Omission.HEADING),
        LeftOutText(2, "(noun)", Omission.NOTE),
        LeftOutText(3, "one of a few", EntryFault.SEVERAL_WORDS),
        LeftOutText(4, "r2d2", EntryFault.OTHER_LETTERS),
        LeftOutText(5, ("big " * 61).strip(), Omission.LONG_CLUE),
        LeftOutText(6, "z" * 46, EntryFault.TOO_LONG),
        LeftOutText(7, "CAT", Omission.REPEAT),
        LeftOutText(9, "Learn it.", Omission.SENTENCE),
    )


def test_a_slur_is_left_out_and_not_repeated():
    slur = max(ENGLISH.refused, key=lambda word: (len(word) <= 12, word))
    (line,) = left_out_lines(read_typed(f"cat\n{slur.lower()}"))
    assert "slur" in line and slur not in line.upper()


def test_a_named_column_overrules_the_evident_one_and_an_unknown_one_is_asked_again(write):
    file = write(CLEAR["pupils.csv"], "a.csv")
    assert tiles(read_list(file, {Question.COLUMN: "pupil"})) == tuple(map(str.upper, NAMES))
    asked = read_list(file, {Question.COLUMN: "Wrod"})
    assert (asked.unmatched, [each.answer for each in asked.choices]) == ("wrod", ["Word", "Pupil", "all"])


PIECES = [
    *SIX,
    "Word",
    "Pupil",
    "Week 3",
    "año",
    "1.",
    "-",
    ":",
    ",",
    ";",
    "\t",
    " ",
    "\n",
    "\n",
    "(",
    ")",
    "#",
    "'",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.data())
def test_questions_come_to_an_end_and_no_line_of_words_is_lost_in_silence(text, data):
    answers = {}
    while isinstance(result := read_typed(text, answers), OpenQuestion):
        assert result.question not in answers
        answers[result.question] = data.draw(st.sampled_from(result.choices)).answer
    told, taken = (
        {each.line for each in result.left_out},
        " ".join(f"{each.spelling} {each.clue}" for each in result.words),
    )
    for number, line in enumerate(text.splitlines(), 1):
        assert number in told or all(word.lower() in taken.lower() for word in SIX if word in line)


def test_a_workbook_gives_its_word_column_and_passes_over_empty_and_hidden_sheets(write):
    rows = [
        ["Autumn"],
        [],
        [None, "Word", "Pupil", "Score"],
        *([None, *each, 3] for each in zip(SIX, NAMES, strict=True)),
    ]
    book = workbook(Empty=[], List=rows, Marks=[NAMES])
    book["Marks"].sheet_state = "hidden"
    reading = read_list(write(saved(book), "a.xlsx"))
    assert (tiles(reading), reading.left_out[-1].line) == (WORDS, 9)


def test_a_word_that_a_spreadsheet_took_for_a_truth_value_is_kept(write):
    assert tiles(read_list(write(saved(workbook(A=[["cat"], [True], ["dog"]])), "a.xlsx"))) == (
        "CAT",
        "TRUE",
        "DOG",
    )


def test_a_workbook_of_several_sheets_asks_which(write):
    file = write(
        saved(workbook(Pupils=[[name] for name in NAMES], Autumn=[[word] for word in SIX])), "a.xlsx"
    )
    assert [each.answer for each in read_list(file).choices] == ["Pupils", "Autumn", "all"]
    reading = read_list(file, {Question.SHEET: "autumn"})
    assert (tiles(reading), reading.left_out) == (WORDS, (LeftOutText(1, "Pupils", Omission.OTHER_SHEET),))


def test_a_handout_gives_its_list_without_headings_or_pictures(write):
    handout = Document()
    handout.add_heading("Animals")
    Image.new("RGB", (8, 8)).save(picture := BytesIO(), "PNG")
    handout.add_picture(picture)
    handout.add_paragraph().add_run("Monday").bold = True
    for word in SIX:
        paragraph = handout.add_paragraph(word[:2], "List Number")
        run = paragraph.add_run(word[2:])._r
        paragraph._p.append(tracked := OxmlElement("w:ins"))
        tracked.append(run)
    handout.add_paragraph("Signed")
    assert tiles(read_list(write(saved(handout), "a.docx"))) == WORDS


def test_a_handouts_table_gives_its_word_column(write):
    handout = Document()
    handout.add_paragraph("Name: ________")
    table = handout.add_table(0, 4)
    for row in [("Words", "Look", "Cover", "Write"), *((word, "", "", "") for word in SIX)]:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    assert tiles(read_list(write(saved(handout), "a.docx"))) == WORDS


def sheet_of(rows):
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    xml = f'<worksheet xmlns="{space}"><sheetData>{rows}</sheetData></worksheet>'
    return with_part(saved(workbook(A=[])), "xl/worksheets/sheet1.xml", xml)


BAD = {
    "old.doc": (lambda: b"\xd0\xcf", "save it as .txt, .csv, .xlsx or .docx"),
    "locked.xlsx": (lambda: b"\xd0\xcf", "has a password"),
    "cut.docx": (lambda: saved(Document())[:900], "damaged"),
    "renamed.docx": (lambda: saved(workbook(A=[SIX])), "not a .docx file"),
    "renamed.csv": (lambda: saved(workbook(A=[SIX])), "not plain text"),
    "rich.txt": (lambda: b"{\\rtf1 cat}", "not plain text"),
    "wide.txt": (lambda: codecs.encode(PLAIN, "utf-16-le"), "not plain text"),
    "quote.csv": (lambda: b'cat\n"dog\nfish\nbird\n', "quote that is never closed"),
    "big.txt": (lambda: b"a" * 5_000_001, "limit of 5 MB"),
    "big.md": (lambda: b"a" * 200_001, "limit of 200,000 characters"),
    "big.docx": (lambda: with_part(saved(Document()), "word/document.xml", " " * 5_000_001), "5 MB of text"),
    "far.xlsx": (lambda: sheet_of('<row r="2000000000"><c><v>1</v></c></row>'), "500,000 lines or cells"),
    "wide.xlsx": (lambda: sheet_of('<row><c r="XFD1"><v>1</v></c></row>' * 40), "500,000 lines or cells"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", BAD)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(write, name):
    make, cause = BAD[name]
    with pytest.raises(ContentError, match=cause):
        read_list(write(make(), name))


def test_the_manual_states_the_limits(pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "class-lists.md").read_text("utf-8")
    limits = f"{documents.MAX_CELLS:,} lines", f"{documents.MAX_MARKDOWN_BYTES:,} characters"
    assert all(each in manual for each in (*limits, *(f"`{ending}`" for ending in documents.ENDINGS)))

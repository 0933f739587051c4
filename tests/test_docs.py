"""The docs' generated tables are current, and every link and mention of a page leads somewhere."""

import re
from pathlib import Path

import pytest

from tools.reference import with_tables

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_the_generated_tables_are_current(page):
    text = page.read_text("utf-8")
    assert with_tables(text) == text, "run python -m tools.reference"


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_links_to_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_pages_that_code_and_content_mention_exist():
    folders = ("wizard_duel", "config", "examples", "benchmarks", "tools")
    files = [file for each in folders for kind in ("*.py", "*.yaml") for file in (ROOT / each).rglob(kind)]
    page = re.compile(r"docs/[\w/-]+\.md")
    mentions = [(file, path) for file in files for path in page.findall(file.read_text("utf-8"))]
    assert mentions
    assert [(file.name, path) for file, path in mentions if not (ROOT / path).exists()] == []

import re
from pathlib import Path

import pytest

from potager.games import GAMES

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/potager"
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
EXAMPLES = [
    pytest.param(code, id=page.name)
    for page in PAGES
    for code in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_the_python_examples_run(code):
    names = {}
    exec(code, names)
    assert len(names["state"].scores()) >= 2


@pytest.mark.parametrize(("name", "letter", "rulings"), [("marvins-gardens", "M", 19), ("nabis", "N", 19)])
def test_a_rules_page_marks_every_ruling(name, letter, rulings):
    page = (ROOT / f"docs/rules/{name}.md").read_text("utf-8")
    assert {int(number) for number in re.findall(rf"\b{letter}(\d+)\b", page)} == set(range(1, rulings + 1))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)}" not in readme] == []


def test_the_contributors_guide_names_places_that_exist():
    guide = (ROOT / "docs/guides/contributors.md").read_text("utf-8")
    table = guide.partition("| To change | Look in |")[2].partition("\n\n")[0]
    paths = {path.replace("GAME", game) for path in re.findall(r"`(\S*/\S*)`", table) for game in GAMES}
    assert paths
    assert [path for path in paths if not any((top / path).exists() for top in (ROOT, PACKAGE))] == []

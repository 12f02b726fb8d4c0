import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
EXAMPLES = [
    pytest.param(code, id=page.name)
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    for code in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_the_python_examples_run(code):
    names = {}
    exec(code, names)
    assert len(names["state"].scores()) >= 2


@pytest.mark.parametrize(("name", "letter", "rulings"), [("marvins-gardens", "M", 18), ("nabis", "N", 17)])
def test_a_rules_page_marks_every_ruling(name, letter, rulings):
    page = (ROOT / "docs" / f"{name}.md").read_text("utf-8")
    assert {int(number) for number in re.findall(rf"\b{letter}(\d+)\b", page)} == set(range(1, rulings + 1))

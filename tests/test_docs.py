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


def test_the_rules_page_of_marvins_gardens_marks_every_ruling():
    page = (ROOT / "docs" / "marvins-gardens.md").read_text("utf-8")
    assert {int(number) for number in re.findall(r"\bM(\d+)\b", page)} == set(range(1, 19))

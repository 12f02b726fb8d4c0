"""The commands that `--help` and the docs give as examples are ones that Potager takes."""

import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

import potager
from potager.cli import app
from potager.games import GAMES

ROOT = Path(__file__).parents[1]
POTAGER = get_command(app)


def every_command(command=POTAGER, name="potager"):
    yield pytest.param(name, command, id=name)
    for word, below in getattr(command, "commands", {}).items():
        yield from every_command(below, f"{name} {word}")


def called(line):
    """The command that a line names, and its arguments."""
    command, words = POTAGER, shlex.split(line, comments=True)[1:]
    while hasattr(command, "commands") and not words[0].startswith("-"):
        command = command.commands[words.pop(0)]
    return command, words


def check(line):
    command, words = called(line)
    if "--help" in words or "--version" in words:
        return
    given = command.make_context(line, words).params
    if given.get("name") in GAMES:
        potager.load(given["name"], **{key: given[key] for key in ("players", "length") if given.get(key)})


@pytest.mark.parametrize(("name", "command"), list(every_command()))
def test_every_command_has_help_with_examples_that_parse(name, command):
    text = command.get_help(command.make_context(name, [], resilient_parsing=True))
    examples = re.findall(r"^ +(potager .*)", text.partition("For example:")[2], re.MULTILINE)
    assert command.help
    assert examples
    for line in examples:
        assert line.startswith(name)
        check(line)
    assert [each.name for each in command.params if not each.help] == []


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda page: page.name
)
def test_the_commands_in_the_docs_parse(page):
    blocks = "".join(re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL))
    for line in re.findall(r"^(?:\S*/)?(potager .*)", re.sub(r"\\?\n +", " ", blocks), re.MULTILINE):
        if "[" in line:  # A synopsis, whose values are only names.
            flags = {flag for each in called(line)[0].params for flag in each.opts}
            assert set(re.findall(r"--[\w-]+", line)) <= flags, line
        else:
            check(line)

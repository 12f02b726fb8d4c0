"""Each game's lesson is played on the engine, and held to what its words take for granted."""

import re

import msgspec
import pytest
from msgspec.structs import replace

from potager.engine.errors import BadInput
from potager.engine.lesson import LEARNER, read_lesson
from potager.games import GAMES, kit
from potager.server.features.tutorials.scripted_play import build_tutorial

TAUGHT = [name for name in GAMES if kit(name).lesson]
# Words that the coach must stress: one for each core rule.
CORE = {
    "vicious": "plot, wild bloom, harvest, victory card, specialists, five cards, pestilence, pollinator, "
    "bird bath, herbalist, third, end of season token",
    "marvin": "garden zone, honey, purchase, combat, trophy, effect, six, start of turn, once a turn, "
    "remove, heal, 20 honey in trophies, garden deck",
    "nabis": "25 hp, canna, one a turn, tap, power, toughness, drowsy, treatment, compost, counter, "
    "heirlooms, pests, pesticides, seven cards, loses",
}


def lesson_of(name):
    return read_lesson(kit(name).lesson)


@pytest.mark.parametrize("name", TAUGHT)
def test_a_lesson_plays_to_the_learners_win_and_its_figures_are_true(name):
    lesson = lesson_of(name)
    tutorial = build_tutorial(kit(name), lesson)
    for written, played in zip(lesson.steps, tutorial.steps, strict=True):
        facts = msgspec.to_builtins(played.scene.status) | {"scores": played.sheet.totals}
        assert {key: facts[key] for key in written.facts} == written.facts, written.title
    assert tutorial.steps[-1].scene.status.turn is None
    assert tutorial.steps[-1].sheet.winners == [LEARNER]
    rows = {row["name"]: row for row in kit(name).card_rows(kit(name).load({}))}
    for card, cells in lesson.cards.items():
        assert {column: rows[card][column] for column in cells} == cells, card


@pytest.mark.parametrize("name", CORE)
def test_a_lesson_names_each_core_rule_in_few_words(name):
    steps = lesson_of(name).steps
    stressed = {words.lower() for step in steps for words in re.findall(r"\*(.+?)\*", step.say)}
    assert set(CORE[name].split(", ")) - stressed == set()
    assert sum(len(step.say.split()) for step in steps) < 500
    assert max(len(step.say.replace("*", "")) for step in steps) <= 165  # Four lines on a phone.


@pytest.mark.parametrize(
    ("number", "change", "fault"),
    [
        (1, {"position": None}, "needs a position"),
        (3, {"touch": [("zone/3", "Too dear.")]}, "'zone/3' can’t be touched. These can: .*zone/0"),
        (3, {"rivals": ["tend"]}, "Nobody got to play 'tend'"),
        (6, {"rivals": []}, "Seat 1 needs another move, from: .*tend"),
    ],
)
def test_a_step_that_cannot_be_played_is_named(number, change, fault):
    lesson = lesson_of("marvin")
    lesson.steps[number - 1] = replace(lesson.steps[number - 1], **change)
    with pytest.raises(BadInput, match=f"step {number} .*{fault}"):
        build_tutorial(kit("marvin"), lesson)


def test_a_lesson_file_with_a_slip_says_where(tmp_path):
    path = tmp_path / "lesson.toml"
    for text, fault in [("names = [", "lesson.toml: "), ('names = []\n[[steps]]\ntitle = "A"', "steps.*say")]:
        path.write_text(text)
        with pytest.raises(BadInput, match=fault):
            read_lesson(path)


def test_the_lobby_lists_the_tutorials_that_are_served(server):
    assert server.http.get("/api/lobby").json()["tutorials"] == list(CORE)
    assert server.http.get("/api/games/nabis/tutorial").json()["steps"][0]["title"] == "The duel"
    assert server.http.get("/api/games/chess/tutorial").status_code == 404

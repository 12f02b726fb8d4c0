"""The built-in set has the make-up that the rulings ask for."""

import json
from collections import Counter

import pytest

from benchmarks import marvin_styles
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules.gardener_verbs import Damage
from potager.games.marvin.rules.options import LENGTHS
from potager.games.marvin.sheet.reading import built_in
from tests.marvin.contest import ABODES, KIT, SHEERS

SET = built_in()
GARDEN = [SET.cards[number] for number in sorted(set(SET.garden))]
PLAYERS = range(2, 6)


def test_it_is_read_without_a_remark():
    assert (SET.checked.faults, SET.checked.notices) == ([], [])


def test_it_has_ten_starters_and_seventy_garden_cards_of_every_kind_and_family():
    assert len(SET.starters) == 10
    assert len(GARDEN) >= 70
    kinds = Counter(card.family or c.KINDS[card.kind] for card in GARDEN)
    assert min(kinds[kind] for kind in ["ally", "tool", "boon", "threat", *c.FAMILIES]) >= 5


@pytest.mark.parametrize("family", c.FAMILIES)
def test_each_family_has_good_cards_and_bad(family):
    harms = {
        any(isinstance(step.verb, Damage) for ability in card.abilities for step in ability.steps)
        for card in GARDEN
        if card.family == family
    }
    assert harms == {True, False}


def test_no_two_cards_differ_only_in_name():
    rows = [row for row in SET.checked.rows if row["kind"] != "setting"]
    columns = ["kind", "cost", "purchase", "combat", "strength", "honey", "effect"]
    assert len({tuple(row.get(column) for column in columns) for row in rows}) == len(rows)


def test_the_named_cards_have_the_figures_of_the_rulings():
    sheers, abodes = (SET.cards[SET.names.exact[name]] for name in (SHEERS, ABODES))
    assert (sheers.combat, abodes.purchase, abodes.combat) == (2, 0, 0)


@pytest.mark.parametrize("players", PLAYERS)
def test_the_settings_are_within_the_rulings_and_the_cards_fill_every_game(players):
    short, medium, long = (SET.setting(f"{length} game", players) for length in LENGTHS)
    assert short < medium < long <= len(SET.garden)
    assert SET.setting("garden health", players) == 10
    assert all(1 <= SET.setting(f"gnome {each}", players) <= 40 for each in ("price", "honey", "requires"))


def test_texts_fit_a_small_card():
    assert [card.name for card in KIT.cards(KIT.load({})) if len(card.text) > 130] == [SHEERS]


def test_the_styles_script_plays_each_deal_from_both_sides(capsys):
    marvin_styles.main(["--games", "2"])
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(rows) == 8
    assert [row["wins"][0] for row in rows if row["bot"] == "plain"] == [0.5]

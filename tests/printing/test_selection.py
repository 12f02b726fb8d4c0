"""Which cards are printed."""

from collections import Counter

import pytest

from potager.engine.errors import BadInput
from potager.games import kit
from potager.printing.selection import select
from potager.sheets.writing import write_sheet
from tests.printing.proofs import sheet

VICIOUS, MARVIN, NABIS = map(kit, ("vicious", "marvin", "nabis"))
ALLY = "name,kind,count,cost,effect"
GROWTH = "name,kind,cost,power,toughness,deck list"


def built_in(builder):
    return [dict(row) for row in builder.card_rows(builder.load({}))]


@pytest.mark.parametrize(("options", "players"), [({}, 5), ({"players": 2}, 2)])
def test_marvin_has_every_copy_and_starters_for_each_player(options, players):
    rows = [row for row in built_in(MARVIN) if row["kind"] != "setting"]
    wanted = {row["name"]: int(row["count"]) * (players if row["kind"] == "starter" else 1) for row in rows}
    assert select(MARVIN, options).copies() == wanted


def test_the_gnome_lists_its_figures_and_is_reprinted_when_one_changes(tmp_path):
    header = "name,kind,2 players,3 players,4 players,5 players"
    dearer = sheet(tmp_path / "a.csv", header, ["gnome price", "setting", 31, 32, 33, 34])
    (pile,) = select(MARVIN, {"extra_cards": dearer}, "built-in").piles
    ((gnome, copies),) = pile.cards
    assert copies == 1
    assert all(f"{players} players: costs {29 + players}," in gnome.text for players in range(2, 6))


def test_nabis_prints_its_decks_and_one_of_each_card_in_none(tmp_path):
    decks = NABIS.deck_builder().catalogue.decks
    melon = sheet(tmp_path / "a.csv", GROWTH, ["Moon Melon", "plant", "2 green", 3, 3, ""])
    piles = select(NABIS, {"extra_cards": melon}).piles
    listed = [(pile.name, {card.name: copies for card, copies in pile.cards}) for pile in piles]
    assert listed[:-1] == [(deck.name, deck.cards) for deck in decks]
    assert listed[-1][1]["Moon Melon"] == 1
    (tmp_path / "few.txt").write_text("3 Sativa\n2 Moon Melon\n")
    chosen = select(NABIS, {"extra_cards": melon, "decks": [decks[0].name, str(tmp_path / "few.txt")]})
    assert chosen.copies() == Counter(decks[0].cards) + Counter({"Sativa": 3, "Moon Melon": 2})


def test_the_published_set_is_not_printed_even_from_an_export(tmp_path):
    with pytest.raises(BadInput, match=r"Nothing to print.*published.*--extra-cards"):
        select(VICIOUS, {})
    rows = [row | {"stand-in": ""} for row in built_in(VICIOUS)]
    export = tmp_path / "export.csv"
    export.write_bytes(write_sheet(VICIOUS, rows, "csv"))
    with pytest.raises(BadInput, match="This one has none"):
        select(VICIOUS, {"cards": export}, one_each=True)

    by_name = {row["name"]: row for row in rows}
    by_name["Manure"]["cost"] = "1 herb"
    by_name["Pollinator"]["count"] = "7"
    by_name["Pestilence"]["count"] = "2"
    export.write_bytes(write_sheet(VICIOUS, rows, "csv"))
    chosen = select(VICIOUS, {"cards": export})
    assert chosen.copies() == {"Manure": 1, "Pollinator": 2}
    assert chosen.notes == ["Take out 1 copy of Pestilence.", "Take out 1 old copy of Manure."]


def test_no_earlier_sheet_lets_a_published_card_through(tmp_path):
    header = "name,count,cost"
    old = sheet(
        tmp_path / "old.csv", header, ["Manure", 1, "1 herb"], ["Pollinator", 6, ""], ["Beebeard", 0, ""]
    )
    new = sheet(tmp_path / "new.csv", header, ["Pollinator", 9, ""])
    assert select(VICIOUS, {"extra_cards": new}, str(old)).copies() == {"Pollinator": 3}


def test_only_changes_are_printed_and_what_to_take_out_is_told(tmp_path):
    def version(name, **cards):
        return sheet(tmp_path / name, ALLY, *([card, "ally", *cells] for card, cells in cards.items()))

    old = version(
        "old.csv", Same=(2, 1, ""), Dearer=(3, 1, ""), More=(1, 1, ""), Fewer=(4, 1, ""), Gone=(2, 1, "")
    )
    new = version(
        "new.csv", Same=(2, 1, ""), Dearer=(3, 2, ""), More=(5, 1, ""), Fewer=(3, 1, ""), New=(2, 1, "")
    )
    chosen = select(MARVIN, {"extra_cards": new}, str(old))
    assert chosen.copies() == {"Dearer": 3, "More": 4, "New": 2}
    assert chosen.notes == [
        "Take out 3 old copies of Dearer.",
        "Take out 1 copy of Fewer.",
        "Take out 2 copies of Gone.",
    ]
    with pytest.raises(BadInput, match=r"Nothing to print\. No card is new or changed"):
        select(MARVIN, {"extra_cards": new}, str(new))


def test_earlier_additions_lie_on_the_same_whole_set(tmp_path):
    whole = sheet(tmp_path / "set.csv", ALLY, ["Seed", "starter", 10, "", ""], ["Bee", "ally", 9, 1, ""])
    old = sheet(tmp_path / "old.csv", "name,count", ["Bee", 10])
    new = sheet(tmp_path / "new.csv", "name,count", ["Bee", 12])
    assert select(MARVIN, {"cards": whole, "extra_cards": new}, str(old)).copies() == {"Bee": 2}
    assert select(MARVIN, {"cards": whole, "extra_cards": new}, str(whole)).copies() == {"Bee": 3}


def test_a_changed_deck_needs_only_the_copies_that_it_lacks(tmp_path):
    def version(name, melons):
        deck = ["Patch", "deck", "", "", "", f"{60 - melons} Sativa; {melons} Moon Melon"]
        return sheet(tmp_path / name, GROWTH, ["Moon Melon", "plant", "2 green", 3, 3, ""], deck)

    old, new = version("old.csv", 36), version("new.csv", 40)
    for options in ({}, {"decks": ["Patch"]}):
        chosen = select(NABIS, {"extra_cards": new} | options, str(old))
        assert (chosen.copies(), chosen.notes) == ({"Moon Melon": 4}, ["Take out 4 copies of Sativa."])


def test_too_many_cards_are_refused(tmp_path):
    (tmp_path / "heap.txt").write_text("4000 Sativa\n")
    options = {"decks": [str(tmp_path / "heap.txt")] * 2}
    with pytest.raises(BadInput, match="8,000 cards, and at most 6,000"):
        select(NABIS, options)
    assert select(NABIS, options, one_each=True).copies() == {"Sativa": 1}

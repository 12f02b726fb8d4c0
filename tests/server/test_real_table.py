"""The score pad's counting, and printed costs that become a card set."""

import pytest

from tests.server.sheets import deal, keep

EXAMPLE = {
    "plots": {
        "fruit": {"plants": 3},
        "produce": {"plants": 1, "bird_bath": True},
        "flower": {"plants": 3},
        "herb": {"plants": 2, "pestilence": 1},
    },
    "victory": ["Carnivorous Plants", "Manure"],
}


def count(server, *gardeners, **more):
    names = ["Ada", "Bo", "Cy", "Di"][: len(gardeners)]
    entry = {"game": "vicious", "names": names, "options": {}, "position": {"gardeners": gardeners}}
    return server.http.post("/api/score-pad", json=entry | more)


def type_costs(server, costs, card_set=None):
    return server.http.post("/api/sets/costs", json={"game": "vicious", "costs": costs, "card_set": card_set})


def faces(server, set_id):
    return {
        card["name"]: card["face"] for card in server.http.get(f"/api/sets/{set_id}/gallery").json()["cards"]
    }


def test_teams_are_added_up(server):
    rival = {"plots": {"herb": {"plants": 5}}}
    result = count(server, EXAMPLE, rival, rival, {}, options={"teams": 2}).json()
    assert (result["sheet"]["totals"], result["sheet"]["team_totals"]) == ([27, 5, 5, 0], [32, 5])
    assert result["doubts"] == []


def test_ferns_face_down_cards_score(server):
    result = count(server, EXAMPLE, {"face_down": 4}, names=["Ada"]).json()
    assert (result["names"], result["sheet"]["totals"]) == (["Ada", "Fern"], [27, 8])


def test_more_cards_than_the_set_has_are_scored_with_a_warning(server):
    huge = {"plots": {"herb": {"plants": 60}}}
    result = count(server, huge, huge).json()
    assert result["sheet"]["totals"] == [60, 60]
    assert result["doubts"][0].startswith("Plants: the gardens have 120, but")
    assert result["sheet"]["notes"] == ["Level on points, and on Plants in the garden with 60."]


@pytest.mark.parametrize(
    ("garden", "more", "cause"),
    [
        ({"victory": ["Manur"]}, {}, "Manur"),
        ({"plots": {"herb": {"plants": -1}}}, {}, "plants"),
        ({"face_down": 10**12}, {}, "face_down"),
        ({}, {"names": ["Ada"] * 7}, "players"),
        ({}, {"game": "marvin"}, "has no score pad"),
        ({}, {"card_set": "gone"}, "not here"),
    ],
)
def test_a_wrong_entry_says_why(server, garden, more, cause):
    response = count(server, {}, garden, **more)
    assert response.is_client_error
    assert cause in response.json()["message"]


def test_typed_costs_make_an_ordinary_set_that_can_be_added_to(server):
    kept = type_costs(server, {"Manure": "2 herb, 1 any"}).json()["kept"]
    assert type_costs(server, {"Landscaper": "1 any"}, kept["id"]).json()["kept"]["id"] == kept["id"]
    cards = faces(server, kept["id"])
    assert cards["Manure"]["cost"] == ["herb", "herb", "any"]
    assert [bool(cards[name]["stand_in"]) for name in ("Manure", "Landscaper", "Florist")] == [
        False,
        False,
        True,
    ]
    assert deal(server, card_set=kept["id"]).json()["set_name"] == "My box"


def test_a_wrong_cost_is_named_and_changes_nothing(server):
    mine = keep(server, "Mine")
    before = faces(server, mine)
    checked = type_costs(server, {"Manure": "2 weeds", "Landscaper": "2 any"}, mine).json()
    assert (list(checked["faults"]), checked["kept"]) == (["Manure"], None)
    assert "no card called" in type_costs(server, {"Mulch!": "1 any"}, mine).json()["message"]
    assert faces(server, mine) == before

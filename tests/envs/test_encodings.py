"""Actions and observations, checked against the moves and views that they stand for."""

import hashlib
import random
import re
from functools import cache

import numpy as np
import pytest

import potager
from potager.engine.kit import Kit
from potager.envs.episode import Setup
from potager.envs.pettingzoo import env
from potager.games import kit
from tests.hidden_cards import SECRETS
from tests.marvin.random_sets import random_set as marvin_set
from tests.nabis.random_sets import random_set as nabis_set
from tests.test_contract import SETUPS, first_cards, load
from tests.vicious.random_sets import random_set as vicious_set

pytestmark = pytest.mark.usefixtures("nibblers")
A_SEAT = r" of \+?\d$"  # An action counts seats from the one that is moving.
RANDOM_SETS = {
    "marvin-random": marvin_set,
    "nabis-random": nabis_set,
    "vicious-random": lambda seed: vicious_set(random.Random(seed)),
}
# A trained agent relies on these orders, so changing one needs a new version in the environment's name.
LAYOUTS = {"vicious": "4fd8ef61003aa889", "marvin": "3257f850ac3ffe1e", "nabis": "fda7b88636085aac"}


@cache
def set_up(name):
    if name in RANDOM_SETS:
        return Setup(kit(name.split("-")[0]).load({}, RANDOM_SETS[name](1)))
    return Setup(load(name))


def states(game, seed, most=600):
    """Random games seldom get far, so the greedy bot makes some of the moves."""
    state, chooser, bot = game.new(seed), random.Random(seed), potager.bot("greedy", seed=seed)
    for _ in range(most):
        yield state
        if state.is_over:
            return
        state.apply(
            bot._choose_at(game, state) if chooser.random() < 0.3 else chooser.choice(state.legal_moves())
        )


def legal_names(table):
    mask = table.observe(table.agent_selection)["action_mask"]
    return {table.action_names[action] for action in np.flatnonzero(mask)}


def seen(table, agent):
    numbers = table.observe(agent)["observation"]
    return {table.observation_names[index]: numbers[index] for index in np.flatnonzero(numbers)}


def laid_out(name, position, *moves, **options):
    table = env(name, **options)
    table.reset(options={"position": position})
    for move in moves:
        table.step(table.action_names.index(move))
    return table


@pytest.mark.parametrize("name", [*SETUPS, *RANDOM_SETS])
def test_every_move_has_its_action_and_an_observation_is_of_the_view(name):
    setup = set_up(name)
    game, names = setup.game, setup.actions.names
    assert len(set(names)) == len(names)
    for step, state in enumerate(states(game, 1)):
        moves = setup.actions.moves(state)
        assert list(moves.values()) == state.legal_moves()
        if game.name in ("marvin", "nabis"):
            spelt = [(names[action], state.move_text(move)) for action, move in moves.items()]
            assert all(re.sub(A_SEAT, "", name) == re.sub(A_SEAT, "", move) for name, move in spelt)
        if step % 7 == 0:
            seat = step // 7 % game.players
            twin = game.sample(state.view(seat), step)
            assert np.array_equal(setup.observe(twin, seat), setup.observe(state, seat))


@pytest.mark.parametrize("name", ["vicious-house", "marvin-2", "nabis"])
def test_hidden_cards_never_show_and_a_move_always_does(name):
    setup, chooser, changed, before = set_up(name), random.Random(2), 0, None
    secrets = SECRETS[setup.game.name]
    for step, state in enumerate(states(setup.game, 2, 200)):
        now = setup.observe(state, 0)
        assert not np.array_equal(now, before)
        before = now
        if step % 4 == 0:
            position = state.position()
            secrets.redeal(position, state.view(0), chooser)
            other = setup.game.from_position(position)
            assert np.array_equal(setup.observe(other, 0), now)
            changed += secrets.hidden(other.position()) != secrets.hidden(state.position())
    assert changed > 20


@pytest.mark.parametrize("name", LAYOUTS)
def test_the_numbering_stays_as_it_is(name):
    table = env(name, cards=first_cards(name))
    layout = "\n".join(table.action_names + table.observation_names)
    assert hashlib.sha256(layout.encode()).hexdigest()[:16] == LAYOUTS[name]


def test_vicious_seats_count_from_the_observer():
    rich = {
        "hand": ["Weedledee", "wild"],
        "plots": {name: {"plants": 3} for name in ("fruit", "flower", "herb")},
    }
    poor = {"hand": ["herb"], "plots": {"produce": {"plants": 2, "pestilence": 1}}, "victory": ["Manure"]}
    tables = []
    for turn in range(3):
        gardeners = [rich, poor, {}]
        position = {"turn": turn, "gardeners": gardeners[-turn:] + gardeners[:-turn]}
        tables.append(
            laid_out("vicious", position | {"victory_piles": [["Terrarium"], ["Greenhouse"]]}, players=3)
        )
    first = seen(tables[0], "player_0")
    assert first == seen(tables[1], "player_1") == seen(tables[2], "player_2")
    assert (first["plots/+1/produce/plants"], first["victory/+1/Manure/owned"]) == (2, 1)
    assert (first["hands/me/wild"], first["gardeners/+1/plants in hand"]) == (1, 1)
    assert "hands/+1/herb" not in first

    last = tables[2]
    last.step(last.action_names.index("use Weedledee"))
    while "ban +1" not in legal_names(last):
        last.step(last.action_names.index(min(legal_names(last))))
    last.step(last.action_names.index("ban +1"))
    assert [each["banned"] for each in last.game_state.position()["gardeners"]] == [["plant"], [], []]


def test_marvin_shows_the_zone_and_the_pools():
    position = {"players": [{"health": 6, "hand": ["Egg Money"] * 3}, {}], "garden_deck": ["Golden Gnome"]}
    table = laid_out("marvin", position | {"zone": ["Sheers", "Late Frost", "Late Frost"]}, "tend")
    table.step(table.action_names.index("use Late Frost (copy 2)"))
    mine, theirs = seen(table, "player_0"), seen(table, "player_1")
    assert mine["players/me/health"] == theirs["players/+1/health"] == 6
    assert mine["piles/me/hand/Egg Money"] == 3
    assert mine["zone/Late Frost/damage"] == mine["ledger/damage due"] == 3
    assert (mine["zone/Late Frost (copy 2)/place"], mine["zone/Late Frost (copy 2)/uses of ability 1"]) == (
        2,
        1,
    )
    assert "zone/Late Frost (copy 2)/damage" not in mine


def test_a_zone_and_a_hand_can_hold_the_whole_set():
    game = potager.load("marvin")
    rows = [
        row
        for row in kit("marvin").card_rows(game)
        if row["kind"] in ("ally", "tool", "boon", "threat", "effect")
    ]
    box = {
        kind: [row["name"] for row in rows if row["kind"] == kind for _ in range(int(row["count"]))]
        for kind in {row["kind"] for row in rows}
    }
    zone = box["threat"] + box["effect"] + box["boon"]
    table = laid_out("marvin", {"players": [{"hand": box["ally"] + box["tool"]}, {}], "zone": zone})
    assert table.unpack(table.observe("player_0")["observation"])["zone"][:, 0].sum() == len(zone) > 100
    most, chooser = 0, random.Random(1)
    while not table.terminations["player_0"] and most < 40:
        state, names = table.game_state, legal_names(table)
        assert names == {state.move_text(move) for move in state.legal_moves()}
        most = max(most, len(names))
        table.step(table.action_names.index(chooser.choice(sorted(names))))
    assert most >= 40


def test_a_garden_can_hold_a_whole_deck():
    crowd = [{"name": "Stout Cabbage", "counters": count} for count in range(300)]
    side = {"garden": crowd, "deck": ["Sativa"]}
    decks = [{"Stout Cabbage": 300, "Sativa": 1}] * 2
    table = laid_out("nabis", {"players": [side, side]}, decks=decks)
    assert len(legal_names(table)) == 301
    for name in ["attack with Stout Cabbage (copy 300)", "attack"]:
        table.step(table.action_names.index(name))
    assert table.agent_selection == "player_1"
    table.step(table.action_names.index("block with Stout Cabbage (copy 299)"))
    gardens = [player["garden"] for player in table.game_state.position()["players"]]
    assert (len(gardens[0]), gardens[1][-2]["counters"]) == (300, 297)
    assert seen(table, "player_1")["fighters/+1/Stout Cabbage (copy 300)/counters"] == 299


def test_nabis_shows_which_attacker_is_to_be_blocked():
    players = [
        {"garden": ["Sativa", "Stout Cabbage", "Stout Cabbage"]},
        {"garden": ["Mandrake"], "hp": 20_000},
    ]
    moves = ["attack with Stout Cabbage", "attack with Stout Cabbage (copy 2)", "attack", "no block"]
    numbers = seen(laid_out("nabis", {"players": players}, *moves), "player_1")
    asked = [name for name in numbers if name.endswith("to be blocked")]
    assert asked == ["fighters/+1/Stout Cabbage (copy 2)/to be blocked"]
    assert (numbers["players/+1/green ready"], numbers["players/me/hp"]) == (1, 9999)


@pytest.mark.parametrize(
    ("name", "position", "card"),
    [
        ("marvin", {"zone": ["Sheers"] * 50}, "Sheers"),
        ("marvin", {"zone": ["Egg Money"]}, "Egg Money"),
        ("nabis", {"players": [{"garden": ["Ancient Oak"] * 9}, {}]}, "Ancient Oak"),
        ("nabis", {"players": [{}, {"hand": ["Auto"]}]}, "Auto"),
    ],
)
def test_a_position_with_cards_from_outside_the_game_is_refused(name, position, card):
    with pytest.raises(potager.BadInput, match=f"more copies than this game has actions for, of {card}"):
        laid_out(name, position)


def test_a_game_without_an_encoding_says_so(monkeypatch):
    monkeypatch.setattr(type(kit("marvin")), "encoding", Kit.encoding)
    with pytest.raises(potager.BadInput, match="Gardens has no encoding"):
        env("marvin")

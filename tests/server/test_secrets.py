"""Two tables that differ only in cards that someone can't see send that someone the same bytes."""

import copy
import random
from contextlib import ExitStack

import pytest

from potager.games import GAMES, kit
from tests.duels import SEEDLING, TREATMENT, duel
from tests.hidden_cards import SECRETS
from tests.server.client import connect_client

NAMES = ("Ada", "Bo")
PROBES = [
    {"type": "move", "moves": ["play Leaf Scorch", "use Florist"]},
    {"type": "move", "moves": ["plant"]},
    {"type": "draft", "draft": "attack 0 1 2 3 4 5 6 7"},
    {"type": "hold"},
]


def cards_of(name):
    """Vicious Gardens names its Plants by chance. With one name a category, only the hidden cards differ."""
    rows, firsts = [], {}
    for row in map(dict, kit(name).card_rows(kit(name).load({}))):
        if (
            name == "vicious"
            and row["kind"] == "plant"
            and firsts.setdefault(row["category"], row) is not row
        ):
            first = firsts[row["category"]]
            first["count"] = str(int(first["count"] or 1) + int(row["count"] or 1))
        else:
            rows.append(row)
    return rows


def twins(name, game, viewer, seed):
    """Two positions that look alike to the viewer, and the moves after which they still do."""
    state, chooser = game.new(seed), random.Random(seed)
    for _ in range(chooser.randrange(5, 70)):
        state.apply(chooser.choice(state.legal_moves()))
    one = state.position() | {"seed": 123456789, "chance": None}
    other = copy.deepcopy(one)
    SECRETS[name].redeal(other, state.view(viewer), chooser)
    other["seed"] = 987654321
    assert SECRETS[name].hidden(one) != SECRETS[name].hidden(other)
    states, moves = [game.from_position(one), game.from_position(other)], []
    while len(moves) < 12 and not states[0].is_over:
        for move in chooser.sample(states[0].legal_moves(), len(states[0].legal_moves())):
            trials = [each.copy() for each in states if move in each.legal_moves()]
            for trial in trials:
                trial.apply(move)
            if len(trials) == 2 and trials[0].view(viewer) == trials[1].view(viewer):
                moves.append((states[0].to_move, states[0].move_text(move)))
                states = trials
                break
        else:
            break
    return one, other, moves


def received(server, name, cards, position, moves, viewer):
    stops = {stop.key: "always" for stop in kit(name).about.stops}
    table = server.online_table(*NAMES, game=name, cards=cards, position=position, stops=stops)
    token = None if viewer is None else NAMES[viewer]
    with ExitStack() as stack:
        players = [stack.enter_context(connect_client(server, table, each)) for each in NAMES]
        players[-1].catch_up()
        client = stack.enter_context(connect_client(server, table, token))
        for revision, (seat, text) in enumerate(moves):
            for probe in PROBES:
                client.do(probe["type"], revision=revision, **probe)
            assert players[seat].do("move", revision=revision, moves=[text]) is None
        client.catch_up()
        with connect_client(server, table, token) as late:
            late.catch_up()
            heard = client.heard + late.heard
    [listed] = server.http.post("/api/my-tables", json={"tokens": {table: token}}).json()
    exports = [server.http.get(f"/api/{route}/{table}").text for route in ("records", "replays")]
    return heard, listed | {"id": "", "updated": 0}, exports


@pytest.mark.parametrize("viewer", [0, 1, None])
@pytest.mark.parametrize("name", GAMES)
def test_hidden_cards_change_no_byte(server, name, viewer):
    cards, played = cards_of(name), 0
    game = kit(name).load({"players": 2, "first": 0}, cards)
    for seed in range(3):
        one, other, moves = twins(name, game, viewer, seed)
        assert received(server, name, cards, one, moves, viewer) == received(
            server, name, cards, other, moves, viewer
        )
        played += len(moves)
    assert played > 3


def test_a_countdown_looks_the_same_to_the_other_player_whatever_is_held(server):
    def heard(hand, deck):
        position = duel([SEEDLING], [hand])
        position["players"][1]["deck"].insert(0, deck)
        table = server.online_table(*NAMES, game="nabis", position=position)
        with connect_client(server, table, "Bo") as bo, connect_client(server, table, "Ada") as ada:
            ada.move(f"play {SEEDLING}")
            bo.catch_up()
            assert bool(bo.now["prompt"]) == (hand == TREATMENT)
            bo.do("ready", revision=1, seat=1)
            bo.do("move", revision=1, moves=["pass"])
            ada.question()
            return ada.heard

    assert heard(TREATMENT, "Sativa") == heard("Sativa", TREATMENT)

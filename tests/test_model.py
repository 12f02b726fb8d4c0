"""A field is stated once, and the rest follows. And no board's `copy` forgets one."""

from enum import Enum

import msgspec
import pytest

import potager
from potager.engine.chance import seeded
from potager.model import positions, sampling
from potager.model.abilities import Frame
from potager.model.board import Board, Phase
from potager.model.fields import UNKNOWN, WHOLE, Context, Fields, Pile, Size, number
from potager.model.memory import remember
from potager.model.nesting import EachSeat, inside
from potager.model.summaries import Columns, Summary
from potager.model.zones import SPECTATOR, SeenBy, Zone
from potager.sheets.names import Names
from tests.test_contract import SETUPS, decisions

HAND = Pile(Zone("hand", SeenBy.OWNER), memory="seen")
DECK = Pile(Zone("deck", SeenBy.NOBODY), top_first=True)
PLAYER = Fields(HAND, Size("hand_size", HAND), DECK, number("coins", most=9), number("debts", sparse=True))
FORMAT = positions.Format(Fields(positions.VIEWER, positions.TURN, EachSeat("players", PLAYER)))


class Player:
    def __init__(self):
        self.hand, self.deck, self.seen, self.coins, self.debts = [], [], [], 0, 0


class Market(Board):
    seats = 2
    names = Names(["Bean", "Kale", "Leek"])

    def __init__(self):
        super().__init__(0, seeded(0), Phase(0, "trading"))
        self.players = [Player(), Player()]


@pytest.fixture
def board():
    board = Market()
    FORMAT.read_position(
        board, {"players": [{"hand": ["Leek", "bean"], "deck": ["Kale", "Bean"], "coins": 3}]}
    )
    return board


def test_a_position_has_everything_and_a_view_only_what_is_known(board):
    remember(board.players[0].seen, 2, 1 << 1)
    assert FORMAT.position(board)["players"][0] == {
        "hand": ["Leek", "Bean"],
        "deck": ["Kale", "Bean"],
        "coins": 3,
    }
    known = {seat: FORMAT.view(board, seat)["players"][0] for seat in (0, 1, None)}
    assert known[1] == {"hand": ["Leek"], "hand_size": 2, "deck": 2, "coins": 3}
    assert (known[0]["hand"], known[None]["hand"]) == (["Leek", "Bean"], [])


def test_a_view_reads_back_as_the_board_with_its_secrets_concealed(board):
    remember(board.players[0].seen, 2)
    seen = Market()
    FORMAT.read_view(seen, FORMAT.view(board, 1))
    assert sampling.conceal([DECK, HAND], board.players[0], Context(board, 1)) == [0, 0, 1]
    for each in (board, seen):
        assert (each.players[0].hand, each.players[0].deck) == ([2, UNKNOWN], [UNKNOWN] * 2)


@pytest.mark.parametrize(
    ("player", "message"),
    [
        ({"coins": 10}, r"at players\[1\].coins: .*9"),
        ({"deck": ["Kael"]}, r"at players\[1\].deck: there is no card called 'Kael'. Did you mean 'Kale'"),
        ({"hand_size": 1}, "there is no key 'hand_size'"),
    ],
)
def test_a_bad_value_is_refused_with_its_place(player, message):
    with pytest.raises(potager.BadInput, match=message):
        FORMAT.read_position(Market(), {"players": [{}, player]})


def test_a_field_inside_an_attribute_keeps_its_secrecy(board):
    fields = Fields(
        *inside("first", Fields(number("coins").only_in_positions(), number("debts", sparse=True)))
    )
    board.first = board.players[0]
    assert (fields.write(board, Context(board, WHOLE)), fields.write(board, Context(board, 1))) == (
        {"coins": 3},
        {},
    )


def test_a_status_and_an_observation_take_fields_by_name(board):
    status = msgspec.defstruct("Status", ["hand", "coins", "mood"])
    context = Context(board, SPECTATOR)
    assert Summary(status, PLAYER).of(board.players[0], context, {"mood": "glad"}) == status(2, 3, "glad")
    columns = Columns(PLAYER, ["coins", "*luck"], without=["hand_size"])
    row = dict(zip(columns.labels, columns.of(board.players[0], context, [7]), strict=True))
    assert list(row.items()) == [("coins", 3), ("luck", 7), ("hand", 2), ("deck", 2), ("debts", 0)]


def differences(one, other, path):
    """Private attributes are caches, and `work` is of the move in hand."""
    if one is other:
        return []
    if isinstance(one, list) and len(one) == len(other):
        return [found for pair in zip(one, other, strict=True) for found in differences(*pair, path)]
    if not hasattr(one, "__dict__") or isinstance(one, Enum):
        return [] if one == other else [path]
    names = [name for name in vars(one) if not name.startswith("_") and name != "work"]
    if isinstance(one, Frame) and not one.recalls:  # The rest is then never read.
        names = names[: names.index("it_card")]
    return [
        found for name in names for found in differences(vars(one)[name], vars(other)[name], f"{path}.{name}")
    ]


@pytest.mark.parametrize("setup", ["vicious-teams", "marvin-2", "nabis"])
def test_a_copy_of_a_board_has_every_attribute(setup):
    for state, _ in decisions(setup, 1):
        assert differences(state._board, state._board.copy(), SETUPS[setup][0]) == []

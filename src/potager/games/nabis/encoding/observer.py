"""A seat's view as numbers, read straight from the board. Piles are counted, so no order shows."""

from potager.engine.encoding import Numbers, Observer, seat_names
from potager.engine.game import State
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.encoding.actions import either_deck, garden_copies
from potager.games.nabis.game import NabisState
from potager.games.nabis.positions.writing import MARKS, unseen
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules.board import NO_CARD, Board, Permanent
from potager.games.nabis.rules.moves import used_abilities
from potager.games.nabis.rules.options import Options

_PLAYER = (
    "hp", "turn", "to move", "hand", "deck", "canna added", "cards played", "abilities used",
    *(f"{color} ready" for color in c.COLORS),
)  # fmt: skip
_PILES = ("hand", "seen", "unseen", "compost")
_GROWTH = ("present", "place", "tapped", "drowsy", "acting", "it")
_FIGHTER = (
    "power", "toughness", "damage", "counters", "power boost", "toughness boost", *MARKS,
    "attacking", "blocked", "to be blocked", "blocking", "blocks place",
)  # fmt: skip
_TABLE = ("turns taken", "passes", "cursor", "has attacked", "combat prevented", "owed", "pay from")
_ABILITY = ("under way", "mine", "ability", "step", "left to discard")


class NabisObserver(Observer):
    def __init__(self, options: Options) -> None:
        super().__init__()
        self._copies = garden_copies(options)
        self._column = {card: column for column, card in enumerate(sorted(either_deck(options)))}
        self._used = {card: used_abilities(options.cards[card]) for card in self._column}
        seats, cards = seat_names(2), [options.cards[card].name for card in self._column]
        spell = options.set.names.with_details
        copies = [spell(options.cards[card].name, copy) for card, copy in self._copies.each]
        fighting = [row for row, (card, _) in enumerate(self._copies.each) if options.cards[card].fights]
        self._fighter_row = {row: index for index, row in enumerate(fighting)}
        uses = [f"uses of ability {rank + 1}" for rank in range(max(map(len, self._used.values())))]
        self._players = self._part("players", seats, _PLAYER)
        self._piles = self._part("piles", seats, _PILES, cards)
        self._gardens = self._part("gardens", seats, copies, [*_GROWTH, *uses])
        self._fighters = self._part("fighters", seats, [copies[row] for row in fighting], _FIGHTER)
        self._table = self._part("table", _TABLE)
        self._phase = self._part("phase", b.PHASES)
        self._in_play = self._part("in play", cards)
        self._card = self._part("card", cards)
        self._ability = self._part("ability", _ABILITY)

    def fill(self, out: Numbers, state: State, seat: int) -> None:
        assert isinstance(state, NabisState)
        board = state._board
        mover = -1 if state.is_over else state.to_move
        for row, owner in enumerate((seat, 1 - seat)):
            self._fill_player(out, board, owner, row, mover)
            self._fill_garden(out, board, owner, row)
        combat = [board.cursor, board.has_attacked, board.combat_prevented]
        self._table.put(out, [board.turns_taken, board.passes, *combat, board.owed, board.pay_from])
        self._phase.count(out, [board.phase])
        if board.in_play != NO_CARD:
            self._in_play.count(out, [self._column[board.in_play]])
        if board.frames:
            frame = board.frames[-1]
            self._card.count(out, [self._column[frame.card]])
            self._ability.put(
                out, [len(board.frames), frame.seat == seat, frame.ability, frame.step, frame.left]
            )

    def _fill_player(self, out: Numbers, board: Board, seat: int, row: int, mover: int) -> None:
        player, column, is_own = board.players[seat], self._column, row == 0
        standing = [player.hp, seat == board.turn, seat == mover, len(player.hand), len(player.deck)]
        done = [player.canna_added, player.cards_played, player.abilities_used]
        self._players.put(out, standing + done + [player.ready.of(each) for each in range(c.ANY_COLOR)], row)
        piles = (player.hand if is_own else player.seen, player.seen, unseen(player, is_own), player.compost)
        for index, pile in enumerate(piles):
            self._piles.count(out, [column[card] for card in pile], row * len(_PILES) + index)

    def _fill_garden(self, out: Numbers, board: Board, seat: int, side: int) -> None:
        garden = board.players[seat].garden
        acting, it = (board.frames[-1].serial, board.frames[-1].it) if board.frames else (0, 0)
        for permanent, row in zip(garden, self._copies.rows([each.number for each in garden]), strict=True):
            figures = [
                1,
                permanent.place,
                permanent.tapped,
                permanent.drowsy,
                permanent.serial == acting,
                permanent.serial == it,
            ]
            if permanent.uses:
                figures += [permanent.times_used(number) for number in self._used[permanent.number]]
            self._gardens.put(out, figures, side * len(self._copies.each) + row)
            if permanent.card.fights:
                self._fighters.put(
                    out, _fighter(board, permanent), side * len(self._fighter_row) + self._fighter_row[row]
                )


def _fighter(board: Board, permanent: Permanent) -> list[int]:
    attacker = board.find(permanent.blocking)
    is_asked_about = (
        board.phase == b.DECLARING_BLOCKERS and permanent.attacking and permanent.place == board.cursor
    )
    return [
        permanent.power,
        permanent.toughness,
        permanent.damage,
        permanent.counters,
        permanent.power_boost,
        permanent.toughness_boost,
        *[permanent.marks & mark != 0 for mark in MARKS.values()],
        permanent.attacking,
        permanent.attacking and permanent.blocked,
        is_asked_about,
        permanent.blocking != 0,
        0 if attacker is None else attacker.place,
    ]

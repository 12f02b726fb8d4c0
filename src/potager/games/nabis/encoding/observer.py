"""A seat's view as numbers. Piles are counted, so no order shows."""

from potager.engine.encoding import Numbers, Observer, seat_names
from potager.engine.game import State
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.encoding.actions import every_card, garden_copies
from potager.games.nabis.game import NabisState
from potager.games.nabis.positions.fields import HAND, HIDDEN, PENDING, PERMANENT, PLAYER
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import library
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.options import Options
from potager.model import memory, sampling
from potager.model.cards import NO_CARD
from potager.model.fields import Context
from potager.model.summaries import Columns

_PILES = ("hand", "seen", "unseen", "compost")
_ABILITY = ("under way", "mine", "ability", "step", "left to discard")
# A column that is no field of the state is marked with a star, and is given where its row is filled.
_PLAYER = Columns(
    PLAYER,
    ["hp", "*turn", "*to move", "hand", "deck", "canna added", "cards played", "abilities used"]
    + [f"*{color} ready" for color in c.COLORS],
    without=["hand_size", "compost", "ran_dry"],
)
_FIGHTER = Columns(
    PERMANENT,
    ["*power", "*toughness", "damage", "counters", "*power boost", "*toughness boost"]
    + [f"*{mark}" for mark in c.MARKS]
    + ["attacking", "blocked", "*to be blocked", "*blocking", "*blocks place"],
    without=["tapped", "drowsy", "token"],
)
_TABLE = Columns(
    PENDING,
    ["*turns taken", "passes", "cursor", "has attacked", "combat prevented", "owed", "pay from"],
    without=["paid", "payer", "chain", "chain_cards"],
)
_IN_A_GARDEN = ("present", "place", "tapped", "drowsy", "acting", "it")
# These are only for sets that can need them.
_TRAITS = (
    "token",
    "borrowed",
    "attachments",
    "holds",
    "charges",
    "shields",
    "prevents",
    "frozen",
    "toll",
    "bearer place",
    "bearer is enemy",
)
_MORE_PILES = ("exile", "top of deck", "second in deck", "known in deck")
_DEEDS = (
    "hp lost",
    "hp gained",
    "damage taken",
    "cards drawn",
    "fighters died",
    "attackers",
    "cards played",
    "plants died",
)
_MORE = [*[f"{color} in pool" for color in c.COLORS], "pool", "prevents", "x", "extra turns"]
_MORE += [*c.GARDENER_RULES, "spare canna"]
_MORE += [f"{deed} {when} turn" for when in ("this", "last") for deed in _DEEDS]


class NabisObserver(Observer):
    def __init__(self, options: Options) -> None:
        super().__init__()
        self._copies = garden_copies(options)
        self._column = {card: column for column, card in enumerate(sorted(every_card(options)))}
        seats, cards = seat_names(2), [options.cards[card].name for card in self._column]
        spell = options.set.names.with_details
        copies = [spell(options.cards[card].name, copy) for card, copy in self._copies.each]
        fighting = [
            row
            for row, (card, _) in enumerate(self._copies.each)
            if options.cards[card].fights or options.set.animates
        ]
        self._fighter_row = {row: index for index, row in enumerate(fighting)}
        most_used = max(len(options.cards[card].used_abilities) for card in self._column)
        uses = [f"uses of ability {rank + 1}" for rank in range(most_used)]
        self._players = self._part("players", seats, _PLAYER.labels)
        self._piles = self._part("piles", seats, _PILES, cards)
        self._gardens = self._part("gardens", seats, copies, [*_IN_A_GARDEN, *uses])
        self._fighters = self._part("fighters", seats, [copies[row] for row in fighting], _FIGHTER.labels)
        self._table = self._part("table", _TABLE.labels)
        self._phase = self._part("phase", [phase.name for phase in b.PHASES])
        self._in_play = self._part("in play", cards)
        self._card = self._part("card", cards)
        self._ability = self._part("ability", _ABILITY)
        if options.is_rich:
            self._traits = self._part("traits", seats, copies, [*c.KEYWORDS, *_TRAITS])
            self._more_piles = self._part("more piles", seats, _MORE_PILES, cards)
            self._more = self._part("more", seats, _MORE)

    def fill(self, out: Numbers, state: State, seat: int) -> None:
        assert isinstance(state, NabisState)
        board = state._board
        mover, context = -1 if state.is_over else state.to_move, Context(board, seat)
        for row, context.seat in enumerate((seat, 1 - seat)):
            self._fill_player(out, board, context, row, mover)
            self._fill_garden(out, board, context, row)
            if board.is_rich:
                self._fill_more(out, board, context, row)
        self._table.put(out, _TABLE.of(board, context, [board.turns_taken]))
        self._phase.count(out, [board.phase.number])
        if board.in_play != NO_CARD:
            self._in_play.count(out, [self._column[board.in_play]])
        if board.frames:
            frame = board.frames[-1]
            self._card.count(out, [self._column[frame.card]])
            under_way = [len(board.frames), frame.seat == seat, frame.ability.number, frame.at, frame.left]
            self._ability.put(out, under_way)

    def _fill_player(self, out: Numbers, board: Board, context: Context, row: int, mover: int) -> None:
        seat = context.seat
        player = board.players[seat]
        others = [seat == board.turn, seat == mover, *player.ready.as_list()[: c.ANY_COLOR]]
        self._players.put(out, _PLAYER.of(player, context, others), row)
        unseen = sampling.unseen(HIDDEN, player, context)
        for index, pile in enumerate(
            (HAND.known(player, context), memory.known(player.seen), unseen, player.compost)
        ):
            self._piles.count(out, [self._column[card] for card in pile], row * len(_PILES) + index)

    def _fill_more(self, out: Numbers, board: Board, context: Context, side: int) -> None:
        player = board.players[context.seat]
        own, deck, known = player.extras, player.deck, library.known_places(player, context.viewer)
        piles = [own.exile, *[[deck[at] for at in known if at == len(deck) - depth] for depth in (1, 2)]]
        for index, pile in enumerate([*piles, [deck[at] for at in known]]):
            self._more_piles.count(
                out, [self._column[card] for card in pile], side * len(_MORE_PILES) + index
            )
        pool = [len([unit for unit in own.pool if unit >> color & 1]) for color in range(c.ANY_COLOR)]
        x = board.frames[-1].x if board.frames and board.frames[-1].recalls else board.extras.x
        turns = board.extras.extra_turns.count(context.seat)
        rules: list[int] = [own.rules & rule != 0 for rule in c.GARDENER_RULES.values()]
        self._more.put(
            out, [*pool, len(own.pool), own.prevents, x, turns, *rules, own.spare_canna, *own.history], side
        )
        for each, row in zip(
            player.garden, self._copies.rows([each.number for each in player.garden]), strict=True
        ):
            its, bearer = each.extras, board.find(each.extras.bearer)
            figures: list[int] = [each.marks & mark != 0 for mark in c.KEYWORDS.values()]
            figures += [each.is_token, each.owner != each.seat, its.attachments, len(its.holds), its.charges]
            figures += [its.shields, its.prevents, its.frozen, its.toll]
            figures += [] if bearer is None else [1 + bearer.place, bearer.seat != each.seat]
            self._traits.put(out, figures, side * len(self._copies.each) + row)

    def _fill_garden(self, out: Numbers, board: Board, context: Context, side: int) -> None:
        garden = board.players[context.seat].garden
        acting, it = (board.frames[-1].serial, board.frames[-1].it) if board.frames else (0, 0)
        for permanent, row in zip(garden, self._copies.rows([each.number for each in garden]), strict=True):
            serial = permanent.serial
            figures = [1, permanent.place, permanent.tapped, permanent.drowsy, serial == acting, serial == it]
            if permanent.uses:
                figures += [permanent.times_used(ability) for ability in permanent.card.used_abilities]
            self._gardens.put(out, figures, side * len(self._copies.each) + row)
            if permanent.fights:
                figures = _FIGHTER.of(permanent, context, _fighting(board, permanent))
                self._fighters.put(out, figures, side * len(self._fighter_row) + self._fighter_row[row])


def _fighting(board: Board, permanent: Permanent) -> list[int]:
    attacker = board.find(permanent.blocking)
    is_asked_about = (
        board.phase is b.DECLARING_BLOCKERS and permanent.attacking and permanent.place == board.cursor
    )
    return [
        permanent.power,
        permanent.toughness,
        permanent.power_boost,
        permanent.toughness_boost,
        *[permanent.marks & mark != 0 for mark in c.MARKS.values()],
        is_asked_about,
        permanent.blocking != 0,
        0 if attacker is None else attacker.place,
    ]

"""The view as numbers, read straight from the board. Piles are counted, so no order shows."""

from potager.engine.encoding import Copies, Numbers, Observer, seat_names
from potager.engine.game import State
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.encoding.actions import all_steps, hand_copies, is_usable, zone_copies
from potager.games.marvin.encoding.extra_parts import ExtraParts
from potager.games.marvin.game import MarvinState
from potager.games.marvin.positions import extras
from potager.games.marvin.positions.fields import LEDGER, PLAYER
from potager.games.marvin.rules import health, scoring
from potager.games.marvin.rules.board import PHASES, Board
from potager.games.marvin.rules.card_verbs import scouted
from potager.games.marvin.rules.options import Options
from potager.games.marvin.rules.picking import PicksCards
from potager.games.marvin.rules.slot import Slot, find, numbers
from potager.games.marvin.rules.verb import ChoosesCards
from potager.model.fields import Context
from potager.model.summaries import Columns

# A column that is no field of the state is marked with a star, and is given where its row is filled.
_PLAYER = Columns(
    PLAYER,
    ["*honey", "*trophy honey", "health", "*turn", "hand", "deck", "discard"],
    without=["trophies", "removed", "known_top", *[field.key for field in extras.PLAYER]],
)
_LEDGER = Columns(
    LEDGER,
    ["purchase", "combat", "removals", "shield", "*damage due", "*healing due", "*damage to rivals"],
    without=[
        "damage",
        "healing",
        "rival_damage",
        "put_down",
        "zone_changed",
        "gnome_bought",
        *[field.key for field in extras.LEDGER],
    ],
)
_PILES = ("hand", "deck", "known on top", "discard", "trophies", "removed")
_IN_ZONE = ("present", "place", "price", "damage", "waiting", "acting")
_TABLE = ("round", "quiet turns", "garden deck", "gnome in deck", "zone changed", "gnome bought")
_ABILITY = ("under way", "ability", "step", "left to scout")


class MarvinObserver(Observer):
    def __init__(self, options: Options) -> None:
        super().__init__()
        self._in_zone, self._usable = zone_copies(options), hand_copies(options, is_usable)
        seats, cards = seat_names(options.players), [card.name for card in options.cards]
        most = max(len(card.used_abilities) for card in options.cards)
        uses = [f"uses of ability {rank + 1}" for rank in range(most)]
        self._players = self._part("players", seats, _PLAYER.labels)
        self._piles = self._part("piles", seats, _PILES, cards)
        self._zone = self._part("zone", _labels(options, self._in_zone), [*_IN_ZONE, *uses])
        self._hand_uses = self._part("hand uses", _labels(options, self._usable), uses)
        self._garden_discard = self._part("garden discard", cards)
        self._put_down = self._part("put down", cards)
        self._table = self._part("table", _TABLE)
        self._ledger = self._part("ledger", _LEDGER.labels)
        self._shifts = self._part("shifts", c.KINDS)
        self._step = self._part("step", [phase.name for phase in PHASES])
        self._card = self._part("card", cards)
        self._ability = self._part("ability", _ABILITY)
        self._scouted = self._part("scouted", cards)
        self._rivals_choose = any(
            isinstance(step.verb, (ChoosesCards, PicksCards)) for step in all_steps(options)
        )
        self._to_answer = self._part("answers to give", seats if self._rivals_choose else [])
        self._extras = ExtraParts(options, self._part) if options.is_extended else None

    def fill(self, out: Numbers, state: State, seat: int) -> None:
        assert isinstance(state, MarvinState)
        board = state._board
        ledger = board.ledger
        self._fill_players(out, board, seat)
        self._fill_face_up(out, board)
        self._garden_discard.count(out, board.garden_discard)
        self._put_down.count(out, ledger.put_down)
        deck = [len(board.garden_deck), board.gnomes_in_deck()]
        self._table.put(
            out, [board.round, board.quiet_turns, *deck, ledger.zone_changed, ledger.gnome_bought]
        )
        self._ledger.put(out, _LEDGER.of(ledger, Context(board, seat), [*health.health_change(board)]))
        self._shifts.put(out, ledger.shifts)
        self._step.count(out, [board.phase.number])
        if board.frames:
            frame = board.frames[-1]
            self._card.count(out, [frame.card])
            self._ability.put(out, [len(board.frames), frame.ability.number, frame.at, frame.left])
            if self._rivals_choose:
                self._to_answer.count(out, [(each - seat) % board.seats for each in frame.choosers])
        if scouted(board):
            self._scouted.count(out, board.garden_deck[-1:])
        if self._extras is not None:
            self._extras.fill(out, board, seat)

    def _fill_players(self, out: Numbers, board: Board, viewer: int) -> None:
        scores = scoring.scores(board)
        for seat, player in enumerate(board.players):
            row = (seat - viewer) % len(scores)
            hand, deck, discard = numbers(player.hand), player.deck, player.discard
            standing = [scores[seat], board.honey(player.trophies), seat == board.turn]
            self._players.put(out, _PLAYER.of(player, Context(board, viewer, seat), standing), row)
            piles = (hand, deck, deck[len(deck) - player.known :], discard, player.trophies, player.removed)
            for index, pile in enumerate(piles):
                self._piles.count(out, pile, row * len(_PILES) + index)

    def _fill_face_up(self, out: Numbers, board: Board) -> None:
        acting = find(board.zone, board.frames[-1].serial) if board.frames else -1
        rows = self._in_zone.rows(numbers(board.zone))
        for index, slot in enumerate(board.zone):
            damage = 0 if slot.card.is_played else health.damage_from(board, slot)
            waiting = find(board.waiting, slot.serial) >= 0
            figures = [1, index, board.price(slot), damage, waiting, index == acting]
            self._zone.put(out, figures + self._uses(slot), rows[index])
        usable = [slot for slot in board.player.hand if is_usable(slot.card)]
        for slot, row in zip(usable, self._usable.rows([slot.number for slot in usable]), strict=True):
            self._hand_uses.put(out, self._uses(slot), row)

    def _uses(self, slot: Slot) -> list[int]:
        return [slot.times_used(ability) for ability in slot.card.used_abilities]


def _labels(options: Options, copies: Copies) -> list[str]:
    spell = options.set.names.with_details
    return [spell(options.cards[card].name, copy) for card, copy in copies.each]

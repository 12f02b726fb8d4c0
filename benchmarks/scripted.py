"""Plays simple strategies, such as a person might try, against a bot. Seats are rotated and decks are equal.

    python -m benchmarks.scripted --bot search:iterations=100 --games 400

Prints one line of JSON a strategy, with the 95% Wilson interval of the strategy's win rate.

A script makes the choices that define it. Greedy makes the small ones that it has no rule for, such as
payments, targets and blocks, so that no script loses by a slip that a person would not make.
"""

import argparse
import itertools
import json
import os
import re
from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar

import potager
from benchmarks.ladder import Matchup, deck_names, measure
from potager.bots.simple import best_rated
from potager.games import GAMES, kit
from potager.games.marvin.cards import card_types as marvin_cards
from potager.games.marvin.rules import board as marvin_board
from potager.games.marvin.rules import moves as marvin
from potager.games.nabis.cards import card_types as nabis_cards
from potager.games.nabis.rules import board as nabis_board
from potager.games.nabis.rules import moves as nabis
from potager.games.vicious.cards.card_types import WILD
from potager.games.vicious.rules import board as vicious_board
from potager.games.vicious.rules import moves as vicious
from potager.games.vicious.rules import places


class Script(potager.Bot):
    game: ClassVar[str]
    decks: ClassVar[tuple[str, ...]] = ()  # That suit it, if not all do.

    def wanted(self, game: potager.Game, state: Any) -> list[int]:
        """The moves that its rules call for, the first of them first. With none, greedy decides."""
        raise NotImplementedError

    def _shortlist(self, game: potager.Game, state: potager.State) -> list[int]:
        return self.wanted(game, state)[:1] or best_rated(state)


def _of_type(state: potager.State, type_of: Callable[[int], int], *types: int) -> list[int]:
    return [move for move in state._moves() if type_of(move) in types]


def _helpful(state: potager.State, moves: list[int], idle: list[int]) -> list[int]:
    """Those that greedy would rather make than do nothing."""
    ratings = dict(zip(state._moves(), state._ratings(), strict=True))
    return [move for move in moves if all(ratings[move] > ratings[each] for each in idle)]


class AllOutAttack(Script):
    """Plays its dearest fighters, and attacks with all of them every turn."""

    game = "nabis"

    def wanted(self, game: potager.Game, state: Any) -> list[int]:
        board = state._board
        if board.owed or board.frames:
            return []
        if board.phase is nabis_board.GARDEN_PHASE:
            return self.plays(game, state) or self.attacks(state)
        return self.attacks(state) if board.phase is nabis_board.DECLARING_ATTACKERS else []

    def plays(self, game: potager.Game, state: Any) -> list[int]:
        cards = {move: state._board.card(nabis.index_of(move)) for move in self.moves(state, nabis.PLAY)}
        plays = sorted(cards, key=lambda move: -cards[move].total_cost)
        canna = [move for move in plays if cards[move].kind == nabis_cards.CANNA]
        return (
            self._canna(state, canna)
            + self.urgent(game, state)
            + [move for move in plays if cards[move].fights]
            + _helpful(state, plays + self.moves(state, nabis.USE), self.moves(state, nabis.END_TURN))
        )

    def _canna(self, state: Any, canna: list[int]) -> list[int]:
        """Greedy knows which colour is lacking."""
        return sorted(canna, key=lambda move: -state._ratings()[state._moves().index(move)])

    def urgent(self, game: potager.Game, state: Any) -> list[int]:
        """What comes before its fighters."""
        return []

    def attacks(self, state: Any) -> list[int]:
        board, ready = state._board, self.moves(state, nabis.ATTACK_WITH)
        armed = [move for move in ready if nabis.permanent_of(board, board.turn, move).power > 0]
        return armed + self.moves(state, nabis.ATTACK) + self.moves(state, nabis.END_TURN)

    def moves(self, state: potager.State, *types: int) -> list[int]:
        return _of_type(state, nabis.type_of, *types)


class BuildUp(AllOutAttack):
    """Keeps its fighters at home until they have twice the rival's power, or can finish the game."""

    def attacks(self, state: Any) -> list[int]:
        board = state._board
        own, theirs = (
            sum(each.power for each in board.players[seat].garden if each.fights)
            for seat in (board.turn, 1 - board.turn)
        )
        is_time = own >= min(2 * theirs, theirs + board.players[1 - board.turn].hp)
        if is_time or board.phase is nabis_board.DECLARING_ATTACKERS:
            return super().attacks(state)
        return self.moves(state, nabis.END_TURN)


class Burn(AllOutAttack):
    """Plays whatever damages the rival first, and aims all of it at them. It attacks as greedy does."""

    decks = ("Fast and Fiery", "Hothouse")

    def wanted(self, game: potager.Game, state: Any) -> list[int]:
        return self.moves(state, nabis.CHOOSE_OPPONENT) or super().wanted(game, state)

    def urgent(self, game: potager.Game, state: Any) -> list[int]:
        board = state._board
        cards = {move: board.card(nabis.index_of(move)) for move in self.moves(state, nabis.PLAY)}
        for move in self.moves(state, nabis.USE):
            cards[move] = nabis.permanent_of(board, board.turn, move).card
        burning = [move for move, card in cards.items() if card.name in _burning(game)]
        # A card that stays may be set off by a Treatment that follows it.
        return sorted(burning, key=lambda move: (cards[move].is_quick, -cards[move].total_cost))

    def attacks(self, state: Any) -> list[int]:
        return []


@cache
def _burning(game: potager.Game) -> set[str]:
    pattern = re.compile(r"damage \d+ to (opponent|chosen target)")
    return {row["name"] for row in kit("nabis").card_rows(game) if pattern.search(row.get("effect", ""))}


class Honey(Script):
    """Buys and beats the cards with the most honey that it can afford together."""

    game = "marvin"
    _EARLY_ROUNDS = 6
    _LOW_HEALTH = 3

    def early_worth(self, card: Any) -> int:
        """Beside its honey, in the first rounds."""
        return 0

    def wanted(self, game: potager.Game, state: Any) -> list[int]:
        board = state._board
        if board.phase is marvin_board.OPENING:
            return _of_type(state, marvin.type_of, marvin.TEND)
        if board.phase is not marvin_board.GARDENING:
            return []
        usual = best_rated(state)[0]
        is_needed = marvin.type_of(usual) == marvin.USE_IN_ZONE and board.player.health <= self._LOW_HEALTH
        if is_needed or marvin.type_of(usual) == marvin.USE_IN_HAND:
            return [usual]
        return (
            self._best(state, marvin.BEAT, board.ledger.combat)
            or self._best(state, marvin.BUY, board.ledger.purchase)
            or _helpful(state, _of_type(state, marvin.type_of, marvin.USE_IN_ZONE), [marvin.END_TURN])
            or [marvin.END_TURN]
        )

    def _best(self, state: Any, move_type: int, pool: int) -> list[int]:
        """It takes the Gnome only to win."""
        board, worths = state._board, dict[int, float]()
        for move in _of_type(state, marvin.type_of, move_type):
            card = marvin.card_of(board, move)
            if card.kind != marvin_cards.GNOME:
                early = self.early_worth(card) if board.round <= self._EARLY_ROUNDS else 0
                worths[move] = int(card.honey) + early + int(card.price) / 100
                continue
            after = state.copy()
            after.apply(move)
            if after.scores()[board.turn] == max(after.scores()):
                return [move]
        baskets = [
            basket
            for size in range(len(worths) + 1)
            for basket in itertools.combinations(worths, size)
            if sum(board.price(marvin.slot_of(board, move)) for move in basket) <= pool
        ]
        return list(max(baskets, key=lambda basket: sum(worths[move] for move in basket)))


class BigMoney(Honey):
    """Buys purchase for six rounds, and then honey."""

    def early_worth(self, card: Any) -> int:
        return 3 * int(card.purchase)


class Hunter(Honey):
    """Buys combat for six rounds, and then honey."""

    def early_worth(self, card: Any) -> int:
        return 3 * int(card.combat)


class Rush(Script):
    """Draws only Plants, plants them all, and buys each Victory Card as soon as it can."""

    game = "vicious"
    always: ClassVar[tuple[str, ...]] = ()  # Specialists that it plays whenever it can. Others, if they help.
    specialists = 0  # That it draws up to.

    def buys(self, state: Any) -> list[int]:
        """The card that ends the season, only if that helps."""
        board, buys = state._board, self.moves(state, vicious.BUY)
        is_last = len(board.garden.victory) + 1 == board.options.victories_to_end
        return _helpful(state, buys, self.moves(state, vicious.END_TURN)) if is_last else buys

    def wanted(self, game: potager.Game, state: Any) -> list[int]:
        board = state._board
        if board.phase is vicious_board.RESUPPLYING:
            is_short = board.garden.specialists_held < self.specialists
            deck = "specialist" if is_short else "plant"
            return [move for move in state._moves() if state.move_text(move) == f"draw {deck}"]
        if board.phase is not vicious_board.GARDENING:
            return []
        ends, uses, discards = (
            self.moves(state, each) for each in (vicious.END_TURN, vicious.USE, vicious.DISCARD)
        )
        prized = [move for move in uses + discards if board.card(vicious.what_of(move)).name in self.always]
        return (
            self._plantings(state)
            or [move for move in uses if move in prized]
            or self.buys(state)
            or _helpful(state, uses, ends + discards)
            or [move for move in discards if move not in prized]
            or ends
        )

    def _plantings(self, state: Any) -> list[int]:
        """Wild Blooms come last, and go to the largest Plot that is not Afflicted."""

        def order(move: int) -> tuple[bool, bool, int]:
            plot = state._board.garden.plots[places.slot_of(vicious.where_of(move))]
            return vicious.what_of(move) == WILD, plot.afflicted, -plot.size

        return sorted(self.moves(state, vicious.PLANT), key=order)

    def moves(self, state: potager.State, *types: int) -> list[int]:
        return _of_type(state, vicious.type_of, *types)


class Steal(Rush):
    """Keeps two Specialists in hand, and takes from its rival whenever it can."""

    always = ("Landscaper", "Curmudgeon")
    specialists = 2


class Hoard(Rush):
    """Lets its Plots grow, and buys nothing until it has 18 Plants or the last round has begun."""

    def buys(self, state: Any) -> list[int]:
        board = state._board
        is_time = (
            board.garden.victory or board.garden.plant_count() >= 18 or state.view(None)["token"] is not None
        )
        return super().buys(state) if is_time else []


SCRIPTS: dict[str, type[Script]] = {
    "steal": Steal,
    "rush": Rush,
    "hoard": Hoard,
    "honey": Honey,
    "big-money": BigMoney,
    "hunter": Hunter,
    "all-out-attack": AllOutAttack,
    "build-up": BuildUp,
    "burn": Burn,
}


def matchup(name: str, bot: str) -> Matchup:
    script = SCRIPTS[name]
    decks = script.decks or (deck_names(script.game, False) if kit(script.game).about.has_decks else ())
    return Matchup(script.game, name, bot, bot, mirrors=tuple(decks), own=script)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", choices=GAMES, help="normally all")
    parser.add_argument("--script", choices=SCRIPTS, help="normally all")
    parser.add_argument("--bot", default="expert", help="a name, with any limits: search:iterations=100")
    parser.add_argument("--games", type=int, default=400, help="for each script")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    given = parser.parse_args()
    for name, script in SCRIPTS.items():
        if given.script in (None, name) and given.game in (None, script.game):
            print(
                json.dumps(measure(matchup(name, given.bot), given.games, given.seed, given.workers)),
                flush=True,
            )


if __name__ == "__main__":
    main()

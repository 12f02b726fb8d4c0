"""Plays Marvin's Gardens between greedy bots with leanings, and records what each did.

It drives the board without views, which is quicker and the same: the ratings depend on the view alone.
"""

import random
from collections import Counter
from dataclasses import dataclass, field

from potager.games.marvin import advice, legal, scoring, turn
from potager.games.marvin import cards as c
from potager.games.marvin import moves as m
from potager.games.marvin.board import OPENING, OVER, Board
from potager.games.marvin.options import Options
from potager.games.marvin.prospects import Leaning


@dataclass
class Turn:
    health: int
    healed: bool
    within_reach: set[str] = field(default_factory=set)
    taken: list[str] = field(default_factory=list)
    could_buy_off: bool = False
    bought_off: bool = False


@dataclass
class Seat:
    turns: list[Turn] = field(default_factory=list)
    moves: Counter[int] = field(default_factory=Counter)  # By verb.
    win: float = 0.0
    honey: int = 0
    trophy_honey: int = 0


@dataclass
class Record:
    seats: list[Seat]
    first: int
    gnome_bought: bool
    deck_left: float  # As a share of the Garden Deck.


def play(options: Options, leanings: list[Leaning], seed: int) -> Record:
    board, chooser = turn.deal(options, seed), random.Random(seed)
    seats, first = [Seat() for _ in leanings], board.turn
    while board.step != OVER:
        moves = best = legal.legal_moves(board)
        if len(moves) > 1:
            ratings = advice.ratings(board, moves, leanings[board.turn])
            best = [move for move, rating in zip(moves, ratings, strict=True) if rating == max(ratings)]
        move = chooser.choice(best)
        _note(board, seats[board.turn], moves, move)
        turn.play(board, move)
    winners = scoring.leaders(board)
    for number, (seat, player) in enumerate(zip(seats, board.players, strict=True)):
        seat.win = (number in winners) / len(winners)
        seat.honey, seat.trophy_honey = board.honey(player.owned()), board.honey(player.trophies)
    bought = any(options.set.gnome in player.owned() for player in board.players)
    return Record(seats, first, bought, len(board.garden_deck) / options.deck_size)


def _note(board: Board, seat: Seat, moves: list[int], chosen: int) -> None:
    seat.moves[m.verb_of(chosen)] += 1
    if board.step == OPENING:
        seat.turns.append(Turn(board.player.health, chosen == m.HEAL))
    now = seat.turns[-1]
    for move in moves:
        verb = m.verb_of(move)
        if verb in (m.BUY, m.BEAT, m.USE_IN_ZONE):
            card = board.card(board.zone[m.index_of(move)].card)
            if verb != m.USE_IN_ZONE:
                now.within_reach.add(card.name)
                if move == chosen:
                    now.taken.append(card.name)
            elif card.abilities[m.ability_of(move)].steps[0].verb == c.PREVENT:
                now.could_buy_off = True
                now.bought_off |= move == chosen

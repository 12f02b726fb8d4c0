"""Plays one game of an arm, and notes what the lab asks about."""

from dataclasses import dataclass, field
from functools import partial

from potager.bots.simple import Bot
from potager.engine.chance import seeded
from potager.engine.game import State
from potager.engine.playtest import Playtest, Pool
from potager.lab.arms import Arm, Candidate, GameId, Player, Seating
from potager.lab.candidates import steered, with_deck
from potager.lab.hands import hands_for
from potager.lab.lookout import Lookout
from potager.lab.matches import deal_seed, seat_bot
from potager.lab.rules import seated
from potager.records.recorder import Recorder

MAX_DECISIONS = 100_000
_SLOT_STREAM = 10
_TIMING_STREAM = 12  # And one more for each further seat.


@dataclass
class Outcome:
    first: int = 0
    turns: int = 0  # Of all seats.
    standings: list[list[int]] = field(default_factory=list)  # The scores after each round.
    offered: set[str] = field(default_factory=set)
    taken: set[tuple[int, str]] = field(default_factory=set)  # By a seat's own choice.
    every_take: list[tuple[int, str]] = field(default_factory=list)  # In order, forced or not.
    are_dealt: bool = False  # Whether the gifts were, so that the seat was still free to leave them unused.


class GameRun:
    """One game. Given `most_recorded` decisions, it keeps a record, which stands even if the game fails."""

    def __init__(self, arm: Arm, playtest: Playtest, game: GameId, most_recorded: int = 0) -> None:
        seatings = arm.editions[game.edition].seatings
        self.seating: Seating = seatings[game.deal % len(seatings)]
        self.candidate = arm.candidates[game.candidate] if arm.candidates else None
        if self.candidate is not None:
            self.seating = with_deck(self.seating, playtest, self.candidate.deck)
        self.playtest = seated(playtest, self.seating.options)
        self.seed = deal_seed(arm.seed, game.deal) >> 11  # Small enough for any JSON reader.
        self.players: list[Player] = [
            arm.hero if arm.hero and seat == self.seating.hero else arm.player
            for seat in range(self.playtest.game.players)
        ]
        self.recorder: Recorder | None = None
        self.outcome = Outcome()
        self.lookout: Lookout | None = None
        self.gifts: dict[int, list[str]] = {}
        self.tried: list[str] = []  # The gifts whose effect the deal measures.
        self.deck_order = list(self.candidate.slots) if self.candidate else []  # The hero's, once shuffled.
        self._forced_takes: list[str] = []
        self._withheld: list[tuple[int, str]] = []
        self._avoided: dict[int, list[str]] = {}
        self._arm, self._game, self._most_recorded = arm, game, most_recorded

    def play(self) -> State:
        playtest, game = self.playtest, self.playtest.game
        bots = [
            seat_bot(player.bot, self.seed + 1 + seat, {"iterations": player.iterations})
            for seat, player in enumerate(self.players)
        ]
        state = game.new(self.seed)
        due = {} if self._arm.pool is None else self._give(state, self._arm.pool)
        for seat, cards in self._avoided.items():
            bots[seat] = steered(bots[seat], playtest, Candidate(avoids=cards), self.seed)
        if self.candidate is not None and (hero := self.seating.hero) is not None:
            bots[hero] = steered(bots[hero], playtest, self.candidate, self.seed)
            if self.deck_order:
                seeded(self.seed, _SLOT_STREAM).shuffle(self.deck_order)
                playtest.stack_deck(state, hero, self.deck_order)
            for pool in self.candidate.gifts:
                self.gifts[hero] = self.gifts.get(hero, []) + pool.cards
                due[hero] = sorted(due.get(hero, []) + self._hand_over(state, hero, pool.cards, pool))
        if self._most_recorded:
            self.recorder = Recorder(playtest.kit, game, playtest.kit.presenter(state))
        self.lookout = lookout = Lookout(playtest, state)
        try:
            self._play_out(state, bots, due, lookout)
        finally:
            lookout.close()
        return state

    def copies_taken(self, card: str) -> int:
        """Of a gift that had to be paid for."""
        return self._forced_takes.count(card)

    def _play_out(
        self, state: State, bots: list[Bot], due: dict[int, list[tuple[int, str]]], lookout: Lookout
    ) -> None:
        playtest, game, outcome = self.playtest, self.playtest.game, self.outcome
        outcome.first = playtest.turn(state)
        turn, lap, taken, takes, turn_start = -1, 0, playtest.taken, outcome.every_take, 0
        most = self._most_recorded or MAX_DECISIONS
        for _ in range(most):
            if state.is_over:
                outcome.turns = state._turn + 1
                lookout.end_turn(turn, takes[turn_start:])
                return
            if self._withheld:
                self._withhold(state)
            if state._turn != turn:
                lookout.end_turn(turn, takes[turn_start:])
                turn, turn_start = state._turn, len(takes)
                outcome.offered.update(playtest.offered(state))
                if turn // playtest.seats != lap:
                    lap = turn // playtest.seats
                    outcome.standings.append(state.scores())
            seat = state.to_move
            waiting = due.get(seat)
            move = self._forced(state, waiting, lap) if waiting and waiting[0][0] <= lap else None
            if move is None:
                if lookout.is_in_long_loop:
                    move = lookout.answer(partial(bots[seat]._choose_at, game, state))
                else:
                    move = bots[seat]._choose_at(game, state)
                if card := taken(state, move):
                    outcome.taken.add((seat, card))
                    takes.append((seat, card))
            if self.recorder is None:
                state.apply(move)
            else:
                self.recorder.play([state.move_text(move)])
        lookout.end_turn(turn, takes[turn_start:])
        lookout.reach_limit(most, "decisions in a game", [])
        raise RuntimeError(f"The game was not over after {most:,} decisions.")

    def _give(self, state: State, pool: Pool) -> dict[int, list[tuple[int, str]]]:
        """Returns the copies that each seat has yet to take, with the round in which each falls due."""
        hands = hands_for(pool, self._arm.seed, self._game.deal)
        self.tried = hands.tried
        one, other = hands.given(self._game.is_swapped)
        # Neighbours are never teammates. Alone, a player has one hand in each game of the deal.
        players = self.playtest.game.players
        first = self._game.deal % players
        self.gifts = {first: one} | ({(first + 1) % players: other} if players > 1 else {})
        due = {seat: self._hand_over(state, seat, cards, pool) for seat, cards in self.gifts.items()}
        if not self.playtest.lays_cards_out:
            # A good bot would take a strong card unasked, and both games of the deal would go the same way.
            exchanged = hands.tried if pool.is_against_nothing else hands.one + hands.other
            for seat, cards in self.gifts.items():
                self._avoided[seat] = [card for card in exchanged if card not in cards]
        if pool.is_against_nothing:
            # They are dealt and then taken away, so that both games of the deal have the same other cards.
            rivals = hands.rivals
            for seat, cards in self.gifts.items():
                if self.outcome.are_dealt:
                    self._withheld += [(seat, card) for card in cards * pool.copies if card in rivals]
                self.gifts[seat] = [card for card in cards if card not in rivals]
                due[seat] = [each for each in due[seat] if each[1] not in rivals]
        return due

    def _withhold(self, state: State) -> None:
        for seat, card in self._withheld.copy():
            if self.playtest.withhold(state, seat, card):
                self._withheld.remove((seat, card))
                self._show_afresh(state)

    def _show_afresh(self, state: State) -> None:
        if self.recorder is not None:
            self.recorder.presenter = self.playtest.kit.presenter(state)

    def _hand_over(self, state: State, seat: int, cards: list[str], pool: Pool) -> list[tuple[int, str]]:
        chance, copies = seeded(self.seed, _TIMING_STREAM + seat), cards * pool.copies
        self.outcome.are_dealt = self.playtest.deal_in(state, seat, copies, chance)
        if self.outcome.are_dealt:
            return []
        chance.shuffle(copies)
        return list(zip(sorted(chance.below(pool.rounds) for _ in copies), copies, strict=True))

    def _forced(self, state: State, waiting: list[tuple[int, str]], lap: int) -> int | None:
        for at, (due, card) in enumerate(waiting):
            if due > lap or state._is_by_hand:
                break
            move = self.playtest.offer(state, card)
            if move is not None:
                del waiting[at]
                self._forced_takes.append(card)
                self.outcome.every_take.append((state.to_move, card))
                self._show_afresh(state)
                return move
        return None

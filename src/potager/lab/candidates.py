"""Seats a candidate at a game: its deck in the hero's hands, and its style or plan over the hero's bot."""

from potager.bots import Bot
from potager.engine.decks import Counts
from potager.engine.game import Game, State
from potager.engine.playtest import Playtest
from potager.lab.arms import Candidate, Seating

CHALLENGER = "The challenger"


def with_deck(seating: Seating, playtest: Playtest, deck: Counts) -> Seating:
    if not deck or seating.hero is None:
        return seating
    decks = list(seating.options["decks"])
    decks[seating.hero] = playtest.deck_option(seating.decks[seating.hero], deck)
    return Seating(seating.options | {"decks": decks}, seating.decks, seating.hero)


def told(candidate: Candidate, playtest: Playtest, player: str) -> str:
    """Sentences for a record's notice, each after a space."""
    parts = {
        "has": "; ".join(f"{count} {name}" for name, count in candidate.deck.items()),
        "always takes": ", ".join(candidate.takes),
        "never takes": ", ".join(candidate.avoids),
    }
    text = "".join(f" {player} {verb} {cards}." for verb, cards in parts.items() if cards)
    return text + (f" {player} {playtest.styles[candidate.style]}." if candidate.style else "")


def steered(bot: Bot, playtest: Playtest, candidate: Candidate, seed: int) -> Bot:
    if candidate.style:
        return _Styled(bot, playtest, candidate.style, seed)
    return _Planned(bot, playtest, candidate, seed) if candidate.takes or candidate.avoids else bot


class _Styled(Bot):
    def __init__(self, bot: Bot, playtest: Playtest, style: str, seed: int) -> None:
        super().__init__(seed)
        self._bot, self._playtest, self._style = bot, playtest, style

    def _choose_at(self, game: Game, state: State) -> int:
        moves = state._moves()
        if len(moves) == 1:
            return moves[0]
        return self._playtest.styled_move(state, self._style, lambda: self._bot._choose_at(game, state))


class _Planned(Bot):
    """In place of a card that it must avoid, it makes the move that greedy likes next best."""

    def __init__(self, bot: Bot, playtest: Playtest, plan: Candidate, seed: int) -> None:
        super().__init__(seed)
        self._bot, self._playtest, self._plan = bot, playtest, plan

    def _choose_at(self, game: Game, state: State) -> int:
        moves, plan = state._moves(), self._plan
        cards = [self._playtest.taken(state, move) for move in moves]
        wanted = next((card for card in plan.takes if card in cards), None)
        allowed = [
            at for at, card in enumerate(cards) if (card == wanted if wanted else card not in plan.avoids)
        ]
        # The bot is always asked, so that the game is its own until the plan first departs from it.
        usual = self._bot._choose_at(game, state)
        if not allowed or moves.index(usual) in allowed:
            return usual
        ratings = game._resample(state, state.to_move, self._chance.below(1 << 32))._ratings()
        return moves[max(allowed, key=ratings.__getitem__)]
